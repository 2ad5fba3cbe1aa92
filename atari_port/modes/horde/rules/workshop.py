"""What a tank does to itself: driving, its canteen, its ability and its class."""

from atari_port.audio import Effect
from atari_port.modes.horde.rules.actors import Tank
from atari_port.modes.horde.rules.arena import Arena
from atari_port.modes.horde.rules.defence import base_of, patients_of, restore
from atari_port.modes.horde.rules.figures import (
    LEVEL_COST,
    MARCH_STEPS,
    Ability,
    Brew,
    Role,
    Upgrade,
)

EDGE = 6  # the leftmost place of a tank

_CLIMB_COST, _STEEPEST = 3, 30


def drink(arena: Arena, tank: Tank) -> None:
    """A return to base is not shared, as it would spoil the others' aim."""
    tank.charges -= 1
    arena.field.sound(Effect.BATTERY)
    is_shared = _shares_canteen(tank) and tank.brew is not Brew.RETURN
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


def _shares_canteen(tank: Tank) -> bool:
    if Upgrade.SHARING in tank.figures.upgrades:
        return tank.level(Upgrade.SHARING) > 0
    return tank.role is Role.MEDIC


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
    goal, heading = min(max(start + pixels, EDGE), arena.route.gate), 1 if pixels > 0 else -1
    while (goal - tank.x) * heading > 0 and tank.fuel:
        rise = max(ground[tank.x] - ground[tank.x + heading], 0)
        tank.fuel = max(tank.fuel - min(LEVEL_COST + _CLIMB_COST * rise, _STEEPEST), 0)
        tank.x += heading
    if is_free and (goal - tank.x) * heading > 0:
        tank.x = goal
    arena.collect(tank, start)
