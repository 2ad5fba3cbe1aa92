"""Boxes and hints, which are drawn over a page."""

import textwrap
from dataclasses import dataclass
from enum import Enum

import numpy as np

from atari_port.video.canvas import Canvas, coloured
from atari_port.video.colours import BLACK, TEXT_INK
from atari_port.video.font import LETTER_HEIGHT, inverse, marked_up
from atari_port.video.view import Frame

BOX_COLUMNS = 38
BOX_ROWS = 18  # lines of a box that are in view at once

_PAPER, _INK, _TITLE_INK, _FOOTER_INK, _EDGE = 0x70, 0x0C, 0x1E, 0x7A, 0x78
_GAP = 3
_FOOTER_ROWS = 2


class Place(Enum):
    CENTRE = "centre"
    BOTTOM = "bottom"


@dataclass(frozen=True)
class Hint:
    """One unframed line at the foot of the picture, marked up as in a Box."""

    text: str

    def draw(self, canvas: Canvas) -> None:
        canvas.top = canvas.style.view.height - LETTER_HEIGHT
        canvas.line(f" {_fitted(marked_up(self.text))} ", BLACK, TEXT_INK)


@dataclass(frozen=True)
class Box:
    """A framed text or list over a page.

    In any text, `{Tab}` is shown in inverse video and ←↑↓→ are arrows. What follows a tab is set
    flush right. A line longer than BOX_COLUMNS wraps, or with a cursor is cut. A list longer than
    BOX_ROWS scrolls to keep its cursor in view; a text starts at line `offset`.
    """

    lines: tuple[str, ...]
    title: str = ""
    footer: str = ""
    cursor: int | None = None
    offset: int = 0
    place: Place = Place.CENTRE

    def draw(self, canvas: Canvas) -> None:
        rows, title = _rows(self), _fitted(marked_up(self.title))
        footer = _wrapped(marked_up(self.footer))[:_FOOTER_ROWS] if self.footer else []
        width = max(map(len, [*rows, title, *footer, " "]))
        rows = [_spread(row, width) for row in rows] or [""]
        rows = [inverse(row) if place == self.cursor else row for place, row in enumerate(rows)]
        last = last_offset(self)
        first = min(
            max(self.offset if self.cursor is None else self.cursor - BOX_ROWS // 2, 0), last
        )

        sections = (
            ([title] if title else [], _TITLE_INK),
            (rows[first : first + BOX_ROWS], _INK),
            (footer, _FOOTER_INK),
        )
        text = np.vstack([_section(canvas, lines, width, ink) for lines, ink in sections if lines])
        picture = _framed(canvas, text, scrolls=last > 0)
        if first > 0:
            _mark_more(canvas, picture[:LETTER_HEIGHT], "↑")
        if first < last:
            _mark_more(canvas, picture[-LETTER_HEIGHT:], "↓")

        spare = canvas.style.view.height - len(picture)
        canvas.top = spare // 2 if self.place is Place.CENTRE else max(spare - _GAP, 0)
        canvas.add(picture)


def last_offset(box: Box) -> int:
    """How far a text can be scrolled."""
    return max(len(_rows(box)) - BOX_ROWS, 0)


def _section(canvas: Canvas, lines: list[str], width: int, ink: int) -> Frame:
    leading = ((0, 0 if canvas.small else 1), (0, 0))
    bits = np.vstack([np.pad(canvas.style.font.set(line.center(width)), leading) for line in lines])
    return coloured(np.pad(bits, ((_GAP, 0), (0, 0))), _PAPER, ink)


def _framed(canvas: Canvas, text: Frame, scrolls: bool) -> Frame:
    room_for_arrows = _GAP if scrolls else 0
    margins = (room_for_arrows, _GAP + room_for_arrows), ((1, 2) if canvas.small else (4, 4))
    inside = np.pad(text, margins, constant_values=_PAPER)
    return np.pad(np.pad(inside, 1, constant_values=_EDGE), 1, constant_values=BLACK)


def _mark_more(canvas: Canvas, edge: Frame, arrow: str) -> None:
    bits = canvas.style.font.set(arrow)
    edge[:, -_GAP - bits.shape[1] : -_GAP] = coloured(bits, _PAPER, _TITLE_INK)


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
