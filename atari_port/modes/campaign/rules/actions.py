"""What a tank can be ordered to do. An order's first value is the unit, and the rest are here.

Each action checks its values, and returns its cost and a function that does it.
"""

from collections.abc import Callable

from atari_port.core.shot import MAX_FORCE
from atari_port.core.sounds import Effect
from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.rules import driving, handling, harm, scene, shooting
from atari_port.modes.campaign.rules.driving import GATE, GO, TURN, RefusedError
from atari_port.modes.campaign.rules.figures import PARTS, SURE_ENOUGH
from atari_port.modes.campaign.rules.handling import NONE, Action, mounted, require, require_aim
from atari_port.modes.campaign.rules.state import BattleState
from atari_port.modes.campaign.rules.unit import LEFT, RIGHT, State, Unit
from atari_port.plans.arsenals import WeaponKind, WeaponPlan

SHOOT, LOB, RAM, GUARD, FLEE = "shoot", "lob", "ram", "guard", "flee"
PRIME, THROW, DROP, TAKE = "prime", "throw", "drop", "take"
PATCH, RELOAD, EQUIP = "patch", "reload", "equip"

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
    do(battle.put(unit._replace(points=unit.points - points, on_guard=False)))


def _action(battle: BattleState, order: Order) -> Action:
    make, count = _ACTIONS.get(order.verb, (None, 0))
    if not make or len(order.values) != 1 + count:
        raise RefusedError("There is no such order")
    unit = handling.unit_numbered(battle, order.values[0])
    require(unit.side == order.seat, "That is an enemy")
    return make(battle, unit, *order.values[1:])


def _go(battle: BattleState, unit: Unit, way: int) -> Action:
    require(way in (LEFT, RIGHT), "There is no such way")
    square, points = driving.step(battle, unit, way)

    def do(unit: Unit) -> None:
        if battle.terrain.is_shut(square):
            battle.terrain = battle.terrain.opened(square)
        scene.drive(battle, unit, square)
        battle.put(unit._replace(square=square))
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
    require(battle.terrain.sees(unit.square, target.square), "There is no line of sight")
    chance = shooting.chance(battle, unit, mount, target)
    require(chance > 0, "It is out of range")
    require(aim == NONE or aim in range(len(PARTS)), "There is no such part")
    require(aim == NONE or chance >= SURE_ENOUGH, f"Aiming at a part needs {SURE_ENOUGH}%")
    part = None if aim == NONE else PARTS[aim]
    return Action(gun.points, lambda unit: shooting.shoot(battle, unit, mount, target, part))


def _lob(battle: BattleState, unit: Unit, mount: int, elevation: int, force: int) -> Action:
    shell = mounted(battle, unit, mount, WeaponKind.SHELL)
    require_aim(elevation, force, MAX_FORCE)

    def do(unit: Unit) -> None:
        unit = battle.put(unit._replace(tank=unit.tank.without(shell.id)))
        battle.tell(f"{unit.tank.name} fires a {shell.name}")
        harm.fire(
            battle, unit, harm.armed(harm.launch(battle, unit, elevation, force), shell), shell
        )

    return Action(shell.points, do)


def _ram(battle: BattleState, unit: Unit, mount: int) -> Action:
    blade: WeaponPlan | None = None
    if mount != NONE:
        blade = mounted(battle, unit, mount, WeaponKind.BLADE)
    square, terrain = unit.square + unit.facing, battle.terrain
    require(square in terrain.squares, "There is nothing ahead to ram")
    target, blocks = battle.unit_at(square), [b for b in terrain.solid_blocks() if b[0] == square]
    require(target.side != unit.side if target else bool(blocks), "There is nothing ahead to ram")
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
    LOB: (_lob, 3),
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
}
VALUE_COUNTS = {verb: count for verb, (_, count) in _ACTIONS.items()}
