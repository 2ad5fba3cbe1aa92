"""A village as a battle finds it. It is made from a map, or from a list of terraces."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Annotated, NamedTuple

from atari_port.core import HEIGHT, WIDTH
from atari_port.files.records import Within
from atari_port.modes.siege.rules.figures import DEFENCES, TILE, Figures, Structure
from atari_port.plans.maps import MapPlan, PieceKind

ENTRY, GAP = "entry", "."
_NAMES = {kind.value for kind in Structure}
_ENTRY_WIDTH, _GAP_WIDTH, _MARGIN = 16, 8, 1  # the last is on each side of a building
_LEAST_SLOPE = 8  # the share of the spare width that even a level stretch gets


class Site(NamedTuple):
    kind: Structure
    left: int


class Village(NamedTuple):
    name: str
    scenery: str
    heights: tuple[int, ...]  # across the whole field
    width: int
    entries: tuple[int, ...]  # their middles, from the left
    sites: tuple[Site, ...]  # each stands on those before it that are in its way


@dataclass(frozen=True)
class Terrace:
    """Level ground. Its row names what stands there, as in `entry . wall+wall town-hall`.

    A dot is a gap, and a plus stacks one thing on another.
    """

    y: Annotated[int, Within(64, HEIGHT)]
    row: Annotated[str, Within(1, 200)]


def from_map(figures: Figures, plan: MapPlan, defences: int) -> Village:
    """It takes the first so many of the map's cannons, and of its towers."""
    seen, sites = Counter[Structure](), []
    for piece in plan.pieces:
        if piece.kind.value in _NAMES:
            seen[kind := Structure(piece.kind.value)] += 1
            if kind not in DEFENCES or seen[kind] <= defences:
                sites.append(Site(kind, min(piece.x, plan.width - _width(figures, kind))))
    entries = sorted(piece.x + TILE for piece in plan.pieces if piece.kind is PieceKind.ENTRY)
    return Village(
        plan.name, plan.shown_scenery, plan.all_heights, plan.width, tuple(entries), tuple(sites)
    )


def from_terraces(
    figures: Figures, name: str, scenery: str, terraces: Sequence[Terrace]
) -> Village:
    """Slopes join them, and share the width that is left by their heights."""
    rows = [list(_places(figures, terrace.row)) for terrace in terraces]
    spare = WIDTH - sum(width for row in rows for _, width in row)
    if spare < 0:
        raise ValueError(f"{name} is {-spare} pixels too wide")
    shares = [abs(one.y - other.y) + _LEAST_SLOPE for one, other in pairwise(terraces)]
    heights, entries, sites = list[int](), list[int](), list[Site]()
    for terrace, row, share in zip(terraces, rows, [0, *shares], strict=True):
        if share:
            heights += _slope(heights[-1], terrace.y, spare * share // sum(shares))
        for word, width in row:
            if word == ENTRY:
                entries.append(len(heights) + width // 2)
            sites += (Site(kind, len(heights) + _MARGIN) for kind in _stack(word))
            heights += [terrace.y] * width
    heights += heights[-1:] * (WIDTH - len(heights))
    return Village(name, scenery, tuple(heights), WIDTH, tuple(entries), tuple(sites))


def _places(figures: Figures, row: str) -> Iterator[tuple[str, int]]:
    """Each word, and the width that it takes."""
    for word in row.split():
        if stack := _stack(word):
            yield word, _width(figures, stack[0]) + 2 * _MARGIN
        else:
            yield word, _ENTRY_WIDTH if word == ENTRY else _GAP_WIDTH


def _stack(word: str) -> list[Structure]:
    if word in (ENTRY, GAP):
        return []
    return [Structure(name) for name in word.replace("-", " ").split("+")]


def _width(figures: Figures, kind: Structure) -> int:
    return figures.buildings[kind].width * TILE


def _slope(start: int, end: int, length: int) -> list[int]:
    """It eases in and out."""
    whole = length + 1
    return [
        start + (end - start) * x * x * (3 * whole - 2 * x) // whole**3 for x in range(1, whole)
    ]
