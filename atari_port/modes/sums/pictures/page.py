"""The picture of Sums: the tower, the answer, the score and the keypad, over a battlefield."""

from dataclasses import dataclass

from atari_port.core import Screen
from atari_port.kit.rules.look import notes_on
from atari_port.modes.sums.pictures.brush import GOLD, GREY, PALE, RED, SLATE, Brush, paper_of
from atari_port.modes.sums.rules.art import SHEET
from atari_port.modes.sums.rules.figures import Figures
from atari_port.modes.sums.rules.scene import (
    BLOCK_HEIGHT,
    GROUND,
    TOWER_LEFT,
    TOWER_WIDTH,
    SumsNotes,
)
from atari_port.video import BattlePage
from atari_port.video.areas import Rect, field_of
from atari_port.video.canvas import Canvas
from atari_port.video.colours import BLACK, WHITE

KEYPAD = (("7", "8", "9"), ("4", "5", "6"), ("1", "2", "3"), ("Del", "0", "OK"), ("Menu", "Bomb"))

_KEYPAD_LEFT, _KEYPAD_TOP, _KEYPAD_WIDTH, _KEY_HEIGHT = 234, 55, 84, 25
_LEFT_WIDTH = TOWER_LEFT - 6
_WALL, _WOOD, _NEWS = 0x24, 0x14, 0xCC
_DANGER = 2  # the top line blinks when there is room for no more sums than this
_BLINK_FRAMES = 16


@dataclass(frozen=True)
class SumsPage:
    figures: Figures
    screen: Screen
    tick: int = 0
    cursor: str | None = None  # the key that a stick has selected
    best: int = 0  # the player's own score to beat

    def draw(self, canvas: Canvas) -> None:
        BattlePage(self.screen).draw(canvas)
        scene, brush = SumsNotes.unpack(notes_on(self.screen)), Brush(canvas)
        self._draw_tower(brush, scene)
        _draw_score(brush, scene, self.figures.answers_per_multiplier)
        if not scene.is_over:
            _draw_speech(brush, scene, self._is_in_danger(scene))
        self._draw_keypad(brush, scene)
        SHEET.draw(field_of(canvas.frame, canvas.style.view), self.screen, canvas.style.view)

    def _is_in_danger(self, scene: SumsNotes) -> bool:
        return len(scene.blocks) >= self.figures.tower_height - _DANGER

    def _draw_tower(self, brush: Brush, scene: SumsNotes) -> None:
        brim = GROUND - self.figures.tower_height * BLOCK_HEIGHT
        brush.darken(Rect(TOWER_LEFT, brim, TOWER_WIDTH, GROUND - brim))
        for left in (TOWER_LEFT - 4, TOWER_LEFT + TOWER_WIDTH):
            for course, top in enumerate(range(brim, GROUND, 5)):
                brush.fill(Rect(left, top, 4, 5), _WALL + course % 2 * 2)
        blinks = self._is_in_danger(scene) and not brush.canvas.style.reduced_flashing
        colour = WHITE if blinks and self.tick // _BLINK_FRAMES % 2 else RED + 2
        for left in range(TOWER_LEFT + 2, TOWER_LEFT + TOWER_WIDTH, 8):
            brush.fill(Rect(left, brim - 2, 4, 2), colour)
        for text, top, is_answered in scene.blocks:
            place = Rect(TOWER_LEFT, top, TOWER_WIDTH, BLOCK_HEIGHT)
            if is_answered:
                brush.plate(place, text, GOLD, BLACK)
            elif not text:
                _draw_crate(brush, place)
            elif _is_told(text):
                brush.plate(place, text, PALE, BLACK)
            else:
                brush.plate(place, text, paper_of(text))

    def _draw_keypad(self, brush: Brush, scene: SumsNotes) -> None:
        def line(top: int) -> Rect:
            return Rect(_KEYPAD_LEFT, top, _KEYPAD_WIDTH, 10)

        if scene.score > self.best > 0:
            brush.write(line(2), "New best!", GOLD)
        elif self.best:
            brush.write(line(2), "Your best", PALE)
            brush.write(line(12), str(self.best), WHITE)
        brush.write(line(26), f"Bombs: {scene.bombs}", PALE)
        for row, keys in enumerate(KEYPAD):
            width = _KEYPAD_WIDTH // len(keys)
            for column, key in enumerate(keys):
                left, top = _KEYPAD_LEFT + column * width, _KEYPAD_TOP + row * _KEY_HEIGHT
                colours = (SLATE, WHITE)
                if key == "Bomb":
                    colours = (RED, WHITE) if scene.bombs else (SLATE, GREY)
                brush.button(Rect(left, top, width, _KEY_HEIGHT), key, key == self.cursor, *colours)


def _is_told(text: str) -> bool:
    return "=" in text


def _draw_crate(brush: Brush, place: Rect) -> None:
    """Three planks and two battens."""
    left, top, width, height = place
    brush.plate(place, "", _WOOD)
    for gap in (6, 13):
        brush.fill(Rect(left + 2, top + gap, width - 4, 1), _WOOD - 2)
    for batten in (left + 14, left + width - 22):
        brush.fill(Rect(batten, top + 1, 6, height - 2), _WOOD + 2)


def _line(top: int, height: int = 10) -> Rect:
    """Left of the tower."""
    return Rect(2, top, _LEFT_WIDTH - 2, height)


def _draw_score(brush: Brush, scene: SumsNotes, steps: int) -> None:
    brush.write(_line(2), "Score", PALE)
    brush.write_large(_line(12, 20), str(scene.score), WHITE)
    brush.write_large(_line(34, 20), f"x{scene.multiplier}", GOLD)
    for step in range(steps):
        is_done = step < steps - scene.streak_left
        brush.fill(Rect(10 + step * 8, 56, 6, 4), GOLD if is_done else SLATE)


def _draw_speech(brush: Brush, scene: SumsNotes, is_in_danger: bool) -> None:
    """The news or some advice, over the number that is being typed."""
    if scene.news:
        figure, remark = scene.news
        brush.write_large(_line(68, 20), figure, _NEWS)
        brush.write(_line(90), remark, _NEWS if figure else WHITE)
    elif is_in_danger and scene.bombs:
        brush.write(_line(90), "Use a bomb!", GOLD)
    elif any(_is_told(text) and not is_answered for text, _, is_answered in scene.blocks):
        brush.write(_line(90), "Type it in", WHITE)
    paper, ink = (RED, WHITE) if scene.is_wrong else (WHITE, BLACK if scene.typed else GREY)
    brush.plate(Rect(16, 106, 64, 30), scene.typed or "?", paper, ink)
    for step in range(3):  # the tail of the tank's speech bubble
        brush.fill(Rect(40, 134 + step * 3, 10 - step * 4, 3), paper)
