"""Plays timelines onto a screen, a frame at a time."""

from collections import deque
from collections.abc import Callable

from atari_port.audio.dispatch import Listener, send_cues
from atari_port.core import Screen, Timeline
from atari_port.ui.sound import Sound

START_SPEED = 10  # frames of the game in one of the window's, while START is held


class Playback:
    def __init__(self, screen: Screen, sound: Sound, must_wait: Callable[[], bool] = bool) -> None:
        self._must_wait = must_wait
        self.screen = screen
        self.latest: Timeline | None = None  # the last that was added, whole
        self.listeners: list[Listener] = [sound]  # who hears its sounds, as they fall due
        self._queue: deque[Timeline] = deque()  # what is left of each

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def frames_left(self) -> int:
        return sum(timeline.end - timeline.start for timeline in self._queue)

    def add(self, timeline: Timeline) -> None:
        """It plays once those before it have."""
        self._queue.append(timeline)
        self.latest = timeline
        self.advance(0)

    def advance(self, frames: int) -> int:
        """Return how many of the frames were left over when nothing more was to be played."""
        return 0 if self._queue and self._must_wait() else self._play(frames)

    def _play(self, frames: int) -> int:
        while self._queue:
            timeline = self._queue.popleft()
            events, frame = timeline.events, timeline.start + frames
            due = events["frame"].searchsorted(frame) if frame < timeline.end else len(events)
            self.screen.play(events[:due])
            for listener in self.listeners:
                send_cues(events[:due], listener)
            if frame < timeline.end:
                self._queue.appendleft(Timeline(events[due:], frame, timeline.end))
                return 0
            frames = frame - timeline.end
        return frames

    def jump_to(self, screen: Screen) -> None:
        """Drop all that is left, and show this."""
        self._queue.clear()
        self.screen, self.latest = screen, None

    def finish(self) -> None:
        """All that is left happens at once."""
        self._play(self.frames_left)
