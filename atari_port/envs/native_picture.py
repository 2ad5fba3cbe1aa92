"""The painter's native battle picture, made several times faster.

The picture is a grid of cells of eight pixels, and each cell takes one look into a table.
"""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from atari_port.core import HEIGHT, WIDTH
from atari_port.library.pictures import Picture
from atari_port.video import BattlePage, Standard, View, palette
from atari_port.video.battle import NATIVE_LEFT, NATIVE_TOP
from atari_port.video.canvas import lettered
from atari_port.video.colours import BLACK, HUE, SKY_LUMINANCES, Scheme, ground_colours
from atari_port.video.font import LETTER_HEIGHT

_CELL = 8
_ROWS, _CELLS = View.NATIVE.height, View.NATIVE.width // _CELL
_STATUS_TOP, _STATUS_LINES, _BEDROCK = 8, 3, NATIVE_TOP + HEIGHT
_STATUS = np.s_[_STATUS_TOP : _STATUS_TOP + _STATUS_LINES * LETTER_HEIGHT, 1:-1]
_FIELD = np.s_[NATIVE_TOP:_BEDROCK, 1:-1]
_GROUND = ground_colours(Scheme.GREYS, Standard.PAL)
_BITS = np.unpackbits(np.arange(256, dtype=np.uint8)[:, None], axis=1)
_BANDS, _BAND_OF_ROW = np.unique(
    np.column_stack([_GROUND, _GROUND & HUE | SKY_LUMINANCES]), axis=0, return_inverse=True
)
_BAND_STARTS = 256 * (1 + _BAND_OF_ROW.reshape(-1, 1))  # the table begins with plain cells
_SKIES = 1 + SKY_LUMINANCES[:, None]
_LUMA = np.array([0.299, 0.587, 0.114])


@cache
def inks(is_grey: bool) -> Picture:
    """For each of the Atari's colours, one byte of grey or three of red, green and blue."""
    colours = palette(Standard.PAL)
    return np.rint(colours @ _LUMA).astype(np.uint8)[:, None] if is_grey else colours


def native_picture(page: BattlePage, font: bytes, is_grey: bool = False) -> Picture:
    """Of a screen at which a game has stopped, which is lit and does not flash."""
    screen = page.screen
    numbers = np.full((_ROWS, _CELLS), screen.byte("border") & ~1, np.intp)
    np.add(screen.playfield, _BAND_STARTS, out=numbers[_FIELD])
    cells = _cells(is_grey).take(numbers, axis=0)
    codes = screen.field("status").reshape(_STATUS_LINES, 1, -1)
    letters = _glyph_rows(font)[np.arange(LETTER_HEIGHT)[:, None], codes]
    status = _status_cells(is_grey, screen.byte("status_paper"), screen.byte("status_ink"))
    cells[_STATUS] = status.take(letters.reshape(-1, _CELLS - 2), axis=0)

    picture = cells.reshape(_ROWS, _CELLS * _CELL, -1)
    field = picture[NATIVE_TOP:_BEDROCK, NATIVE_LEFT : NATIVE_LEFT + WIDTH]
    for patch in page.patches():
        picture[patch.area(NATIVE_TOP, NATIVE_LEFT)] = inks(is_grey)[patch.colour]
        rows, columns = patch.area()
        sky = np.unpackbits(screen.playfield[rows], axis=1)[:, columns]
        shades = sky * _SKIES[rows]
        field[rows, columns] = _tints(is_grey, patch.colour).take(shades, axis=0)
    cells[_BEDROCK, 1:-1] = _cells(is_grey)[BLACK if page.black_hole else _GROUND[-1]]
    return picture


@cache
def _cells(is_grey: bool) -> Picture:
    plain = np.arange(256).repeat(_CELL).reshape(-1, _CELL)
    colours = np.concatenate([plain, *(band[_BITS] for band in _BANDS)])
    return inks(is_grey).take(colours, axis=0).reshape(len(colours), -1)


@lru_cache(maxsize=64)
def _status_cells(is_grey: bool, paper: int, ink: int) -> Picture:
    return inks(is_grey)[lettered(_BITS, paper, ink)].reshape(256, -1)


@lru_cache(maxsize=2)
def _glyph_rows(font: bytes) -> NDArray[np.uint8]:
    """By the row and then the screen code. The upper half of the codes is inverse video."""
    glyphs = np.frombuffer(font, np.uint8).reshape(-1, LETTER_HEIGHT)
    return np.concatenate([glyphs, ~glyphs]).T.copy()


@lru_cache(maxsize=64)
def _tints(is_grey: bool, colour: int) -> Picture:
    """A patch's soil, and then its sky at each luminance."""
    return inks(is_grey).take([colour, *range(colour & HUE, (colour & HUE) + 16)], axis=0)
