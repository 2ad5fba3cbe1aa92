"""Shots of a film, shown over whatever is on the screen."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from itertools import islice

from atari_port.audio import Effect
from atari_port.core import EventKind
from atari_port.replay.film import Film, FilmedShot
from atari_port.ui.host import FRAME_RATE, Dialog, Host
from atari_port.ui.input.controls import Control
from atari_port.ui.input.mouse import Pointing
from atari_port.video import Button, ButtonBar, Hint, Overlay
from atari_port.video.canvas import Canvas
from atari_port.video.colours import BLACK
from atari_port.video.panels import Subtitle


class _Wipe:
    """Makes the canvas ready for another page."""

    def draw(self, canvas: Canvas) -> None:
        canvas.frame[:], canvas.top = BLACK, 0


class Screening(Dialog):
    """A subclass calls `_play` before the first frame. `keys` are its controls, by their labels."""

    def __init__(self, host: Host, keys: Mapping[str, Control]) -> None:
        self._host, self._keys = host, keys

    @abstractmethod
    def _after_shot(self) -> None: ...

    def tick(self) -> None:
        if moment := next(self._moments, None):
            self.page = moment.page
            self._host.sound.cue(moment.sounds[moment.sounds["kind"] == EventKind.EFFECT])
        elif self._rest:
            self._rest -= 1
        else:
            self._after_shot()

    def point(self, mouse: Pointing) -> Control | None:
        return Control.BACK if mouse.clicked else super().point(mouse)

    def overlays(self) -> Sequence[Overlay]:
        shown = _Wipe(), self.page, Subtitle(self._caption)
        if self._host.mouse.is_finger:
            return shown
        if self._host.mouse.in_use:
            return *shown, ButtonBar([Button(*key) for key in self._keys.items()])
        keys = {text: self._host.key_for(control) for text, control in self._keys.items()}
        return *shown, Hint("  ".join(f"{key} {text.lower()}" for text, key in keys.items() if key))

    def _play(self, film: Film, shot: FilmedShot, caption: str) -> None:
        frames = film.frames_of(shot)
        self._moments = islice(film.play(frames.start), len(frames))
        self.page, self._caption = next(self._moments).page, caption
        self._rest: int = FRAME_RATE
        self._host.sound.effect(Effect.SILENCE)

    def _close(self) -> None:
        self._host.sound.effect(Effect.SILENCE)
        self._host.close()
