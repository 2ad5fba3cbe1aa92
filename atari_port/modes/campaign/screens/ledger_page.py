"""How a ledger is drawn."""

import textwrap
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from atari_port.ui.host import Callback
from atari_port.video import Point, Row
from atari_port.video.canvas import Canvas, coloured
from atari_port.video.colours import BLACK, WHITE
from atari_port.video.font import LETTER_HEIGHT, LINE_LETTERS

ROWS = 11  # of the list that are in view
PICTURE_HEIGHT = 40
GOLD, GREY, GREEN, RED, SKY = 0x1C, 0x06, 0xCA, 0x3A, 0x9A

_INK, _BAR, _CURSOR = 0x0C, 0x82, 0x1A
_ABOUT_ROWS = 3

Picture = Callable[[Canvas, int], None]  # is given the row of its top


class Line(NamedTuple):
    label: str  # what follows a tab is set flush right
    choose: Callback | None = None
    about: str = ""  # up to three rows
    ink: int = _INK
    picture: Picture | None = None  # in place of the sheet's, while the line is selected


class Sheet(NamedTuple):
    title: str
    lines: Sequence[Line]
    picture: Picture | None = None
    heading: str = ""  # over the list, where there are no tabs
    text: str = ""  # a paragraph over a list that is short enough to leave it room


class Tab(NamedTuple):
    """The mouse's target."""

    number: int


@dataclass(frozen=True)
class LedgerPage:
    sheet: Sheet
    tabs: Sequence[str]
    tab: int
    cursor: int
    first: int
    problem: str

    def draw(self, canvas: Canvas) -> None:
        selected, leading = self.sheet.lines[self.cursor], 0 if canvas.small else 2
        self.draw_title(canvas)
        if picture := selected.picture or self.sheet.picture:
            picture(canvas, canvas.top)
        canvas.skip(PICTURE_HEIGHT + 2 + leading)
        self._draw_tabs(canvas)
        canvas.skip(2)
        top = canvas.top
        prose = textwrap.wrap(self.sheet.text, LINE_LETTERS - 2)
        for row in prose + [""] * (0 < len(prose) < ROWS - len(self.sheet.lines)):
            _row(canvas, _spread(row), WHITE)
            canvas.skip(leading)
        self._draw_list(canvas, leading)
        canvas.top = top + ROWS * (LETTER_HEIGHT + leading) + 2
        self._draw_about(canvas)

    def draw_title(self, canvas: Canvas) -> None:
        canvas.frame[: canvas.foot] = BLACK
        canvas.top = 1 if canvas.small else 12
        _row(canvas, _spread(self.sheet.title), WHITE, _BAR)
        canvas.skip(4, small=2)

    def draw_selected(self, canvas: Canvas) -> None:
        """For a page that shows no list."""
        _row(canvas, _spread(self.sheet.lines[self.cursor].label), BLACK, _CURSOR)
        self._draw_about(canvas)

    def _draw_about(self, canvas: Canvas) -> None:
        text = self.problem or self.sheet.lines[self.cursor].about
        rows = [row for line in text.split("\n") for row in textwrap.wrap(line, LINE_LETTERS - 2)]
        for row in (*rows, *[""] * _ABOUT_ROWS)[:_ABOUT_ROWS]:
            _row(canvas, _spread(row), RED + 2 if self.problem else SKY + 2, _BAR - 2)

    def _draw_tabs(self, canvas: Canvas) -> None:
        if len(self.tabs) == 1:
            _row(canvas, _spread(self.sheet.heading), GOLD, 0x02 if self.sheet.heading else BLACK)
            return
        text = " ".join(self.tabs)
        start = (LINE_LETTERS - len(text)) // 2
        _row(canvas, f"←{text.center(LINE_LETTERS - 2)}→", GREY + 2, 0x02)
        for number, name in enumerate(self.tabs):
            canvas.mark_letters(Tab(number), start, len(name))
            if number == self.tab:
                write(canvas, name, start, canvas.last.top, BLACK, _CURSOR)
            start += len(name) + 1

    def _draw_list(self, canvas: Canvas, leading: int) -> None:
        lines, last = self.sheet.lines, self.first + ROWS - 1
        for number, line in list(enumerate(lines))[self.first : last + 1]:
            is_selected = number == self.cursor
            _row(canvas, _spread(line.label), *((BLACK, _CURSOR) if is_selected else (line.ink,)))
            canvas.mark(Row(number))
            for edge, arrow, step in ((self.first, "↑", -1), (last, "↓", 1)):
                if number == edge and number + step in range(len(lines)):
                    write(canvas, arrow, LINE_LETTERS - 1, canvas.last.top, GOLD)
            canvas.skip(leading)


def write(canvas: Canvas, text: str, column: int, top: int, ink: int, paper: int = BLACK) -> None:
    font = canvas.style.font
    left = (canvas.style.view.width - LINE_LETTERS * font.width) // 2 + column * font.width
    if text:
        canvas.put(coloured(font.set(text), paper, ink), Point(left, top))


def _row(canvas: Canvas, text: str, ink: int, paper: int = BLACK) -> None:
    canvas.add(coloured(canvas.style.font.set(text), paper, ink))


def _spread(text: str) -> str:
    left, _, right = text.partition("\t")
    room = LINE_LETTERS - 2 - len(right)
    return f" {left:<{room}.{room}}{right} "
