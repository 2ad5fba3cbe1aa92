"""Text: its markup, and its letters as bits."""

import re
import unicodedata
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from atari_port.core import screen_codes

Bits = NDArray[np.uint8]  # one pixel an element, 0 or 1

LINE_LETTERS = 40
LETTER_HEIGHT = 8
WIDE_LETTER, NARROW_LETTER = 8, 4
_INVERSE = 0x80
_CELLS = 0xE000  # private-use characters from here on stand for glyph numbers
_ARROWS = {"↑": 0x5C, "↓": 0x5D, "←": 0x7E, "→": 0x7F}

# A text font keeps weapon symbols in these places, so messages and paths need their own. Each is
# seven rows of three pixels, a row to an octal digit.
_PUNCTUATION = {
    '"': "0550000",
    "#": "0575750",
    "&": "0252530",
    "*": "0052500",
    "+": "0227220",
    ";": "0020024",
    "<": "0124210",
    "=": "0070700",
    ">": "0421240",
    "@": "0257430",
    "[": "0644460",
    "\\": "0442110",
    "]": "0311130",
    "^": "0250000",
    "_": "0000007",
    "`": "0420000",
    "{": "0326230",
    "|": "0222222",
    "}": "0623260",
    "~": "0036000",
}
# The fonts' arrows fill their cells, which leaves nothing of them in inverse video.
_THIN_ARROWS = {
    "↑": ("00 10 38 54 10 10 10 00", "00 40 e0 40 40 40 00 00"),
    "↓": ("00 10 10 10 54 38 10 00", "00 00 40 40 40 e0 40 00"),
    "←": ("00 00 10 20 7e 20 10 00", "00 00 20 40 80 40 20 00"),
    "→": ("00 00 08 04 7e 04 08 00", "00 00 80 40 20 40 80 00"),
}
_THIN = {arrow: 0x100 + len(_PUNCTUATION) + place for place, arrow in enumerate(_THIN_ARROWS)}
_GLYPHS = (
    {chr(code): screen_codes.encode(chr(code))[0] for code in range(ord(" "), ord("z") + 1)}
    | {mark: 0x100 + place for place, mark in enumerate(_PUNCTUATION)}
    | _ARROWS
)
_EDGED = 0x200  # of a glyph in inverse video that gets a margin if it is the first of such
_GLYPH_COUNT = 0x400


def symbol(code: int) -> str:
    """The character that stands for a screen code."""
    return chr(_CELLS + code)


JOYSTICK, TANK, COMPUTER = symbol(0x0A), symbol(0x0B), symbol(0x5E)


def inverse(text: str, *, as_original: bool = False) -> str:
    """The original's letters touch the left of their cells, so there its first loses a stroke."""
    flags = _INVERSE if as_original else _INVERSE | _EDGED
    return "".join(symbol(_THIN.get(letter, _glyph(letter)) | flags) for letter in text)


def marked_up(text: str) -> str:
    """Turn `{keys}` to inverse video, which leaves one character for each cell."""
    composed = unicodedata.normalize("NFC", text)
    return re.sub(r"\{([^{}]*)\}", lambda key: inverse(key[1]), composed)


def glyphs_of(text: str) -> list[int]:
    return [_glyph(letter) for letter in text]


@lru_cache(maxsize=1024)
def _glyph(letter: str) -> int:
    if 0 <= ord(letter) - _CELLS < _GLYPH_COUNT:
        return ord(letter) - _CELLS
    unaccented = unicodedata.normalize("NFKD", letter)[0]
    return _GLYPHS.get(unaccented, _GLYPHS["?"])


class Font:
    """128 glyphs of 8 rows, of which the leftmost `width` pixels count."""

    def __init__(self, data: bytes, width: int) -> None:
        self.width = width
        rows = np.frombuffer(data, np.uint8).reshape(_INVERSE, LETTER_HEIGHT, 1)
        glyphs = np.zeros((2, 2, _INVERSE, LETTER_HEIGHT, width), np.uint8)
        glyphs[0, 0] = np.unpackbits(rows, axis=2, count=width)
        marks = np.array([[[int(row) << 5] for row in mark] for mark in _PUNCTUATION.values()])
        narrow_marks = np.unpackbits(marks.astype(np.uint8), axis=2, count=NARROW_LETTER)
        glyphs[1, 0, : len(marks), :-1] = narrow_marks.repeat(width // NARROW_LETTER, axis=2)
        for arrow, (wide, narrow) in _THIN_ARROWS.items():
            art = np.frombuffer(bytes.fromhex(wide if width == WIDE_LETTER else narrow), np.uint8)
            glyphs[1, 0, _THIN[arrow] - 0x100] = np.unpackbits(art[:, None], axis=1, count=width)
        glyphs[:, 1] = 1 - glyphs[:, 0]
        self._glyphs = glyphs.reshape(_EDGED, LETTER_HEIGHT, width)

    def set(self, text: str) -> Bits:
        return self.set_codes(np.array(glyphs_of(text), np.intp))

    def set_codes(self, codes: NDArray[np.integer]) -> Bits:
        codes = codes.astype(np.intp)
        bits: Bits = self._glyphs[codes % _EDGED].transpose(1, 0, 2).reshape(LETTER_HEIGHT, -1)
        if self.width == WIDE_LETTER or not len(codes):
            for cell in (codes & _EDGED).nonzero()[0]:
                left = int(cell) * self.width
                if (cell == 0 or not codes[cell - 1] & _INVERSE) and not bits[:, left].all():
                    bits[:, max(left - 1, 0)] = 1
            return bits
        # Narrow letters have a margin only on their right, so inverse video begins a pixel early.
        spaced = np.zeros((LETTER_HEIGHT, 1 + bits.shape[1]), np.uint8)
        spaced[:, 1:] = bits
        for cell in (codes & _INVERSE).nonzero()[0]:
            if cell == 0 or not codes[cell - 1] & _INVERSE:
                spaced[:, cell * self.width] = 1
        return spaced
