"""What is drawn over a film: subtitles, and the replay player's bar."""

from dataclasses import dataclass
from enum import Enum
from typing import NamedTuple

import numpy as np

from atari_port.core import Point
from atari_port.video.areas import PLAYFIELD, Rect
from atari_port.video.canvas import Canvas, coloured
from atari_port.video.colours import BLACK, WHITE
from atari_port.video.font import LETTER_HEIGHT, LINE_LETTERS, marked_up

_PAPER, _INK, _CAPTION_INK = 0x70, 0x0C, 0x1E
_PLAYED, _UNPLAYED, _KILL, _BEST = 0x7C, 0x06, 0x28, 0xEE
_PITCH = LETTER_HEIGHT + 1
_SLIM_HEIGHT = 3  # which fits under the playfield in both views
_PIN_HEIGHT, _TRACK_HEIGHT = 4, 3
_BAR_HEIGHT = _PIN_HEIGHT + _TRACK_HEIGHT + 3
_PLAY = "#... ##.. ###. #### ###. ##.. #..."
_PAUSE = "##.## " * 7


@dataclass(frozen=True)
class Subtitle:
    """A line at the top of the sky, where it hides no tank."""

    text: str

    def draw(self, canvas: Canvas) -> None:
        bits = canvas.style.font.set(f" {self.text[: LINE_LETTERS - 2]} ")
        canvas.top = PLAYFIELD[canvas.style.view].top + 2
        canvas.add(coloured(np.pad(bits, ((1, 1), (0, 0))), _PAPER, _CAPTION_INK))


class BarPart(Enum):
    """The mouse's targets on the player's bar, besides its pins."""

    PANEL = "panel"
    TRACK = "track"


class Pin(NamedTuple):
    """A shot that is marked on the bar."""

    frame: int
    is_best: bool


@dataclass(frozen=True)
class PlayerBar:
    """With no `status` it is only a thin line."""

    frame: int
    frames: int
    notches: tuple[int, ...]  # the frames at which rounds begin
    pins: tuple[Pin, ...]
    paused: bool = False
    status: tuple[str, str] | None = None  # for the left and the right
    caption: str = ""  # marked up as in a Box

    def draw(self, canvas: Canvas) -> None:
        if self.status:
            self._draw_panel(canvas, *self.status)
            return
        canvas.foot -= _SLIM_HEIGHT
        canvas.frame[canvas.foot : canvas.foot + _SLIM_HEIGHT] = BLACK
        track = _track(canvas, canvas.foot + 1, _SLIM_HEIGHT - 1)
        self._draw_track(canvas, track)
        for pin in self.pins:
            _fill(canvas, self._tick(canvas, track, pin.frame), _BEST if pin.is_best else _KILL)
        canvas.mark(BarPart.TRACK, track)

    def _draw_panel(self, canvas: Canvas, left: str, right: str) -> None:
        height = _BAR_HEIGHT + _PITCH * (2 if self.caption else 1) + 1
        canvas.foot -= height
        panel, font = Rect(0, canvas.foot, canvas.style.view.width, height), canvas.style.font
        _fill(canvas, panel, _PAPER)
        canvas.mark(BarPart.PANEL, panel)
        canvas.top = panel.top + 1
        if self.caption:
            canvas.add(coloured(font.set(marked_up(self.caption)), _PAPER, _CAPTION_INK))
            canvas.skip(1)
        self._draw_bar(canvas, _track(canvas, canvas.top + _PIN_HEIGHT + 1, _TRACK_HEIGHT))
        canvas.skip(_BAR_HEIGHT)
        line = f"   {left}".ljust(LINE_LETTERS - len(right) - 1) + f"{right} "
        canvas.add(coloured(font.set(line), _PAPER, _INK))
        art = (_PAUSE if self.paused else _PLAY).split()
        sign = np.array([[mark == "#" for mark in row] for row in art], np.uint8)
        sign = sign if canvas.small else sign.repeat(2, axis=1)
        canvas.put(
            coloured(sign, _PAPER, WHITE), Point(canvas.last.left + font.width, canvas.last.top)
        )

    def _draw_bar(self, canvas: Canvas, track: Rect) -> None:
        self._draw_track(canvas, track)
        top = track.top - _PIN_HEIGHT - 1
        canvas.mark(BarPart.TRACK, track._replace(top=top, height=_BAR_HEIGHT))
        for pin in self.pins:
            stem = self._tick(canvas, track, pin.frame)._replace(top=top, height=_PIN_HEIGHT)
            head = stem._replace(left=stem.left - 1, width=stem.width + 2)
            colour = _BEST if pin.is_best else _KILL
            colour = WHITE if canvas.mark(pin, head) else colour
            _fill(canvas, stem, colour)
            _fill(canvas, head._replace(height=2), colour)
        knob = self._tick(canvas, track, self.frame)
        _fill(canvas, Rect(knob.left - 1, knob.top - 1, knob.width + 2, knob.height + 2), WHITE)

    def _draw_track(self, canvas: Canvas, track: Rect) -> None:
        _fill(canvas, track, _UNPLAYED)
        played = self._tick(canvas, track, self.frame).left - track.left + 1
        _fill(canvas, track._replace(width=played), _PLAYED)
        for frame in self.notches:
            _fill(canvas, self._tick(canvas, track, frame), BLACK)

    def _tick(self, canvas: Canvas, track: Rect, frame: int) -> Rect:
        left = track.left + frame * (track.width - 1) // max(self.frames - 1, 1)
        return track._replace(left=left, width=1 if canvas.small else 2)


def frame_at(x: int, track: Rect, frames: int) -> int:
    """The frame that a column of the picture stands for, or the nearer end."""
    share = min(max((x - track.left) / (track.width - 1), 0), 1)
    return round(share * (frames - 1))


def _track(canvas: Canvas, top: int, height: int) -> Rect:
    margin = 2 if canvas.small else 10
    return Rect(margin, top, canvas.style.view.width - 2 * margin, height)


def _fill(canvas: Canvas, rect: Rect, colour: int) -> None:
    canvas.frame[rect.top : rect.top + rect.height, rect.left : rect.left + rect.width] = colour
