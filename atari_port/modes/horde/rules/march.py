"""What the robots do in one step of a march."""

from collections.abc import Callable, Sequence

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
from atari_port.modes.horde.rules.spacing import taken_near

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
    for robot in _in_marching_order(arena):
        if (robot.sapped or robot.buried or robot.trapped) and not arena.is_overtime:
            robot.sapped, robot.buried = max(robot.sapped - 1, 0), max(robot.buried - 1, 0)
            robot.trapped = max(robot.trapped - 1, 0)
        elif robot.health:
            robot.sapped = robot.buried = robot.trapped = 0
            joins_in = robot is arena.carrier or (arena.is_overtime and robot.kind in _LONERS)
            (_escort if joins_in else _HABITS.get(robot.kind, _escort))(arena, robot, prey)
        robot.slowed = max(robot.slowed - 1, 0)


def _in_marching_order(arena: Arena) -> list[Robot]:
    """Those that keep their distance go from the front, so that each makes room for the next."""
    if not arena.edition.figures.spacing:
        return arena.robots.copy()
    return sorted(arena.robots, key=lambda robot: (robot is not arena.carrier, robot.x))


def climb_cost(arena: Arena, rise: int) -> int:
    """It has a limit, so no terrain stops anything for good."""
    if rise <= 1:
        return arena.edition.figures.gentle_climb if rise == 1 else LEVEL_COST
    return min(LEVEL_COST * (rise + 1), arena.edition.figures.steepest_climb)


def _crowded(arena: Arena, robot: Robot) -> set[int]:
    """The places at which it will not stop. Nobody is in the way of a bomb or a buster."""
    if robot is arena.carrier or robot.kind in _UNSTOPPABLE or arena.is_overtime:
        return set()
    reach = _LONGEST_DASH + robot.figures.speed // LEVEL_COST + 1
    taken = taken_near(arena.robots, robot, arena.edition.figures.spacing, reach)
    return taken if arena.carrier else taken - {arena.bomb}


def _walk(arena: Arena, robot: Robot, goal: int) -> None:
    if robot.x == goal:
        robot.effort = 0
        return
    goal = pits.stop_on_the_way(arena, robot, goal)
    x, ground, speed = robot.x, arena.ground, robot.figures.speed
    is_held_up = not arena.is_overtime
    speed //= 2 if robot is arena.carrier and not robot.giant else 1
    speed //= 2 if robot.slowed and is_held_up else 1
    climbs = is_held_up and robot.kind is not Kind.JUGGERNAUT
    effort, heading = robot.effort + speed, 1 if goal > x else -1
    taken, stop = _crowded(arena, robot), (x, effort)
    while x != goal:
        rise = ground[x] - ground[x + heading]
        cost = climb_cost(arena, rise) if rise > 0 and climbs else LEVEL_COST
        if effort < cost:
            break
        x, effort = x + heading, effort - cost
        if x not in taken:
            stop = x, effort
    x, effort = stop
    robot.x, robot.effort = x, 0 if x == goal else min(effort, _LONGEST_DASH * LEVEL_COST)
    robot.entered |= x <= arena.route.gate


def _escort(arena: Arena, robot: Robot, prey: Prey) -> None:
    route = arena.route
    if not arena.carrier:
        if abs(robot.x - arena.bomb) > _GRASP:
            _walk(arena, robot, arena.bomb)
        if abs(robot.x - arena.bomb) <= _GRASP:
            arena.carrier, robot.x = robot, arena.bomb
    elif robot is not arena.carrier:
        goal = min(max(arena.bomb - robot.lead, route.hatch + 1), route.gate)
        goal, taken = min(goal, robot.x), _crowded(arena, robot)
        is_in_the_way = robot.x in taken  # as when the carrier has come upon it
        _walk(arena, robot, _first_free(arena, taken, goal) if is_in_the_way else goal)
    if robot is arena.carrier:
        _walk(arena, robot, route.hatch)
        arena.bomb = robot.x
        arena.is_breached |= robot.x == route.hatch
    if robot.kind is Kind.MEDIC:
        _mend(arena, robot)
    else:
        _shoot(arena, robot, prey)


def _first_free(arena: Arena, taken: set[int], x: int) -> int:
    """From there towards the hatch."""
    while x in taken and x > arena.route.hatch + 1:
        x -= 1
    return x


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
    if _is_loaded(medic):
        nearby = (one for one in arena.robots if abs(one.x - medic.x) <= medic.figures.range)
        hurt = [one for one in nearby if 0 < one.health < one.figures.health and one is not medic]
        if hurt:
            patient = max(hurt, key=lambda one: one.figures.health - one.health)
            patient.health = min(patient.health + medic.figures.damage, patient.figures.health)
            medic.work = 0
            arena.glimpse(Glimpse.CURE, medic.x, patient.x)


def _roll(arena: Arena, robot: Robot, _: Prey) -> None:
    """A juggernaut is not fooled by a disguise, as it looks at nothing."""
    _walk(arena, robot, arena.route.hatch)
    arena.is_breached |= robot.x == arena.route.hatch
    ours: Prey = [*arena.tanks, *arena.sentries]
    for one in ours:
        if abs(one.x - robot.x) <= robot.figures.range:
            arena.hurt_ours(one, robot.figures.damage)


def _bust(arena: Arena, robot: Robot, _: Prey) -> None:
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


def _is_at_post(arena: Arena, robot: Robot) -> bool:
    """If somebody else stands there, a place beside it will do, as long as that is in play."""
    if robot.x != robot.post and robot.post in (taken := _crowded(arena, robot)):
        if not robot.entered:
            robot.post = _first_free(arena, taken, robot.post)
        elif abs(robot.x - robot.post) <= 2 * arena.edition.figures.spacing:
            robot.post = robot.x
    return robot.x == robot.post


def _snipe(arena: Arena, robot: Robot, prey: Prey) -> None:
    if _is_at_post(arena, robot):
        _shoot(arena, robot, prey)
    else:
        _walk(arena, robot, robot.post)


def _sneak(arena: Arena, robot: Robot, prey: Prey) -> None:
    working = [one for one in prey if one.health and not (isinstance(one, Sentry) and one.idle)]
    if not working:
        return
    target = min(working, key=lambda one: abs(one.x - robot.x))
    if abs(target.x - robot.x) > robot.figures.range:
        _walk(arena, robot, target.x)
    if _is_loaded(robot) and abs(target.x - robot.x) <= robot.figures.range:
        robot.work, robot.disguised = 0, False
        if isinstance(target, Sentry):
            target.idle = arena.edition.figures.sentry_disabled
            arena.announce("A spy has disabled a sentry!", about=robot)
        else:
            _hit(arena, robot, target)


def _build(arena: Arena, robot: Robot, _: Prey) -> None:
    if not _is_at_post(arena, robot):
        _walk(arena, robot, robot.post)
        return
    if len(arena.robots) >= MAX_ROBOTS:
        return
    robot.work += 1
    if robot.work == arena.edition.figures.engineer_builds:
        add(arena, Kind.SENTRY, robot.x - 10)
    elif robot.work == 2 * arena.edition.figures.engineer_builds:
        teleporter = add(arena, Kind.TELEPORTER, robot.x + 10)
        arena.announce("A teleporter lets them in further on!", Effect.LAZY, teleporter)


_UNSTOPPABLE = (Kind.JUGGERNAUT, Kind.BUSTER)
_LONERS = (Kind.SNIPER, Kind.SPY, Kind.ENGINEER)
_HABITS: dict[Kind, Callable[[Arena, Robot, Prey], None]] = {
    Kind.JUGGERNAUT: _roll,
    Kind.BUSTER: _bust,
    Kind.SNIPER: _snipe,
    Kind.SPY: _sneak,
    Kind.ENGINEER: _build,
    Kind.SENTRY: _shoot,
    Kind.TELEPORTER: lambda *_: None,
}
