"""Where there is room for a robot to stand. Big ones have a lane of their own, behind the rest."""

from collections.abc import Iterable, Sequence
from functools import cache
from typing import TypeAlias

from atari_port.core import WIDTH
from atari_port.modes.horde.rules.actors import Robot

Places: TypeAlias = int  # a set of columns, with a bit for each

NOWHERE = 0

_FURTHEST_SHIFT = 30  # pixels


def last_free(taken: Places, start: int, end: int) -> int:
    """The last column on the way from start to end that is not taken, or else start."""
    if end >= start:
        free = ~taken >> start & (2 << end - start) - 1
        return start + free.bit_length() - 1 if free else start
    free = ~taken >> end & (1 << start - end) - 1
    return end + (free & -free).bit_length() - 1 if free else start


class Crowd:
    """The robots' places, which it is told of as each one moves."""

    def __init__(self, robots: Iterable[Robot], spacing: int) -> None:
        self._spacing = spacing
        # Each of these is by the lane, and then by the column. A middle is a bit.
        self._counts, self._middles = ([0] * WIDTH, [0] * WIDTH), [0, 0]
        for robot in robots if spacing else ():
            self.put_down(robot)

    def lift(self, robot: Robot) -> Places:
        """Return the places at which it would stand in another's way."""
        if not self._spacing:
            return NOWHERE
        lane = robot.is_big
        self._counts[lane][robot.x] -= 1
        if not self._counts[lane][robot.x]:
            self._middles[lane] &= ~(1 << robot.x)
        taken, reach = self._middles[lane], (2 if lane else 1) * self._spacing - 1
        for stride in _strides(2 * reach + 1):
            taken |= taken << stride
        return taken >> reach

    def put_down(self, robot: Robot) -> None:
        if self._spacing:
            lane = robot.is_big
            self._counts[lane][robot.x] += 1
            self._middles[lane] |= 1 << robot.x


@cache
def _strides(width: int) -> tuple[int, ...]:
    """The shifts that widen a bit to so many, by doubling it."""
    return (*_strides(-(-width // 2)), width // 2) if width > 1 else ()


def nearest_room(robots: Sequence[Robot], robot: Robot, spacing: int, places: range) -> int:
    """Its own place, if there is no room nearby."""
    taken = Crowd((one for one in robots if one.health or one is robot), spacing).lift(robot)
    nearby = (robot.x + side * shift for shift in range(_FURTHEST_SHIFT) for side in (1, -1))
    return next((x for x in nearby if x in places and not taken >> x & 1), robot.x)
