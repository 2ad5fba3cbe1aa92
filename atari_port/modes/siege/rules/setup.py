"""All that is chosen before a siege."""

from collections import Counter
from dataclasses import dataclass
from enum import Enum
from typing import Annotated

from atari_port.files.records import Within
from atari_port.kit.rules.contenders import Contender, Seed
from atari_port.modes.siege.rules.figures import BUILDINGS, MAX_LEVELS
from atari_port.plans.maps import MapPlan, PieceKind

ENTRIES = 3
MAX_BUILDINGS = 100

Level = Annotated[int, Within(1, MAX_LEVELS)]  # the mode refuses one that its edition lacks


class Hero(Enum):
    KING = "king"
    QUEEN = "queen"


@dataclass(frozen=True)
class SiegeOptions:
    level: Level = 1
    hero: Hero = Hero.KING
    map: MapPlan | None = None  # by default, the level's own village

    def __post_init__(self) -> None:
        if self.map and (fault := village_fault(self.map)):
            raise ValueError(f"map: {fault}")


@dataclass(frozen=True)
class SiegeSetup:
    players: Annotated[tuple[Contender, ...], Within(1, 1)]
    seed: Seed = 0
    options: SiegeOptions = SiegeOptions()


def village_fault(plan: MapPlan) -> str | None:
    """Why that map cannot be besieged."""
    counts = Counter(piece.kind for piece in plan.pieces)
    if counts[PieceKind.ENTRY] != ENTRIES:
        return f"a village needs {ENTRIES} entry points, not {counts[PieceKind.ENTRY]}"
    if not counts[PieceKind.TOWN_HALL]:
        return "a village needs a town hall"
    if (total := sum(counts[kind] for kind in BUILDINGS)) > MAX_BUILDINGS:
        return f"a village may have {MAX_BUILDINGS} buildings and walls, not {total}"
    return None
