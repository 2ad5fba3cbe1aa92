"""How much of a frame may go on work that could as well be done in the next."""

from collections.abc import Callable

_SECONDS = 0.004  # of 0.020, which must also hold the step that runs over, and the painting


class FrameBudget:
    def __init__(self, clock: Callable[[], float], seconds: float = _SECONDS) -> None:
        self._clock, self._seconds = clock, seconds
        self.begin_frame()

    def begin_frame(self) -> None:
        self._end = self._clock() + self._seconds

    def cut_to(self, seconds: float) -> None:
        """For this frame, whose painting will take long."""
        self._end -= max(self._seconds - seconds, 0)

    @property
    def is_spent(self) -> bool:
        return self._clock() >= self._end
