"""The picture of a battle. Blocks may outnumber a screen's sprites, so they travel in its notes."""

import json
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from atari_port.core import Screen
from atari_port.kit.rules.look import notes_on
from atari_port.modes.campaign.rules.figures import SQUARE
from atari_port.modes.campaign.rules.scene import BLOCKS, SHEET
from atari_port.video import BattlePage, literal
from atari_port.video.areas import PLAYFIELD
from atari_port.video.canvas import Canvas
from atari_port.video.colours import TEXT_INK, WHITE
from atari_port.video.font import LETTER_HEIGHT, LINE_LETTERS, marked_up
from atari_port.video.marks import YELLOW, Marks
from atari_port.video.sprites import MAX_SPRITES, Sprite, with_sprites

_STATUS_LINES = 3
_STATUS_GAP = 2
_WOUND_LIFT = 20


@dataclass(frozen=True)
class FieldPage:
    screen: Screen
    shows_wounds: bool = True

    def draw(self, canvas: Canvas) -> None:
        notes = _read(notes_on(self.screen))
        BattlePage(self.screen).draw(canvas)
        blocks = [
            Sprite(SHEET.number(name), square * SQUARE, ground - 1 - level * SQUARE, colour)
            for square, ground, stack in notes["stacks"]
            for level, (name, colour) in enumerate(BLOCKS[letter] for letter in stack)
        ]
        for start in range(0, len(blocks), MAX_SPRITES):
            draw_sprites(canvas, with_sprites(self.screen, blocks[start : start + MAX_SPRITES]))
        draw_sprites(canvas, self.screen)
        for number, line in enumerate(notes["status"]):
            draw_status(canvas, number, literal(line), notes["paper"])
        marks = Marks(canvas)
        if streak := notes["streak"]:
            marks.dotted_line(streak[:2], streak[2:], YELLOW, gap=2)
        for x, y, lost in notes["wounds"] if self.shows_wounds else ():
            marks.text(
                f"-{lost}" if lost else "miss", (x, y - _WOUND_LIFT), YELLOW if lost else WHITE
            )


def draw_sprites(canvas: Canvas, screen: Screen) -> None:
    left, top, width, height = PLAYFIELD[canvas.style.view]
    SHEET.draw(canvas.frame[top : top + height, left : left + width], screen, canvas.style.view)


def draw_status(
    canvas: Canvas, number: int, text: str, paper: int, ink: int = TEXT_INK + 2
) -> None:
    """The text is marked up. What follows a tab is set flush right, if there is room for it."""
    left, _, right = marked_up(text).partition("\t")
    right = right if len(left + right) < LINE_LETTERS else ""
    bottom = PLAYFIELD[canvas.style.view].top - _STATUS_GAP
    canvas.top = bottom - (_STATUS_LINES - number) * LETTER_HEIGHT
    line = left[:LINE_LETTERS].ljust(LINE_LETTERS - len(right)) + right
    canvas.letters(canvas.style.font.set(line), paper, ink)


@lru_cache(maxsize=4)
def _read(notes: bytes) -> Any:
    return json.loads(notes)
