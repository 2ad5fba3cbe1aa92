"""The figures of the game, from figures.json. Sizes and reaches are in tiles, times in ticks."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum, StrEnum
from typing import Annotated

from atari_port.files.records import Within
from atari_port.plans.maps import PieceKind

TILE = 4  # pixels
TICK_FRAMES = 2
MAX_LEVELS = 99
STEP_COST = 10  # of one pixel on the level. A fighter earns its speed on each tick.

Count = Annotated[int, Within(0, 10_000)]


class Kind(StrEnum):
    KING = "king"
    QUEEN = "queen"
    BARBARIAN = "barbarian"
    ARCHER = "archer"
    BALLOON = "balloon"


TROOPS = (Kind.BARBARIAN, Kind.ARCHER, Kind.BALLOON)
DEFENCES = (PieceKind.CANNON, PieceKind.TOWER)
BUILDINGS = (PieceKind.TOWN_HALL, PieceKind.HUT, PieceKind.WALL, *DEFENCES)


class Spell(Enum):
    RAGE = "rage"
    HEAL = "heal"


class Shell(Enum):
    MISSILE = "missile"
    DIGGER = "digger"
    DIRT = "dirt"


SPELLS, SHELLS = tuple(Spell), tuple(Shell)


@dataclass(frozen=True)
class FighterFigures:
    health: Count
    damage: Count
    reach: Count
    rest: Count  # between two blows
    speed: Count
    reserve: Count = 0


@dataclass(frozen=True)
class BuildingFigures:
    width: Count
    height: Count
    health: Count
    damage: Count = 0
    reach: Count = 0
    rest: Count = 0


@dataclass(frozen=True)
class Rain:
    """One of the queen's attacks: a square whose middle is so far ahead of her."""

    ahead: Count
    side: Count
    delay: Count


@dataclass(frozen=True)
class Figures:
    fighters: Mapping[Kind, FighterFigures]
    buildings: Mapping[PieceKind, BuildingFigures]
    defences_by_level: Annotated[tuple[Count, ...], Within(1, MAX_LEVELS)]  # of each kind
    arrows: Rain
    volley: Rain
    volley_rest: Count
    climb_cost: Count  # for each pixel of rise
    mending: Count  # of a defence, each time that it looks for a target
    luck_percent: Count  # by which a defence's damage varies
    splash: Count  # pixels round a tower's target
    fall_damage: Count  # to a building, for each pixel
    spells: Mapping[Spell, Count]
    rage_ticks: Count
    rage_percent: Count  # of speed and damage
    heal_percent: Count  # of full health
    shells: Mapping[Shell, Count]
