"""Plates, text and large numerals, placed in the playfield's pixels in either view."""

from functools import lru_cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from atari_port.modes.sums.rules.figures import Operation
from atari_port.video import Frame, Point, View, in_picture
from atari_port.video.areas import PLAYFIELD, Rect
from atari_port.video.canvas import Canvas
from atari_port.video.colours import BLACK, HUE, LUMINANCE, WHITE
from atari_port.video.font import Font
from atari_port.video.sprites import SpriteSheet

Mask = NDArray[np.bool_]

GOLD, RED, GREY, PALE, SLATE = 0x1C, 0x34, 0x08, 0x0C, 0x04
PAPERS = {Operation.ADD: 0xC4, Operation.SUBTRACT: 0x74, Operation.MULTIPLY: 0x54}

_NUMERALS = SpriteSheet(Path(__file__).with_name("numerals.txt").read_text(encoding="utf-8"))
_NUMERAL_MARKS = frozenset("0123456789+-x=?")


class Brush:
    """Rows above the playfield have negative numbers, and are cut off unless it `covers_status`."""

    def __init__(self, canvas: Canvas, *, covers_status: bool = False) -> None:
        self.canvas = canvas
        self._top = 0 if covers_status else PLAYFIELD[canvas.style.view].top
        self._edge = 1 if canvas.small else 2

    def in_view(self, place: Rect) -> Rect:
        return _in_view(place, self.canvas.style.view)

    def fill(self, place: Rect, colour: int) -> None:
        self._area(self.in_view(place))[:] = colour

    def darken(self, place: Rect) -> None:
        self._area(self.in_view(place))[:] &= HUE

    def tile(self, place: Rect, colour: int) -> None:
        """Fill it but for a gap on the right and below, which is the same for every tile."""
        left, top, width, height = self.in_view(place)
        self._area(Rect(left, top, width - self._edge, height - 1))[:] = colour

    def plate(self, place: Rect, text: str, paper: int, ink: int = WHITE) -> None:
        """Its text is in numerals, if it can be."""
        (left, top, width, height), edge = self.in_view(place), self._edge
        self.tile(place, min(paper + 4, paper | LUMINANCE))
        self._area(Rect(left + edge, top + 1, width - 2 * edge, height - 2))[:] = paper
        self.write_large(place, text, ink)

    def button(self, place: Rect, text: str, is_lit: bool, paper: int, ink: int = WHITE) -> None:
        """Its text is the mouse's target."""
        is_lit = self.canvas.mark(text, self.in_view(place)) or is_lit
        self.plate(place, text, *((GOLD, BLACK) if is_lit else (paper, ink)))

    def write(self, place: Rect, text: str, ink: int) -> None:
        if text:
            self.stamp(place, _lettered(self.canvas.style.font, text), ink)

    def write_large(self, place: Rect, text: str, ink: int) -> None:
        """Words, and numbers for which there is no room, are in the usual letters."""
        if text and _NUMERAL_MARKS.issuperset(text):
            bits = numerals(text, self.canvas.style.view)
            if bits.shape[1] <= self.in_view(place).width:
                self.stamp(place, bits, ink)
                return
        self.write(place, text, ink)

    def stamp(self, place: Rect, bits: Mask, ink: int) -> None:
        """In the middle of the place."""
        left, top, width, height = self.in_view(place)
        rows, columns = bits.shape
        corner = max(left + (width - columns) // 2, 0), top + (height - rows) // 2
        area = self._area(Rect(*corner, columns, rows))
        np.copyto(area, ink, where=bits[rows - len(area) :, : area.shape[1]])

    def _area(self, rect: Rect) -> Frame:
        left, top, width, height = rect
        rows = slice(max(top, self._top), max(top + height, self._top))
        return self.canvas.frame[rows, left : left + width]


def paper_of(sum_text: str) -> int:
    return next(paper for operation, paper in PAPERS.items() if operation.value in sum_text)


@lru_cache(maxsize=128)
def numerals(text: str, view: View) -> Mask:
    gap = 2 // view.pixel_width
    numbers = (_NUMERALS.number(f"numeral {mark}") for mark in text)
    marks = (_NUMERALS.picture(number, view, WHITE, False)[1] for number in numbers)
    return np.hstack([np.pad(mark, ((0, 0), (gap, 0))) for mark in marks])[:, gap:]


@lru_cache(maxsize=128)
def _lettered(font: Font, text: str) -> Mask:
    return font.set(text).astype(bool)


@lru_cache(maxsize=512)  # most frames have the places of the last
def _in_view(place: Rect, view: View) -> Rect:
    left, top, width, height = place
    start = in_picture(Point(left, top), view)
    end = in_picture(Point(left + width, top + height), view)
    return Rect(*start, end.x - start.x, end.y - start.y)
