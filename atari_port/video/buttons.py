"""Buttons, and the pointer that presses them."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from atari_port.core import Point
from atari_port.video.areas import Rect
from atari_port.video.canvas import Canvas, coloured, padded
from atari_port.video.colours import BLACK, WHITE
from atari_port.video.font import LETTER_HEIGHT, NARROW_LETTER, Font
from atari_port.video.view import Frame

BUTTON_HEIGHT = LETTER_HEIGHT + 1

_COLOURS, _LIT_COLOURS = (0x74, WHITE), (0x1C, BLACK)  # paper and ink
_GAP = object()
_WIDE_ARROW = """
    #.......  ##......  #o#.....  #oo#....  #ooo#...  #oooo#..
    #ooooo#.  #oooooo#  #ooo####  #o#o#...  ##.#o#..  ....##..
"""
_NARROW_ARROW = "##...  #o#..  #o#..  #oo#.  #oo#.  #ooo#  #ooo#  #oo#.  #o#o#  ##.#."


class Button(NamedTuple):
    label: str
    target: Hashable
    lit: bool = False  # as it also is under the pointer


def gap(letters: int) -> Button:
    """It takes the room of a button with so long a label, and is not drawn."""
    return Button(" " * letters, _GAP)


@dataclass(frozen=True)
class ButtonBar:
    """A row of buttons at each end of the picture's foot. Hints move up to make room."""

    left: Sequence[Button]
    right: Sequence[Button] = ()

    def draw(self, canvas: Canvas) -> None:
        canvas.foot -= BUTTON_HEIGHT
        draw_buttons(canvas, self.left, Point(0, canvas.foot))
        start = canvas.style.view.width - buttons_width(canvas, self.right)
        draw_buttons(canvas, self.right, Point(start, canvas.foot))


@dataclass(frozen=True)
class Arrow:
    """The pointer."""

    def draw(self, canvas: Canvas) -> None:
        if canvas.pointer:
            art = _NARROW_ARROW if canvas.small else _WIDE_ARROW
            marks = np.array([list(row) for row in art.split()])
            under = canvas.frame[canvas.pointer.y :, canvas.pointer.x :]
            under = under[: len(marks), : marks.shape[1]]
            marks = marks[: len(under), : under.shape[1]]
            under[marks == "#"], under[marks == "o"] = BLACK, WHITE


def buttons_width(canvas: Canvas, buttons: Sequence[Button]) -> int:
    """Each takes a letter more than its label, for its margins and the gap to the next."""
    return sum(len(button.label) + 1 for button in buttons) * canvas.style.font.width


def draw_buttons(canvas: Canvas, buttons: Sequence[Button], start: Point) -> None:
    font, left = canvas.style.font, start.x
    for button in buttons:
        width = buttons_width(canvas, [button])
        if button.target is _GAP:
            left += width
            continue
        is_under_pointer = canvas.mark(button.target, Rect(left, start.y, width, BUTTON_HEIGHT))
        face = _face(font, button.label, width, button.lit or is_under_pointer)
        canvas.put(face, Point(left, start.y))
        left += width


@lru_cache(maxsize=64)
def _face(font: Font, label: str, width: int, is_lit: bool) -> Frame:
    bits = font.set(label)
    spare = width - font.width // NARROW_LETTER - bits.shape[1]
    bits = padded(bits, (0, 1), (spare // 2, spare - spare // 2))
    return coloured(bits, *(_LIT_COLOURS if is_lit else _COLOURS))
