"""The playfield's 4x4 lettering, which is too fine for the small view and is set again there."""

import textwrap
from typing import NamedTuple

import numpy as np

from atari_port.core import HEIGHT, WIDTH, Screen, screen_codes
from atari_port.video.canvas import coloured
from atari_port.video.colours import BLACK, HUE, LUMINANCE, WHITE
from atari_port.video.font import LINE_LETTERS, Bits, Font
from atari_port.video.view import Frame

_SLOT_BYTES = 4 + 63  # of a scorch_caption
_SIZE = 4
_GLYPH_MASK = 0x3F  # the font has capitals only
_TABLE_SIDE = screen_codes.encode("#")
_DIMMED = np.uint8(6)


class Caption(NamedTuple):
    left: int
    bottom: int
    codes: bytes

    @property
    def in_table(self) -> bool:
        """Whether it is a line of the results or of a notice, which have frames."""
        return self.codes.startswith(_TABLE_SIDE)


def captions_on(screen: Screen) -> list[Caption]:
    """From the top down."""
    slots = (slot.tobytes() for slot in screen.field("captions").reshape(-1, _SLOT_BYTES))
    found = [
        Caption(int.from_bytes(slot[:2], "little", signed=True), slot[2], slot[4 : 4 + slot[3]])
        for slot in slots
        if slot[3] and _SIZE <= slot[2] < HEIGHT - 1  # elsewhere nothing is drawn
    ]
    return sorted(found, key=lambda caption: caption.bottom)


def small_glyphs(small_font: bytes) -> Bits:
    """By row, glyph and column."""
    paper = np.unpackbits(np.frombuffer(small_font, np.uint8)).reshape(_SIZE, -1, _SIZE)
    return 1 - paper[::-1]


def rub_out(sky: Bits, caption: Caption, glyphs: Bits) -> None:
    """Only the letters' own pixels go, so a barrel or shell among them stays."""
    codes = np.frombuffer(caption.codes, np.uint8) & _GLYPH_MASK
    rows, columns = np.nonzero(glyphs[:, codes].reshape(_SIZE, -1))
    columns += caption.left
    drawn = (columns >= 0) & (columns < WIDTH)
    sky[caption.bottom + 1 - _SIZE + rows[drawn], columns[drawn]] = 1


def set_captions(field: Frame, captions: list[Caption], font: Font) -> None:
    """Write them on a shrunk playfield, as near as can be to where they stood."""
    for caption in captions:
        if not caption.in_table:
            _set_speech(field, caption, font)
    if table := [caption for caption in captions if caption.in_table]:
        _set_table(field, table, font)


def _set_speech(field: Frame, caption: Caption, font: Font) -> None:
    """It grows upwards, away from its tank, and dims what lies behind it but hides nothing."""
    lines = textwrap.wrap(screen_codes.decode(caption.codes), LINE_LETTERS - 1) or [""]
    bits = np.vstack([font.set(line.center(max(map(len, lines)))) for line in lines])
    bottom = caption.bottom * len(field) // HEIGHT + 2
    area = _place(field, bits, _middle(caption), bottom - len(bits))
    area[:] = np.where(bits, WHITE, area & HUE | np.minimum(area & LUMINANCE, _DIMMED))


def _set_table(field: Frame, table: list[Caption], font: Font) -> None:
    inside = np.vstack([font.set(screen_codes.decode(line.codes[1:-1])) for line in table])
    bits = np.ones((inside.shape[0] + 5, inside.shape[1] + 4), np.uint8)
    bits[1:-1, 1:-1] = 0
    bits[3:-2, 2:-2] = inside
    middle = (table[0].bottom + table[-1].bottom - _SIZE) // 2 * len(field) // HEIGHT
    area = _place(field, bits, _middle(table[0]), middle - len(bits) // 2)
    area[:] = coloured(bits, BLACK, WHITE)


def _middle(caption: Caption) -> int:
    return (caption.left + len(caption.codes) * _SIZE // 2) // 2


def _place(field: Frame, bits: Bits, middle: int, top: int) -> Frame:
    """The part of the field for them, moved as far as it must be to fit."""
    height, width = bits.shape
    top = min(max(top, 0), field.shape[0] - height)
    left = min(max(middle - width // 2, 0), field.shape[1] - width)
    return field[top : top + height, left : left + width]
