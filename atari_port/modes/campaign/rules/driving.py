"""Where a tank can drive, and for how many points."""

from typing import NamedTuple

from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.rules import soil
from atari_port.modes.campaign.rules.deployment import is_deploying
from atari_port.modes.campaign.rules.perks import Perk
from atari_port.modes.campaign.rules.state import BattleState
from atari_port.modes.campaign.rules.unit import LEFT, RIGHT, Unit

GO, TURN, GATE = "go", "turn", "gate"


class RefusedError(Exception):
    """Its text tells a player why not."""


class Route(NamedTuple):
    cost: int
    facing: int
    orders: tuple[Order, ...]


def order(unit: Unit, verb: str, *values: int) -> Order:
    return Order(verb, unit.side, (unit.number, *values))


def facing_up(unit: Unit, square: int) -> tuple[Order, ...]:
    """The order to turn round, if that square is behind it."""
    return () if square == unit.square or unit.faces(square) else (order(unit, TURN),)


def pace(unit: Unit, way: int, is_slope: bool) -> int:
    costs = unit.tank.figures.costs
    is_slope = is_slope and not unit.tank.has(Perk.GOAT)
    if way == unit.facing:
        return unit.tank.moving(costs.slope_forward if is_slope else costs.forward)
    return unit.tank.moving(costs.slope_backward if is_slope else costs.backward)


def passes_enemies(battle: BattleState, unit: Unit) -> bool:
    objective = battle.setup.objective
    return unit.tank.has(Perk.EEL) or bool(objective and objective.lets_pass(unit.side))


def step(battle: BattleState, unit: Unit, way: int) -> tuple[int, int]:
    """The next free square and its cost. A tank passes friends, and opens a gate beyond them."""
    terrain, square, cost = battle.terrain, unit.square, 0
    while True:
        ahead = square + way
        if ahead not in terrain.squares:
            raise RefusedError("That is the edge of the field")
        other = battle.unit_at(ahead)
        if other and other.side != unit.side and not passes_enemies(battle, unit):
            raise RefusedError(f"{other.tank.name} is in the way")
        if not _is_open(battle, unit, ahead):
            raise RefusedError("It cannot deploy so far forward")
        if not terrain.can_climb(square, ahead):
            if not (digging := soil.bank_cost(battle, square, ahead)):
                raise RefusedError("The wall is too high" if terrain.walls[ahead] else "Too steep")
            cost += digging
        if terrain.is_shut(ahead):
            if square == unit.square:
                raise RefusedError("The gate is shut")
            cost += battle.costs.gate
        square, cost = ahead, cost + pace(unit, way, terrain.is_slope(square, ahead))
        if not other:
            return square, cost


def _is_open(battle: BattleState, unit: Unit, square: int) -> bool:
    return not is_deploying(battle) or square in battle.zones[unit.side]


def routes(battle: BattleState, unit: Unit) -> dict[int, Route]:
    """To every square that it has the points for, driving forwards and opening gates."""
    found, terrain = {unit.square: Route(0, unit.facing, ())}, battle.terrain
    for way in () if unit.depth else (LEFT, RIGHT):
        orders = facing_up(unit, unit.square + way)
        ghost, cost = unit._replace(facing=way), battle.costs.turn * len(orders)
        while (ahead := ghost.square + way) in terrain.squares and _is_open(battle, unit, ahead):
            if terrain.is_shut(ahead) and terrain.can_climb(ghost.square, ahead):
                square = ahead
                price = battle.costs.gate + pace(ghost, way, terrain.is_slope(ghost.square, ahead))
                orders += (order(unit, GATE, way),)
            else:
                try:
                    square, price = step(battle, ghost, way)
                except RefusedError:
                    break
            ghost, cost = ghost._replace(square=square), cost + price
            if cost > unit.points:
                break
            orders += (order(unit, GO, way),)
            found[square] = Route(cost, way, orders)
    return found
