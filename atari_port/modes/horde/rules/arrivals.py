"""How robots come on to the field."""

from atari_port.audio import Effect
from atari_port.modes.horde.rules.actors import Robot
from atari_port.modes.horde.rules.arena import Arena
from atari_port.modes.horde.rules.figures import MARCH_STEPS, Kind
from atari_port.modes.horde.rules.missions import Group

MAX_ROBOTS = 80  # that can move, on the field at once; the others wait

_PRESSURE = 100 * MARCH_STEPS  # that lets one small robot in
_SUPPORT_PERIOD = 15
_LEADS = (-14, 36)
_ANNOUNCEMENTS = {
    Kind.JUGGERNAUT: "A juggernaut, with a bomb of its own!",
    Kind.BUSTER: "A buster is after a sentry!",
    Kind.SNIPER: "A sniper is making for high ground",
    Kind.ENGINEER: "An engineer has come to build",
}


def let_in(arena: Arena) -> None:
    roster = arena.roster
    if sum(robot.figures.speed > 0 for robot in arena.robots) >= MAX_ROBOTS:
        return
    arena.pressure += roster.pace
    if not arena.robots:
        arena.pressure = max(arena.pressure, 0)
    while arena.pressure >= 0 and arena.arrived < len(roster.recruits):
        group = roster.recruits[arena.arrived]
        if not _has_room_for(arena, group):
            arena.pressure = 0
            break
        robot = enlist(arena, group)
        robot.listed, robot.credits = True, roster.credits_of(arena.arrived)
        arena.arrived += 1
        arena.pressure -= 4 * _PRESSURE * roster.scale // 100 if group.is_big else _PRESSURE
    for number, group in enumerate(roster.support):
        is_due = (arena.step + 4 * number + 1) % max(_SUPPORT_PERIOD // group.count, 1) == 0
        is_short = is_due and sum(robot.support == number for robot in arena.robots) < group.count
        if is_short and _has_room_for(arena, group):
            enlist(arena, group).support = number
    for sentry in arena.sentries:
        if sentry.tally >= arena.edition.figures.buster_after:
            sentry.tally = 0
            if not any(robot.kind is Kind.BUSTER for robot in arena.robots):
                add(arena, Kind.BUSTER, arena.route.entry).post = sentry.x


def _entrance(arena: Arena, kind: Kind) -> int:
    gates = (one.x for one in arena.robots if one.kind is Kind.TELEPORTER)
    return arena.route.entry if kind is Kind.JUGGERNAUT else min(gates, default=arena.route.entry)


def _has_room_for(arena: Arena, group: Group) -> bool:
    """Only those that will move on count, or an engineer would block its own teleporter."""
    x, gap = _entrance(arena, group.kind), arena.edition.figures.spacing * (1 + group.is_big)
    moving = (one for one in arena.robots if one.figures.speed and one.x != one.post)
    lane = (one for one in moving if one.is_big == group.is_big)
    return not gap or group.kind is Kind.SPY or all(abs(one.x - x) >= gap for one in lane)


def enlist(arena: Arena, group: Group) -> Robot:
    route, dice, kind = arena.route, arena.dice, group.kind
    x = dice.between(route.hatch + 1, route.gate) if kind is Kind.SPY else _entrance(arena, kind)
    robot = add(arena, kind, x, group.giant)
    robot.critical, robot.lead = group.critical, dice.between(*_LEADS)
    length = route.gate - route.hatch
    if kind is Kind.SNIPER:
        near_side = range(route.gate - length // 3, route.gate - dice.below(12))
        robot.post = min(reversed(near_side), key=arena.ground.__getitem__)
    elif kind is Kind.ENGINEER:
        robot.post = route.gate - dice.between(length // 5, length // 3)
    elif kind is Kind.SPY:
        robot.disguised = not group.giant
        arena.count_spies()
    return robot


def add(arena: Arena, kind: Kind, x: int, giant: bool = False) -> Robot:
    figures = arena.roster.figures(kind, giant)
    robot = Robot(kind, figures, x, x, figures.health, giant, entered=x <= arena.route.gate)
    arena.robots.append(robot)
    if news := f"A giant {kind} is coming!" if giant else _ANNOUNCEMENTS.get(kind):
        arena.announce(news, Effect.AUTO_DEFENSE, robot)
    return robot
