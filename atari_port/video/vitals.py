"""How an actor fares, in every mode on a field: its gauge, the damage that it takes, and its death.

Places are in the playfield's pixels.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from atari_port.core import HEIGHT, WIDTH
from atari_port.video.areas import field_of
from atari_port.video.canvas import Canvas
from atari_port.video.colours import BLACK, WHITE
from atari_port.video.font import WIDE_LETTER, Font
from atari_port.video.sprites import Mask, edged
from atari_port.video.view import Frame, View

HURT, HURT_OURS = 0xEE, 0x3C  # of the figures of damage

_HEALTHS = (0x3A, 0xEC, 0xCC, 0x9E)  # the last is for more than full health
_LOST = 0x02
_SHORT = 6  # a gauge up to this long is in a crowd, and a row lower
_BLAST_STAGES = 8
_FLAMES = (WHITE, 0xEE, 0x1C, 0x2A, 0x36)  # from the heart outwards
_SMOKE = (0x2A, 0x0A, 0x08, 0x06, 0x04)
_SPLINTERS = 9
_FIGURE_ROWS = 10


class Gauge(NamedTuple):
    x: int  # of its middle
    y: int  # of the row under it
    width: int
    percent: int


class Damage(NamedTuple):
    text: str
    x: int  # of its middle
    y: int
    colour: int


def percent_of(health: int, full: int) -> int:
    """It is 0 only for the dead, and fits in a byte."""
    share = -(-100 * health // full)
    return share if share < 255 else 255


def health_colour(percent: int) -> int:
    return _HEALTHS[(percent > 25) + (percent > 50) + (percent > 100)]


@lru_cache(maxsize=1024)
def bar(width: int, height: int, percent: int, colour: int | None = None) -> Frame:
    """In a black frame. It is empty only at 0, and full only from 100."""
    inner = width - 2
    filled = inner if percent >= 100 else min(-(-inner * percent // 100), inner - 1)
    pixels = np.full((height, width), BLACK, np.uint8)
    pixels[1:-1, 1:-1] = _LOST
    pixels[1:-1, 1 : 1 + filled] = health_colour(percent) if colour is None else colour
    return pixels


def draw_gauges(canvas: Canvas, gauges: Iterable[tuple[int, ...]]) -> None:
    """Each is a Gauge, or its four numbers."""
    field = field_of(canvas.frame, canvas.style.view)
    rows, columns = field.shape
    for x, y, length, percent in gauges:
        (across, width), (down, height) = _across(columns, x, length), _down(rows, y, length)
        field[down, across] = bar(width, height, percent)


def draw_loss(canvas: Canvas, gauge: Gauge, after: int) -> None:
    """The gauge as it would be after a blow, with the part that would be lost in white."""
    field = field_of(canvas.frame, canvas.style.view)
    across, width = _across(field.shape[1], gauge.x, gauge.width)
    down, height = _down(len(field), gauge.y, gauge.width)
    left, whole = bar(width, height, after), bar(width, height, gauge.percent, WHITE)
    field[down, across] = np.where(left == _LOST, whole, left)


@lru_cache(maxsize=4096)
def _across(columns: int, x: int, length: int) -> tuple[slice, int]:
    """A gauge's columns in a field that has so many, and their number."""
    width = length * columns // WIDTH + 2
    left = min(max(x * columns // WIDTH - width // 2, 0), columns - width)
    return slice(left, left + width), width


@lru_cache(maxsize=4096)
def _down(rows: int, y: int, length: int) -> tuple[slice, int]:
    height = 4 if rows < HEIGHT or length <= _SHORT else 5
    top = min(max(y * rows // HEIGHT - height, 0), rows - height)
    return slice(top, top + height), height


def draw_damages(canvas: Canvas, damages: Iterable[Damage]) -> None:
    """One that would cover another goes above it."""
    placed: list[tuple[int, int, int]] = []
    for text, x, y, colour in damages:
        reach = len(text) * WIDE_LETTER // 2
        x = min(max(x, reach), WIDTH - reach)
        while any(abs(x - a) < reach + r and abs(y - b) < _FIGURE_ROWS for a, b, r in placed):
            y -= _FIGURE_ROWS
        placed.append((x, y, reach))
        draw_lettering(canvas, text, x, y, colour)


def draw_lettering(canvas: Canvas, text: str, x: int, y: int, colour: int) -> None:
    """In the view's own font, which is its boldest, with a dark edge."""
    _put(canvas, *_figure(canvas.style.font, text, colour), x, y)


def draw_death(canvas: Canvas, x: int, y: int, radius: int, percent: int) -> None:
    """A fireball that throws out splinters and turns to smoke, when it is so far on."""
    stage = min(percent * _BLAST_STAGES // 100, _BLAST_STAGES - 1)
    _put(canvas, *_blast(canvas.style.view, radius, stage), x, y - stage)


def stamp(onto: Frame, pixels: Frame, solid: Mask, left: int, top: int) -> None:
    """What does not fit is cut off."""
    room = onto[max(top, 0) : max(top + len(pixels), 0), max(left, 0) :]
    room = room[:, : max(pixels.shape[1] + min(left, 0), 0)]
    up, across = max(-top, 0), max(-left, 0)
    seen = np.s_[up : up + len(room), across : across + room.shape[1]]
    np.copyto(room, pixels[seen], where=solid[seen])


def _put(canvas: Canvas, pixels: Frame, solid: Mask, x: int, y: int) -> None:
    """Centred there, or as near as it fits."""
    field = field_of(canvas.frame, canvas.style.view)
    (rows, columns), (height, width) = field.shape, pixels.shape
    left = max(min(x * columns // WIDTH - width // 2, columns - width), 0)
    stamp(field, pixels, solid, left, max(y * rows // HEIGHT - height // 2, 0))


@lru_cache(maxsize=256)
def _figure(font: Font, text: str, colour: int) -> tuple[Frame, Mask]:
    ink = font.set(text).astype(np.bool_)
    pixels, solid = edged(np.full(ink.shape, colour, np.uint8), ink)
    solid[1:] |= solid[:-1].copy()  # a shadow
    return pixels, solid


@lru_cache(maxsize=128)
def _blast(view: View, radius: int, stage: int) -> tuple[Frame, Mask]:
    reach = radius * 3 // 2 + 2
    down = np.arange(-reach, reach + 1, 1.25 if view is View.SMALL else 1)[:, np.newaxis]
    across = np.arange(-reach, reach + 1, view.pixel_width)
    distance, turn = np.hypot(across, down) / radius, np.arctan2(down, across)
    age = (stage + 1) / _BLAST_STAGES
    rim = min(0.4 + 1.3 * age, 1) * (1 + 0.13 * np.sin(7 * turn + stage) + 0.07 * np.cos(3 * turn))
    inks = np.array(_FLAMES if age < 0.7 else _SMOKE, np.uint8)
    pixels = inks[np.minimum((distance / rim * len(inks)).astype(int), len(inks) - 1)]
    solid = (distance < rim) & (distance >= rim * (2.2 * age - 1.4))
    splinters = (abs(distance - 0.6 - 0.9 * age) < 1.4 / radius) & (np.cos(_SPLINTERS * turn) > 0.7)
    pixels[splinters] = WHITE
    return edged(pixels, solid | splinters)
