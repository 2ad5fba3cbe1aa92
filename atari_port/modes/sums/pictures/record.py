"""A player's record: a chart of the facts for each operation, and the latest games."""

import time
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from atari_port.core import WIDTH
from atari_port.modes.sums.pictures.brush import GOLD, GREY, PALE, PAPERS, SLATE, Brush, Mask
from atari_port.modes.sums.rules.figures import Operation
from atari_port.modes.sums.storage.facts import SIDES, Grasp, chart_sum, charted, known
from atari_port.modes.sums.storage.pupil import Played, Pupil
from atari_port.video import View
from atari_port.video.areas import Rect
from atari_port.video.canvas import Canvas
from atari_port.video.colours import BLACK, WHITE
from atari_port.video.sprites import SpriteSheet

GAMES, BACK = "Games", "Back"
TABS = (*(operation.value for operation in Operation), GAMES, BACK)

_SIGNS = SpriteSheet(Path(__file__).with_name("signs.txt").read_text(encoding="utf-8"))
_TABS_TOP, _TAB_HEIGHT = -16, 20
_CHART_TOP, _CELL_WIDTH, _CELL_HEIGHT = 7, 18, 13
_KEY_LEFT, _FOOT_TOP = 238, 177
_GAMES_SHOWN = 13
_SUBTRACTION_ADVICE = "Row: taken away. Column: the answer."


class Cell(NamedTuple):
    """Both count from 1."""

    row: int
    column: int


class _Style(NamedTuple):
    word: str
    meaning: str
    paper: int
    ink: int


_STYLES = {
    Grasp.KNOWN: _Style("Known", "Right twice running", 0xC4, 0xEE),
    Grasp.LEARNING: _Style("Learning", "Right the last time", 0x74, WHITE),
    Grasp.MISSED: _Style("Missed", "It will come back", 0x32, WHITE),
    None: _Style("Not yet", "Not marked yet", 0x02, GREY),
}


@dataclass(frozen=True)
class RecordPage:
    pupil: Pupil
    tab: str  # that is showing
    cursor: str | Cell  # a tab or a fact

    def draw(self, canvas: Canvas) -> None:
        brush, width = Brush(canvas, covers_status=True), WIDTH // len(TABS)
        for number, tab in enumerate(TABS):
            place = Rect(number * width, _TABS_TOP, width, _TAB_HEIGHT)
            brush.button(place, tab, tab == self.cursor, GREY if tab == self.tab else SLATE - 2)
        if self.tab == GAMES:
            heading = f"{self.pupil.name}: the latest games"
            self._draw_games(brush)
        else:
            facts = charted(operation := Operation(self.tab))
            count = len(known(self.pupil.facts).intersection(facts))
            heading = f"{self.pupil.name}: {count} of {len(facts)} facts known"
            self._draw_chart(brush, operation)
            self._draw_key(brush, operation)
        brush.write(Rect(0, _TABS_TOP - 13, WIDTH, 10), heading, GOLD)

    def _grasp(self, operation: Operation, cell: Cell) -> Grasp | None:
        return self.pupil.facts.get(str(chart_sum(operation, *cell).fact))

    def _draw_chart(self, brush: Brush, operation: Operation) -> None:
        numbers = range(1, SIDES[operation] + 1)
        for number in numbers:
            row = [Cell(number, column) for column in numbers]
            grasps = [self._grasp(operation, cell) for cell in row]
            is_whole = set(grasps) == {Grasp.KNOWN}
            paper = PAPERS[operation] - number % 2 * 2
            _draw_label(brush, Cell(0, number), paper, WHITE)
            _draw_label(brush, Cell(number, 0), *((GOLD, BLACK) if is_whole else (paper, WHITE)))
            for cell, grasp in zip(row, grasps, strict=True):
                brush.canvas.mark(cell, brush.in_view(_place_of(cell)))
                _draw_sign(brush, _place_of(cell), grasp, is_lit=cell == self.cursor)
        if isinstance(self.cursor, Cell):
            solved = chart_sum(operation, *self.cursor).solved
            brush.plate(Rect(0, _FOOT_TOP, 126, 19), solved, PAPERS[operation])
            meaning = _STYLES[self._grasp(operation, self.cursor)].meaning
            brush.write(Rect(130, _FOOT_TOP, WIDTH - 130, 19), meaning, WHITE)
        else:
            is_subtraction = operation is Operation.SUBTRACT
            advice = _SUBTRACTION_ADVICE if is_subtraction else "Choose a square to see its sum."
            brush.write(Rect(0, _FOOT_TOP, WIDTH, 19), advice, PALE)

    def _draw_key(self, brush: Brush, operation: Operation) -> None:
        grasps = [self.pupil.facts.get(fact) for fact in charted(operation)]
        for number, (grasp, style) in enumerate(_STYLES.items()):
            top, width = _CHART_TOP + 8 + number * 40, WIDTH - _KEY_LEFT
            brush.write(Rect(_KEY_LEFT, top, width, 10), style.word, PALE)
            _draw_sign(brush, Rect(_KEY_LEFT + 12, top + 14, _CELL_WIDTH, _CELL_HEIGHT), grasp)
            brush.write_large(
                Rect(_KEY_LEFT + 34, top + 11, 40, 18), str(grasps.count(grasp)), WHITE
            )

    def _draw_games(self, brush: Brush) -> None:
        games = self.pupil.games[::-1][:_GAMES_SHOWN]
        lines = [_columns("Day", "Pace", "Right", "Wrong", "Secs", "Score"), *map(_line_of, games)]
        for number, line in enumerate(lines if games else ["No game has been played yet."]):
            place = Rect(0, _CHART_TOP + 3 + number * 12, WIDTH, 12)
            if number % 2:
                brush.fill(place, SLATE - 2)
            brush.write(place, line, WHITE if number else GOLD)
        if games:
            brush.write(Rect(0, _FOOT_TOP + 2, WIDTH, 17), "Secs: the time for each answer", PALE)


def _place_of(cell: Cell) -> Rect:
    top = _CHART_TOP + cell.row * _CELL_HEIGHT
    return Rect(cell.column * _CELL_WIDTH, top, _CELL_WIDTH, _CELL_HEIGHT)


def _tile(brush: Brush, place: Rect, colour: int) -> Rect:
    """Return the part of the place that it covers."""
    brush.tile(place, colour)
    return place._replace(width=place.width - 2, height=place.height - 1)


def _draw_label(brush: Brush, cell: Cell, paper: int, ink: int) -> None:
    brush.write(_tile(brush, _place_of(cell), paper), str(max(cell)), ink)


def _draw_sign(brush: Brush, place: Rect, grasp: Grasp | None, is_lit: bool = False) -> None:
    style = _STYLES[grasp]
    tile = _tile(brush, place, WHITE if is_lit else style.paper)
    if grasp:
        brush.stamp(tile, _sign(grasp, brush.canvas.style.view), BLACK if is_lit else style.ink)


@cache
def _sign(grasp: Grasp, view: View) -> Mask:
    return _SIGNS.picture(_SIGNS.number(grasp.value), view, WHITE, False)[1]


def _line_of(game: Played) -> str:
    day = time.strftime("%d %b", time.localtime(game.when))
    each = f"{game.seconds / max(game.right + game.wrong, 1):.1f}"
    return _columns(day, game.pace.value, game.right, game.wrong, each, game.points)


def _columns(*cells: object) -> str:
    return "{:6} {:8}{:>6}{:>6}{:>6}{:>6}".format(*cells)
