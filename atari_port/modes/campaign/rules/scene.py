"""How a battle looks, and the short films of its actions. No rule reads anything here."""

import json
from collections.abc import Iterator
from importlib.resources import files

from atari_port.core.sounds import Effect
from atari_port.kit.rules.look import Look
from atari_port.modes.campaign.rules.activity import Activity
from atari_port.modes.campaign.rules.figures import SQUARE, Part
from atari_port.modes.campaign.rules.state import BattleState
from atari_port.modes.campaign.rules.terrain import EYE, Block, BlockKind, middle
from atari_port.modes.campaign.rules.unit import State, Unit
from atari_port.video.sprites import MAX_SPRITES, Sprite, SpriteSheet

SHEET = SpriteSheet((files(__package__) / "sprites.txt").read_text(encoding="utf-8"))
SIDE_COLOURS = (0x8A, 0x38)
SIDE_PAPERS = (0x82, 0x32)
BLOCKS = {  # by the letters that stand for them in the notes
    "w": ("wall", 0x26),
    "c": ("cracked wall", 0x26),
    "g": ("gate", 0xA8),
    "o": ("open gate", 0xA8),
}
OVERHANG = 2  # of a tank's picture, on each side of its square

_GREEN, _YELLOW, _RED, _WOOD, _FLAME = 0xCA, 0xEC, 0x38, 0x18, 0x2A
_GAUGE_STEPS = 6
_CRACKED = 25  # the strength under which a wall shows it
_NEWS_LENGTH = 40
_COUNTDOWN = 6  # turns before a draw


def look_of(battle: BattleState) -> Look:
    activity, terrain = battle.activity, battle.terrain
    focus = None if activity.focus is None else battle.units[activity.focus]
    notes = {
        "status": [heading(battle), summary(focus) if focus else "", activity.news[:_NEWS_LENGTH]],
        "paper": SIDE_PAPERS[battle.side],
        "stacks": [
            (square, terrain.ground[square], "".join(map(_letter, stack)))
            for square, stack in enumerate(terrain.stacks)
            if stack
        ],
        "wounds": [(*eye(battle, battle.units[n]), lost) for n, lost in activity.wounds.items()],
        "streak": activity.streak,
    }
    packed = json.dumps(notes, separators=(",", ":"), ensure_ascii=False).encode()
    return Look(list(_sprites(battle))[:MAX_SPRITES], notes=packed)


def heading(battle: BattleState) -> str:
    wind = battle.field.conditions.wind
    blowing = f"{'←' if wind < 0 else '→' if wind else ' '}{abs(wind):<2}"
    own, other = (
        battle.count(side, State.FIGHTING, State.RESERVE) for side in (battle.side, 1 - battle.side)
    )
    name = f"{battle.names[battle.side]} {own}v{other}"
    left = battle.last_turn - battle.turn + 1
    turn = f"Turn {battle.turn}" if left > _COUNTDOWN else f"Draw in {left}"
    return f"{name:<19}{turn:<13}Wind {blowing}"


def summary(unit: Unit) -> str:
    tank = unit.tank
    hull = f"Hull {tank.left_of(Part.HULL)}" + f"-{tank.leak}" * bool(unit.is_leaking and tank.leak)
    name = f"{tank.name} {tank.rank_name}"
    return f"{name:<19.18}{hull:<11}{f'{unit.points} points':>10}"


def eye(battle: BattleState, unit: Unit) -> tuple[int, int]:
    return middle(unit.square), battle.terrain.floor[unit.square] - EYE


def health_colour(percent: int) -> int:
    return (_RED, _YELLOW, _GREEN)[min(percent * 3 // 100, 2)]


def drive(battle: BattleState, unit: Unit, square: int) -> None:
    floor, steps = battle.terrain.floor, 3
    way = 1 if square > unit.square else -1
    battle.field.sound(Effect.BUMP)
    for start in range(unit.square, square, way):
        for step in range(1, steps + 1):
            across = (start - unit.square) * SQUARE + way * SQUARE * step // steps
            y = floor[start] + (floor[start + way] - floor[start]) * step // steps
            _pose(battle, 2, shift=(unit.number, across, y - floor[unit.square]))


def lunge(battle: BattleState, unit: Unit) -> None:
    for across in (-2, -3, 1, 4):
        _pose(battle, 3, shift=(unit.number, across * unit.facing, 0))


def streak(battle: BattleState, unit: Unit, target: Unit, hits: bool) -> None:
    x, y = eye(battle, target)
    end = (x, y) if hits else (x + 3 * SQUARE * unit.facing, y - 9 - unit.tank.shots % 5)
    _pose(battle, 5, streak=(*eye(battle, unit), *end), shift=(unit.number, -unit.facing, 0))
    battle.show(2)


def toss(battle: BattleState, unit: Unit, square: int, elevation: int) -> None:
    (x, y), floor, steps = eye(battle, unit), battle.terrain.floor, 12
    across, fall = (square - unit.square) * SQUARE, floor[min(max(square, 0), len(floor) - 1)] - y
    lift = max(elevation, 0) * (abs(across) + 20) // 45
    for step in range(1, steps):
        height = y + fall * step // steps - lift * step * (steps - step) // steps**2
        _pose(battle, 2, extra=_sprite("charge", x - 4 + across * step // steps, height, _RED))


def blow_up(battle: BattleState, unit: Unit) -> None:
    x, y = middle(unit.square) - SQUARE, battle.terrain.floor[unit.square] - 1
    for number in (1, 2, 1, 2, 2, 3, 3):
        _pose(battle, 5, extra=_sprite(f"fire {number}", x, y, _FLAME))


def _pose(
    battle: BattleState,
    frames: int,
    shift: tuple[int, int, int] | None = None,
    streak: tuple[int, int, int, int] | None = None,
    extra: Sprite | None = None,
) -> None:
    still = battle.activity
    battle.activity = Activity(still.focus, still.news, still.wounds, shift, streak, extra)
    battle.show(frames)
    battle.activity = still


def _letter(block: Block) -> str:
    if block.kind is BlockKind.WALL:
        return "c" if block.strength < _CRACKED else "w"
    return "g" if block.kind is BlockKind.GATE else "o"


def _sprite(name: str, x: int, y: int, colour: int, mirrored: bool = False) -> Sprite:
    return Sprite(SHEET.number(name), x, y, colour, mirrored)


def _sprites(battle: BattleState) -> Iterator[Sprite]:
    floor = battle.terrain.floor
    for square, heap in sorted(battle.heaps.items()):
        yield _sprite(
            "crate" if heap.is_crate else "heap", square * SQUARE, floor[square] - 1, _WOOD
        )
    for unit in battle.fighting():
        yield from _tank(battle, unit)
    if battle.activity.extra:
        yield battle.activity.extra
    for charge in battle.charges:
        square = battle.units[charge.owner].square if charge.square is None else charge.square
        lift = 16 if charge.square is None else 1
        yield _sprite("charge", square * SQUARE, floor[square] - lift, _RED)


def _tank(battle: BattleState, unit: Unit) -> Iterator[Sprite]:
    x, y = unit.square * SQUARE, battle.terrain.floor[unit.square] - 1
    if (shift := battle.activity.shift) and shift[0] == unit.number:
        x, y = x + shift[1], y + shift[2]
    tank, colour, mirrored = unit.tank, SIDE_COLOURS[unit.side], unit.facing < 0
    if unit.side:
        yield _sprite("pennant", x - OVERHANG, y, colour, mirrored)
    yield _sprite(tank.model.value, x - OVERHANG, y, colour, mirrored)
    steps = max(tank.health * _GAUGE_STEPS // 100, 1)
    yield _sprite(f"gauge {steps}", x, y - 13, health_colour(tank.health))
    if unit.on_guard:
        yield _sprite("guard", x, y - 17, _YELLOW)
    if unit.is_leaking and tank.leak:
        yield _sprite("drip", x + 3, y + 4, _RED)
