"""From a timeline's events to whatever makes the sound."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from atari_port.core import EventKind


class Listener(Protocol):
    def effect(self, number: int) -> None: ...
    def tune(self, song_line: int) -> None: ...


def send_cues(events: NDArray[np.void], listener: Listener) -> None:
    """Start the sounds in a stretch of a timeline, in order."""
    for kind, value in events[events["kind"] != EventKind.SCREEN][["kind", "value"]].tolist():
        start = listener.effect if kind == EventKind.EFFECT else listener.tune
        start(value)
