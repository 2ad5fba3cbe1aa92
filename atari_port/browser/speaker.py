"""The speaker of a page, where a clip is dear to make and the machine may be slow."""

from atari_port.ui.speaker import Speaker

_SHORTEST_DELAY, _LONGEST_DELAY = 3, 15  # clips from a cue to its sound
_RECOVERY = 25  # clips that play before the delay shortens by one

# These count clips beyond the delay.
_AHEAD = 21  # that are kept ready
_RESERVE, _REFILL = 7, 12  # with fewer than the first ready, the second are written at once
_HASTE = 2  # clips that a call writes besides those that have played


class BatchedSpeaker(Speaker):
    """Frames that pass together make their sound together.

    When calls come far apart, cues sound later and more is kept ready, which costs no more work.
    """

    _steady_clips = 0

    def update(self) -> None:
        pass

    def write_ahead(self) -> None:
        super().update()

    def _clips_to_write(self, passed: int) -> int:
        self._adapt(passed)
        to_delay = self._playing + self._latency - self._written
        usual = min(to_delay + _AHEAD, passed + _HASTE)
        is_low = len(self._before) < self._latency + _RESERVE
        return max(usual, to_delay + (_REFILL if is_low else _HASTE))

    def _adapt(self, passed: int) -> None:
        # On a display of 60 Hz, two clips can pass between the calls of even a fast machine.
        needed = min(max(3 * (passed - 1), _SHORTEST_DELAY), _LONGEST_DELAY)
        self._steady_clips += passed
        if needed >= self._latency or self._steady_clips >= _RECOVERY:
            self._latency, self._steady_clips = max(needed, self._latency - 1), 0
