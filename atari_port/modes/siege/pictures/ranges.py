"""Each defence's range: a bracket in the soil, under the ground on which it can hit a walker.

That of a ballista is a dotted line at the height at which balloons fly.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from atari_port.core import HEIGHT, WIDTH
from atari_port.modes.siege.rules.battle import FLYING_HEIGHT
from atari_port.modes.siege.rules.defences import Zone
from atari_port.modes.siege.rules.figures import HIT_WALKERS, Structure
from atari_port.modes.siege.rules.look import COLOURS
from atari_port.modes.siege.rules.notes import KINDS
from atari_port.video.marks import Marks, Spot

_FIRST_DEPTH, _LANE_PITCH, _TICK = 5, 4, 2
_DOT_PITCH = 4


class _Range(NamedTuple):
    kind: str
    middle: int
    zone: Zone


def draw_ranges(marks: Marks, ground: bytes, zones: Sequence[Sequence[int]]) -> None:
    for colour, spots in _strokes(ground, tuple(map(tuple, zones))).items():
        marks.outlined(spots, colour)


@lru_cache(maxsize=2)
def _strokes(ground: bytes, zones: tuple[tuple[int, ...], ...]) -> dict[int, tuple[Spot, ...]]:
    """By colour. Brackets that would overlap lie in lanes, with the shortest on top."""
    ranges = (_Range(KINDS[kind], middle, Zone(*zone)) for kind, middle, *zone in zones)
    strokes, lanes = dict[int, tuple[Spot, ...]](), list[set[int]]()
    for one in sorted(ranges, key=lambda one: one.zone.right - one.zone.left):
        if one.kind == Structure.BALLISTA:
            spots = tuple(_dotted(ground, one))
        else:
            span = set(range(one.zone.left - 1, one.zone.right + 2))
            lane = next((n for n, taken in enumerate(lanes) if not taken & span), len(lanes))
            lanes += [set()] * (lane == len(lanes))
            lanes[lane] |= span
            spots = tuple(_bracket(ground, one, _FIRST_DEPTH + lane * _LANE_PITCH))
        strokes[COLOURS[one.kind]] = strokes.get(COLOURS[one.kind], ()) + spots
    return strokes


def _columns(ground: bytes, one: _Range, height: int) -> list[int]:
    """Those in which it reaches somebody who is so high above the ground."""
    zone, is_flat = one.zone, one.kind not in (*HIT_WALKERS, Structure.BALLISTA)
    return [
        x
        for x in range(max(zone.left, 0), min(zone.right + 1, WIDTH))
        if (is_flat or zone.top <= ground[x] - 1 - height <= zone.bottom)
        and not zone.blind_left < x < zone.blind_right
    ]


def _dotted(ground: bytes, one: _Range) -> Iterator[Spot]:
    columns = _columns(ground, one, FLYING_HEIGHT)
    for x in columns:
        y = ground[x] - FLYING_HEIGHT - 6
        if x in (columns[0], columns[-1]):
            yield from ((x, y + step) for step in range(-_TICK, _TICK + 1))
        elif x % _DOT_PITCH == 0:
            yield x, y


def _bracket(ground: bytes, one: _Range, depth: int) -> Iterator[Spot]:
    """Its ends turn up, and a stem ties it to its building."""
    rows = {x: min(ground[x] + depth, HEIGHT - 1) for x in _columns(ground, one, 0)}
    for x, y in rows.items():
        top = min(y, *(rows[near] + 1 if near in rows else y - _TICK for near in (x - 1, x + 1)))
        yield from ((x, row) for row in range(top, y + 1))
    stem = range(ground[one.middle] + 1, min(ground[one.middle] + depth + 1, HEIGHT))
    yield from ((one.middle, row) for row in stem)
