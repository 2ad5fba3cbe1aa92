"""What a computer buys."""

from collections.abc import Container

from atari_port.modes.horde.rules.actors import HULL, Tank
from atari_port.modes.horde.rules.figures import Action, Role, Upgrade
from atari_port.modes.horde.rules.shop import Offer, offers_for

_LIKING = {
    Upgrade.DAMAGE: 12,
    Upgrade.RATE: 12,
    Upgrade.RELOAD: 5,
    Upgrade.REACH: 5,
    Upgrade.PIERCING: 9,
    Upgrade.EMBERS: 11,
    Upgrade.KNOCKBACK: 5,
}
_HULL_LIKING = {
    Upgrade.ARMOUR: 3,
    Upgrade.REPAIR: 2,
    Upgrade.CHARGE: 1,
    Upgrade.HEALING: 2,
    Upgrade.SHARING: 2,
}
_MAIN_ARMS = {
    Role.ENGINEER: (1,),
    Role.DEMOLITION: (0, 1),
    Role.SPY: (0, 1, 2),
    Role.SNIPER: (0, 1),
}
_FIRST_WEAPON, _STAKES = 4500, 2600  # for the money, as `_liking` gives it


def wish_list(tank: Tank, shunned: Container[object] = ()) -> list[tuple[int, int]]:
    """How much it likes each offer that it wants, and the offer's number. The best is first."""
    liked = (
        (_liking(tank, offer), number)
        for number, offer in enumerate(offers_for(tank))
        if offer.upgrade not in shunned and offer.is_open_to(tank)
        if offer.arm == HULL or tank.arms[offer.arm].action not in shunned
    )
    return sorted((each for each in liked if each[0]), reverse=True)


def _liking(tank: Tank, offer: Offer) -> int:
    """For the money. Each level is liked less than the last, and so is each new weapon."""
    level = tank.level(offer.upgrade, offer.arm)
    if offer.upgrade is Upgrade.WEAPON:
        bought = sum(tank.level(Upgrade.WEAPON, arm) for arm in range(len(tank.arms)))
        is_sentry = tank.arms[offer.arm].action is Action.SENTRY
        return _FIRST_WEAPON * (1 + is_sentry) // (1 + bought) - offer.price_for(tank)
    if offer.upgrade is Upgrade.STAKES:
        return _STAKES // (1 + level)
    if offer.arm == HULL:
        liking = _HULL_LIKING.get(offer.upgrade, 0)
    elif offer.arm not in _MAIN_ARMS.get(tank.role, (0,)):
        liking = 6 * (offer.upgrade is Upgrade.DAMAGE and tank.arms[offer.arm].price > 0)
    elif offer.upgrade in (Upgrade.RATE, Upgrade.RELOAD) and tank.role is Role.SOLDIER:
        wants_rate = tank.level(Upgrade.RATE, 0) <= tank.level(Upgrade.RELOAD, 0) // 2
        liking = _LIKING[Upgrade.RATE] * (wants_rate == (offer.upgrade is Upgrade.RATE))
        liking //= 1 if wants_rate else 2
    else:
        liking = _LIKING[offer.upgrade]
    return liking * 400_000 // (offer.price_for(tank) * (4 + level))
