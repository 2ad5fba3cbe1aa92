"""Marks over a battle's picture: paths, gauges, figures and small text.

They are placed in the playfield's pixels, come out right in either view, and are only ever drawn
on the picture, so none can become soil.
"""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from atari_port.content import narrow_font
from atari_port.core import HEIGHT, WIDTH, Point
from atari_port.video.areas import PLAYFIELD, on_playfield
from atari_port.video.canvas import Canvas
from atari_port.video.colours import BLACK, HUE, WHITE, side_colour
from atari_port.video.font import LETTER_HEIGHT, NARROW_LETTER, Bits, Font
from atari_port.video.view import Frame

Spot: TypeAlias = tuple[int, int]  # x and y
Spots: TypeAlias = Sequence[Spot]

FLOAT_FRAMES = 100  # the life of a floating figure
TEXT_REACH = 6  # from the middle of a text to its top or bottom, in either view
YELLOW, RED = 0xEE, 0x3A
POINTER = np.array([[1, 1, 1, 1, 1], [0, 1, 1, 1, 0], [0, 0, 1, 0, 0]], np.uint8)

_BRIGHT, _DIM = 0x0C, 0x04
_GAUGE_WIDTH = 12
_FLOAT_HEIGHT = 14
_RING_GAP = 2.5
_CROSS = np.eye(5, dtype=np.uint8) | np.eye(5, dtype=np.uint8)[::-1]


def seat_colour(seat: int, teams: bool = False) -> int:
    """The hue of that seat's status lines, bright enough for a mark."""
    return side_colour(seat, teams) & HUE | _BRIGHT


def lowest_text(canvas: Canvas) -> int:
    """The greatest y at which text is clear of the bars at the foot, and of a hint over them."""
    return on_playfield(Point(0, canvas.foot - LETTER_HEIGHT), canvas.style.view).y - TEXT_REACH


class Marks:
    """Draws on a canvas that shows a battle. Nothing reaches outside the playfield."""

    def __init__(self, canvas: Canvas) -> None:
        left, top, width, height = PLAYFIELD[canvas.style.view]
        self._field = canvas.frame[top : top + height, left : left + width]

    def dots(self, spots: Spots, colour: int) -> None:
        self._field[_pixels(tuple(spots), self._field.shape).ink] = colour

    def outlined(self, spots: Spots, colour: int) -> None:
        """Dots with a dark edge, which show against soil as well as sky."""
        pixels = _pixels(tuple(spots), self._field.shape)
        self._field[pixels.edge] = BLACK
        self._field[pixels.ink] = colour

    def dotted_line(self, start: Spot, end: Spot, colour: int, gap: int = 5) -> Spot:
        """Return its last dot that is on the playfield. It has none at its start."""
        count = max(round(math.dist(start, end) / gap), 1)
        across, down = (end[0] - start[0]) / count, (end[1] - start[1]) / count
        dots = [
            (round(start[0] + n * across), round(start[1] + n * down)) for n in range(1, count + 1)
        ]
        dots = [(x, y) for x, y in dots if 0 <= x < WIDTH and 0 <= y < HEIGHT]
        self.outlined(dots, colour)
        return dots[-1] if dots else start

    def cross(self, at: Spot, colour: int) -> None:
        self.shape(_CROSS if self._field.shape[1] == WIDTH else _CROSS[1:-1, 1:-1], at, colour)

    def ring(self, middle: Spot, radius: int, colour: int) -> None:
        """Of dots."""
        self.outlined(_ring(*middle, radius), colour)

    def ray(self, start: Spot, angle: int, steps: range, colour: int) -> None:
        """The dots at those distances, in a direction that is in degrees up from the right."""
        self.outlined(_ray(*start, angle, steps), colour)

    def arrow_up(self, x: int, colour: int) -> None:
        """At the top edge, for something that is above it."""
        self.shape(POINTER[::-1].repeat(2, axis=0), (x, 0), colour)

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
        pixels, solid = _edged(bits.tobytes(), len(bits), colour)
        np.copyto(self._area(pixels.shape, at), pixels, where=solid)

    def _area(self, shape: tuple[int, ...], middle: Spot) -> Frame:
        (height, width), (rows, columns) = shape, self._field.shape
        left = min(max(middle[0] * columns // WIDTH - width // 2, 0), columns - width)
        top = min(max(middle[1] * rows // HEIGHT - height // 2, 0), rows - height)
        return self._field[top : top + height, left : left + width]


class _Pixels(NamedTuple):
    """Each is the rows and the columns."""

    ink: tuple[NDArray[np.intp], ...]
    edge: tuple[NDArray[np.intp], ...]


@lru_cache(maxsize=256)
def _pixels(spots: tuple[Spot, ...], shape: tuple[int, int]) -> _Pixels:
    x, y = np.array(spots, np.intp).reshape(-1, 2).T
    ink = np.stack([((y + 1) * shape[0] - 1) // HEIGHT, x * shape[1] // WIDTH], axis=1)
    edge = (ink[:, np.newaxis] + ((-1, 0), (1, 0), (0, -1), (0, 1))).reshape(-1, 2)
    ink, edge = (each[((each >= 0) & (each < shape)).all(axis=1)] for each in (ink, edge))
    return _Pixels(tuple(ink.T), tuple(edge.T))


@lru_cache(maxsize=256)
def _edged(bits: bytes, height: int, colour: int) -> tuple[Frame, NDArray[np.bool_]]:
    """A shape in colour, and which of its pixels are to be drawn."""
    ink = np.pad(np.frombuffer(bits, np.bool_).reshape(height, -1), 2)
    solid = np.asarray(sliding_window_view(ink, (3, 3)).any(axis=(2, 3)))
    return np.where(ink[1:-1, 1:-1], colour, BLACK).astype(np.uint8), solid


@lru_cache(maxsize=64)
def _ring(x: int, y: int, radius: int) -> Spots:
    count = max(round(math.tau * radius / _RING_GAP), 4)
    turns = (math.tau * n / count for n in range(count))
    return tuple((x + round(radius * math.cos(t)), y + round(radius * math.sin(t))) for t in turns)


@lru_cache(maxsize=64)
def _ray(x: int, y: int, angle: int, steps: range) -> Spots:
    across, up = math.cos(math.radians(angle)), math.sin(math.radians(angle))
    return tuple((x + round(across * n), y - round(up * n)) for n in steps)


@cache
def _font() -> Font:
    return Font(narrow_font(), NARROW_LETTER)


@lru_cache(maxsize=256)
def _lettered(text: str) -> Bits:
    return _font().set(text)
