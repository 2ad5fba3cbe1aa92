"""The figures of the game, from figures.json. Sizes and reaches are in tiles, times in ticks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from atari_port.files.records import Within

TILE = 4  # pixels
TICK_FRAMES = 2
TICKS_A_SECOND = 25
MAX_LEVELS = 99
STEP_COST = 10  # of one pixel on the level. A fighter earns its speed on each tick.

Count = Annotated[int, Within(0, 10_000)]


class Kind(StrEnum):
    KING = "king"
    QUEEN = "queen"
    BARBARIAN = "barbarian"
    ARCHER = "archer"
    BALLOON = "balloon"
    GIANT = "giant"
    SAPPER = "sapper"


class Structure(StrEnum):
    """The first five are also pieces of a map. The others stand only in the war's villages."""

    TOWN_HALL = "town hall"
    HUT = "hut"
    WALL = "wall"
    CANNON = "cannon"
    TOWER = "tower"
    MORTAR = "mortar"
    BALLISTA = "ballista"
    BASTION = "bastion"
    RAMPART = "rampart"
    POWDER = "powder"
    SHRINE = "shrine"


class Spell(StrEnum):
    RAGE = "rage"
    HEAL = "heal"
    FROST = "frost"


class Shell(StrEnum):
    MISSILE = "missile"
    DIGGER = "digger"
    DIRT = "dirt"
    NUKE = "nuke"


# Orders store positions in these three.
TROOPS = (Kind.BARBARIAN, Kind.ARCHER, Kind.BALLOON, Kind.GIANT, Kind.SAPPER)
SPELLS, SHELLS = tuple(Spell), tuple(Shell)

WALLS = frozenset({Structure.WALL, Structure.RAMPART})
HIT_FLIERS = frozenset({Structure.TOWER, Structure.BASTION, Structure.BALLISTA})
HIT_WALKERS = frozenset({Structure.TOWER, Structure.BASTION, Structure.CANNON, Structure.MORTAR})
DEFENCES = HIT_FLIERS | HIT_WALKERS


@dataclass(frozen=True)
class FighterFigures:
    health: Count
    damage: Count
    reach: Count
    rest: Count  # between two blows
    speed: Count
    reserve: Count = 0  # in a level's army
    girth: Count = 0  # the pixels that it takes up in a file of troops
    rear_reach: Count = 0  # while those in front hold it up
    blast: Count = 0  # round it, if it strikes by blowing itself up


@dataclass(frozen=True)
class BuildingFigures:
    width: Count
    height: Count
    health: Count
    damage: Count = 0
    reach: Count = 0
    rest: Count = 0
    blind: Count = 0  # what is nearer than this is safe from it
    blast: Count = 0  # round a mortar's shell, or round a store of powder
    armour: Count = 0  # the per cent that it takes off all damage but a fall's
    fall_percent: Count = 100  # of the usual damage
    mending: Count = 0  # of each other building in its reach, after each rest


@dataclass(frozen=True)
class Rain:
    """One of the queen's attacks: a square whose middle is so far ahead of her."""

    ahead: Count
    side: Count
    delay: Count
    pinning: Count = 0  # for which a defence that it hits cannot shoot

    @property
    def nearest(self) -> int:
        """The pixels from her to the square."""
        return (2 * self.ahead - self.side) * TILE // 2


@dataclass(frozen=True)
class ShotFigures:
    radius: Annotated[int, Within(1, 100)] | None = None  # in pixels; by default, Scorch's own
    power: Count = 100  # in per cent of Scorch's damage
    passes_buildings: bool = False  # so that it always goes off on the ground


@dataclass(frozen=True)
class Figures:
    fighters: Mapping[Kind, FighterFigures]
    buildings: Mapping[Structure, BuildingFigures]
    defences_by_level: Annotated[tuple[Count, ...], Within(1, MAX_LEVELS)]  # of each kind
    arrows: Rain
    volley: Rain
    volley_rest: Count
    climb_cost: Count  # for each pixel of rise
    mending: Count  # of a defence by itself, each time that it looks for a target
    luck_percent: Count  # by which a defence's damage varies
    splash: Count  # pixels round a tower's target
    fall_damage: Count  # to a building, for each pixel
    spells: Mapping[Spell, Count]  # in a level's army
    rage_ticks: Count
    rage_percent: Count  # of speed and damage
    heal_percent: Count  # of full health
    shells: Mapping[Shell, Count]  # in a level's army
    shots: Mapping[Shell, ShotFigures] = field(default_factory=dict)
    quiver: Count | None = None  # the queen's high volleys; by default they never run out
    kick_percent: Count = 0  # of the queen's damage, to what is in her way
    frost_ticks: Count = 0
    lob_ticks: Count = 0  # for which a mortar's shell flies

    def shot(self, shell: Shell) -> ShotFigures:
        return self.shots.get(shell, ShotFigures())
