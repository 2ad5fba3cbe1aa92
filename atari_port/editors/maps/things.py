"""The tools that place, move and erase pieces and tanks. A refusal is a ScorchError."""

from dataclasses import replace
from typing import TypeVar

from atari_port.core.map import MAP_TOP
from atari_port.editors.maps.layout import (
    SQUARE,
    Standing,
    Thing,
    lay_out,
    size_of,
    snapped,
    thing_at,
)
from atari_port.editors.maps.soil import Stroke
from atari_port.errors import ScorchError
from atari_port.plans.maps import MAX_PIECES, MAX_PLACES, Facing, MapPlan, Piece, PieceKind, Place

T = TypeVar("T")

_IN_ROWS = (PieceKind.WALL, PieceKind.GATE, PieceKind.CRATE)
_MOST = {PieceKind.ENTRY: 3, PieceKind.HATCH: 1}
_TURNED = {Facing.LEFT: Facing.RIGHT, Facing.RIGHT: Facing.LEFT}


def put_piece(kind: PieceKind, plan: MapPlan, stroke: Stroke) -> MapPlan:
    """A drag lays a row of walls, gates or crates, and carries any other piece along."""
    piece = Piece(kind, 0)
    start, here = (snapped(piece, point.x, plan) for point in (stroke.start, stroke.here))
    step = SQUARE if here >= start else -SQUARE
    xs = range(start, here + step, step) if kind in _IN_ROWS else (here,)
    pieces = stroke.before.pieces
    alike = [number for number, one in enumerate(pieces) if one.kind is kind]
    if len(alike) >= _MOST.get(kind, MAX_PIECES + 1):  # the oldest makes way
        pieces = _without(pieces, alike[0])
    if len(pieces) + len(xs) > MAX_PIECES:
        raise ScorchError(f"A map can have {MAX_PIECES} pieces")
    plan = replace(plan, pieces=(*pieces, *(Piece(kind, x) for x in xs)))
    if any(
        one.rect.top < MAP_TOP - SQUARE for one in lay_out(plan)[len(pieces) : len(plan.pieces)]
    ):
        raise ScorchError("There is no room above that")
    return plan


def put_place(side: int, plan: MapPlan, stroke: Stroke) -> MapPlan:
    """A new tank faces the middle. One that is there already is turned, or changes sides."""
    places, x = plan.places, snapped(Place(side, 0), stroke.here.x, plan)
    if not stroke.is_new:
        return plan
    there = next((number for number, one in enumerate(places) if abs(one.x - x) < SQUARE), None)
    if there is not None and (old := places[there]).side == side:
        return replace(plan, places=_with(places, there, replace(old, facing=_TURNED[old.facing])))
    places = places if there is None else _without(places, there)
    if sum(one.side == side for one in places) >= MAX_PLACES // 2 or len(places) >= MAX_PLACES:
        raise ScorchError(f"A side can have {MAX_PLACES // 2} places")
    facing = Facing.RIGHT if x < plan.width // 2 else Facing.LEFT
    return replace(plan, places=(*places, Place(side, x, facing)))


def move(plan: MapPlan, stroke: Stroke) -> MapPlan:
    before, held = stroke.before, thing_at(stroke.before, stroke.start)
    if not held or stroke.here.x == stroke.start.x:
        return before
    thing, middle = held.thing, held.rect.left + held.rect.width // 2
    x = snapped(thing, middle + stroke.here.x - stroke.start.x, plan)
    if isinstance(thing, Piece):
        return replace(before, pieces=_with(before.pieces, held.number, replace(thing, x=x)))
    return replace(before, places=_with(before.places, held.number, replace(thing, x=x)))


def erase(plan: MapPlan, stroke: Stroke) -> MapPlan:
    """A drag takes one thing from each square that it enters."""
    moves_on = stroke.is_new or stroke.here.x // SQUARE != stroke.last.x // SQUARE
    found = thing_at(plan, stroke.here) if moves_on else None
    is_under = found and 0 <= stroke.here.x - found.rect.left < found.rect.width
    return _erased(plan, found) if found and (stroke.is_new or is_under) else plan


def mirrored(plan: MapPlan) -> MapPlan:
    """The right half becomes the left one's image, with the sides exchanged, for a fair map."""
    half = plan.width // 2

    def image(thing: Thing) -> int:
        return plan.width - thing.x - size_of(thing)[0]

    pieces = [one for one in plan.pieces if one.x < half or one.kind in _MOST]
    pieces += [
        replace(one, x=image(one)) for one in pieces if image(one) >= half and one.kind not in _MOST
    ]
    places = [one for one in plan.places if image(one) >= half][: MAX_PLACES // 2]
    places += [Place(3 - one.side, image(one), _TURNED[one.facing]) for one in places]
    if len(pieces) > MAX_PIECES:
        raise ScorchError(f"A map can have {MAX_PIECES} pieces")
    heights = plan.heights[: plan.width - half] + plan.heights[:half][::-1]
    return replace(plan, heights=heights, pieces=tuple(pieces), places=tuple(places))


def _erased(plan: MapPlan, standing: Standing) -> MapPlan:
    if isinstance(standing.thing, Piece):
        return replace(plan, pieces=_without(plan.pieces, standing.number))
    return replace(plan, places=_without(plan.places, standing.number))


def _with(things: tuple[T, ...], number: int, thing: T) -> tuple[T, ...]:
    return (*things[:number], thing, *things[number + 1 :])


def _without(things: tuple[T, ...], number: int) -> tuple[T, ...]:
    return things[:number] + things[number + 1 :]
