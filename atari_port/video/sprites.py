"""Sprites: pictures over the playfield, which are never drawn into it and so never become soil.

They are a table of bytes after the core's screen, so a timeline carries them like any other change.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from atari_port.content.sheet import read_lines
from atari_port.core import HEIGHT, WIDTH, EventKind, Screen
from atari_port.core.screen import EVENT, FIELDS
from atari_port.video.colours import BLACK, HUE, LUMINANCE, WHITE
from atari_port.video.view import Frame, View

Mask = NDArray[np.bool_]
SpriteRow = tuple[int, int, int, int, bool, bool]  # a Sprite, or its members

MAX_SPRITES = 192

_SLOT = np.dtype(
    [
        ("picture", "<u2"),
        ("x", "<i2"),
        ("y", "<i2"),
        ("colour", "u1"),
        ("mirrored", "u1"),
        ("has_edge", "u1"),
    ]
)
_START = max(field.stop for field in FIELDS.values())
_TABLE = slice(_START, _START + MAX_SPRITES * _SLOT.itemsize)
SPRITES_END = _TABLE.stop
_MARKS = ".#+-o*"  # clear; the sprite's colour, lighter and darker; black; white
_SHADE = 4


class Sprite(NamedTuple):
    """Its place is its lower left corner, in the playfield's pixels, and may be out of view."""

    picture: int  # from SpriteSheet.number
    x: int
    y: int
    colour: int
    mirrored: bool = False
    has_edge: bool = False  # a black line round it, so that it stands out from any scenery


def with_sprites(screen: Screen, sprites: Sequence[Sprite]) -> Screen:
    """The screen with these in place of its own. Later ones cover earlier ones."""
    return Screen(
        np.concatenate([screen.data[:_START], _table(sprites), screen.data[SPRITES_END:]])
    )


def sprite_events(
    before: Sequence[Sprite], after: Sequence[Sprite], frame: int
) -> NDArray[np.void]:
    """For a timeline: the changes that put `after` in the place of `before` on this frame."""
    old, new = _table(before), _table(after)
    changed = np.flatnonzero(old != new)
    events = np.empty(len(changed), EVENT)
    events["frame"], events["kind"] = frame, EventKind.SCREEN
    events["offset"], events["value"] = _START + changed, new[changed]
    return events


def _table(sprites: Sequence[Sprite]) -> NDArray[np.uint8]:
    if len(sprites) > MAX_SPRITES:
        raise ValueError(f"there are {len(sprites)} sprites, and the limit is {MAX_SPRITES}")
    table = np.zeros(MAX_SPRITES, _SLOT)
    table[: len(sprites)] = list(sprites)
    return table.view(np.uint8)


class SpriteSheet:
    """A mode's art. It is only shown, so it is no part of a content pack's identity.

    In its text, a picture is a name and then rows of marks. Each row is the native view's and,
    after a space, the small view's. That one is half as wide, and may run out of rows sooner.
    """

    def __init__(self, text: str) -> None:
        rows_by_name: dict[str, list[list[str]]] = {}
        for line in read_lines(text):
            if not set(line) <= {*_MARKS, " "}:
                rows = rows_by_name.setdefault(line, [])
            elif rows_by_name:
                rows.append(line.split())
        self._numbers = {name: number for number, name in enumerate(rows_by_name, start=1)}
        self._marks = {
            (self._numbers[name], view): _marks(name, view, [row[n] for row in rows if row[n:]])
            for name, rows in rows_by_name.items()
            for n, view in enumerate((View.NATIVE, View.SMALL))
        }
        self.picture = lru_cache(maxsize=1024)(self._colour)  # its pixels, and which are solid

    def number(self, name: str) -> int:
        return self._numbers[name]

    def draw(self, field: Frame, screen: Screen, view: View) -> None:
        """Draw the screen's sprites on its playfield, which is in the size of that view."""
        table = screen.data[_TABLE].view(_SLOT)
        self.draw_each(field, table[table["picture"] > 0].tolist(), view)

    def draw_each(self, field: Frame, sprites: Iterable[SpriteRow], view: View) -> None:
        rows, columns = field.shape
        for picture, x, y, colour, mirrored, has_edge in sprites:
            pixels, solid = self.picture(picture, view, colour, mirrored, has_edge)
            # The row below its feet is scaled, so that it stands on the ground in either view.
            left, bottom = x * columns // WIDTH, -(-(y + 1) * rows // HEIGHT)
            if has_edge:
                left, bottom = left - 1, bottom + 1
            top, right = bottom - len(pixels), left + pixels.shape[1]
            if top < 0 or left < 0 or bottom > rows or right > columns:
                seen = np.s_[
                    max(-top, 0) : max(rows - top, 0), max(-left, 0) : max(columns - left, 0)
                ]
                pixels, solid, top, left = pixels[seen], solid[seen], max(top, 0), max(left, 0)
                bottom, right = top + len(pixels), left + pixels.shape[1]
            np.copyto(field[top:bottom, left:right], pixels, where=solid)

    def _colour(
        self, picture: int, view: View, colour: int, mirrored: bool, has_edge: bool = False
    ) -> tuple[Frame, Mask]:
        marks = self._marks[picture, view][:, :: -1 if mirrored else 1]
        hue, luminance = colour & HUE, colour & LUMINANCE
        lighter, darker = min(luminance + _SHADE, LUMINANCE), max(luminance - _SHADE, 0)
        inks = np.array([0, hue | luminance, hue | lighter, hue | darker, BLACK, WHITE], np.uint8)
        return edged(inks[marks], marks > 0) if has_edge else (inks[marks], marks > 0)


def edged(pixels: Frame, solid: Mask) -> tuple[Frame, Mask]:
    """In a black line, and so a pixel larger on every side."""
    height, width = solid.shape
    whole = np.full((height + 2, width + 2), BLACK, np.uint8)
    np.copyto(whole[1:-1, 1:-1], pixels, where=solid)
    grown = np.zeros(whole.shape, np.bool_)
    for top, left in ((0, 1), (1, 0), (1, 1), (1, 2), (2, 1)):
        grown[top : top + height, left : left + width] |= solid
    return whole, grown


def _marks(name: str, view: View, rows: Sequence[str]) -> NDArray[np.uint8]:
    if len({len(row) for row in rows}) != 1:
        raise ValueError(f"sprite {name!r}: needs rows of one length for the {view.value} view")
    return np.array([[_MARKS.index(mark) for mark in row] for row in rows], np.uint8)
