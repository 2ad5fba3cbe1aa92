"""The ring of clips on which pyxel plays the sound, since it has no streaming of its own."""

import os
import tempfile
import wave
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import pyxel

from atari_port.audio import FRAME_RATE
from atari_port.terminal import warn
from atari_port.ui.speaker import RATE, RING

_RETRY = 50  # updates from a clip that could not be loaded to the next try
_SILENCE = bytes(2 * RATE // FRAME_RATE)


class PyxelRing:
    """Make it after `pyxel.init`. While its clips cannot be loaded, the stale ones are muted."""

    def __init__(self) -> None:
        self._channel = pyxel.channels[0]
        self._clips = [pyxel.Sound() for _ in range(RING)]
        self._gain = 1.0
        self._updates_to_retry = 0  # 0 while all is well
        self._has_started = self._has_warned = False
        self._restart()

    def set_gain(self, gain: float) -> None:
        self._gain = gain
        self._channel.gain = 0 if self._updates_to_retry else gain

    def position(self) -> int:
        position = self._channel.play_pos()
        return position[0] if position else 0

    def load(self, clip: int, samples: bytes) -> None:
        self._fill([clip], samples)

    def blank(self, clips: Sequence[int]) -> None:
        self._fill(clips, _SILENCE)

    def _fill(self, clips: Sequence[int], samples: bytes) -> None:
        if not clips or self._updates_to_retry:
            return
        try:
            with _wave_file(samples) as path:
                for clip in clips:
                    self._clips[clip % RING].pcm(path)
        except Exception as error:  # pyxel raises nothing narrower for a file that it cannot read
            self._updates_to_retry = _RETRY
            self._channel.gain = 0
            if not self._has_warned:
                self._has_warned = True
                warn(f"no sound until a temporary file can be used: {error}")

    def mend(self) -> None:
        if self._updates_to_retry:
            self._updates_to_retry -= 1
            if not self._updates_to_retry:
                self._restart()

    def _restart(self) -> None:
        self.blank(range(RING))
        self.set_gain(self._gain)
        if not (self._has_started or self._updates_to_retry):
            self._has_started = True
            self._channel.play(self._clips, loop=True)


@contextmanager
def _wave_file(samples: bytes) -> Iterator[str]:
    """pyxel loads samples only from a file. A brief one is not left behind by a killed game."""
    handle, path = tempfile.mkstemp(".wav", "scorch-")
    try:
        with os.fdopen(handle, "wb") as file, wave.open(file, "wb") as sound:
            sound.setparams((1, 2, RATE, 0, "NONE", ""))
            sound.writeframes(samples)
        yield path
    finally:
        Path(path).unlink(missing_ok=True)
