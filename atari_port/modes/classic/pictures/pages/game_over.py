"""The last screen: a parade of tanks, the ranking, what next, and the credits."""

from dataclasses import dataclass

import numpy as np

from atari_port.core import Level, Player, Screen, Side
from atari_port.core.setup import MAX_PLAYERS
from atari_port.modes.classic.pictures.pages.lettering import amount
from atari_port.video import Button, Point, Row
from atari_port.video.buttons import BUTTON_HEIGHT, buttons_width, draw_buttons
from atari_port.video.canvas import Canvas
from atari_port.video.colours import BLACK, BLUE_HEADING, TEXT_INK, side_colour
from atari_port.video.font import COMPUTER, JOYSTICK, LETTER_HEIGHT, LINE_LETTERS
from atari_port.video.playfield import Playfield, tints

_PARADE_ROWS = (25, 57)  # of the playfield
_GAP = 7
_BUTTON_PITCH = BUTTON_HEIGHT + 2
_CREDITS_HEIGHT = 41
_FRAMES_PER_ROW = 4
_CREDITS = """
This is an unofficial port of
SCORCH 1.57
for the Atari 8-bit computers

The game was written by
Tomasz 'Pecus' Pecko
and Pawel 'pirx' Kalinowski

Its sound and music are by
Michal 'Miker' Szpilowski
and Mario 'Emkay' Krix,

its art by Adam Wachowski
and Roman 'xorcerer' Fierfas

Arek and Alex Pecko thought of teams

It descends from Scorched Earth
by Wendell Hicken

The original, and all who helped:
github.com/pkali/scorch_src
""".splitlines()


@dataclass(frozen=True)
class GameOverPage:
    parade: Screen  # from Scene.PARADE_START and PARADE_STEP
    ranking: tuple[Side, ...]
    players: tuple[Player, ...]  # by seat
    tick: int = 0  # frames since the screen came up: it scrolls the credits
    choices: tuple[str, ...] = ()  # of what to do next
    cursor: int = 0  # among the choices, and then the asides
    asides: tuple[str, ...] = ()  # a second row, which takes its room from the credits

    def draw(self, canvas: Canvas) -> None:
        teams = self.ranking[0].number >= MAX_PLAYERS
        canvas.skip(13, small=0)
        canvas.heading("game  over", BLUE_HEADING)
        canvas.skip(30, small=2)
        patches = list(tints(self.parade, teams))
        parade = Playfield.of(self.parade, TEXT_INK, 0, patches).rows(*_PARADE_ROWS)
        canvas.add(parade.shrunk() if canvas.small else parade.in_full())
        canvas.skip(9, small=3)
        canvas.line("   Player   Points  Hits   Earned Money ", BLACK)
        for place, side in enumerate(self.ranking, 1):
            canvas.skip(1)
            canvas.line(_result_line(self, place, side), side_colour(side.number, teams))
        canvas.skip((MAX_PLAYERS - len(self.ranking)) * (1 + LETTER_HEIGHT))
        canvas.skip(8, small=6)
        buttons = [
            Button(f" {label} ", Row(number), number == self.cursor)
            for number, label in enumerate(self.choices + self.asides)
        ]
        rows = buttons[: len(self.choices)], buttons[len(self.choices) :]
        for number, row in enumerate(rows):
            left = (canvas.style.view.width - buttons_width(canvas, row)) // 2
            draw_buttons(canvas, row, Point(left, canvas.top + number * _BUTTON_PITCH))
        lost = _BUTTON_PITCH * bool(self.asides)
        canvas.skip(BUTTON_HEIGHT + _GAP + lost)
        _draw_credits(canvas, self.tick // _FRAMES_PER_ROW, _CREDITS_HEIGHT - lost)


def _result_line(page: GameOverPage, place: int, side: Side) -> str:
    driver = ""
    if side.number < MAX_PLAYERS:
        player = page.players[side.number]
        is_human = player.level is Level.HUMAN
        driver = f"{JOYSTICK}{player.port}" if is_human else f"{COMPUTER}{player.level:d}"
    return f" {place} {side.name:8}{side.points:6}{side.hits:7}{amount(side.earned, 12)}{driver:>4}"


def _draw_credits(canvas: Canvas, scrolled: int, height: int) -> None:
    """They come up from below, and start again once the last line has gone."""
    in_view = (height - 2) // LETTER_HEIGHT + 2
    reel = [""] * (in_view - 1) + _CREDITS
    first, row = divmod(scrolled, LETTER_HEIGHT)
    lines = (reel[(first + line) % len(reel)].center(LINE_LETTERS) for line in range(in_view))
    bits = np.vstack([canvas.style.font.set(line) for line in lines])
    canvas.letters(bits[row : row + height], BLACK, TEXT_INK)
