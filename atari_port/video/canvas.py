"""A frame that is filled from the top down, as a display list fills the Atari's."""

from collections.abc import Hashable
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from atari_port.core import Point
from atari_port.video.areas import Area, Rect
from atari_port.video.colours import BLACK, HUE, LUMINANCE, TEXT_INK, TEXT_PAPER, Scheme, ink_on
from atari_port.video.font import Bits, Font, marked_up
from atari_port.video.legend import Legend
from atari_port.video.palette import Standard
from atari_port.video.view import Frame, View

_GLOW = 4


@dataclass(frozen=True)
class Style:
    """All that a picture depends on besides its page."""

    view: View
    standard: Standard
    reduced_flashing: bool
    scheme: Scheme
    legend: Legend
    font: Font  # 40 letters fill a line in this view
    wide_font: Font  # the content's own, 8 pixels wide in either view
    small_glyphs: Bits  # the playfield's 4x4 font
    lights_tanks: bool  # that have the colour of the soil, which the original does not


class Canvas:
    def __init__(
        self, style: Style, pointer: Point | None = None, finger: Point | None = None
    ) -> None:
        self.style = style
        self.pointer = pointer  # while the mouse is in use
        self.pointed = finger or pointer  # a finger lights nothing up, but can ask what is there
        self.small = style.view is View.SMALL
        self.frame: Frame = np.full((style.view.height, style.view.width), BLACK, np.uint8)
        self.top = 0  # the next row to be filled
        self.foot = style.view.height  # where the bars at the bottom begin
        self.last = Rect(0, 0, 0, 0)  # of what was added last
        self.areas: list[Area] = []  # from back to front

    def skip(self, native: int, small: int | None = None) -> None:
        self.top += small if self.small and small is not None else native

    def add(self, strip: Frame) -> None:
        """Centre the next rows."""
        strip = strip[:, : self.style.view.width]
        height, width = strip.shape
        left = (self.style.view.width - width) // 2
        self.frame[self.top : self.top + height, left : left + width] = strip
        self.last = Rect(left, self.top, width, height)
        self.top += height

    def put(self, picture: Frame, corner: Point) -> None:
        """What reaches past the right edge or the bottom is cut off."""
        room = self.frame[corner.y :, corner.x :][: len(picture), : picture.shape[1]]
        room[:] = picture[: len(room), : room.shape[1]]

    def mark(self, target: Hashable, rect: Rect | None = None) -> bool:
        """Offer `rect`, or else what was added last, to the mouse. Is the pointer on it?"""
        rect = rect or self.last
        self.areas.append(Area(target, rect))
        return self.pointer is not None and rect.holds(self.pointer)

    def mark_letters(self, target: Hashable, first: int, count: int) -> bool:
        """Like `mark`, for some of the letters of the last line."""
        left, top, _, height = self.last
        width = self.style.font.width
        return self.mark(target, Rect(left + first * width, top, count * width, height))

    def light_up(self) -> None:
        """Brighten the area that was marked last."""
        left, top, width, height = self.areas[-1].rect
        area = self.frame[top : top + height, left : left + width]
        area[:] = area & HUE | np.minimum((area & LUMINANCE) + _GLOW, LUMINANCE)

    def line(self, text: str, paper: int = TEXT_PAPER, ink: int = TEXT_INK) -> None:
        self.add(_line(self.style.font, text, paper, ink))

    def letters(self, bits: Bits, paper: int, ink: int) -> None:
        self.add(lettered(bits, paper, ink))

    def heading(self, text: str, colour: int, paper: int = BLACK) -> None:
        """Capitals of twice the size."""
        bits = self.style.wide_font.set(text.upper()).repeat(2, axis=0)
        self.add(coloured(bits if self.small else bits.repeat(2, axis=1), paper, colour))


def coloured(bits: Bits, paper: int, ink: int) -> Frame:
    return bits * np.uint8(paper ^ ink) ^ np.uint8(paper)


def lettered(bits: Bits, paper: int, ink: int) -> Frame:
    """As the Atari colours its text."""
    return coloured(bits, paper & ~1, ink_on(paper, ink))


def padded(
    picture: Frame, rows: tuple[int, int], columns: tuple[int, int] = (0, 0), colour: int = 0
) -> Frame:
    """With margins before and after. For a line of text, `np.pad` takes ten times as long."""
    height, width = picture.shape
    whole = np.full((height + sum(rows), width + sum(columns)), colour, np.uint8)
    whole[rows[0] : rows[0] + height, columns[0] : columns[0] + width] = picture
    return whole


@lru_cache(maxsize=64)  # most frames have the lines of the last
def _line(font: Font, text: str, paper: int, ink: int) -> Frame:
    return lettered(font.set(marked_up(text)), paper, ink)
