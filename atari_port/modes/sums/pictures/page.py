"""The picture of Sums: the tower, the answer, the score and the keypad, over a battlefield."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from atari_port.core import Screen
from atari_port.kit.rules.look import notes_on
from atari_port.modes.sums.rules.art import SHEET
from atari_port.modes.sums.rules.figures import Figures
from atari_port.modes.sums.rules.scene import (
    BLOCK_HEIGHT,
    GROUND,
    TOWER_LEFT,
    TOWER_WIDTH,
    SumsNotes,
)
from atari_port.video import BattlePage, Frame, Point, View, in_picture
from atari_port.video.areas import PLAYFIELD, Rect
from atari_port.video.canvas import Canvas
from atari_port.video.colours import BLACK, WHITE
from atari_port.video.font import Font

KEYPAD = (("7", "8", "9"), ("4", "5", "6"), ("1", "2", "3"), ("Del", "0", "OK"), ("Menu", "Bomb"))

_KEYPAD_LEFT, _KEYPAD_TOP, _KEYPAD_WIDTH, _KEY_HEIGHT = 234, 55, 84, 25
_LEFT_WIDTH = TOWER_LEFT - 6
_BLOCKS = {"+": 0xC2, "-": 0x72, "x": 0x52}
_GOLD, _RED, _GREY, _WALL, _KEY, _LIT = 0x1C, 0x34, 0x08, 0x24, 0x04, 0x1C
_DANGER = 2  # the top line blinks when there is room for no more sums than this
_BLINK_FRAMES = 16


@dataclass(frozen=True)
class SumsPage:
    figures: Figures
    screen: Screen
    tick: int = 0
    cursor: str | None = None  # the key that a stick has selected

    def draw(self, canvas: Canvas) -> None:
        BattlePage(self.screen).draw(canvas)
        scene, brush = SumsNotes.unpack(notes_on(self.screen)), _Brush(canvas)
        self._draw_tower(brush, scene)
        _draw_score(brush, scene, self.figures.answers_per_multiplier)
        self._draw_keypad(brush, scene)
        left, top, width, height = PLAYFIELD[canvas.style.view]
        field = canvas.frame[top : top + height, left : left + width]
        SHEET.draw(field, self.screen, canvas.style.view)

    def _draw_tower(self, brush: "_Brush", scene: SumsNotes) -> None:
        height = self.figures.tower_height
        brim = GROUND - height * BLOCK_HEIGHT
        for left in (TOWER_LEFT - 4, TOWER_LEFT + TOWER_WIDTH):
            for course, top in enumerate(range(brim, GROUND, 5)):
                brush.fill(Rect(left, top, 4, 5), _WALL + course % 2 * 2)
        blinks = len(scene.blocks) >= height - _DANGER and not brush.canvas.style.reduced_flashing
        colour = WHITE if blinks and self.tick // _BLINK_FRAMES % 2 else _RED + 2
        for left in range(TOWER_LEFT + 2, TOWER_LEFT + TOWER_WIDTH, 8):
            brush.fill(Rect(left, brim - 2, 4, 2), colour)
        for text, top, is_answered in scene.blocks:
            paper = _LIT if is_answered else _BLOCKS[text.strip("0123456789")]
            place = Rect(TOWER_LEFT, top, TOWER_WIDTH, BLOCK_HEIGHT)
            brush.plate(place, text, paper, BLACK if is_answered else WHITE, large=True)

    def _draw_keypad(self, brush: "_Brush", scene: SumsNotes) -> None:
        brush.write(Rect(_KEYPAD_LEFT, 26, _KEYPAD_WIDTH, 10), f"Bombs: {scene.bombs}", _GREY + 4)
        for row, keys in enumerate(KEYPAD):
            width = _KEYPAD_WIDTH // len(keys)
            for column, key in enumerate(keys):
                left, top = _KEYPAD_LEFT + column * width, _KEYPAD_TOP + row * _KEY_HEIGHT
                place = Rect(left, top, width, _KEY_HEIGHT)
                is_lit = brush.canvas.mark(key, brush.in_view(place)) or key == self.cursor
                is_idle = key == "Bomb" and not scene.bombs
                paper = _LIT if is_lit else _RED if key == "Bomb" and not is_idle else _KEY
                ink = BLACK if is_lit else _GREY if is_idle else WHITE
                brush.plate(place, key, paper, ink, large=key.isdigit())


@dataclass(frozen=True)
class SumsTitlePage:
    screen: Screen  # of a game, for its hill and its tank

    def draw(self, canvas: Canvas) -> None:
        BattlePage(self.screen, sprites=SHEET).draw(canvas)
        canvas.frame[: PLAYFIELD[canvas.style.view].top] = BLACK
        brush, papers = _Brush(canvas), list(_BLOCKS.values())
        for number, letter in enumerate("SUMS"):
            place = Rect(72 + number * 44, 2 + number % 2 * 4, 44, 28)
            brush.plate(place, letter, (*papers, _RED)[number] + 2, WHITE, large=True)
        for number, text in enumerate(("7+5", "20-8", "3x4")):
            place = Rect(88 + number * 76, GROUND - BLOCK_HEIGHT, 76, BLOCK_HEIGHT)
            brush.plate(place, text, papers[number], WHITE, large=True)


def _draw_score(brush: "_Brush", scene: SumsNotes, steps: int) -> None:
    def line(top: int, height: int = 10) -> Rect:
        return Rect(2, top, _LEFT_WIDTH - 2, height)

    brush.write(line(2), "Score", _GREY + 4)
    brush.write(line(12, 20), str(scene.score), WHITE, large=True)
    brush.write(line(34, 20), f"x{scene.multiplier}", _GOLD, large=True)
    for step in range(steps):
        is_done = step < steps - scene.streak_left
        brush.fill(Rect(10 + step * 8, 56, 6, 4), _GOLD if is_done else _KEY)
    for (top, large), text in zip(((68, True), (88, False)), scene.news, strict=False):
        brush.write(line(top, 20 if large else 10), text, 0xCC, large)
    paper, ink = (_RED, WHITE) if scene.is_wrong else (WHITE, BLACK if scene.typed else _GREY)
    brush.plate(Rect(16, 106, 64, 30), scene.typed or "?", paper, ink, large=True)
    for step in range(3):  # the tail of the tank's speech bubble
        brush.fill(Rect(40, 134 + step * 3, 10 - step * 4, 3), paper)


@lru_cache(maxsize=128)
def _lettered(font: Font, text: str, large: bool, small_view: bool) -> NDArray[np.bool_]:
    down = 2 if large else 1
    return np.asarray(
        font.set(text).repeat(down, axis=0).repeat(1 if small_view else down, axis=1), bool
    )


@lru_cache(maxsize=512)  # most frames have the places of the last
def _in_view(place: Rect, view: View) -> Rect:
    left, top, width, height = place
    start = in_picture(Point(left, top), view)
    end = in_picture(Point(left + width, top + height), view)
    return Rect(*start, end.x - start.x, end.y - start.y)


class _Brush:
    """Draws in the playfield's pixels, in either view."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self._top = PLAYFIELD[canvas.style.view].top

    def in_view(self, place: Rect) -> Rect:
        return _in_view(place, self.canvas.style.view)

    def fill(self, place: Rect, colour: int) -> None:
        self._area(self.in_view(place))[:] = colour

    def plate(self, place: Rect, text: str, paper: int, ink: int, large: bool) -> None:
        left, top, width, height = self.in_view(place)
        edge = 1 if self.canvas.small else 2
        self._area(Rect(left, top, width - edge, height - 1))[:] = min(paper + 4, paper | 0x0E)
        self._area(Rect(left + edge, top + 1, width - 2 * edge, height - 2))[:] = paper
        self.write(place, text, ink, large)

    def write(self, place: Rect, text: str, ink: int, large: bool = False) -> None:
        if not text:
            return
        style = self.canvas.style
        bits = _lettered(style.wide_font if large else style.font, text, large, self.canvas.small)
        left, top, width, height = self.in_view(place)
        rows, columns = bits.shape
        corner = max(left + (width - columns) // 2, 0), top + (height - rows) // 2
        area = self._area(Rect(*corner, columns, rows))
        np.copyto(area, ink, where=bits[rows - len(area) :, : area.shape[1]])

    def _area(self, rect: Rect) -> Frame:
        """What is above the playfield is cut off."""
        left, top, width, height = rect
        rows = slice(max(top, self._top), max(top + height, self._top))
        return self.canvas.frame[rows, left : left + width]
