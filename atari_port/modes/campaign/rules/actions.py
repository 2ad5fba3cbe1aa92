"""What a tank can be ordered to do. An order's first value is the unit, and the rest are here.

Each action checks its values, and returns its cost and a function that does it.
"""

from collections.abc import Callable

from atari_port.core.sounds import Effect
from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.rules import (
    driving,
    handling,
    harm,
    scene,
    shells,
    shooting,
    sight,
    soil,
)
from atari_port.modes.campaign.rules.deployment import is_deploying
from atari_port.modes.campaign.rules.driving import GATE, GO, TURN, RefusedError
from atari_port.modes.campaign.rules.figures import PARTS, SURE_ENOUGH
from atari_port.modes.campaign.rules.handling import NONE, Action, mounted, require
from atari_port.modes.campaign.rules.perks import Perk
from atari_port.modes.campaign.rules.state import BattleState
from atari_port.modes.campaign.rules.unit import LEFT, RIGHT, State, Unit
from atari_port.plans.arsenals import WeaponKind, WeaponPlan

SHOOT, LOB, RAM, GUARD, FLEE = "shoot", "lob", "ram", "guard", "flee"
PRIME, THROW, DROP, TAKE = "prime", "throw", "drop", "take"
PATCH, RELOAD, EQUIP = "patch", "reload", "equip"
DIG = "dig"

_ATTACKS = (SHOOT, LOB, RAM, PRIME)
_UNDER_SOIL = (DIG, LOB, TURN, PATCH, RELOAD, EQUIP)
_PREPARATIONS = (TURN, EQUIP)  # for a heavy shell
# The perks with which an action takes only a point.
_KNACKS = dict.fromkeys((RELOAD, EQUIP, TAKE, PATCH), Perk.QUICK_HANDS) | {DIG: Perk.MOLE}

_TURN_FRAMES = 4
_READING_FRAMES = 14


def cost(battle: BattleState, order: Order) -> int:
    """Whether or not the tank has the points. If it is refused for another reason, that raises."""
    return _action(battle, order).cost


def refusal(battle: BattleState, order: Order) -> str | None:
    try:
        points = cost(battle, order)
    except RefusedError as error:
        return str(error)
    unit = battle.units[order.values[0]]
    return f"That takes {points} points; {unit.points} are left" if points > unit.points else None


def carry_out(battle: BattleState, order: Order) -> None:
    points, do = _action(battle, order)
    unit = battle.units[order.values[0]]
    has_acted = unit.has_acted or order.verb not in _PREPARATIONS
    do(battle.put(unit._replace(points=unit.points - points, on_guard=False, has_acted=has_acted)))


def _action(battle: BattleState, order: Order) -> Action:
    make, count = _ACTIONS.get(order.verb, (None, 0))
    if not make or len(order.values) != 1 + count:
        raise RefusedError("There is no such order")
    unit = handling.unit_numbered(battle, order.values[0])
    require(unit.side == order.seat, "That is an enemy")
    require(not (order.verb in _ATTACKS and is_deploying(battle)), "Nobody attacks while deploying")
    require(not unit.depth or order.verb in _UNDER_SOIL, "It is buried, and must dig")
    action = make(battle, unit, *order.values[1:])
    knack = _KNACKS.get(order.verb)
    return action._replace(cost=min(action.cost, 1)) if knack and unit.tank.has(knack) else action


def _go(battle: BattleState, unit: Unit, way: int) -> Action:
    require(way in (LEFT, RIGHT), "There is no such way")
    square, points = driving.step(battle, unit, way)

    def do(unit: Unit) -> None:
        if battle.terrain.is_shut(square):
            battle.terrain = battle.terrain.opened(square)
        scene.drive(battle, unit, square)
        battle.put(unit._replace(square=square))
        harm.fall(battle, unit.number, unit.number, soil.drive_harm(battle, unit.square, square))
        if not is_deploying(battle):
            shooting.draw_fire(battle, unit.number)

    return Action(points, do)


def _turn(battle: BattleState, unit: Unit) -> Action:
    def do(unit: Unit) -> None:
        battle.put(unit._replace(facing=-unit.facing))
        battle.field.sound(Effect.ANGLE)
        battle.show(_TURN_FRAMES)

    return Action(battle.costs.turn, do)


def _gate(battle: BattleState, unit: Unit, way: int) -> Action:
    square, terrain = unit.square + way, battle.terrain
    is_beside = way in (LEFT, RIGHT) and square in terrain.squares
    require(is_beside and terrain.is_shut(square), "There is no shut gate there")

    def do(unit: Unit) -> None:
        battle.terrain = terrain.opened(square)
        battle.field.sound(Effect.LONG_BARREL)
        battle.tell(f"{unit.tank.name} opens a gate")
        battle.show(_READING_FRAMES)

    return Action(battle.costs.gate, do)


def _shoot(battle: BattleState, unit: Unit, mount: int, number: int, aim: int) -> Action:
    gun, target = (
        mounted(battle, unit, mount, WeaponKind.GUN),
        handling.unit_numbered(battle, number),
    )
    require(target.side != unit.side, "That is a friend")
    require(unit.rounds(gun) > 0, f"The {gun.name} is empty")
    require(unit.faces(target.square), "The target is behind")
    require(not target.depth, "The target is buried")
    require(sight.in_view(battle, unit, target), "There is no line of sight")
    chance = shooting.chance(battle, unit, mount, target)
    require(chance > 0, "It is out of range")
    require(aim == NONE or aim in range(len(PARTS)), "There is no such part")
    require(aim == NONE or chance >= SURE_ENOUGH, f"Aiming at a part needs {SURE_ENOUGH}%")
    part = None if aim == NONE else PARTS[aim]
    return Action(gun.points, lambda unit: shooting.shoot(battle, unit, mount, target, part))


def _ram(battle: BattleState, unit: Unit, mount: int) -> Action:
    blade: WeaponPlan | None = None
    if mount != NONE:
        blade = mounted(battle, unit, mount, WeaponKind.BLADE)
    square, terrain = unit.square + unit.facing, battle.terrain
    require(square in terrain.squares, "There is nothing ahead to ram")
    target, blocks = battle.unit_at(square), [b for b in terrain.solid_blocks() if b[0] == square]
    require(target.side != unit.side if target else bool(blocks), "There is nothing ahead to ram")
    require(not (target and target.depth), "The target is buried")
    damage = blade.damage if blade else unit.tank.build.ram

    def do(unit: Unit) -> None:
        scene.lunge(battle, unit)
        battle.field.sound(Effect.BUMP)
        if target:
            harm.strike(battle, unit.number, target.number, damage, WeaponKind.BLADE)
        else:
            battle.terrain = terrain.battered(terrain.heights, {blocks[0][:2]: damage})
            battle.tell(f"{unit.tank.name} rams the wall")
        battle.show(_READING_FRAMES)

    return Action(blade.points if blade else battle.costs.ram, do)


def _guard(battle: BattleState, unit: Unit) -> Action:
    require(not unit.on_guard, "It is on guard already")
    require(bool(shooting.ready_guns(battle, unit)), "It needs a loaded gun, and its points")

    def do(unit: Unit) -> None:
        battle.put(unit._replace(on_guard=True))
        battle.field.sound(Effect.AUTO_DEFENSE)
        battle.tell(f"{unit.tank.name} stands guard")
        battle.show(_READING_FRAMES)

    return Action(0, do)


def _dig(battle: BattleState, unit: Unit, patient: int) -> Action:
    """Itself or a friend beside it, as far as its points go."""
    other, figures = handling.unit_numbered(battle, patient), battle.edition.figures.soil
    require(other.side == unit.side and abs(other.square - unit.square) <= 1, "It is not beside")
    require(other.depth > 0, "It is not buried")
    require(not unit.depth or other is unit, "It is buried, and must dig")
    pixels = min(max(unit.points * 100 // max(figures.dig, 1), 1), other.depth)
    pixels = other.depth if unit.tank.has(Perk.MOLE) else pixels

    def do(unit: Unit) -> None:
        dug = battle.put(battle.units[patient]._replace(depth=other.depth - pixels))
        battle.field.sound(Effect.BUMP)
        battle.tell(f"{dug.tank.name} is {'still buried' if dug.depth else 'dug out'}")
        battle.show(_READING_FRAMES)

    return Action(soil.dig_cost(figures, pixels), do)


def _flee(battle: BattleState, unit: Unit) -> Action:
    squares = battle.terrain.squares
    require(unit.square in (squares[0], squares[-1]), "A tank can flee only at an edge")

    def do(unit: Unit) -> None:
        harm.let_go(battle, unit, unit.square)
        battle.put(unit._replace(state=State.FLED))
        battle.field.sound(Effect.WHITE_FLAG)
        battle.tell(f"{unit.tank.name} has fled")
        battle.show(_READING_FRAMES)

    return Action(driving.pace(unit, RIGHT if unit.square else LEFT, is_slope=False), do)


# With the number of values that follow the unit.
_ACTIONS: dict[str, tuple[Callable[..., Action], int]] = {
    GO: (_go, 1),
    TURN: (_turn, 0),
    GATE: (_gate, 1),
    SHOOT: (_shoot, 3),
    LOB: (shells.lob, 3),
    RAM: (_ram, 1),
    GUARD: (_guard, 0),
    FLEE: (_flee, 0),
    PRIME: (handling.prime, 2),
    THROW: (handling.throw, 3),
    DROP: (handling.drop, 1),
    TAKE: (handling.take, 0),
    PATCH: (handling.patch, 2),
    RELOAD: (handling.reload, 1),
    EQUIP: (handling.equip, 2),
    DIG: (_dig, 1),
}
VALUE_COUNTS = {verb: count for verb, (_, count) in _ACTIONS.items()}
