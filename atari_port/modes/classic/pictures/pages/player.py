"""The screen on which a player's level and name are chosen."""

from dataclasses import dataclass
from enum import Enum

from atari_port.core import (
    Level,
)
from atari_port.core.setup import NAME_LENGTH
from atari_port.modes.classic.pictures.pages.lettering import NARROW_LINE, lit
from atari_port.video.canvas import Canvas
from atari_port.video.colours import (
    BLUE_HEADING,
    side_colour,
)
from atari_port.video.font import JOYSTICK, TANK
from atari_port.video.legend import caps, fitting

_LEVELS_ACROSS, _LEVEL_LETTERS = 3, 10


class Detail(Enum):
    """The mouse's targets on the tank's line: the first letter of each, and how many it has."""

    PORT = (9, 4)
    SHAPE = (13, 4)
    NAME = (18, 13)


@dataclass(frozen=True)
class PlayerPage:
    seat: int  # from 0
    name: str
    cursor: int  # in the name, 0-7
    level: Level
    port: int  # from 1
    shape: int  # from 1; a seat that a computer has had shows 4
    teams: bool = False

    def draw(self, canvas: Canvas) -> None:
        colour = side_colour(self.seat, self.teams)
        canvas.skip(8)
        canvas.heading("difficulty", BLUE_HEADING)
        canvas.skip(16)
        canvas.line("Who drives this tank?".center(NARROW_LINE), colour)
        canvas.skip(4)
        team = "AB"[self.seat % 2] if self.teams else " "
        letters = self.name.capitalize().ljust(NAME_LENGTH)
        name = "".join(lit(letter, place == self.cursor) for place, letter in enumerate(letters))
        canvas.line(
            f"  Tank {team}{self.seat + 1} {JOYSTICK}{self.port}  {TANK}{self.shape}  Name:{name} ",
            colour,
        )
        for detail in Detail:
            if canvas.mark_letters(detail, *detail.value):
                canvas.light_up()
        canvas.skip(4)
        canvas.line("Human/Atari (difficulty level)".center(NARROW_LINE))
        canvas.skip(2)
        cells = [lit(f" {_level_name(level):9}", level is self.level) for level in Level]
        for first in range(0, len(cells), _LEVELS_ACROSS):
            canvas.line(f" {''.join(cells[first : first + _LEVELS_ACROSS])} ")
            for place in range(_LEVELS_ACROSS):
                level = Level(first + place)
                if canvas.mark_letters(level, 1 + place * _LEVEL_LETTERS, _LEVEL_LETTERS):
                    canvas.light_up()
        canvas.skip(4)
        keys = canvas.style.legend
        if keys.by_touch:
            return
        port, arrows = caps(keys.next.upper()), caps(keys.arrows)
        shape, fire = caps(keys.shape), caps(keys.fire)
        canvas.line(
            fitting(f"{port} - Port nr  {arrows} - Difficulty", f"{port} Port {arrows} Level")
        )
        canvas.line(
            fitting(f"{shape:>5} - Shape {fire} - Proceed  ", f"{shape} Shape {fire} Proceed")
        )


def _level_name(level: Level) -> str:
    return level.name if level is Level.HUMAN else level.name.capitalize()
