"""What the shop says of its wares."""

from atari_port.modes.horde.rules import words
from atari_port.modes.horde.rules.actors import HULL, Tank
from atari_port.modes.horde.rules.figures import ROUND, Action, Brew, Role, Upgrade
from atari_port.modes.horde.rules.shop import Offer

# What `Upgrade.REACH` enlarges: its name in the list, and in a sentence.
_REACHES = {
    Action.NAPALM: ("flow", "The fire runs downhill for"),
    Action.AIR: ("range", "It reaches robots within"),
    Action.SENTRY: ("range", "It fires at robots within"),
    Action.PIT: ("size", "The pit's radius becomes"),
    Action.DIRT: ("size", "The heap's radius becomes"),
}
_BLAST = "blast", "The blast's radius becomes"


def label(tank: Tank, offer: Offer) -> str:
    name, is_open = _name(tank, tank.role, offer), offer.is_open_to(tank)
    price = f"${offer.price_for(tank)}"
    if offer.upgrade is Upgrade.WEAPON:
        return f"{name}\t{f'new  {price}' if is_open else 'bought'}"
    levels = f"{tank.level(offer.upgrade, offer.arm)}/{offer.levels_for(tank)}"
    return f"{name}\t{levels}  {price if is_open else 'full'}"


def about(tank: Tank, offer: Offer) -> str:
    if offer.upgrade is Upgrade.WEAPON:
        arm = tank.arms[offer.arm]
        volleys = -(-ROUND // arm.reload)
        return arm.about + f". Every {volleys} volleys" * (volleys > 1)
    figures = tank.edition.figures.upgrades[offer.upgrade]
    if offer.upgrade is not Upgrade.REACH:
        return figures.about
    arm, gain = tank.arms[offer.arm], tank.gain(Upgrade.REACH, offer.arm)
    size = arm.size * (100 + gain + figures.gain * offer.is_open_to(tank)) // 100
    return f"{_REACHES.get(arm.action, _BLAST)[1]} {size} pixels, from {arm.size} at first"


def undo_label(tank: Tank) -> str:
    if not tank.receipts:
        return "Undo\tnothing yet"
    ware, *_, spent = tank.receipts[-1]
    name = ware if isinstance(ware, Brew) else _name(tank, ware[0], Offer(*ware[1:]))
    return f"Undo {name}\t{words.money(tank.spent - spent)}"


def _name(tank: Tank, role: Role, offer: Offer) -> str:
    if offer.arm == HULL:
        return f"Tank: {offer.upgrade}"
    arm = tank.edition.arms[role][offer.arm]
    if offer.upgrade is Upgrade.WEAPON:
        return arm.label
    is_reach = offer.upgrade is Upgrade.REACH
    return f"{arm.label}: {_REACHES.get(arm.action, _BLAST)[0] if is_reach else offer.upgrade}"
