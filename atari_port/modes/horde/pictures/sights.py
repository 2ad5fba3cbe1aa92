"""What only the person who is deciding sees: where their shot would land, and what it would do."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from atari_port.core import HEIGHT, WIDTH
from atari_port.video.canvas import Canvas
from atari_port.video.colours import WHITE
from atari_port.video.marks import POINTER, RED, TEXT_REACH, YELLOW, Marks, Spot, lowest_text
from atari_port.video.vitals import Gauge, draw_loss

SKY_BLUE = 0x9C
GAUGE_MARGIN = 4  # by which a gauge is shorter than its robot, so that those of a column stay apart

_BLAST = 0x1C
_SKULL = np.array([[mark == "#" for mark in row] for row in (".###.", "#.#.#", "#####", ".#.#.")])
_LABEL_DROP = 34  # from the top of the lowest robot that is hurt, into the soil
_LABEL_LIFT = 16  # from the top of the highest, over its gauge


class Blow(NamedTuple):
    """What one robot would suffer."""

    x: int
    top: int
    foot: int
    width: int
    before: int  # these two in percent of its full health
    after: int
    damage: int


class Preview(NamedTuple):
    areas: Sequence[tuple[int, int, int]] = ()  # the middle and the radius of each
    flames: Sequence[Spot] = ()
    blows: Sequence[Blow] = ()

    @property
    def words(self) -> str:
        kills = sum(not blow.after for blow in self.blows)
        return f"{sum(blow.damage for blow in self.blows)}" + f", destroys {kills}" * bool(kills)


class Total(NamedTuple):
    """Of a preview's blows. It is an overlay, so that it knows what the bars at the foot leave."""

    preview: Preview

    def draw(self, canvas: Canvas) -> None:
        blows = self.preview.blows
        y = min(max(blow.top for blow in blows) + _LABEL_DROP, lowest_text(canvas))
        if y - TEXT_REACH < max(blow.foot for blow in blows):
            y = min(y, *(blow.top - _LABEL_LIFT for blow in blows))
        middle = sum(blow.x for blow in blows) // len(blows)
        Marks(canvas).text(self.preview.words, (middle, y), YELLOW)


class Sights(NamedTuple):
    status: Sequence[str]
    paper: int
    tank: tuple[int, int]  # its middle and its foot
    angle: int
    held: tuple[int, str, str]  # the seat, its weapon and that weapon's rounds
    impact: tuple[int, int] | None = None
    reach: tuple[int, int] | None = None  # the columns that a weapon covers, or a drive
    preview: Preview = Preview()


def draw_areas(marks: Marks, preview: Preview) -> None:
    """They go behind the robots."""
    for x, y, radius in preview.areas:
        marks.ring((x, y), radius, _BLAST)
    marks.outlined(preview.flames, _BLAST)


def draw_sights(canvas: Canvas, sights: Sights) -> None:
    marks, (x, y) = Marks(canvas), sights.tank
    marks.shape(POINTER, (x, y - 20), YELLOW)
    if sights.reach:
        left, right = sights.reach
        ends = [(end, y + 5 + n) for end in (left, right) for n in range(4)]
        marks.outlined([*((n, y + 8) for n in range(left, right, 4)), *ends], SKY_BLUE)
    _draw_preview(canvas, marks, sights.preview)
    if sights.impact and 0 <= sights.impact[0] < WIDTH:
        marks.cross(sights.impact, RED)
    elif sights.impact:
        marks.text("too far", (sights.impact[0], HEIGHT // 2), RED)


def _draw_preview(canvas: Canvas, marks: Marks, preview: Preview) -> None:
    for blow in preview.blows:
        if blow.after:
            gauge = Gauge(blow.x, blow.top, blow.width - GAUGE_MARGIN, blow.before)
            draw_loss(canvas, gauge, blow.after)
        else:
            marks.shape(_SKULL, (blow.x, blow.top - 4), WHITE)
