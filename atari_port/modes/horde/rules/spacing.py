"""Where there is room for a robot to stand. Big ones have a lane of their own, behind the rest."""

from collections.abc import Sequence

from atari_port.modes.horde.rules.actors import Robot

_FURTHEST_SHIFT = 30  # pixels


def taken_near(robots: Sequence[Robot], robot: Robot, spacing: int, reach: int) -> set[int]:
    """The places within that reach of it at which it would stand in another's way."""
    taken: set[int] = set()
    if spacing:
        is_big = robot.is_big
        gap = 2 * spacing if is_big else spacing
        for other in robots:
            is_near = abs(other.x - robot.x) < reach + gap and other is not robot
            if is_near and other.health and other.is_big == is_big:
                taken.update(range(other.x - gap + 1, other.x + gap))
    return taken


def nearest_room(robots: Sequence[Robot], robot: Robot, spacing: int, places: range) -> int:
    """Its own place, if there is no room nearby."""
    taken = taken_near(robots, robot, spacing, _FURTHEST_SHIFT)
    nearby = (robot.x + side * shift for shift in range(_FURTHEST_SHIFT) for side in (1, -1))
    return next((x for x in nearby if x not in taken and x in places), robot.x)
