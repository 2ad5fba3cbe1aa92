"""The 160x192 battle picture, made much faster than the painter makes it.

It is the small view without the tanks and lettering that the painter draws again. Each
byte of the playfield becomes four coloured pixels by one look into a table.
"""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from atari_port.content import narrow_font
from atari_port.core import HEIGHT, Screen
from atari_port.library.pictures import Picture, in_colour
from atari_port.video import Standard, View
from atari_port.video.canvas import coloured
from atari_port.video.colours import BLACK, SKY_LUMINANCES, Scheme, ground_colours, ink_on
from atari_port.video.font import LETTER_HEIGHT, NARROW_LETTER, Font
from atari_port.video.playfield import Playfield, tints

_WIDTH, _ROWS = View.SMALL.width, 160
_STATUS_TOP, _STATUS_LINES, _FIELD_TOP = 2, 3, 28
_EDGES = np.arange(_ROWS + 1) * HEIGHT // _ROWS
_UPPER, _LOWER = _EDGES[:-1], _EDGES[1:] - 1  # the playfield's rows that a row stands for
_FIRST_ROW_FROM = np.searchsorted(_UPPER, range(HEIGHT + 1)).tolist()
_GROUND = ground_colours(Scheme.GREYS, Standard.PAL)
_SOLID_ARROWS = bytes.fromhex("002060e060200000 0080c0e0c0800000")

# A pixel stands for four of the playfield's, of which 0 to 4 are sky. That count is its shade,
# and a quad holds the shades of four pixels as the digits of a number in base 5.
_SHADES = 5
_PLACES = _SHADES ** np.arange(4)
_SHADES_OF_QUAD = np.arange(_SHADES**4)[:, None] // _PLACES % _SHADES
_HALF_QUADS = np.unpackbits(np.arange(256, dtype=np.uint8)).reshape(256, 4, 2).sum(2, int) @ _PLACES
_BANDS, _BAND_OF_ROW = np.unique(
    np.column_stack([_GROUND, SKY_LUMINANCES])[_UPPER], axis=0, return_inverse=True
)
_BAND_STARTS = _BAND_OF_ROW.reshape(-1, 1) * len(_SHADES_OF_QUAD)


def small_picture(screen: Screen, teams: bool, black_hole: bool) -> Picture:
    picture = _surround(screen.byte("border") & ~1, black_hole).copy()
    paper, ink = screen.byte("status_paper"), screen.byte("status_ink")
    for number, codes in enumerate(screen.field("status").reshape(_STATUS_LINES, -1)):
        top = _STATUS_TOP + number * LETTER_HEIGHT
        picture[top : top + LETTER_HEIGHT] = _status_line(codes.tobytes(), paper, ink)

    halves = _HALF_QUADS.take(screen.playfield)
    quads = halves.take(_UPPER, axis=0) + halves.take(_LOWER, axis=0)
    field = picture[_FIELD_TOP : _FIELD_TOP + _ROWS]
    _quad_colours().take(
        quads + _BAND_STARTS, axis=0, out=field.reshape(_ROWS, -1, 12), mode="clip"
    )
    for patch in tints(screen, teams):
        top, bottom = (_FIRST_ROW_FROM[min(max(y, 0), HEIGHT)] for y in (patch.top, patch.bottom))
        left, right = max(patch.left, 0) // 2, max(patch.right, 0) // 2
        for row in range(top, bottom):
            shades = _SHADES_OF_QUAD.take(quads[row], axis=0).ravel()[left:right]
            colours = _shade_colours(patch.colour, SKY_LUMINANCES.item(_UPPER.item(row)))
            field[row, left:right] = colours.take(shades, axis=0)
    return picture


@cache
def _surround(border: int, black_hole: bool) -> Picture:
    frame = np.full((View.SMALL.height, _WIDTH), border, np.uint8)
    frame[_FIELD_TOP + _ROWS] = BLACK if black_hole else _GROUND[-1]
    return in_colour(frame)


def observed_font() -> bytes:
    """The narrow font, whose last two letters stay the solid arrows that agents were trained on."""
    return narrow_font()[: -len(_SOLID_ARROWS)] + _SOLID_ARROWS


@cache
def _font() -> Font:
    return Font(observed_font(), NARROW_LETTER)


@lru_cache(maxsize=256)
def _status_line(codes: bytes, paper: int, ink: int) -> Picture:
    bits = _font().set_codes(np.frombuffer(codes, np.uint8))[:, :_WIDTH]
    return in_colour(coloured(bits, paper & ~1, ink_on(paper, ink)))


@cache
def _shade_colours(ground: int, sky: int) -> Picture:
    """By shade. The painter's own rule mixes them, from a sample of each."""
    samples = np.array([[0, 0, 1, 0, 1, 1, 1, 1, 1, 1], [0, 0, 0, 0, 0, 0, 1, 0, 1, 1]], np.uint8)
    playfield = Playfield(samples, np.full_like(samples, ground), np.full((2, 1), sky, np.uint8))
    return in_colour(playfield.shrunk(1).repeat(2, axis=1))[0, ::2].copy()


@cache
def _quad_colours() -> NDArray[np.uint8]:
    """The red, green and blue of four pixels, for each band of rows and each quad."""
    bands = [_shade_colours(*band)[_SHADES_OF_QUAD] for band in _BANDS.tolist()]
    return np.reshape(bands, (-1, 12))
