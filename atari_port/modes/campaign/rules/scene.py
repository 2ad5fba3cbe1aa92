"""A battle's art, its status lines and the films of its actions. No rule reads anything here."""

from functools import lru_cache
from importlib.resources import files

from atari_port.core.sounds import Effect
from atari_port.modes.campaign.rules.activity import Activity
from atari_port.modes.campaign.rules.figures import SQUARE, Part
from atari_port.modes.campaign.rules.state import BattleState
from atari_port.modes.campaign.rules.terrain import EYE, middle
from atari_port.modes.campaign.rules.unit import State, Unit
from atari_port.video.sprites import Sprite, SpriteSheet

SHEET = SpriteSheet((files(__package__) / "sprites.txt").read_text(encoding="utf-8"))
SIDE_COLOURS = (0x8C, 0x3A)  # the first is also the lighter
WRECK_COLOUR = 0x06
SIDE_PAPERS = (0x82, 0x32)
OVERHANG = 2  # of a tank's picture, on each side of its square

RED, WOOD = 0x3A, 0x1A

_DEATH_STAGES = 7
_FALL_STEPS = 6
_DROP_STEPS, _DROP_STEP = 14, 5  # and the pixels of each
_COUNTDOWN = 6  # turns before a draw


def heading(battle: BattleState) -> str:
    wind = battle.field.conditions.wind
    blowing = f"{'←' if wind < 0 else '→' if wind else ' '}{abs(wind):<2}"
    own, other = (
        battle.count(side, State.FIGHTING, State.RESERVE) for side in (battle.side, 1 - battle.side)
    )
    name = f"{battle.names[battle.side]} {own}v{other}"
    left = battle.last_turn - battle.turn + 1
    turn = (
        f"Turn {battle.turn}" if left > _COUNTDOWN or battle.setup.objective else f"Draw in {left}"
    )
    return f"{name:<19}{turn:<13}Wind {blowing}"


def summary(unit: Unit) -> str:
    tank = unit.tank
    hull = f"Hull {tank.left_of(Part.HULL)}" + f"-{tank.leak}" * bool(unit.is_leaking and tank.leak)
    name = f"{tank.name} {tank.rank_name}"
    return f"{name:<19.18}{hull:<11}{f'{unit.points} points':>10}"


def eye(battle: BattleState, unit: Unit) -> tuple[int, int]:
    return middle(unit.square), battle.terrain.floor[unit.square] + unit.depth - EYE


def place(battle: BattleState, unit: Unit) -> tuple[int, int]:
    """The left of its square, and its lowest row."""
    x, y = unit.square * SQUARE, battle.terrain.floor[unit.square] + unit.depth - 1
    if (shift := battle.activity.shift) and shift[0] == unit.number:
        return x + shift[1], y + shift[2]
    return x, y


def drive(battle: BattleState, unit: Unit, square: int) -> None:
    floor, steps = battle.terrain.floor, 3
    way = 1 if square > unit.square else -1
    battle.field.sound(Effect.BUMP)
    for start in range(unit.square, square, way):
        for step in range(1, steps + 1):
            across = (start - unit.square) * SQUARE + way * SQUARE * step // steps
            y = floor[start] + (floor[start + way] - floor[start]) * step // steps
            _pose(battle, 2, shift=(unit.number, across, y - floor[unit.square]))


def fall(battle: BattleState, unit: Unit, pixels: int) -> None:
    """From so far above the place where it now is."""
    for step in range(_FALL_STEPS + 1):
        _pose(battle, 2, shift=(unit.number, 0, pixels * step**2 // _FALL_STEPS**2 - pixels))
    battle.field.sound(Effect.BUMP)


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
        _pose(battle, 2, extra=sprite("charge", x - 4 + across * step // steps, height, RED))


def parachute(battle: BattleState, square: int) -> None:
    x, y = square * SQUARE - OVERHANG, battle.terrain.floor[square] - 1
    for step in reversed(range(_DROP_STEPS)):
        sway = (0, 1, 0, -1)[step // 2 % 4]
        _pose(battle, 3, extra=sprite("parachute", x + sway, max(y - step * _DROP_STEP, 0), WOOD))
    battle.field.sound(Effect.BOUNCE)


def blow_up(battle: BattleState, unit: Unit) -> None:
    for stage in range(1, _DEATH_STAGES + 1):
        _pose(battle, 5, death=(*eye(battle, unit), 100 * stage // (_DEATH_STAGES + 1) + 1))


def _pose(
    battle: BattleState,
    frames: int,
    shift: tuple[int, int, int] | None = None,
    streak: tuple[int, int, int, int] | None = None,
    extra: Sprite | None = None,
    death: tuple[int, int, int] | None = None,
) -> None:
    still = battle.activity
    battle.activity = Activity(still.focus, still.news, still.wounds, shift, streak, extra, death)
    battle.show(frames)
    battle.activity = still


@lru_cache(maxsize=256)
def sprite(name: str, x: int, y: int, colour: int, mirrored: bool = False) -> Sprite:
    return Sprite(SHEET.number(name), x, y, colour, mirrored, has_edge=True)
