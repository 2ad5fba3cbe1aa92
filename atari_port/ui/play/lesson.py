"""A lesson: one step after another, each shown over the game until the player has done it."""

import re
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from atari_port.session import AnyCommand, Session
from atari_port.ui.host import FRAME_RATE, Host, Service
from atari_port.ui.input.controls import Control, key_cap
from atari_port.video import Overlay
from atari_port.video.banner import Banner

_PRAISE_FRAMES = FRAME_RATE  # for which a step that has been done stays


class Step(NamedTuple):
    """Its texts name keys as `with_keys` describes. About 110 letters make three lines."""

    text: str
    is_done: Callable[[Sequence[AnyCommand]], bool]  # given the commands since it began
    by_mouse: str = ""  # in place of the text, while the mouse is in use
    is_due: Callable[[], bool] = lambda: True  # it is hidden at other times, as during a shot
    top: int = 0  # the row of the playfield at which it stands
    by_stick: str = ""  # in place of the text, after a press on a stick or a pad
    by_touch: str = ""  # in place of the mouse's text, in which a click otherwise becomes a tap


def with_keys(host: Host, text: str) -> str:
    """Turn `<pick|fire>` into the key of the first of those controls that has one.

    It names a pad's buttons if a pad was used last.
    """

    def key(controls: re.Match[str]) -> str:
        named = map(Control, controls[1].split("|"))
        keys = (key for control in named for key in host.keys_for(control, host.last_port))
        return next(map(key_cap, keys), "(no key)")

    return re.sub(r"<([a-z_|]+)>", key, text)


class Lesson(Service):
    """Add it to the host's services once its game is showing."""

    ends_with_game = True

    def __init__(self, host: Host, session: Session[Any], steps: Sequence[Step]) -> None:
        self._host = host
        self._session = session
        self._steps = steps
        self._number = 0
        self._mark = session.history
        self._praise = 0  # frames left

    @property
    def is_over(self) -> bool:
        return self._number == len(self._steps)

    def tick(self) -> None:
        if self.is_over:
            return
        step = self._steps[self._number]
        if self._praise:
            self._praise = self._praise - 1 if step.is_due() else 0
            if not self._praise:
                self._number, self._mark = self._number + 1, self._session.history
        elif step.is_done(self._session.commands_since(self._mark)):
            self._praise = _PRAISE_FRAMES

    def overlays(self) -> Sequence[Overlay]:
        host = self._host
        if self.is_over or host.dialogs or not (step := self._steps[self._number]).is_due():
            return ()
        share = (self._number + bool(self._praise)) / len(self._steps)
        return (
            Banner(with_keys(host, self._text(step)), step.top, share, is_done=bool(self._praise)),
        )

    def _text(self, step: Step) -> str:
        host = self._host
        if host.mouse.is_finger:
            tapped = step.by_mouse.replace("Click", "Tap").replace("click", "tap")
            return step.by_touch or tapped or step.text
        by_stick = step.by_stick if host.last_port else ""
        return (step.by_mouse if host.mouse.in_use else by_stick) or step.text
