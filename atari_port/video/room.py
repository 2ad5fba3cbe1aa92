"""An online room's lobby, and the lines of status and chat at the foot of its screens."""

import textwrap
from dataclasses import dataclass
from typing import NamedTuple

from atari_port.video.canvas import Canvas
from atari_port.video.colours import BLACK, WHITE, side_colour
from atari_port.video.font import LETTER_HEIGHT, LINE_LETTERS
from atari_port.video.overlays import Row, literal

_CHOSEN, _HEADING, _DIM, _CHAT, _INVITE_PAPER, _CALLING_PAPER = 0x1C, 0x1C, 0x08, 0x0C, 0x72, 0xC2
_MENU_LETTERS, _CHAT_ROWS = 28, 3


class Status(NamedTuple):
    text: str
    clock: str = ""
    calls_on_you: bool = False


class SeatLine(NamedTuple):
    name: str
    note: str
    is_open: bool


@dataclass(frozen=True)
class RoomBars:
    status: Status
    chat: tuple[str, ...]  # the oldest first

    def draw(self, canvas: Canvas) -> None:
        text, clock, calls_on_you = self.status
        rows = [row for line in self.chat for row in textwrap.wrap(line, LINE_LETTERS)]
        rows = rows[-_CHAT_ROWS - 1 :]
        canvas.foot -= LETTER_HEIGHT * (len(rows) + 1)
        canvas.top = canvas.foot
        for row in rows:
            canvas.line(literal(row).ljust(LINE_LETTERS), BLACK, _CHAT)
        line = _spread(literal(text), clock) if clock else literal(text)[:LINE_LETTERS]
        paper, ink = (_CALLING_PAPER, WHITE) if calls_on_you else (0x02, 0x0A)
        canvas.line(line.center(LINE_LETTERS), paper, ink)


@dataclass(frozen=True)
class LobbyPage:
    title: str
    invite: str
    seats: tuple[SeatLine, ...]
    menu: tuple[str, ...]
    cursor: int  # over the seats and then the menu
    about: str

    def draw(self, canvas: Canvas) -> None:
        canvas.skip(8, small=0)
        canvas.line(self.title, BLACK, _HEADING)
        canvas.skip(3, small=1)
        for row in _broken(self.invite):
            canvas.line(literal(row).center(LINE_LETTERS), _INVITE_PAPER, WHITE)
        canvas.skip(6, small=3)
        for number, (name, note, is_open) in enumerate(self.seats):
            text = _spread(f" {number + 1} {literal(name)}", f"{literal(note)} ")
            colours = (0x02, _DIM) if is_open else (side_colour(number, False) & 0xF0 | 2, WHITE)
            self._row(canvas, number, text, *colours)
        canvas.skip(5, small=2)
        for number, label in enumerate(self.menu, start=len(self.seats)):
            self._row(canvas, number, label.center(_MENU_LETTERS), BLACK, WHITE)
        canvas.skip(3, small=1)
        canvas.line(literal(self.about)[:LINE_LETTERS], BLACK, _DIM)

    def _row(self, canvas: Canvas, number: int, text: str, paper: int, ink: int) -> None:
        canvas.line(text, *((_CHOSEN, BLACK) if number == self.cursor else (paper, ink)))
        canvas.mark(Row(number))
        canvas.skip(1, small=0)


def _spread(left: str, right: str) -> str:
    right = right[: LINE_LETTERS // 2]
    room = LINE_LETTERS - len(right) - 1
    return f"{left[:room]:{room}} {right}"


def _broken(invite: str) -> list[str]:
    """A long one is broken before its secret."""
    if len(invite) <= LINE_LETTERS:
        return [invite]
    server, slash, secret = invite.rpartition("/")
    return [(server + slash)[-LINE_LETTERS:], secret]
