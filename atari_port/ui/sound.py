"""The one way from the game to its loudspeaker."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from atari_port.audio.dispatch import Listener, send_cues
from atari_port.content import ContentPack
from atari_port.ui.settings.values import MAX_VOLUME, Settings


class Output(Listener, Protocol):
    """What is used of `speaker.Speaker`, which needs a window."""

    @property
    def meter(self) -> int: ...
    def use(self, pack: ContentPack) -> None: ...
    def switch_music(self, on: bool) -> None: ...
    def switch_effects(self, on: bool) -> None: ...
    def pause(self, paused: bool) -> None: ...
    def set_volume(self, volume: float) -> None: ...
    def update(self) -> None: ...


class Sound:
    """Of the cues in one frame the last effect and the last tune count, so none pile up."""

    def __init__(self, settings: Settings, output: Output) -> None:
        self._settings = settings
        self._output = output
        self._effect: int | None = None
        self._tune: int | None = None

    @property
    def meter(self) -> int:
        return self._output.meter

    def effect(self, number: int) -> None:
        self._effect = number

    def tune(self, song_line: int) -> None:
        self._tune = song_line

    def cue(self, events: NDArray[np.void]) -> None:
        send_cues(events, self)

    def advance(self, content: ContentPack, paused: bool) -> None:
        """Let one frame of real time pass."""
        output, settings = self._output, self._settings
        output.use(content)
        output.switch_music(settings.music)
        output.switch_effects(settings.effects)
        output.set_volume(settings.volume / MAX_VOLUME)
        output.pause(paused)
        if self._tune is not None:
            output.tune(self._tune)
        if self._effect is not None:
            output.effect(self._effect)
        self._tune = self._effect = None
        output.update()
