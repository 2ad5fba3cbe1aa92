"""Where a computer would like its tank to stand."""

from atari_port.core import WIDTH
from atari_port.modes.horde.rules.actors import Tank
from atari_port.modes.horde.rules.figures import LEVEL_COST, Role
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.phase import Phase
from atari_port.modes.horde.rules.workshop import EDGE, can_use_ability

_STAND_OFF = {Role.PYRO: 50, Role.SPY: 10, Role.ENGINEER: 75, Role.HEAVY: 65, Role.SNIPER: 110}
_USUAL_STAND_OFF = 80
_ROOM, _ROOM_FOR_PEOPLE = 14, 18  # pixels from one tank to the next


def apart(game: HordeGame, tank: Tank, goal: int) -> int:
    """The place within its drive that is nearest to the goal, and hides no friend or sentry."""
    way = WIDTH if game.phase is Phase.PREPARE else tank.fuel * 3 // (4 * LEVEL_COST)  # for slopes
    places = range(max(tank.x - way, EDGE), min(tank.x + way, game.route.gate) + 1)
    people = game.people
    others = [
        (one.x, _ROOM_FOR_PEOPLE if one.seat in people else _ROOM)
        for one in game.tanks
        if one is not tank
    ]
    others += ((sentry.x, _ROOM - 4) for sentry in game.arena.sentries)
    nearest = sorted(places, key=lambda x: abs(x - goal))
    free = (x for x in nearest if all(abs(x - other) >= room for other, room in others))
    return next(free, tank.x)


def facing_the_front(game: HordeGame, tank: Tank) -> int:
    arena, route = game.arena, game.route
    stand_off = _STAND_OFF.get(tank.role, _USUAL_STAND_OFF) + 5 * tank.seat
    if game.phase is Phase.PREPARE:
        return route.gate - stand_off - 30
    if tank.role is Role.SPY and not (tank.disguised or can_use_ability(arena, tank)):
        stand_off = _USUAL_STAND_OFF
    elif tank.role is Role.SPY and arena.targets:
        return max(arena.targets, key=lambda one: one.health - 4 * abs(one.x - tank.x)).x
    return max(_front(game) - stand_off, route.hatch + 8 + 8 * tank.seat)


def at_safe_credits(game: HordeGame, tank: Tank) -> int | None:
    """Within reach of the furthest that are near, unless it is hurt or robots stand over them."""
    if tank.health * 2 <= tank.full_health or (tank.role is Role.SPY and tank.disguised):
        return None
    reach, front = _reach(tank), _front(game)
    way = tank.fuel // LEVEL_COST + reach
    heaps = [one.x for one in game.arena.credits if one.x - reach < front + 20]
    near = [x for x in heaps if abs(x - tank.x) < 2 * way]
    return _beside(tank, max(near) if max(near) > tank.x else min(near)) if near else None


def at_any_credits(game: HordeGame, tank: Tank) -> int | None:
    """Within reach of those that will fade first."""
    heap = min(game.arena.credits, key=lambda one: (one.ends, abs(one.x - tank.x)), default=None)
    return _beside(tank, heap.x) if heap else None


def _front(game: HordeGame) -> int:
    marching = (one.x for one in game.arena.robots if one.figures.speed and not one.disguised)
    return min(marching, default=game.route.gate)


def _reach(tank: Tank) -> int:
    return tank.figures.collects - 2


def _beside(tank: Tank, x: int) -> int:
    return x - _reach(tank) if x > tank.x else x + _reach(tank)
