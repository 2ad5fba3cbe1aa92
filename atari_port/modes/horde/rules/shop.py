"""What a tank can buy: weapons, upgrades and charges for its canteen."""

from functools import cache
from typing import NamedTuple

from atari_port.modes.horde.rules.actors import HULL, Receipt, Tank
from atari_port.modes.horde.rules.arena import Arena
from atari_port.modes.horde.rules.defence import restore
from atari_port.modes.horde.rules.edition import HordeEdition
from atari_port.modes.horde.rules.figures import Brew, Role, Upgrade

_ADDITIONS = tuple(Upgrade)[tuple(Upgrade).index(Upgrade.WEAPON) :]


class Offer(NamedTuple):
    arm: int  # or HULL
    upgrade: Upgrade

    def price_for(self, tank: Tank) -> int:
        if self.upgrade is Upgrade.WEAPON:
            return tank.arms[self.arm].price
        return tank.edition.figures.upgrades[self.upgrade].price

    def levels_for(self, tank: Tank) -> int:
        """It has none while the tank lacks the weapon that it is for."""
        if self.upgrade is Upgrade.WEAPON:
            return 1
        is_usable = self.arm == HULL or tank.owns(self.arm)
        return tank.edition.figures.upgrades[self.upgrade].levels if is_usable else 0

    def is_open_to(self, tank: Tank) -> bool:
        return tank.level(self.upgrade, self.arm) < self.levels_for(tank)


def offers_for(tank: Tank) -> tuple[Offer, ...]:
    return _offers(tank.edition, tank.role)


@cache
def _offers(edition: HordeEdition, role: Role) -> tuple[Offer, ...]:
    """Orders give an offer's number, so what later editions add comes last."""
    arms, own = list(enumerate(edition.arms[role])), edition.figures.roles[role].upgrades
    weapons = (Offer(number, Upgrade.WEAPON) for number, arm in arms if arm.price)
    for_arms = (Offer(number, upgrade) for number, arm in arms for upgrade in arm.upgrades)
    offers = (*weapons, *for_arms, *(Offer(HULL, upgrade) for upgrade in own))
    return tuple(sorted(offers, key=lambda offer: offer.upgrade in _ADDITIONS))


def buy(tank: Tank, offer: Offer) -> None:
    full, ware = tank.full_health, (tank.role, offer.arm, offer.upgrade)
    _keep_receipt(tank, ware)
    tank.levels = tank.levels | {ware: tank.level(offer.upgrade, offer.arm) + 1}
    tank.spent += offer.price_for(tank)
    tank.health += tank.full_health - full
    if offer.upgrade is Upgrade.WEAPON:
        held = list(tank.ammunition)
        held[offer.arm] = tank.capacity(offer.arm)
        tank.ammunition = tuple(held)


def refill_cost(tank: Tank, brew: Brew) -> int:
    """Charges of another kind are poured out, and paid back."""
    brews = tank.edition.figures.brews
    refund = 0 if brew is tank.brew else tank.charges * brews[tank.brew].price
    return brews[brew].price - refund


def has_room_for(tank: Tank, brew: Brew) -> bool:
    return brew is not tank.brew or tank.charges < tank.edition.figures.canteen_charges


def refill(tank: Tank, brew: Brew) -> None:
    _keep_receipt(tank, brew)
    tank.spent += refill_cost(tank, brew)
    tank.brew, tank.charges = brew, tank.charges + 1 if brew is tank.brew else 1


def undo(arena: Arena, tank: Tank) -> None:
    """Take back the last purchase, between waves. A sentry that it has paid for is taken down."""
    _, tank.levels, tank.brew, tank.charges, tank.spent = tank.receipts[-1]
    tank.receipts = tank.receipts[:-1]
    arena.sentries = [one for one in arena.sentries if one.seat != tank.seat or tank.owns(one.arm)]
    restore(tank)


def _keep_receipt(tank: Tank, ware: tuple[Role, int, Upgrade] | Brew) -> None:
    if most := tank.edition.figures.undoable:
        receipt = Receipt(ware, tank.levels, tank.brew, tank.charges, tank.spent)
        tank.receipts = (*tank.receipts, receipt)[-most:]
