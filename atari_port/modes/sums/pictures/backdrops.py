"""What stands behind the choices before a game, and behind the result after it."""

from collections.abc import Sequence
from dataclasses import dataclass

from atari_port.core import WIDTH, Screen
from atari_port.modes.sums.pictures.brush import GOLD, PAPERS, RED, Brush
from atari_port.modes.sums.rules.art import SHEET
from atari_port.modes.sums.rules.problems import Problem
from atari_port.modes.sums.rules.scene import BLOCK_HEIGHT, GROUND
from atari_port.video import BattlePage
from atari_port.video.areas import PLAYFIELD, Rect
from atari_port.video.canvas import Canvas
from atari_port.video.colours import BLACK, WHITE

_ANSWER_ROWS, _ANSWERS_TOP = 6, -14
_LONGEST_IN_THREES = len("12x12=144")


@dataclass(frozen=True)
class SumsTitlePage:
    screen: Screen  # of a game, for its hill and its tank

    def draw(self, canvas: Canvas) -> None:
        brush, papers = _over(BattlePage(self.screen, sprites=SHEET), canvas), [*PAPERS.values()]
        for number, letter in enumerate("SUMS"):
            place = Rect(72 + number * 44, -26 + number % 2 * 4, 44, 28)
            brush.plate(place, "", (*papers, RED)[number])
            bits = canvas.style.wide_font.set(letter).astype(bool).repeat(2, axis=0)
            brush.stamp(place, bits.repeat(2 // canvas.style.view.pixel_width, axis=1), WHITE)
        for number, text in enumerate(("7+5", "20-8", "3x4")):
            place = Rect(88 + number * 76, GROUND - BLOCK_HEIGHT, 76, BLOCK_HEIGHT)
            brush.plate(place, text, papers[number])


@dataclass(frozen=True)
class AnswersPage:
    """Sums with their answers. It leaves the foot of the picture to a box."""

    screen: Screen
    problems: Sequence[Problem]  # of which the first are shown, if there is no room for all

    def draw(self, canvas: Canvas) -> None:
        brush = _over(BattlePage(self.screen), canvas)
        is_narrow = all(len(problem.solved) <= _LONGEST_IN_THREES for problem in self.problems)
        columns = 3 if is_narrow and len(self.problems) > 2 * (_ANSWER_ROWS - 2) else 2
        shown, width = self.problems[: columns * _ANSWER_ROWS], WIDTH // columns
        count = f" ({len(shown)} of {len(self.problems)})" * (len(shown) < len(self.problems))
        heading = f"The answers{count}" if shown else "Nothing was missed"
        brush.write(Rect(0, _ANSWERS_TOP - 13, WIDTH, 10), heading, GOLD)
        for number, problem in enumerate(shown):
            row, column = divmod(number, columns)
            place = Rect(column * width, _ANSWERS_TOP + row * BLOCK_HEIGHT, width, BLOCK_HEIGHT)
            brush.plate(place, problem.solved, PAPERS[problem.operation])


def _over(field: BattlePage, canvas: Canvas) -> Brush:
    """Draw the field without its status lines."""
    field.draw(canvas)
    canvas.frame[: PLAYFIELD[canvas.style.view].top] = BLACK
    return Brush(canvas, covers_status=True)
