"""What is shown of a game: its status lines, and its scene."""

from collections import Counter
from collections.abc import Iterator

from atari_port.kit.rules.look import Look
from atari_port.modes.horde.rules import words
from atari_port.modes.horde.rules.actors import Glimpse, Robot, Tank
from atari_port.modes.horde.rules.arena import SHIELDS, Arena
from atari_port.modes.horde.rules.art import SHEET, icon_of, robot_picture
from atari_port.modes.horde.rules.figures import MARCH_STEPS, Kind, Role
from atari_port.modes.horde.rules.gunnery import UNAIMED, boxes_of, foresee
from atari_port.modes.horde.rules.missions import Group
from atari_port.modes.horde.rules.phase import Phase
from atari_port.modes.horde.rules.scene import (
    NO_BARREL,
    Captions,
    Figure,
    Icon,
    Member,
    Trait,
    pack,
)
from atari_port.modes.horde.rules.state import HordeState
from atari_port.modes.horde.rules.weapons import FLAME_GAP, landing_of
from atari_port.video.colours import side_colour
from atari_port.video.vitals import HURT, HURT_OURS

STEEL, ELECTRIC = 0xAA, 0x5A

_TANK_COLOURS = tuple(side_colour(seat, False) & 0xF0 | 0x0C for seat in range(6))
_SHADOW, _GOLD, _MONEY, _FIRE, _TAR, _SOIL, _WHITE = 0x06, 0xEC, 0xCC, 0x2A, 0x66, 0xEA, 0x0E
_STEELS = (STEEL, 0x0A, STEEL + 2, 0x9A)  # so that a crowd does not run together
_BOMB_COLOURS = (0x36, 0x38, 0x2A, 0x1C)  # by its stage
_PAPER, _ALARM_PAPER = 0x02, 0x32
_MOST_LABELS, _MOST_DEATHS = 8, 12
_NAME_LETTERS = 10
_LABEL_PITCH = 24  # pixels within which damage is added up
_LABELS = {
    Glimpse.DAMAGE: ("-", HURT),
    Glimpse.WOUND: ("-", HURT_OURS),
    Glimpse.CASH: ("$", _MONEY),
}
_MOVERS = {
    Glimpse.BOLT: ("bolt", 0x3A),
    Glimpse.BULLET: ("bullet", _GOLD),
    Glimpse.CURE: ("cure", _MONEY),
    Glimpse.FLAME: ("flame", _FIRE),
    Glimpse.GUST: ("gust", _WHITE),
}


def tank_colour(seat: int) -> int:
    return _TANK_COLOURS[seat]


def look_of(game: HordeState) -> Look:
    arena, route = game.arena, game.route
    is_pause = game.phase is Phase.PREPARE
    shooter = game.next_shooter if game.phase is Phase.VOLLEY and arena.left else None
    captions = Captions(
        -(-100 * arena.left // len(arena.roster.recruits)),
        list(_icons(arena)),
        arena.news,
        words.briefing(game) if is_pause else (),
        route.gate,
        list(_labels(arena))[:_MOST_LABELS],
        [(*one.start, *one.end) for one in arena.sights if one.glimpse is Glimpse.BEAM],
        list(_crosses(arena)) if game.phase is Phase.AIM else (),
        [_member(game, tank) for tank in arena.tanks],
        shooter.seat if shooter else None,
        [one.end for one in arena.sights if one.glimpse is Glimpse.BURST][:_MOST_DEATHS],
    )
    figures = [*_fixtures(arena), *_actors(arena), *_loose_things(arena), *_sights(arena)]
    status = [
        words.wave_line(game),
        words.bomb_line(game),
        words.mission_line(game),
    ]
    paper = _ALARM_PAPER if 4 * (arena.bomb - route.hatch) < route.entry - route.hatch else _PAPER
    if shooter:
        status[1:] = words.tank_line(game, shooter), words.shot_line(shooter, shooter.aim)
        paper = side_colour(shooter.seat, False)
    return Look((), status, paper, pack(captions, figures))


def _member(game: HordeState, tank: Tank) -> Member:
    arm, full = tank.aim.arm, tank.full_health
    return Member(
        game.names[tank.seat][:_NAME_LETTERS],
        tank.role,
        tank.x,
        game.arena.ground[tank.x] - 1,
        tank.health,
        full,
        _percent(tank.health, full),
        game.purse(tank),
        tank.arms[arm].label,
        words.rounds(tank, arm),
        words.state(tank),
    )


def _icons(arena: Arena) -> Iterator[Icon]:
    """What is left of each kind in the roster, and then the support."""
    roster = arena.roster
    alive = (one for one in arena.robots if one.listed and one.health)
    left = Counter((one.kind, one.giant, one.critical) for one in alive)
    left.update((one.kind, one.giant, one.critical) for one in roster.recruits[arena.arrived :])
    for kind, giant, critical in dict.fromkeys(map(_sort_of, roster.recruits)):
        if count := left[kind, giant, critical]:
            yield Icon(icon_of(kind), str(count), giant or kind is Kind.JUGGERNAUT, critical)
    yield from (Icon(icon_of(one.kind), "+", one.giant, one.critical) for one in roster.support)


def _sort_of(group: Group) -> tuple[Kind, bool, bool]:
    return group.kind, group.giant, group.critical


def _labels(arena: Arena) -> Iterator[tuple[str, int, int, int]]:
    sums: dict[tuple[Glimpse, int], tuple[int, int, int]] = {}
    for glimpse, (x, y), _, amount in arena.sights:
        if glimpse in _LABELS and amount:
            x, y, before = sums.get(key := (glimpse, x // _LABEL_PITCH), (x, y, 0))
            sums[key] = x, y, before + amount
    for (glimpse, _), (x, y, amount) in sums.items():
        sign, colour = _LABELS[glimpse]
        yield f"{sign}{amount}", x, y - 18, colour


def _crosses(arena: Arena) -> Iterator[tuple[int, int, int]]:
    for tank in arena.tanks:
        if tank.will_fire and tank.arms[tank.aim.arm].action not in UNAIMED:
            at = landing_of(foresee(arena, tank, tank.aim, boxes_of(arena, arena.targets)))
            if at and arena.edition.figures.difficulties[arena.roster.difficulty].shows_impact:
                yield *at, tank_colour(tank.seat)


def _standing(arena: Arena, name: str, colour: int, x: int, was: int | None = None) -> Figure:
    was = x if was is None else was
    drop = arena.ground[x] - arena.ground[was]
    return Figure(SHEET.number(name), colour, x, arena.ground[x] - 1, x - was, drop)


def _over(figure: Figure, name: str, colour: int, height: int = 0) -> Figure:
    return Figure(SHEET.number(name), colour, figure.x, figure.y - height, *figure[4:6])


def _fixtures(arena: Arena) -> Iterator[Figure]:
    yield _standing(arena, "hatch", _GOLD, arena.route.hatch)
    for sentry in arena.sentries:
        name, colour = "sentry" if sentry.arm == 1 else "small sentry", tank_colour(sentry.seat)
        full = arena.tanks[sentry.seat].arms[sentry.arm].health
        figure = _standing(arena, name, _SHADOW + 2 if sentry.idle else colour, sentry.x)
        yield figure._replace(gauge=_percent(sentry.health, full) % 100)


def _actors(arena: Arena) -> Iterator[Figure]:
    for robot in sorted(arena.robots, key=lambda robot: not robot.is_big):
        if robot.health:
            yield from _robot(arena, robot)
    for tank in arena.tanks:
        yield from _tank(arena, tank)


def _robot(arena: Arena, robot: Robot) -> Iterator[Figure]:
    if robot.disguised:
        friend = arena.tanks[robot.lead % len(arena.tanks)]
        yield _standing(arena, f"tank {friend.role}", tank_colour(friend.seat), robot.x, robot.was)
        return
    colour = ELECTRIC if robot.critical else _STEELS[robot.lead % len(_STEELS)]
    colour = _SHADOW if not robot.entered else _SOIL if robot.buried else colour
    x, y, gauge = robot.x, arena.ground[robot.x] - 1, _percent(robot.health, robot.figures.health)
    across, down = x - robot.was, arena.ground[x] - arena.ground[robot.was]
    y += robot.height // 2 if robot.buried else 0
    gauge = 0 if gauge == 100 and not robot.is_big else gauge
    picture = robot_picture(robot.kind, robot.giant)
    traits = (
        Trait.OUTSIDE * (not robot.entered)
        | Trait.CARRIES * (robot is arena.carrier)
        | Trait.BURIED * (robot.buried > 0)
        | Trait.SAPPED * (robot.sapped > 0)
        | Trait.CRITICAL * robot.critical
        | Trait.SLOWED * (robot.slowed > 0)
    )
    own = robot.health, robot.figures.damage, min(robot.figures.armour, 100), traits
    yield (
        figure := Figure(picture, colour, x, y, across, down, gauge, across > 0, NO_BARREL, *own)
    )
    if robot.sapped or (robot.critical and robot.entered):
        yield _over(figure, "sparks", _GOLD if robot.sapped else ELECTRIC, robot.height - 2)
    if robot.slowed:
        yield _over(figure, "tar", _TAR)


def _tank(arena: Arena, tank: Tank) -> Iterator[Figure]:
    colour = tank_colour(tank.seat)
    if not tank.health:
        yield _standing(arena, "wreck", colour, tank.x)
        return
    figure = _standing(arena, f"tank {tank.role}", colour, tank.x, tank.was)
    if tank.disguised:
        figure = figure._replace(picture=SHEET.number("robot scout"))
    yield figure._replace(gauge=_percent(tank.health, tank.full_health), barrel=tank.aim.angle // 2)
    if tank.invulnerable:
        yield _over(figure, "shield", _GOLD)
    if tank.critical:
        yield _over(figure, "sparks", ELECTRIC, 8)
    if arena.banner and tank.role is Role.SOLDIER:
        yield _over(figure, "banner", _FIRE, 6)._replace(x=tank.x - 3)


def _loose_things(arena: Arena) -> Iterator[Figure]:
    carrier, colour = arena.carrier, _BOMB_COLOURS[arena.bomb_stage]
    if carrier:
        figure = _standing(arena, "bomb", colour, carrier.x, carrier.was)
        yield _over(figure, "bomb", colour, carrier.height + 4)
        if arena.bomb_stage >= SHIELDS:
            yield _over(figure, "shield", ELECTRIC, carrier.height + 3)
    else:
        yield _standing(arena, "bomb", colour, arena.bomb)
    yield from (_standing(arena, "mine", tank_colour(one.seat), one.x) for one in arena.mines)
    for heap in arena.credits:
        is_fading = heap.ends - arena.step <= MARCH_STEPS
        yield _standing(arena, "credits", _MONEY - 6 * is_fading, heap.x)
    for fire in arena.fires:
        for x in range(fire.left, fire.right + 1, FLAME_GAP):
            flame = _standing(arena, "flame", _FIRE, x)
            yield flame._replace(mirrored=(x + arena.step) % 4 < 2)


def _sights(arena: Arena) -> Iterator[Figure]:
    for glimpse, (start_x, start_y), (x, y), amount in arena.sights:
        if glimpse in _MOVERS:
            name, colour = _MOVERS[glimpse]
            y += 4 * (glimpse is Glimpse.FLAME)
            down, number = y - start_y, SHEET.number(name)
            yield Figure(
                number, ELECTRIC if amount else colour, x, y, x - start_x, down, 0, x < start_x
            )


def _percent(health: int, full: int) -> int:
    return min(-(-100 * health // full), 255)
