"""The best shots of a game that is over, shown over its last screen."""

from functools import cached_property
from typing import Any

from atari_port.replay import replay_of
from atari_port.replay.film import Film
from atari_port.session import Session
from atari_port.ui.budget import FrameBudget
from atari_port.ui.dialogs.screening import Screening
from atari_port.ui.exports import Exports
from atari_port.ui.host import Callback, Dialog, Host
from atari_port.ui.input.controls import Control
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.thumbs import Thumb, Thumbs
from atari_port.video import Box

_SLICE_SECONDS = 0.015  # most of a frame, as the player is waiting and nothing else moves
_KEYS = {"Next": Control.RIGHT, "Save as a clip": Control.UP, "Back": Control.BACK}
_WAYS_BACK = (Control.BACK, Control.FIRE, Control.PICK)


class Highlights:
    """The film is made a slice on each frame, and kept for a second viewing."""

    def __init__(self, host: Host, exports: Exports, session: Session[Any]) -> None:
        self._host, self._exports, self._session = host, exports, session.copy()

    def show(self) -> None:
        self._host.open(_Search(self._host, self._film, self._screen))

    @cached_property
    def _film(self) -> Film:
        return Film(replay_of(self._session), self._session.content, in_steps=True)

    def _screen(self) -> None:
        if self._film.highlights:
            self._host.open(HighlightsShow(self._host, self._film, self._exports))
        else:
            self._host.tell("This game has no highlights")


class _Search(Dialog):
    def __init__(self, host: Host, film: Film, on_done: Callback) -> None:
        self._host, self._film, self._on_done = host, film, on_done

    def tick(self) -> None:
        budget = FrameBudget(self._host.platform.clock, _SLICE_SECONDS)
        for _ in self._film.steps:
            if budget.is_spent:
                return
        self._host.close()
        self._on_done()

    def press(self, press: Press) -> None:
        if press.stroke is Stroke.DOWN and press.control in _WAYS_BACK:
            self._host.close()

    def box(self) -> Box:
        return Box((f"Finding the best shots: {self._film.share_made:4.0%}",))

    def thumbs(self) -> Thumbs:
        return Thumbs(Thumb("Cancel", Control.BACK))


class HighlightsShow(Screening):
    """Up saves them, as does the clip's key, so that a stick can."""

    def __init__(self, host: Host, film: Film, exports: Exports) -> None:
        super().__init__(host, _KEYS)
        self._film, self._exports = film, exports
        self._show(0)

    def press(self, press: Press) -> None:
        if press.stroke is not Stroke.DOWN:
            return
        if press.control is Control.RIGHT:
            self._after_shot()
        elif press.control is Control.LEFT:
            self._show(max(self._number - 1, 0))
        elif press.control in (Control.UP, Control.CLIP):
            self._exports.save_film(self._film.replay, self._film.content, "highlights", ".gif")
        elif press.control in _WAYS_BACK:
            self._close()

    def thumbs(self) -> Thumbs:
        return Thumbs(
            Thumb("Done", Control.BACK),
            {Control.LEFT: "Earlier", Control.RIGHT: "Next"},
            [[Thumb("Save as a clip", Control.CLIP)]],
            note=f"Highlight {self._number + 1} of {len(self._film.highlights)}",
        )

    def _after_shot(self) -> None:
        if self._number + 1 < len(self._film.highlights):
            self._show(self._number + 1)
        else:
            self._close()

    def _show(self, number: int) -> None:
        self._number, shot = number, self._film.highlights[number]
        self._play(self._film, shot, self._film.caption_of(shot))
