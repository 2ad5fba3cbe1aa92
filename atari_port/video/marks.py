"""Marks over a battle's picture: paths, gauges, figures and small text.

They are placed in the playfield's pixels, come out right in either view, and are only ever drawn
on the picture, so none can become soil.
"""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

from atari_port.content import narrow_font
from atari_port.core import HEIGHT, WIDTH
from atari_port.video.areas import PLAYFIELD
from atari_port.video.canvas import Canvas
from atari_port.video.colours import BLACK, HUE, WHITE, side_colour
from atari_port.video.font import NARROW_LETTER, Bits, Font

Spot: TypeAlias = tuple[int, int]  # x and y
Spots: TypeAlias = Sequence[Spot] | NDArray[np.intp]

FLOAT_FRAMES = 100  # the life of a floating figure
YELLOW, RED = 0xEE, 0x3A

_BRIGHT, _DIM = 0x0C, 0x04
_GAUGE_WIDTH = 12
_FLOAT_HEIGHT = 14
_CROSS = np.eye(5, dtype=np.uint8) | np.eye(5, dtype=np.uint8)[::-1]
_ARROW = np.array([[0, 0, 1, 0, 0], [0, 1, 1, 1, 0], [1, 1, 1, 1, 1]], np.uint8)


def seat_colour(seat: int, teams: bool = False) -> int:
    """The hue of that seat's status lines, bright enough for a mark."""
    return side_colour(seat, teams) & HUE | _BRIGHT


class Marks:
    """Draws on a canvas that shows a battle. Nothing reaches outside the playfield."""

    def __init__(self, canvas: Canvas) -> None:
        left, top, width, height = PLAYFIELD[canvas.style.view]
        self._field = canvas.frame[top : top + height, left : left + width]

    def dots(self, spots: Spots, colour: int) -> None:
        self._plot(*self._scaled(spots), colour)

    def outlined(self, spots: Spots, colour: int) -> None:
        """Dots with a dark edge, which show against soil as well as sky."""
        columns, rows = self._scaled(spots)
        self._plot(columns[:, None] + (-1, 1, 0, 0), rows[:, None] + (0, 0, -1, 1), BLACK)
        self._plot(columns, rows, colour)

    def dotted_line(self, start: Spot, end: Spot, colour: int, gap: int = 5) -> Spot:
        """Return its last dot that is on the playfield. It has none at its start."""
        count = max(round(math.dist(start, end) / gap), 1)
        dots = np.linspace(start, end, count + 1).round().astype(np.intp)[1:]
        dots = dots[((dots >= 0) & (dots < (WIDTH, HEIGHT))).all(axis=1)]
        self.outlined(dots, colour)
        return (int(dots[-1, 0]), int(dots[-1, 1])) if len(dots) else start

    def cross(self, at: Spot, colour: int) -> None:
        self.shape(_CROSS, at, colour)

    def arrow_up(self, x: int, colour: int) -> None:
        """At the top edge, for something that is above it."""
        self.shape(_ARROW.repeat(2, axis=0), (x, 0), colour)

    def gauge(self, at: Spot, value: int, most: int, colour: int) -> None:
        """A bar that is empty only at 0, and full only at `most`."""
        width = _GAUGE_WIDTH * self._field.shape[1] // WIDTH + 2
        filled = width if value >= most else -(-max(value, 0) * (width - 1) // most)
        bar = self._area((4, width + 2), at)
        bar[:] = BLACK
        bar[1:-1, 1:-1] = _DIM
        bar[1:-1, 1 : 1 + filled] = colour

    def text(self, text: str, at: Spot, colour: int = WHITE) -> None:
        self.shape(_lettered(text), at, colour)

    def floating(self, text: str, at: Spot, age: int, colour: int) -> None:
        """Text that rises from there as it ages, and has gone after FLOAT_FRAMES."""
        if age < FLOAT_FRAMES:
            self.text(text, (at[0], at[1] - min(age // 3, _FLOAT_HEIGHT)), colour)

    def shape(self, bits: Bits, at: Spot, colour: int) -> None:
        """With a dark edge. Like text and gauges it is centred there, or as near as it fits."""
        bits = bits[: self._field.shape[0] - 2, : self._field.shape[1] - 2]
        height, width = bits.shape
        area, ink = self._area((height + 2, width + 2), at), bits.astype(np.bool_)
        for top, left in np.ndindex(3, 3):
            area[top : top + height, left : left + width][ink] = BLACK
        area[1:-1, 1:-1][ink] = colour

    def _area(self, shape: tuple[int, int], middle: Spot) -> NDArray[np.uint8]:
        (height, width), (rows, columns) = shape, self._field.shape
        left = min(max(middle[0] * columns // WIDTH - width // 2, 0), columns - width)
        top = min(max(middle[1] * rows // HEIGHT - height // 2, 0), rows - height)
        return self._field[top : top + height, left : left + width]

    def _scaled(self, spots: Spots) -> tuple[NDArray[np.intp], NDArray[np.intp]]:
        (rows, columns), (x, y) = self._field.shape, np.asarray(spots, np.intp).reshape(-1, 2).T
        return x * columns // WIDTH, ((y + 1) * rows - 1) // HEIGHT

    def _plot(self, columns: NDArray[np.intp], rows: NDArray[np.intp], colour: int) -> None:
        height, width = self._field.shape
        inside = (columns >= 0) & (columns < width) & (rows >= 0) & (rows < height)
        self._field[rows[inside], columns[inside]] = colour


@cache
def _font() -> Font:
    return Font(narrow_font(), NARROW_LETTER)


@lru_cache(maxsize=256)
def _lettered(text: str) -> Bits:
    return _font().set(text)
