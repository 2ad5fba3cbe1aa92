"""Boxes and hints, which are drawn over a page."""

import math
import textwrap
from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

import numpy as np

from atari_port.core import Point
from atari_port.video.areas import PLAYFIELD, Rect
from atari_port.video.buttons import BUTTON_HEIGHT, Button, buttons_width, draw_buttons
from atari_port.video.canvas import Canvas, coloured, padded
from atari_port.video.colours import BLACK, TEXT_INK
from atari_port.video.font import LETTER_HEIGHT, inverse, marked_up
from atari_port.video.view import Frame

BOX_COLUMNS = 38
BOX_ROWS = 18  # lines of a box that are in view at once, if it has no buttons

_PAPER, _INK, _TITLE_INK, _FOOTER_INK, _EDGE = 0x70, 0x0C, 0x1E, 0x7A, 0x78
_GAP, _BORDER = 3, 2
_BUTTON_PITCH = BUTTON_HEIGHT + 1
_FOOTER_ROWS = 2  # and as many more as the lines leave free
_NOT_MARKUP = str.maketrans(
    "{}\t", "\N{FULLWIDTH LEFT CURLY BRACKET}\N{FULLWIDTH RIGHT CURLY BRACKET} "
)


class Place(Enum):
    HEAD = "head"  # of the picture, for a long box that must leave the ground in view
    TOP = "top"  # of the playfield, so that the ground stays in view
    CENTRE = "centre"
    BOTTOM = "bottom"


class Row(NamedTuple):
    """The mouse's target on a line of a list."""

    number: int


class BoxPart(Enum):
    """The mouse's other targets in a box."""

    FRAME = ""
    MORE_ABOVE = "↑"
    MORE_BELOW = "↓"


@dataclass(frozen=True)
class Hint:
    """One unframed line at the foot of the picture, marked up as in a Box."""

    text: str

    def draw(self, canvas: Canvas) -> None:
        canvas.top = canvas.foot - LETTER_HEIGHT
        canvas.line(f" {_fitted(marked_up(self.text))} ", BLACK, TEXT_INK)


@dataclass(frozen=True)
class Box:
    """A framed text or list over a page.

    In any text, `{Tab}` is shown in inverse video and ←↑↓→ are arrows. What follows a tab is set
    flush right. A line longer than BOX_COLUMNS wraps, or with a cursor is cut. More lines than
    BOX_ROWS are shown from line `offset` on, or from as near it as keeps the cursor in view.
    """

    lines: tuple[str, ...]
    title: str = ""
    footer: str = ""
    cursor: int | None = None
    offset: int = 0
    place: Place = Place.CENTRE
    buttons: tuple[tuple[Button, ...], ...] = ()  # rows of them, under the footer
    footer_rows: int = 0  # at least

    @property
    def first(self) -> int:
        """The first line that is in view."""
        first = self.offset
        if self.cursor is not None:
            first = min(max(first, self.cursor - _rows_in_view(self) + 1), self.cursor)
        return min(max(first, 0), last_offset(self))

    def draw(self, canvas: Canvas) -> None:
        rows, title = _rows(self), _fitted(marked_up(self.title))
        room = _rows_in_view(self)
        footer = _wrapped(marked_up(self.footer)) if self.footer else []
        footer = footer[: _FOOTER_ROWS + max(room - max(len(rows), 1), 0)]
        footer += [""] * (self.footer_rows - len(footer))
        spans = [buttons_width(canvas, row) // canvas.style.font.width for row in self.buttons]
        width = max(*map(len, [*rows, title, *footer]), *spans, 1)
        rows = [_spread(row, width) for row in rows] or [""]
        rows = [inverse(row) if place == self.cursor else row for place, row in enumerate(rows)]
        first, last = self.first, last_offset(self)
        rows = rows[first : first + room]

        head = _section(canvas, [title] if title else [], width, _TITLE_INK)
        body = _section(canvas, rows, width, _INK)
        foot = _section(canvas, footer, width, _FOOTER_INK)
        keys = np.full((_buttons_height(self), body.shape[1]), _PAPER, np.uint8)
        picture = _framed(canvas, np.vstack([head, body, foot, keys]), scrolls=last > 0)
        spare = canvas.style.view.height - len(picture)
        is_central = self.place is Place.CENTRE
        canvas.top = spare // 2 if is_central else max(canvas.foot - len(picture) - _GAP, 0)
        if self.place is Place.TOP:
            canvas.top = min(PLAYFIELD[canvas.style.view].top, spare)
        elif self.place is Place.HEAD:
            canvas.top = 0
        canvas.add(picture)
        canvas.mark(BoxPart.FRAME)

        frame, pitch = canvas.last, (len(body) - _GAP) // len(rows)
        top = frame.top + _BORDER + (_GAP if last else 0) + len(head) + _GAP
        for row in range(len(rows)) if self.cursor is not None else ():
            canvas.mark(Row(first + row), Rect(frame.left, top + row * pitch, frame.width, pitch))
        top += len(body) + len(foot)
        for row, buttons in enumerate(self.buttons):
            left = (canvas.style.view.width - buttons_width(canvas, buttons)) // 2
            draw_buttons(canvas, buttons, Point(left, top + row * _BUTTON_PITCH))
        if first > 0:
            _mark_more(canvas, frame, frame.top, BoxPart.MORE_ABOVE)
        if first < last:
            _mark_more(canvas, frame, frame.top + frame.height - LETTER_HEIGHT, BoxPart.MORE_BELOW)


def literal(text: str) -> str:
    """A name or a path, made safe to stand in marked-up text."""
    return text.translate(_NOT_MARKUP)


def last_offset(box: Box) -> int:
    """How far a text can be scrolled."""
    return max(len(_rows(box)) - _rows_in_view(box), 0)


def _rows_in_view(box: Box) -> int:
    return BOX_ROWS - math.ceil(_buttons_height(box) / LETTER_HEIGHT)


def _buttons_height(box: Box) -> int:
    return len(box.buttons) * _BUTTON_PITCH + _GAP if box.buttons else 0


def _section(canvas: Canvas, lines: list[str], width: int, ink: int) -> Frame:
    if not lines:
        return np.empty((0, canvas.style.font.set(" " * width).shape[1]), np.uint8)
    leading = (0, 0 if canvas.small else 1)
    bits = np.vstack([padded(canvas.style.font.set(line.center(width)), leading) for line in lines])
    return coloured(padded(bits, (_GAP, 0)), _PAPER, ink)


def _framed(canvas: Canvas, text: Frame, scrolls: bool) -> Frame:
    room_for_arrows = _GAP if scrolls else 0
    margins = (room_for_arrows, _GAP + room_for_arrows), ((1, 2) if canvas.small else (4, 4))
    inside = padded(text, *margins, _PAPER)
    return padded(padded(inside, (1, 1), (1, 1), _EDGE), (1, 1), (1, 1), BLACK)


def _mark_more(canvas: Canvas, frame: Rect, top: int, part: BoxPart) -> None:
    bits = canvas.style.font.set(part.value)
    left = frame.left + frame.width - _GAP - bits.shape[1]
    canvas.put(coloured(bits, _PAPER, _TITLE_INK), Point(left, top))
    canvas.mark(part, Rect(frame.left, top, frame.width, LETTER_HEIGHT))


def _rows(box: Box) -> list[str]:
    lines = [marked_up(line) for line in box.lines]
    if box.cursor is not None:
        return [_fitted(line) for line in lines]
    return [row for line in lines for row in _wrapped(line)]


def _wrapped(line: str) -> list[str]:
    if len(line) <= BOX_COLUMNS and "\n" not in line:
        return [line]
    return textwrap.wrap(line.replace("\t", " "), BOX_COLUMNS) or [""]


def _fitted(line: str) -> str:
    """What follows a tab is kept rather than what comes before it."""
    left, tab, right = line.partition("\t")
    return (left[: max(BOX_COLUMNS - len(tab + right), 0)] + tab + right)[:BOX_COLUMNS]


def _spread(row: str, width: int) -> str:
    left, _, right = row.partition("\t")
    return left + right.replace("\t", " ").rjust(width - len(left))
