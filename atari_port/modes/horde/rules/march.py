"""What the robots do in one step of a march."""

from collections.abc import Callable, Sequence
from operator import attrgetter

from atari_port.audio import Effect
from atari_port.core import Launch, Weapon
from atari_port.modes.horde.rules import pits
from atari_port.modes.horde.rules.actors import Glimpse, Robot, Sentry, Tank
from atari_port.modes.horde.rules.arena import CRITICALS, HEALS, Arena
from atari_port.modes.horde.rules.arrivals import MAX_ROBOTS, add
from atari_port.modes.horde.rules.figures import (
    LEVEL_COST,
    MARCH_STEPS,
    STEPS_A_SECOND,
    Kind,
)
from atari_port.modes.horde.rules.spacing import NOWHERE, Crowd, Places, last_free

Prey = Sequence[Tank | Sentry]

_GRASP = 2  # pixels within which a robot picks the bomb up
_BUSTER_CRATER = 14
_LONGEST_DASH = 48  # pixels that a robot can save up while it is held up, to get past the others
_STAGE_NEWS = (
    "The bomb shields its escort",
    "The carrier heals itself",
    "The carrier hits critically",
)


def march(arena: Arena) -> None:
    tanks = [tank for tank in arena.tanks if tank.health and not tank.disguised]
    prey: Prey = [*tanks, *arena.sentries]
    if arena.step == arena.edition.figures.patience * MARCH_STEPS:
        arena.announce("Overtime: nothing holds them up now!", Effect.SEPPUKU)
    if arena.carrier and not arena.carrier.giant:
        _strengthen(arena, arena.carrier)
    is_overtime = arena.is_overtime
    crowd = Crowd(arena.robots, 0 if is_overtime else arena.edition.figures.spacing)
    for robot in _in_marching_order(arena):
        if (robot.sapped or robot.buried or robot.trapped) and not is_overtime:
            robot.sapped, robot.buried = max(robot.sapped - 1, 0), max(robot.buried - 1, 0)
            robot.trapped = max(robot.trapped - 1, 0)
        elif robot.health:
            robot.sapped = robot.buried = robot.trapped = 0
            joins_in = robot is arena.carrier or (is_overtime and robot.kind in _LONERS)
            habit = _escort if joins_in else _HABITS.get(robot.kind, _escort)
            habit(arena, robot, prey, crowd.lift(robot))
            crowd.put_down(robot)
        robot.slowed = max(robot.slowed - 1, 0)


def _in_marching_order(arena: Arena) -> list[Robot]:
    """Those that keep their distance go from the front, so that each makes room for the next."""
    if not arena.edition.figures.spacing:
        return arena.robots.copy()
    others = (robot for robot in arena.robots if robot is not arena.carrier)
    return [*filter(None, [arena.carrier]), *sorted(others, key=attrgetter("x"))]


def climb_cost(arena: Arena, rise: int) -> int:
    """It has a limit, so no terrain stops anything for good."""
    if rise <= 1:
        return arena.edition.figures.gentle_climb if rise == 1 else LEVEL_COST
    return min(LEVEL_COST * (rise + 1), arena.edition.figures.steepest_climb)


def _walk(arena: Arena, robot: Robot, goal: int, taken: Places = NOWHERE) -> None:
    """It stops at none of the places that are taken, and saves up what it could not use."""
    x = robot.x
    if x == goal:
        robot.effort = 0
        return
    ground, speed, is_held_up = arena.ground, robot.figures.speed, not arena.is_overtime
    speed //= 2 if robot is arena.carrier and not robot.giant else 1
    speed //= 2 if robot.slowed and is_held_up else 1
    effort, heading = robot.effort + speed, 1 if goal > x else -1
    end = pits.stop_on_the_way(arena, robot, goal) if arena.pits else goal
    if taken:
        furthest = x + heading * (effort // LEVEL_COST)
        end = last_free(taken, x, furthest if (end - furthest) * heading > 0 else end)
    stop, climbs = (x, effort), is_held_up and robot.kind is not Kind.JUGGERNAUT
    while x != end:
        rise = ground[x] - ground[x + heading]
        cost = climb_cost(arena, rise) if rise > 0 and climbs else LEVEL_COST
        if effort < cost:
            break
        x, effort = x + heading, effort - cost
        if not taken >> x & 1:
            stop = x, effort
    x, effort = stop
    robot.x, robot.effort = x, 0 if x == goal else min(effort, _LONGEST_DASH * LEVEL_COST)
    robot.entered |= x <= arena.route.gate


def _escort(arena: Arena, robot: Robot, prey: Prey, taken: Places) -> None:
    """Nobody is in the way of the bomb's carrier, or of a robot that is picking it up."""
    route = arena.route
    if not arena.carrier:
        if abs(robot.x - arena.bomb) > _GRASP:
            _walk(arena, robot, arena.bomb, taken & ~(1 << arena.bomb))
        if abs(robot.x - arena.bomb) <= _GRASP:
            arena.carrier, robot.x = robot, arena.bomb
    elif robot is not arena.carrier:
        goal = min(max(arena.bomb - robot.lead, route.hatch + 1), route.gate, robot.x)
        is_in_the_way = taken >> robot.x & 1  # as when the carrier has come upon it
        _walk(arena, robot, _first_free(arena, taken, goal) if is_in_the_way else goal, taken)
    if robot is arena.carrier:
        _walk(arena, robot, route.hatch)
        arena.bomb = robot.x
        arena.is_breached |= robot.x == route.hatch
    if robot.kind is Kind.MEDIC:
        _mend(arena, robot)
    else:
        _shoot(arena, robot, prey)


def _first_free(arena: Arena, taken: Places, x: int) -> int:
    """From there towards the hatch."""
    last = min(arena.route.hatch + 1, x)
    free = ~taken & (2 << x) - 1
    return max(free.bit_length() - 1, last)


def _strengthen(arena: Arena, carrier: Robot) -> None:
    if arena.bomb_stage >= HEALS and arena.carried % STEPS_A_SECOND:
        carrier.health = min(
            carrier.health + arena.edition.figures.bomb.healing, carrier.figures.health
        )
    arena.carried += 1
    if arena.carried in arena.edition.stage_steps:
        arena.announce(_STAGE_NEWS[arena.bomb_stage - 1], Effect.BATTERY, carrier)


def _is_loaded(robot: Robot) -> bool:
    robot.work += 1
    return robot.entered and 0 < robot.figures.period <= robot.work


def _shoot(arena: Arena, robot: Robot, prey: Prey) -> None:
    if not _is_loaded(robot):
        return
    x, figures = robot.x, robot.figures
    in_range = [one for one in prey if abs(one.x - x) <= figures.range and one.health]
    if not in_range:
        return
    in_range.sort(key=lambda one: abs(one.x - x))
    seen = (one for one in in_range if figures.lobs or in_sight(arena, x, one.x))
    if target := next(seen, None):
        robot.work = 0
        if guard := _guard_of(arena, target):
            guard.interceptions -= 1
            arena.glimpse(Glimpse.BULLET, guard.x, (x + target.x) // 2)
            arena.glimpse(Glimpse.BOLT, x, (x + target.x) // 2)
        else:
            _hit(arena, robot, target)


def _hit(arena: Arena, robot: Robot, target: Tank | Sentry) -> None:
    is_critical = robot.critical or (robot is arena.carrier and arena.bomb_stage >= CRITICALS)
    arena.glimpse(Glimpse.BOLT, robot.x, target.x, is_critical)
    arena.field.sound(Effect.BOUNCE)
    arena.hurt_ours(
        target,
        robot.figures.damage * (arena.edition.figures.critical if is_critical else 100) // 100,
    )


def _guard_of(arena: Arena, target: Tank | Sentry) -> Tank | None:
    guards = (tank for tank in arena.tanks if tank.interceptions and tank.health)
    return next(
        (
            one
            for one in guards
            if abs(one.x - target.x) <= arena.edition.figures.interception_reach
        ),
        None,
    )


def in_sight(arena: Arena, one: int, other: int) -> bool:
    """Judged at three places on the way, between heads that are 12 pixels up."""
    ground = arena.ground
    start, drop = ground[one] - 12, ground[other] - ground[one]
    return all(ground[one + (other - one) * n // 4] >= start + drop * n // 4 for n in (1, 2, 3))


def _mend(arena: Arena, medic: Robot) -> None:
    if not _is_loaded(medic):
        return
    left, right = medic.x - medic.figures.range, medic.x + medic.figures.range
    patient, most = None, 0
    for one in arena.robots:
        is_worse = left <= one.x <= right and 0 < one.health < one.figures.health - most
        if is_worse and one is not medic:
            patient, most = one, one.figures.health - one.health
    if patient:
        patient.health += min(medic.figures.damage, most)
        medic.work = 0
        arena.glimpse(Glimpse.CURE, medic.x, patient.x)


def _roll(arena: Arena, robot: Robot, _prey: Prey, _taken: Places) -> None:
    """A juggernaut is not fooled by a disguise, as it looks at nothing."""
    _walk(arena, robot, arena.route.hatch)
    arena.is_breached |= robot.x == arena.route.hatch
    ours: Prey = [*arena.tanks, *arena.sentries]
    for one in ours:
        if abs(one.x - robot.x) <= robot.figures.range:
            arena.hurt_ours(one, robot.figures.damage)


def _bust(arena: Arena, robot: Robot, _prey: Prey, _taken: Places) -> None:
    posts = (sentry.x for sentry in arena.sentries)
    robot.post = min(posts, key=lambda x: abs(x - robot.post), default=robot.post)
    _walk(arena, robot, robot.post)
    if robot.x != robot.post:
        return
    reach, damage = robot.figures.range, robot.figures.damage
    ours: Prey = [*arena.tanks, *arena.sentries]
    for one in ours:
        if abs(one.x - robot.x) <= reach:
            arena.hurt_ours(one, one.health if isinstance(one, Sentry) else damage)
    arena.hurt(robot, robot.health, None, pierces=True)
    for other, _distance in list(arena.near(*arena.middle(robot.x), reach)):
        arena.hurt(other, damage, None)
    arena.field.set_off(Launch(arena.middle(robot.x), weapon=Weapon.MISSILE, size=_BUSTER_CRATER))
    arena.ground = arena.field.heights


def _keeps_post(arena: Arena, robot: Robot, taken: Places) -> bool:
    """If it is not there yet, it walks on. A place beside one that is taken will do, if in play."""
    if robot.x != robot.post and taken >> robot.post & 1:
        if not robot.entered:
            robot.post = _first_free(arena, taken, robot.post)
        elif abs(robot.x - robot.post) <= 2 * arena.edition.figures.spacing:
            robot.post = robot.x
    is_there = robot.x == robot.post
    if not is_there:
        _walk(arena, robot, robot.post, taken)
    return is_there


def _snipe(arena: Arena, robot: Robot, prey: Prey, taken: Places) -> None:
    if _keeps_post(arena, robot, taken):
        _shoot(arena, robot, prey)


def _sneak(arena: Arena, robot: Robot, prey: Prey, taken: Places) -> None:
    working = [one for one in prey if one.health and not (isinstance(one, Sentry) and one.idle)]
    if not working:
        return
    target = min(working, key=lambda one: abs(one.x - robot.x))
    if abs(target.x - robot.x) > robot.figures.range:
        _walk(arena, robot, target.x, taken)
    if _is_loaded(robot) and abs(target.x - robot.x) <= robot.figures.range:
        robot.work, robot.disguised = 0, False
        if isinstance(target, Sentry):
            target.idle = arena.edition.figures.sentry_disabled
            arena.announce("A spy has disabled a sentry!", about=robot)
        else:
            _hit(arena, robot, target)


def _build(arena: Arena, robot: Robot, _: Prey, taken: Places) -> None:
    if not _keeps_post(arena, robot, taken) or len(arena.robots) >= MAX_ROBOTS:
        return
    robot.work += 1
    if robot.work == arena.edition.figures.engineer_builds:
        add(arena, Kind.SENTRY, robot.x - 10)
    elif robot.work == 2 * arena.edition.figures.engineer_builds:
        teleporter = add(arena, Kind.TELEPORTER, robot.x + 10)
        arena.announce("A teleporter lets them in further on!", Effect.LAZY, teleporter)


_LONERS = (Kind.SNIPER, Kind.SPY, Kind.ENGINEER)
_HABITS: dict[Kind, Callable[[Arena, Robot, Prey, Places], None]] = {
    Kind.JUGGERNAUT: _roll,
    Kind.BUSTER: _bust,
    Kind.SNIPER: _snipe,
    Kind.SPY: _sneak,
    Kind.ENGINEER: _build,
    Kind.SENTRY: lambda arena, robot, prey, _: _shoot(arena, robot, prey),
    Kind.TELEPORTER: lambda *_: None,
}
