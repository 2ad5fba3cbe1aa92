"""What a tank does to itself: driving, upgrades, its canteen, its ability and its class."""

from functools import cache
from typing import NamedTuple

from atari_port.audio import Effect
from atari_port.modes.horde.rules.actors import HULL, Tank
from atari_port.modes.horde.rules.arena import Arena
from atari_port.modes.horde.rules.defence import base_of, patients_of, restore
from atari_port.modes.horde.rules.edition import HordeEdition
from atari_port.modes.horde.rules.figures import (
    LEVEL_COST,
    MARCH_STEPS,
    Ability,
    Brew,
    Role,
    Upgrade,
)

_CLIMB_COST, _STEEPEST = 3, 30
_EDGE = 6


class Offer(NamedTuple):
    arm: int  # or HULL
    upgrade: Upgrade

    def price_for(self, tank: Tank) -> int:
        return tank.edition.figures.upgrades[self.upgrade].price

    def is_open_to(self, tank: Tank) -> bool:
        levels = tank.edition.figures.upgrades[self.upgrade].levels
        return tank.level(self.upgrade, self.arm) < levels


def offers_for(tank: Tank) -> tuple[Offer, ...]:
    return _offers(tank.edition, tank.role)


@cache
def _offers(edition: HordeEdition, role: Role) -> tuple[Offer, ...]:
    arms, own = enumerate(edition.arms[role]), edition.figures.roles[role].upgrades
    for_arms = (Offer(number, upgrade) for number, arm in arms for upgrade in arm.upgrades)
    return (*for_arms, *(Offer(HULL, upgrade) for upgrade in own))


def buy(tank: Tank, offer: Offer) -> None:
    full, level = tank.full_health, tank.level(offer.upgrade, offer.arm)
    tank.levels = tank.levels | {(tank.role, offer.arm, offer.upgrade): level + 1}
    tank.spent += offer.price_for(tank)
    tank.health += tank.full_health - full


def refill_cost(tank: Tank, brew: Brew) -> int:
    """Charges of another kind are poured out, and paid back."""
    brews = tank.edition.figures.brews
    refund = 0 if brew is tank.brew else tank.charges * brews[tank.brew].price
    return brews[brew].price - refund


def has_room_for(tank: Tank, brew: Brew) -> bool:
    return brew is not tank.brew or tank.charges < tank.edition.figures.canteen_charges


def refill(tank: Tank, brew: Brew) -> None:
    tank.spent += refill_cost(tank, brew)
    tank.brew, tank.charges = brew, tank.charges + 1 if brew is tank.brew else 1


def drink(arena: Arena, tank: Tank) -> None:
    """A return to base is not shared, as it would spoil the others' aim."""
    tank.charges -= 1
    arena.field.sound(Effect.BATTERY)
    is_shared = tank.role is Role.MEDIC and tank.brew is not Brew.RETURN
    for one in patients_of(arena, tank) if is_shared else [tank]:
        match tank.brew:
            case Brew.INVULNERABILITY:
                one.invulnerable = tank.edition.figures.canteen_lasts
            case Brew.CRITICALS:
                one.critical = tank.edition.figures.canteen_lasts
            case Brew.AMMUNITION:
                one.fill_clips()
            case Brew.BUILDING:
                one.builds_at_once = tank.edition.figures.canteen_lasts
                finish_sentries(arena, one)
            case Brew.RETURN:
                one.x = one.was = base_of(arena, one)


def finish_sentries(arena: Arena, tank: Tank) -> None:
    for sentry in arena.sentries:
        if sentry.seat == tank.seat:
            sentry.idle, sentry.health = 0, tank.arms[sentry.arm].health


def can_use_ability(arena: Arena, tank: Tank) -> bool:
    ability = tank.figures.ability
    if ability is Ability.DETONATE:
        return not tank.will_use_ability and any(mine.seat == tank.seat for mine in arena.mines)
    return ability is not None and tank.charge >= tank.figures.charge


def use_ability(arena: Arena, tank: Tank) -> None:
    tank.charge = 0
    arena.field.sound(Effect.AUTO_DEFENSE)
    match tank.figures.ability:
        case Ability.BANNER:
            arena.banner = tank.edition.figures.banner_lasts
        case Ability.SHIELD:
            for one in patients_of(arena, tank):
                one.invulnerable = MARCH_STEPS
        case Ability.DISGUISE:
            tank.disguised = tank.edition.figures.disguise_lasts
        case _:  # these move or hurt robots, so they wait for the tank's place in the volley
            tank.will_use_ability = True


def change_role(arena: Arena, tank: Tank, role: Role) -> None:
    tank.role, tank.charge, tank.aim = role, 0, tank.aim._replace(arm=0)
    arena.sentries = [sentry for sentry in arena.sentries if sentry.seat != tank.seat]
    restore(tank)


def drive(arena: Arena, tank: Tank, pixels: int, *, is_free: bool) -> None:
    """As far as its fuel goes."""
    start, ground = tank.x, arena.ground
    goal, heading = min(max(start + pixels, _EDGE), arena.route.gate), 1 if pixels > 0 else -1
    while (goal - tank.x) * heading > 0 and tank.fuel:
        rise = max(ground[tank.x] - ground[tank.x + heading], 0)
        tank.fuel = max(tank.fuel - min(LEVEL_COST + _CLIMB_COST * rise, _STEEPEST), 0)
        tank.x += heading
    if is_free and (goal - tank.x) * heading > 0:
        tank.x = goal
    arena.collect(tank, start)
