"""What is shown of a battle: its sprites, and the notes for its page. No rule reads it."""

import json
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from atari_port.kit.rules.look import Look
from atari_port.modes.campaign.rules import deployment, goals, scene, sight
from atari_port.modes.campaign.rules.dossier import pack_dossiers
from atari_port.modes.campaign.rules.figures import SQUARE
from atari_port.modes.campaign.rules.objective import Task
from atari_port.modes.campaign.rules.scene import OVERHANG, RED, SIDE_COLOURS, sprite
from atari_port.modes.campaign.rules.state import BattleState
from atari_port.modes.campaign.rules.terrain import Block, BlockKind, Terrain
from atari_port.modes.campaign.rules.unit import State, Unit
from atari_port.video.colours import WHITE
from atari_port.video.sprites import MAX_SPRITES, Sprite

BLOCKS = {  # by the letters that stand for them in the notes
    "w": ("wall", 0x08),
    "c": ("cracked wall", 0x08),
    "g": ("gate", 0xA8),
    "o": ("open gate", 0xA8),
}
GAUGE_LIFT = 13  # from a tank's lowest row

_YELLOW, _SOIL, _SMOKE = 0xEC, 0x18, 0x0A
_SIGNS = {Task.HOLD: "flag", Task.SEIZE: "booty"}
_CRACKED = 25  # the strength under which a wall shows it
_NEWS_LENGTH = 40
_BADGE_LIFT, _BADGE_ROWS = 19, 7


class Notes(NamedTuple):
    """What changes in the middle of an action comes last, so that it moves little else."""

    stacks: Sequence[tuple[int, int, str]]  # a square, its ground, and its blocks' letters
    zones: Sequence[tuple[int, int, int]]  # a square, its floor and a colour
    caption: str
    side: int
    focus: int | None
    status: Sequence[str]
    wounds: Sequence[tuple[int, int, int, int]]  # a unit, its place, and what it lost
    tanks: Sequence[tuple[int, int, int]]  # a unit, its square's left and its lowest row
    streak: tuple[int, int, int, int] | None
    death: tuple[int, int, int] | None


def look_of(battle: BattleState) -> Look:
    activity, terrain, units = battle.activity, battle.terrain, battle.units
    focus = "" if activity.focus is None else scene.summary(units[activity.focus])
    notes = Notes(
        _stacks(terrain),
        [(square, terrain.floor[square], colour) for square, colour in _zones(battle).items()],
        _caption(battle),
        battle.side,
        activity.focus,
        [scene.heading(battle), focus, activity.news[:_NEWS_LENGTH]],
        [(n, *scene.eye(battle, units[n]), lost) for n, lost in activity.wounds.items()],
        [(unit.number, *scene.place(battle, unit)) for unit in battle.fighting()],
        activity.streak,
        activity.death,
    )
    packed = json.dumps(notes, separators=(",", ":"), ensure_ascii=False).encode()
    spotted = {unit.number for unit in battle.fighting() if _is_spotted(battle, unit)}
    sprites = list(_sprites(battle, spotted))[:MAX_SPRITES]
    return Look(sprites, notes=pack_dossiers(battle, spotted) + b"\n" + packed)


def _is_spotted(battle: BattleState, unit: Unit) -> bool:
    """By its enemy, in an edition in which that matters."""
    matters = battle.edition.figures.spotting.scatter > 0
    return matters and sight.is_spotted(battle, 1 - unit.side, unit.square)


def _zones(battle: BattleState) -> dict[int, int]:
    """The colour of each square that is marked."""
    zones = dict.fromkeys(sorted(battle.lit & set(battle.terrain.squares)), WHITE)
    zones |= dict.fromkeys(battle.standing.squares, _YELLOW)
    if deployment.is_deploying(battle):
        zones |= dict.fromkeys(sorted(battle.zones[battle.side]), SIDE_COLOURS[battle.side])
    return zones


def _caption(battle: BattleState) -> str:
    """An objective is told as a person sees it, also while the computer moves."""
    task = goals.line(battle, battle.people[0] if len(battle.people) == 1 else battle.side)
    if deployment.is_deploying(battle):
        return f"Deploy first. {task}" if task else "Deploy on the stripes: no attacks yet"
    left = (battle.last_turn - battle.turn) // 2 + 1
    return task and f"{task}, {'last turn' if left == 1 else f'{left} turns'}"


@lru_cache(maxsize=2)
def _stacks(terrain: Terrain) -> list[tuple[int, int, str]]:
    return [
        (square, terrain.ground[square], "".join(map(_letter, stack)))
        for square, stack in enumerate(terrain.stacks)
        if stack
    ]


def _letter(block: Block) -> str:
    if block.kind is BlockKind.WALL:
        return "c" if block.strength < _CRACKED else "w"
    return "g" if block.kind is BlockKind.GATE else "o"


def _sprites(battle: BattleState, spotted: set[int]) -> Iterator[Sprite]:
    floor = battle.terrain.floor
    for square in sorted(battle.smoke.keys() & set(battle.terrain.squares)):
        for lift in (1, 9, 17):
            x, y = square * SQUARE - OVERHANG, floor[square] - lift
            yield sprite("smoke", x, y, _SMOKE, mirrored=(square + lift // 8) % 2 > 0)
    for square in sorted({unit.square for unit in battle.units if unit.state is State.DEAD}):
        yield sprite("wreck", square * SQUARE - OVERHANG, floor[square] - 1, scene.WRECK_COLOUR)
    for square, heap in sorted(battle.heaps.items()):
        yield sprite(
            "crate" if heap.is_crate else "heap", square * SQUARE, floor[square] - 1, scene.WOOD
        )
    yield from _signs(battle)
    # Each covers the tail of the one that it faces, and so keeps its barrel.
    for unit in sorted(battle.fighting(), key=lambda unit: -unit.square * unit.facing):
        yield from _tank(battle, unit, unit.number in spotted)
    if battle.activity.extra:
        yield battle.activity.extra
    for charge in battle.charges:
        square = battle.units[charge.owner].square if charge.square is None else charge.square
        yield sprite(
            "charge", square * SQUARE, floor[square] - (6 if charge.square is None else 1), RED
        )


def _signs(battle: BattleState) -> Iterator[Sprite]:
    objective, terrain = battle.setup.objective, battle.terrain
    name = _SIGNS.get(objective.task, "exit") if objective else ""
    squares = battle.standing.squares
    if name == "flag":  # a whole row of them would hide the tanks among them
        squares = tuple(each for each in squares if not {each - 1, each + 1} <= set(squares))
    for square in squares:
        points_left = name == "exit" and square < len(terrain.squares) // 2
        yield sprite(name, square * SQUARE, terrain.floor[square] - 1, _YELLOW, points_left)


def _tank(battle: BattleState, unit: Unit, is_spotted: bool) -> Iterator[Sprite]:
    (x, y), tank = scene.place(battle, unit), unit.tank
    colour, mirrored = SIDE_COLOURS[unit.side], unit.facing < 0
    if unit.side:
        yield sprite("pennant", x - OVERHANG - 2 * unit.facing, y, colour, mirrored)
    yield sprite(tank.model.value, x - OVERHANG, y, colour, mirrored)
    if unit.depth:
        yield sprite("soil", x - OVERHANG, y, _SOIL)._replace(has_edge=False)
    if unit.is_leaking and tank.leak:
        yield sprite("drip", x + 3, y + 5, RED)
    for row, (name, ink) in enumerate(_badges(battle, unit, is_spotted)):
        yield sprite(name, x, y - _BADGE_LIFT - row * _BADGE_ROWS, ink)


def _badges(battle: BattleState, unit: Unit, is_spotted: bool) -> list[tuple[str, int]]:
    """The signs over a tank, from the lowest up, with their colours."""
    signs = (
        ("star", _YELLOW, unit.number == battle.standing.leader),
        ("spade", WHITE, unit.depth),
        ("guard", _YELLOW, unit.on_guard),
        ("spotted", WHITE, is_spotted),
    )
    return [(name, colour) for name, colour, is_shown in signs if is_shown]


def top_of(battle: BattleState, unit: Unit) -> int:
    """The first free row over a tank, its gauge and its signs."""
    badges = _badges(battle, unit, _is_spotted(battle, unit))
    return scene.place(battle, unit)[1] - _BADGE_LIFT - len(badges) * _BADGE_ROWS
