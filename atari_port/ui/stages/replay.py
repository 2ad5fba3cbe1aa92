"""The replay player."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from atari_port.audio import Tune
from atari_port.replay import session_of
from atari_port.replay.film import Film
from atari_port.session import AnyCommand, Session
from atari_port.ui.controls import Control
from atari_port.ui.dialogs.pause import PauseMenu
from atari_port.ui.host import FRAME_RATE, Callback, Entry, Guide, Host, Stage
from atari_port.ui.playback import START_SPEED
from atari_port.ui.presses import Press, Stroke
from atari_port.video import Hint, Overlay, Page

_SPEEDS = (0.25, 0.5, 1, 2, 4, 8, 16)
_CAPTION_FRAMES = 2 * FRAME_RATE


class ReplayStage(Stage):
    def __init__(
        self,
        host: Host,
        film: Film,
        on_take_over: Callable[[Session[Any]], None],
        on_leave: Callback,
    ) -> None:
        self._host = host
        self._film = film
        self._on_take_over = on_take_over
        self._on_leave = on_leave
        self._speed = _SPEEDS.index(1)
        self._paused = False
        self._owed = 0.0  # frames of the film
        self._caption_left = _CAPTION_FRAMES
        self._go_to(0)
        if film.shortfall:
            host.warn(film.shortfall)

    @property
    def frame(self) -> int:
        return self._moment.number

    @property
    def turn(self) -> int:
        return self._film.turn_at(self.frame)

    def press(self, press: Press) -> None:
        self._caption_left = _CAPTION_FRAMES
        match press.control, press.stroke:
            case (Control.BACK, Stroke.DOWN) | (Control.FIRE, Stroke.LONG):
                self._host.open(PauseMenu(self._host))
            case (Control.PICK, Stroke.DOWN) | (Control.FIRE, Stroke.TAP):
                self._paused = not self._paused
                self._go_to(0 if self._is_over and not self._paused else self.frame)
            case Control.LEFT, _ if press.typed:
                self._go_to(self._film.start_of(max(self.turn - 1, 1)))
            case Control.RIGHT, _ if press.typed:
                self._go_to(self._film.start_of(self.turn + 1))
            case Control.UP | Control.DOWN, _ if press.typed:
                self._step(1 if press.control is Control.UP else -1)

    def tick(self) -> None:
        self._caption_left = max(self._caption_left - 1, 0)
        if self._paused:
            return
        hurried = self._host.presses.is_held(Control.START)
        self._owed += START_SPEED if hurried else _SPEEDS[self._speed]
        while self._owed >= 1 and not self._is_over:
            self._owed -= 1
            self._moment = next(self._moments)
            self._host.sound.cue(self._moment.sounds)
        if self._is_over:
            self._paused = True
            self._host.sound.tune(Tune.SILENCE)

    def page(self) -> Page:
        return self._moment.page

    def overlays(self) -> Sequence[Overlay]:
        place = f"Turn {self.turn}/{self._film.turns}"
        if self._paused:
            return (Hint(f"{place}  frame {self.frame}  {'end' if self._is_over else 'paused'}"),)
        return (Hint(f"{place}  speed {_SPEEDS[self._speed]}"),) if self._caption_left else ()

    def guide(self) -> Guide:
        return (
            ((Control.PICK, Control.FIRE), "play or pause"),
            ((Control.LEFT, Control.RIGHT), "previous or next turn"),
            ((Control.UP, Control.DOWN), "a frame on or back" if self._paused else "speed"),
            ((Control.START,), "hold to speed up"),
            ((Control.BACK,), "take over, or leave"),
        )

    def entries(self) -> Sequence[Entry]:
        game, entries = self._film.game_at(self.turn), []
        if game.people:
            entries.append(Entry(f"Take over from turn {self.turn}", self._take_over))
        for label, command in self._film.replay.mode.ways_in(game):
            entries.append(Entry(label, partial(self._take_over, command)))
        return (*entries, Entry("Leave the replay", self._on_leave))

    @property
    def _is_over(self) -> bool:
        return self.frame == self._film.frames - 1

    def _step(self, direction: int) -> None:
        if self._paused:
            self._go_to(self.frame + direction)
        else:
            self._speed = min(max(self._speed + direction, 0), len(_SPEEDS) - 1)

    def _go_to(self, frame: int) -> None:
        """Starting a tune also ends any effect, whose own end may have been skipped."""
        self._moments = self._film.play(min(max(frame, 0), self._film.frames - 1))
        self._moment, self._owed = next(self._moments), 0
        self._host.sound.tune(Tune.SILENCE if self._paused else self._moment.tune)

    def _take_over(self, *first: AnyCommand) -> None:
        session = session_of(self._film.replay, self._film.content, self.turn)
        session.give(*first)
        self._on_take_over(session)
