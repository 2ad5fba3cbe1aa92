"""From a timeline's events to whatever makes the sound."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from atari_port.core import EventKind
from atari_port.core.screen import sounds_among


class Listener(Protocol):
    def effect(self, number: int) -> None: ...
    def tune(self, song_line: int) -> None: ...


def send_cues(events: NDArray[np.void], listener: Listener) -> None:
    """Start the sounds in a stretch of a timeline, in order."""
    if not len(events):  # as in most frames
        return
    cues = sounds_among(events)
    for kind, value in zip(cues["kind"].tolist(), cues["value"].tolist(), strict=True):
        start = listener.effect if kind == EventKind.EFFECT else listener.tune
        start(value)
