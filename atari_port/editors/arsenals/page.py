"""The arsenal editor's picture: a list of wares, and beside it the figures of one."""

import textwrap
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

import numpy as np

from atari_port.video import Row
from atari_port.video.canvas import Canvas, coloured
from atari_port.video.colours import BLACK, TEXT_INK, WHITE
from atari_port.video.font import LINE_LETTERS, inverse, marked_up

SECTIONS = ("weapons", "items", "armour")
ROWS = 16

_LIST_LETTERS = 17
_SHEET_LETTERS = LINE_LETTERS - _LIST_LETTERS
_ABOUT_ROWS = 3
_ACTIVE, _IDLE = (0x72, WHITE), (0x70, 0x0A)  # paper and ink
_HEADING = 0x74


class Tab(NamedTuple):
    """This and the next are the mouse's targets."""

    number: int


class Cell(NamedTuple):
    number: int  # of the line
    step: int = 0  # -1 and 1 are its arrows


class Line(NamedTuple):
    label: str
    value: str = ""
    has_arrows: bool = False


@dataclass(frozen=True)
class ArsenalPage:
    heading: str
    section: int
    names: tuple[str, ...]
    row: int
    offset: int
    lines: tuple[Line, ...]
    line: int | None  # None while the cursor is in the list
    about: str
    keys: str

    def draw(self, canvas: Canvas) -> None:
        canvas.skip(8, small=0)
        canvas.line(self.heading.center(LINE_LETTERS), _HEADING, WHITE)
        canvas.skip(4, small=0)
        self._draw_tabs(canvas)
        canvas.skip(2, small=0)
        names = list(enumerate(self.names))[self.offset : self.offset + ROWS]
        for place, name, line in zip_longest(range(ROWS), names, self.lines):
            self._draw_row(canvas, place, name, line)
        canvas.skip(4, small=3)
        about = textwrap.wrap(self.about, LINE_LETTERS, max_lines=_ABOUT_ROWS)
        for text in (*about, *[""] * (_ABOUT_ROWS - len(about))):
            canvas.line(text.ljust(LINE_LETTERS), BLACK, WHITE)
        canvas.skip(3)
        canvas.line("" if canvas.pointer else self.keys, BLACK, TEXT_INK)

    def _draw_tabs(self, canvas: Canvas) -> None:
        labels = [f" {section.capitalize()} " for section in SECTIONS]
        lit = (inverse(one) if number == self.section else one for number, one in enumerate(labels))
        above, below = self.offset > 0, self.offset + ROWS < len(self.names)
        more = f"{'↑' * above}{'↓' * below} more" if above or below else ""
        canvas.line("".join(lit) + more.rjust(LINE_LETTERS - len("".join(labels))), BLACK, WHITE)
        for number, label in enumerate(labels):
            if canvas.mark_letters(Tab(number), len("".join(labels[:number])), len(label)):
                canvas.light_up()

    def _draw_row(
        self, canvas: Canvas, place: int, name: tuple[int, str] | None, line: Line | None
    ) -> None:
        left = marked_up(f" {name[1]}" if name else "").ljust(_LIST_LETTERS)
        right = _spread(line or Line(""), place == self.line or bool(canvas.pointer))
        halves = (
            (inverse(left) if name and name[0] == self.row else left, self.line is None),
            (inverse(right) if place == self.line else right, self.line is not None),
        )
        leading = ((0, 0 if canvas.small else 2), (0, 0))
        strips = [
            coloured(np.pad(canvas.style.font.set(text), leading), *_colours(is_active))
            for text, is_active in halves
        ]
        canvas.add(np.hstack(strips))
        targets = [(Row(name[0]), 0, _LIST_LETTERS)] if name else []
        cells = [(Cell(place), _LIST_LETTERS, _SHEET_LETTERS)] if line else []
        if line and line.has_arrows:
            cells += [(Cell(place, -1), LINE_LETTERS - 9, 2), (Cell(place, 1), LINE_LETTERS - 2, 2)]
        for target, first, count in (*targets, *cells):
            if canvas.mark_letters(target, first, count):
                canvas.light_up()


def _colours(is_active: bool) -> tuple[int, int]:
    paper, ink = _ACTIVE if is_active else _IDLE
    return paper, paper & 0xF0 | ink


def _spread(line: Line, shows_arrows: bool) -> str:
    value = marked_up(line.value)
    value = f"←{value:>6}→" if line.has_arrows and shows_arrows else f"{value} "
    room = _SHEET_LETTERS - len(value)
    return f" {line.label}"[:room].ljust(room) + value
