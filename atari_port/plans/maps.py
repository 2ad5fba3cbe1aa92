"""A map, as the editor writes it and as every mode reads it."""

from dataclasses import dataclass
from enum import Enum
from typing import Annotated

from atari_port.core import HEIGHT, WIDTH
from atari_port.core.map import MAP_TOP
from atari_port.files.records import Within

NARROWEST = 160
MAX_PIECES = 400
MAX_PLACES = 12

X = Annotated[int, Within(0, WIDTH - 1)]
Y = Annotated[int, Within(0, HEIGHT)]


class PieceKind(Enum):
    """A mode passes over those that it has no use for."""

    WALL = "wall"
    GATE = "gate"
    CRATE = "crate"
    TOWN_HALL = "town hall"
    HUT = "hut"
    CANNON = "cannon"
    TOWER = "tower"
    ENTRY = "entry"  # where troops or robots come in
    HATCH = "hatch"


class Facing(Enum):
    LEFT = "left"
    RIGHT = "right"


@dataclass(frozen=True)
class Piece:
    """Pieces stand on the ground, and on those before them in the list that are in their way."""

    kind: PieceKind
    x: X  # of its left edge


@dataclass(frozen=True)
class Place:
    """Where a tank starts."""

    side: Annotated[int, Within(1, 2)]
    x: X
    facing: Facing = Facing.RIGHT


@dataclass(frozen=True)
class MapPlan:
    name: Annotated[str, Within(1, 24)]
    # The y of each column's top. A map that is narrower than the screen starts at its left.
    heights: Annotated[
        tuple[Annotated[int, Within(MAP_TOP, HEIGHT)], ...], Within(NARROWEST, WIDTH)
    ]
    pieces: Annotated[tuple[Piece, ...], Within(0, MAX_PIECES)] = ()
    places: Annotated[tuple[Place, ...], Within(0, MAX_PLACES)] = ()

    @property
    def width(self) -> int:
        return len(self.heights)

    @property
    def all_heights(self) -> tuple[int, ...]:
        """For the engine: beyond the map's edge there is no ground."""
        return self.heights + (HEIGHT,) * (WIDTH - self.width)
