"""Where a map's pieces and tanks stand."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from atari_port.core import HEIGHT
from atari_port.plans.maps import MapPlan, Piece, PieceKind, Place
from atari_port.video import Point, Rect

Thing: TypeAlias = Piece | Place

SQUARE, TILE = 8, 4  # the campaign's grid, and Siege's
_SIZES = {
    PieceKind.TOWN_HALL: (12, 16),
    PieceKind.TOWER: (8, 16),
    PieceKind.CRATE: (8, 6),
    PieceKind.ENTRY: (8, 12),
}
_ON_TILES = (PieceKind.TOWN_HALL, PieceKind.HUT, PieceKind.CANNON, PieceKind.TOWER)
_MARKERS = (PieceKind.ENTRY, PieceKind.HATCH)
_LOOSE = (PieceKind.CRATE,)
_REACH = 6  # how far beside a thing the cursor may be


class Standing(NamedTuple):
    thing: Thing
    number: int  # in the plan's pieces, or in its places
    rect: Rect


def size_of(thing: Thing) -> tuple[int, int]:
    usual = (SQUARE, SQUARE)
    return _SIZES.get(thing.kind, usual) if isinstance(thing, Piece) else usual


def grid_of(thing: Thing) -> int:
    return TILE if _is(thing, _ON_TILES) else SQUARE


def snapped(thing: Thing, x: int, plan: MapPlan) -> int:
    """The left edge of that thing, when it is centred near `x`."""
    width, grid = size_of(thing)[0], grid_of(thing)
    return max(min(x + (grid - width) // 2, plan.width - width), 0) // grid * grid


@lru_cache(maxsize=4)
def lay_out(plan: MapPlan) -> tuple[Standing, ...]:
    """The pieces, and then the places. A marker is sunk in the soil, and a crate lies on top."""
    ground = plan.all_heights
    skyline = list(ground)
    things: tuple[tuple[int, Thing], ...] = (*enumerate(plan.pieces), *enumerate(plan.places))
    standing = {}
    for at, (number, thing) in sorted(enumerate(things), key=lambda one: _is(one[1][1], _LOOSE)):
        width, height = size_of(thing)
        columns = slice(thing.x, thing.x + width)
        if _is(thing, _MARKERS):
            top = min(*ground[columns], HEIGHT - height)
        else:
            top = min(skyline[columns]) - height
            skyline[columns] = [top] * len(skyline[columns])
        standing[at] = Standing(thing, number, Rect(thing.x, top, width, height))
    return tuple(standing[at] for at in range(len(things)))


def thing_at(plan: MapPlan, point: Point) -> Standing | None:
    """In the cursor's column, the one that is nearest to it. Later ones are in front."""

    def distance(one: Standing) -> tuple[int, int]:
        left, top, width, height = one.rect
        across = max(left - point.x, point.x - left - width + 1, 0)
        return across, max(top - point.y, point.y - top - height + 1, 0)

    near = (one for one in reversed(lay_out(plan)) if distance(one)[0] < _REACH)
    return min(near, key=distance, default=None)


def _is(thing: Thing, kinds: tuple[PieceKind, ...]) -> bool:
    return isinstance(thing, Piece) and thing.kind in kinds
