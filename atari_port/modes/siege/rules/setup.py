"""All that is chosen before a siege."""

from collections import Counter
from dataclasses import dataclass, field
from enum import Enum
from typing import Annotated

from atari_port.files.records import SPARSE, Within
from atari_port.kit.rules.contenders import Contender, Seed
from atari_port.modes.siege.rules.army import Army, Camp
from atari_port.modes.siege.rules.figures import MAX_LEVELS, Structure
from atari_port.modes.siege.rules.war import MAX_VILLAGES
from atari_port.plans.maps import MapPlan, PieceKind

ENTRIES = 3
MAX_BUILDINGS = 100

Level = Annotated[int, Within(1, MAX_LEVELS)]  # the mode refuses one that its edition lacks


class Hero(Enum):
    KING = "king"
    QUEEN = "queen"


HEROES = tuple(Hero)  # an order stores a position in it


@dataclass(frozen=True)
class SiegeOptions:
    level: Level = 1
    hero: Hero = Hero.KING
    map: MapPlan | None = None  # by default, the level's own village
    # A village of the war, in place of a level. The muster begins with that army and entry.
    village: Annotated[int, Within(1, MAX_VILLAGES)] | None = field(default=None, metadata=SPARSE)
    camp: Camp | None = field(default=None, metadata=SPARSE)
    army: Army | None = field(default=None, hash=False, metadata=SPARSE)
    entry: Annotated[int, Within(1, ENTRIES)] = field(default=1, metadata=SPARSE)  # the hero's

    def __post_init__(self) -> None:
        if self.village and (self.map or self.level > 1):
            raise ValueError('village: cannot go with a "map" or a "level"')
        if not self.village and (self.camp or self.army is not None or self.entry > 1):
            raise ValueError('"camp", "army" and "entry" are for the war, and need a "village"')
        if self.map and (fault := village_fault(self.map)):
            raise ValueError(f"map: {fault}")


@dataclass(frozen=True)
class SiegeSetup:
    players: Annotated[tuple[Contender, ...], Within(1, 1)]
    seed: Seed = 0
    options: SiegeOptions = SiegeOptions()


def village_fault(plan: MapPlan) -> str | None:
    """Why that map cannot be besieged."""
    counts = Counter(piece.kind.value for piece in plan.pieces)
    if (entries := counts[PieceKind.ENTRY.value]) != ENTRIES:
        return f"a village needs {ENTRIES} entry points, not {entries}"
    if not counts[Structure.TOWN_HALL]:
        return "a village needs a town hall"
    if (total := sum(counts[kind] for kind in Structure)) > MAX_BUILDINGS:
        return f"a village may have {MAX_BUILDINGS} buildings and walls, not {total}"
    return None
