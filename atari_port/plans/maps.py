"""A map, as the editor writes it and as every mode reads it."""

from dataclasses import dataclass, field, fields, is_dataclass, replace
from enum import Enum
from typing import Annotated, TypeVar

from atari_port.core import HEIGHT, WIDTH
from atari_port.core.map import MAP_TOP
from atari_port.files.records import SPARSE, OneOf, Within
from atari_port.video.scenery.designs import NAMES

NARROWEST = 160
MAX_PIECES = 400
MAX_PLACES = 12

USUAL_SCENERY = "pasture"
# The released maps are frozen, and name none.
_MAPS_BY_SCENERY = {
    "desert": ("Dunes", "Causeway", "Twin Knolls"),
    "canyon": ("Dry Gulch", "Badlands", "Quarry", "Crag Castle"),
    "glacier": ("Hogback", "Saddle"),
    "volcano": ("Crater Lake", "Slagheap"),
    "moon": ("Landslide",),
    "city": ("Old Town",),
    "moor": ("The Keep", "Two Forts", "Ravine"),
}
_SCENERIES_BY_MAP = {name: key for key, names in _MAPS_BY_SCENERY.items() for name in names}

T = TypeVar("T")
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
    scenery: Annotated[str, OneOf(NAMES)] | None = field(default=None, metadata=SPARSE)

    @property
    def shown_scenery(self) -> str:
        return self.scenery or _SCENERIES_BY_MAP.get(self.name, USUAL_SCENERY)

    @property
    def width(self) -> int:
        return len(self.heights)

    @property
    def all_heights(self) -> tuple[int, ...]:
        """For the engine: beyond the map's edge there is no ground."""
        return self.heights + (HEIGHT,) * (WIDTH - self.width)


def without_scenery(record: T) -> T:
    """That map, or that record with maps among its members at any depth, naming no scenery."""
    if isinstance(record, MapPlan):
        return replace(record, scenery=None) if record.scenery else record
    if not is_dataclass(record) or isinstance(record, type):
        return record
    members = {member.name: getattr(record, member.name) for member in fields(record)}
    changed = {
        name: bare for name, held in members.items() if (bare := without_scenery(held)) is not held
    }
    return replace(record, **changed) if changed else record
