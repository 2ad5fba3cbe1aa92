"""Plays timelines onto a screen, a frame at a time."""

import numpy as np

from atari_port.core import Screen, Timeline
from atari_port.core.screen import EVENT
from atari_port.ui.sound import Sound


class Playback:
    def __init__(self, screen: Screen, sound: Sound) -> None:
        self.screen = screen
        self._sound = sound
        self._events = np.empty(0, EVENT)
        self._frame = self._end = 0

    @property
    def busy(self) -> bool:
        return self._frame < self._end

    def start(self, timeline: Timeline) -> None:
        """Whatever is left of the last timeline happens at once."""
        self.finish()
        self._events, self._frame, self._end = timeline.events, timeline.start, timeline.end
        self.advance(0)

    def advance(self, frames: int) -> int:
        """Return how many of the frames were left over at the timeline's end."""
        used = min(frames, self._end - self._frame)
        self._frame += used
        due = self._events["frame"].searchsorted(self._frame) if self.busy else len(self._events)
        events, self._events = self._events[:due], self._events[due:]
        self.screen.play(events)
        self._sound.cue(events)
        return frames - used

    def finish(self) -> None:
        self.advance(self._end - self._frame)
