"""The built-in content, read from the text files in art/."""

from functools import cache
from importlib import resources

from atari_port.content.pack import ContentPack
from atari_port.content.sheet import INK, UNTOUCHED, Picture, bits, read_lines, read_pictures
from atari_port.core import screen_codes


@cache
def built_in() -> ContentPack:
    return ContentPack(
        name="built-in",
        stencils=b"".join(map(_stencil, read_pictures(_art("stencils.txt"), 8, 8))),
        small_font=_small_font(read_pictures(_art("small_font.txt"), 4, 4)),
        text_font=_font(read_pictures(_art("text_font.txt"), 8, 8)),
        lines=tuple(map(screen_codes.encode, read_lines(_art("lines.txt")))),
        music=None,
    )


@cache
def narrow_font() -> bytes:
    """The text font's 128 slots at half the width: 8 rows each, in the top 4 bits of a byte."""
    return _font(read_pictures(_art("narrow_font.txt"), 4, 8))


def _art(name: str) -> str:
    return (resources.files("atari_port.content") / "art" / name).read_text(encoding="utf-8")


def _font(glyphs: list[Picture]) -> bytes:
    return bytes(bits(row, INK) for glyph in glyphs for row in glyph)


def _stencil(picture: Picture) -> bytes:
    return bytes(bits(row, mark) for mark in (INK, UNTOUCHED) for row in picture)


def _small_font(glyphs: list[Picture]) -> bytes:
    """Lay the glyphs side by side, two to a byte, bottom row first, with 0 for ink."""
    pairs = list(zip(glyphs[::2], glyphs[1::2], strict=True))
    return bytes(bits(left[y] + right[y], UNTOUCHED) for y in (3, 2, 1, 0) for left, right in pairs)
