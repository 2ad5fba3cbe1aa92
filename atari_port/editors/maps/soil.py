"""The tools that shape the hills."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from atari_port.core import HEIGHT, WIDTH
from atari_port.core.map import MAP_TOP
from atari_port.editors.maps.layout import SQUARE, size_of
from atari_port.plans.maps import NARROWEST, MapPlan
from atari_port.video import Point

_SMOOTHED = 12  # columns on each side of the cursor
_AVERAGED = 3  # on each side of a column


class Stroke(NamedTuple):
    """A tool in use, from when its button goes down until it comes up."""

    before: MapPlan
    start: Point
    last: Point  # where it was last applied
    here: Point
    is_new: bool


def draw(plan: MapPlan, stroke: Stroke) -> MapPlan:
    return _with_slope(plan, stroke.last, stroke.here)


def line(plan: MapPlan, stroke: Stroke) -> MapPlan:
    return _with_slope(stroke.before, stroke.start, stroke.here)


def smooth(plan: MapPlan, stroke: Stroke) -> MapPlan:
    old, middle = plan.heights, stroke.here.x
    new = list(old)
    for x in range(max(middle - _SMOOTHED, 0), min(middle + _SMOOTHED + 1, plan.width)):
        around = old[max(x - _AVERAGED, 0) : x + _AVERAGED + 1]
        new[x] = round(sum(around) / len(around))
    return _with_heights(plan, new)


def fill(plan: MapPlan, stroke: Stroke) -> MapPlan:
    """Begun in the air it fills that hollow, and in the soil it cuts that hill down."""
    heights, middle = list(stroke.before.heights), min(stroke.start.x, plan.width - 1)
    level = stroke.here.y
    side = heights[middle] > level
    for columns in (range(middle, plan.width), range(middle - 1, -1, -1)):
        for x in columns:
            if (heights[x] > level) != side:
                break
            heights[x] = level
    return _with_heights(stroke.before, heights)


def widen(plan: MapPlan, stroke: Stroke) -> MapPlan:
    """What would stand beyond the new edge goes."""
    before = stroke.before
    width = min(max((stroke.here.x + SQUARE // 2) // SQUARE * SQUARE, NARROWEST), WIDTH)
    return replace(
        before,
        heights=(before.heights + before.heights[-1:] * WIDTH)[:width],
        pieces=tuple(one for one in before.pieces if one.x + size_of(one)[0] <= width),
        places=tuple(one for one in before.places if one.x + size_of(one)[0] <= width),
    )


def _with_slope(plan: MapPlan, one: Point, other: Point) -> MapPlan:
    heights = list(plan.heights)
    (left, start), (right, end) = sorted((one, other))
    for x in range(left, min(right + 1, plan.width)):
        heights[x] = (
            start + round((end - start) * (x - left) / (right - left)) if right > left else other.y
        )
    return _with_heights(plan, heights)


def _with_heights(plan: MapPlan, heights: Sequence[int]) -> MapPlan:
    return replace(plan, heights=tuple(min(max(height, MAP_TOP), HEIGHT) for height in heights))
