"""What is shown of a game: its status lines, and its scene."""

from collections import Counter
from collections.abc import Iterator
from functools import cache
from operator import attrgetter

from atari_port.kit.rules.look import Look
from atari_port.modes.horde.rules import words
from atari_port.modes.horde.rules.actors import Glimpse, Robot, Tank
from atari_port.modes.horde.rules.arena import SHIELDS, Arena
from atari_port.modes.horde.rules.art import SHEET, icon_of, robot_picture
from atari_port.modes.horde.rules.figures import MARCH_STEPS, Duty, Kind, Role
from atari_port.modes.horde.rules.gunnery import UNAIMED, boxes_of, foresee
from atari_port.modes.horde.rules.phase import Phase
from atari_port.modes.horde.rules.scene import (
    NO_BARREL,
    Captions,
    Figure,
    FigureRow,
    Icon,
    Member,
    Trait,
    pack,
)
from atari_port.modes.horde.rules.state import HordeState
from atari_port.modes.horde.rules.weapons import FLAME_GAP, landing_of
from atari_port.video.colours import side_colour
from atari_port.video.vitals import HURT, HURT_OURS, percent_of

ELECTRIC = 0x5A
# Those that come together most often differ in brightness as well as in hue.
ROBOT_COLOURS = {
    Kind.SCOUT: 0xEE,
    Kind.SOLDIER: 0x38,
    Kind.PYRO: 0x1A,
    Kind.DEMOLITION: 0xAA,
    Kind.HEAVY: 0x78,
    Kind.ENGINEER: 0xF8,
    Kind.MEDIC: 0x4C,
    Kind.SNIPER: 0xCA,
    Kind.SPY: 0x68,
    Kind.JUGGERNAUT: 0x0A,
    Kind.BUSTER: 0x2A,
    Kind.SENTRY: 0xF8,
    Kind.TELEPORTER: 0xF8,
}

_TANK_COLOURS = tuple(side_colour(seat, False) & 0xF0 | 0x0C for seat in range(6))
_SHADOW, _GOLD, _MONEY, _FIRE, _TAR, _WHITE = 0x06, 0xEC, 0xCC, 0x2A, 0x66, 0x0E
_ALERT, _STAKE = 0x36, 0x28
_STAKE_PITCH, _HEAP_PITCH = 5, 12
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

_sort_of = attrgetter("kind", "giant", "critical")  # of a robot, or of a group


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
        [_member(game, *each) for each in zip(game.tanks, game.names, strict=True)],
        shooter.seat if shooter else None,
        [one.end for one in arena.sights if one.glimpse is Glimpse.BURST][:_MOST_DEATHS],
    )
    figures = [*_fixtures(arena), *_litter(arena), *_robots(arena), *_tanks(game)]
    figures += (*_signs(arena), *_sights(arena))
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


def _member(game: HordeState, tank: Tank, name: str) -> Member:
    arm, full = tank.aim.arm, tank.full_health
    return Member(
        name[:_NAME_LETTERS],
        tank.role,
        tank.x,
        game.arena.ground[tank.x] - 1,
        tank.health,
        full,
        percent_of(tank.health, full),
        game.balance(tank),
        tank.arms[arm].label,
        words.rounds(tank, arm),
        words.state(tank),
        "" if tank.duty is Duty.FIGHT else tank.duty or "",
        tank.away,
    )


def _icons(arena: Arena) -> Iterator[Icon]:
    """What is left of each kind in the roster, and then the support."""
    roster = arena.roster
    alive = (one for one in arena.robots if one.listed and one.health)
    left = Counter(map(_sort_of, alive))
    left.update(map(_sort_of, roster.recruits[arena.arrived :]))
    for kind, giant, critical in dict.fromkeys(map(_sort_of, roster.recruits)):
        if count := left[kind, giant, critical]:
            yield _icon(kind, str(count), giant or kind is Kind.JUGGERNAUT, critical)
    yield from (_icon(one.kind, "+", one.giant, one.critical) for one in roster.support)


def _icon(kind: Kind, number: str, is_big: bool, is_critical: bool) -> Icon:
    return Icon(icon_of(kind), ROBOT_COLOURS[kind], number, is_big, is_critical)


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
    for pit in arena.pits:
        for stake in range(pit.stakes):
            x = pit.x + (2 * stake + 1 - pit.stakes) * _STAKE_PITCH // 2
            yield _standing(arena, "stake", _STAKE, min(max(x, 0), len(arena.ground) - 1))
    for sentry in arena.sentries:
        name, colour = "sentry" if sentry.arm == 1 else "small sentry", tank_colour(sentry.seat)
        full = arena.tanks[sentry.seat].arms[sentry.arm].health
        figure = _standing(arena, name, _SHADOW + 2 if sentry.idle else colour, sentry.x)
        yield figure._replace(gauge=percent_of(sentry.health, full) % 100)


def _tanks(game: HordeState) -> Iterator[Figure]:
    """People's are in front of the computers'."""
    people = game.people
    for tank in sorted(game.tanks, key=lambda tank: tank.seat in people):
        is_yet_to_move = game.phase is Phase.AIM and tank.duty  # the allies all drive at once
        yield from _tank(game.arena, tank, tank.was if is_yet_to_move else tank.x)


def _robots(arena: Arena) -> list[FigureRow]:
    """The big ones are behind the rest. There may be many, so each is a plain tuple."""
    big, small, ground = list[FigureRow](), list[FigureRow](), arena.ground
    for robot in arena.robots:
        x, was, health, own = robot.x, robot.was, robot.health, robot.figures
        if not health:
            continue
        if robot.disguised:
            friend = arena.tanks[robot.lead % len(arena.tanks)]
            small.append(_standing(arena, f"tank {friend.role}", tank_colour(friend.seat), x, was))
            continue
        picture, colour, is_big = _looks_of(robot.kind, robot.giant)
        traits = _traits(arena, robot)
        y = ground[x] - 1 + (robot.height // 2 if robot.buried else 0)
        gauge = 0 if health == own.health and not is_big else percent_of(health, own.health)
        colour = colour if robot.entered else _SHADOW
        row: FigureRow = (
            *(picture, colour, x, y, x - was, ground[x] - ground[was], gauge, x > was, NO_BARREL),
            *(health, own.damage, own.armour, traits),
        )
        lane = big if is_big else small
        lane.append(row)
        if traits:
            lane += _afflictions(Figure._make(row), robot)
    return big + small


@cache
def _looks_of(kind: Kind, giant: bool) -> tuple[int, int, bool]:
    return robot_picture(kind, giant), ROBOT_COLOURS[kind], giant or kind is Kind.JUGGERNAUT


def _traits(arena: Arena, robot: Robot) -> int:
    return (
        (0 if robot.entered else Trait.OUTSIDE)
        | (robot is arena.carrier and Trait.CARRIES)
        | (robot.buried and Trait.BURIED)
        | (robot.sapped and Trait.SAPPED)
        | (robot.critical and Trait.CRITICAL)
        | (robot.slowed and Trait.SLOWED)
        | (robot.trapped and Trait.TRAPPED)
    )


def _afflictions(figure: Figure, robot: Robot) -> Iterator[Figure]:
    if robot.sapped or (robot.critical and robot.entered):
        yield _over(figure, "sparks", _GOLD if robot.sapped else ELECTRIC, robot.height - 2)
    if robot.slowed:
        yield _over(figure, "tar", _TAR)
    if robot.trapped:
        yield _over(figure, "caught", _WHITE, 2)


def _tank(arena: Arena, tank: Tank, x: int) -> Iterator[Figure]:
    colour = tank_colour(tank.seat)
    if not tank.health:
        yield _standing(arena, "wreck", colour, tank.x)
        return
    figure = _standing(arena, f"tank {tank.role}", colour, x, tank.was)
    if tank.disguised:
        figure = figure._replace(picture=SHEET.number("robot scout"))
    yield figure._replace(
        gauge=percent_of(tank.health, tank.full_health), barrel=tank.aim.angle // 2
    )
    if tank.invulnerable:
        yield _over(figure, "shield", _GOLD)
    if tank.critical:
        yield _over(figure, "sparks", ELECTRIC, 8)
    if arena.banner and tank.role is Role.SOLDIER:
        yield _over(figure, "banner", _FIRE, 6)._replace(x=x - 3)


def _signs(arena: Arena) -> Iterator[Figure]:
    """The bomb, and the mark on the robot that the news is about."""
    carrier, colour = arena.carrier, _BOMB_COLOURS[arena.bomb_stage]
    if carrier:
        figure = _standing(arena, "bomb", colour, carrier.x, carrier.was)
        yield _over(figure, "bomb", colour, carrier.height + 4)
        if arena.bomb_stage >= SHIELDS:
            yield _over(figure, "shield", ELECTRIC, carrier.height + 3)
    else:
        yield _standing(arena, "bomb", colour, arena.bomb)
    for robot in arena.robots if arena.news else ():
        if robot.is_announced and robot.health and not robot.disguised:
            figure = _standing(arena, "alert", _ALERT, robot.x, robot.was)
            yield _over(figure, "alert", _ALERT, robot.height + (15 if robot is carrier else 6))


def _litter(arena: Arena) -> Iterator[Figure]:
    """It lies behind the actors. Of the heaps of credits at one place, the oldest is shown."""
    yield from (_standing(arena, "mine", tank_colour(one.seat), one.x) for one in arena.mines)
    for heap in {one.x // _HEAP_PITCH: one for one in reversed(arena.credits)}.values():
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
