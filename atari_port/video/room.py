"""An online room's lobby, and the lines of status and chat at the foot of its screens."""

import textwrap
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from atari_port.core import Point
from atari_port.video.areas import Rect
from atari_port.video.canvas import Canvas, coloured
from atari_port.video.colours import BLACK, WHITE, side_colour
from atari_port.video.font import LETTER_HEIGHT, LINE_LETTERS, marked_up
from atari_port.video.overlays import Row, literal
from atari_port.video.qr_code import qr_code
from atari_port.video.view import Frame

_CHOSEN, _HEADING, _DIM, _CHAT, _INVITE_PAPER, _CALLING_PAPER = 0x1C, 0x1C, 0x08, 0x0C, 0x72, 0xC2
_MENU_LETTERS, _HALF_LETTERS, _CHAT_ROWS = 28, 20, 3
_GAP = 3
_LAST_LINE = "the lobby's last line"  # which chat must not cover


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
    advice: str = ""  # marked up as in a Box

    def draw(self, canvas: Canvas) -> None:
        text, clock, calls_on_you = self.status
        rows = [row for line in self.chat for row in textwrap.wrap(line, LINE_LETTERS)]
        lobby = (area.rect for area in canvas.areas if area.target is _LAST_LINE)
        free = canvas.foot - max((line.top + line.height for line in lobby), default=0)
        rows = rows[-min(max(free // LETTER_HEIGHT - 1, 1), _CHAT_ROWS + 1) :]
        canvas.foot -= LETTER_HEIGHT * (len(rows) + 1 + bool(self.advice))
        canvas.top = canvas.foot
        for row in rows:
            canvas.line(literal(row).ljust(LINE_LETTERS), BLACK, _CHAT)
        if self.advice:
            canvas.line(marked_up(self.advice).center(LINE_LETTERS), BLACK, _HEADING)
        line = _spread(literal(text), clock) if clock else literal(text)[:LINE_LETTERS]
        paper, ink = (_CALLING_PAPER, WHITE) if calls_on_you else (0x02, 0x0A)
        canvas.line(line.center(LINE_LETTERS), paper, ink)


@dataclass(frozen=True)
class InviteCode:
    """As an overlay, it fills the picture. The class is also the mouse's target on a small one."""

    link: str
    square_pixels: bool

    def draw(self, canvas: Canvas) -> None:
        view = canvas.style.view
        height = view.height - 2 * LETTER_HEIGHT  # the rest is for hints and buttons
        canvas.frame[:], canvas.foot = WHITE, view.height
        if (code := self._fitted(canvas, view.width, height)) is not None:
            canvas.top = (height - len(code)) // 2
            canvas.add(code)
        canvas.areas.clear()

    def beside_menu(self, canvas: Canvas) -> Frame | None:
        """It leaves room for the status and the last lines of chat."""
        height = canvas.style.view.height - canvas.top - (_CHAT_ROWS + 2) * LETTER_HEIGHT
        width = _HALF_LETTERS * canvas.style.font.width
        return self._fitted(canvas, width, height)

    def _fitted(self, canvas: Canvas, width: int, height: int) -> Frame | None:
        pixel_width = 1 if self.square_pixels else canvas.style.view.pixel_width
        return qr_code(self.link, width, height, pixel_width)


@dataclass(frozen=True)
class LobbyPage:
    title: str
    invite: str
    seats: tuple[SeatLine, ...]
    menu: tuple[str, ...]
    cursor: int  # over the seats and then the menu
    about: str
    code: InviteCode | None = None
    options: str = ""
    onlookers: str = ""

    def draw(self, canvas: Canvas) -> None:
        canvas.skip(8, small=0)
        canvas.line(self.title, BLACK, _HEADING)
        canvas.skip(3, small=1)
        for row in _broken(self.invite):
            canvas.line(literal(row).center(LINE_LETTERS), _INVITE_PAPER, WHITE)
        canvas.skip(3, small=1)
        canvas.line(literal(self.options)[:LINE_LETTERS], BLACK, _CHAT)
        canvas.skip(3, small=1)
        for number, (name, note, is_open) in enumerate(self.seats):
            text = _spread(f" {number + 1} {literal(name)}", f"{literal(note)} ")
            colours = (0x02, _DIM) if is_open else (side_colour(number, False) & 0xF0 | 2, WHITE)
            self._row(canvas, number, text, *colours)
        if self.onlookers:
            shown = textwrap.shorten(self.onlookers, LINE_LETTERS - 1, placeholder=" ...")
            canvas.line(literal(f" {shown}").ljust(LINE_LETTERS), BLACK, _CHAT)
        canvas.skip(5, small=2)
        top, code = canvas.top, self.code.beside_menu(canvas) if self.code else None
        for number, label in enumerate(self.menu, start=len(self.seats)):
            text = label.center(_MENU_LETTERS if code is None else _HALF_LETTERS)
            self._row(canvas, number, text, BLACK, WHITE, is_at_left=code is not None)
        if code is not None:
            _put_at_right(canvas, code, top)
        canvas.skip(_GAP, small=1)
        canvas.line(literal(self.about)[:LINE_LETTERS], BLACK, _DIM)
        canvas.mark(_LAST_LINE)

    def _row(
        self, canvas: Canvas, number: int, text: str, paper: int, ink: int, is_at_left: bool = False
    ) -> None:
        paper, ink = (_CHOSEN, BLACK) if number == self.cursor else (paper, ink)
        if is_at_left:
            line = coloured(canvas.style.font.set(text), paper, ink)
            rest = (LINE_LETTERS - len(text)) * canvas.style.font.width
            canvas.add(np.pad(line, ((0, 0), (0, rest)), constant_values=BLACK))
            canvas.mark_letters(Row(number), 0, len(text))
        else:
            canvas.line(text, paper, ink)
            canvas.mark(Row(number))
        canvas.skip(1, small=0)


def _put_at_right(canvas: Canvas, code: Frame, top: int) -> None:
    height, width = code.shape
    half = _HALF_LETTERS * canvas.style.font.width
    left = canvas.last.left + canvas.last.width - (half + width) // 2
    canvas.put(code, Point(left, top))
    canvas.mark(InviteCode, Rect(left, top, width, height))
    canvas.top = max(canvas.top, top + height)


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
