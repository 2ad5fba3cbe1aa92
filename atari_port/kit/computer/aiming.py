"""Finding by trial shots the aim that lands a shell at a place. Computers and hints use it."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from math import isqrt
from typing import NamedTuple, TypeAlias

from atari_port.core.shot import MAX_FORCE
from atari_port.kit.computer.thinking import Thought

_CORRECTIONS = 4

# Given the pixels by which a force overshoots, it yields each force that it tries, with its miss.
Ranging: TypeAlias = Callable[[Callable[[int], int]], Iterator[tuple[int, int]]]


class Solution(NamedTuple):
    miss: int  # in pixels
    angle: int
    force: int


def solve(
    overshoot: Callable[[int, int], int], angles: Iterable[tuple[int, Ranging]], near_enough: int
) -> Thought[Solution]:
    """Try the angles in order, until one comes near enough. It pauses after each trial shot.

    `overshoot` tells how far beyond the target an angle and a force land; short is negative.
    """
    tried = []
    for angle, ranging in angles:
        for force, miss in ranging(partial(overshoot, angle)):
            tried.append(Solution(miss, angle, force))
            yield
        if min(tried).miss <= near_enough:
            break
    return min(tried)


def halving(weakest: int, strongest: int) -> Ranging:
    """It needs no guess, and takes up to ten trials."""

    def trials(overshoot: Callable[[int], int]) -> Iterator[tuple[int, int]]:
        low, high = weakest, strongest
        while low <= high:
            force = (low + high) // 2
            beyond = overshoot(force)
            yield force, abs(beyond)
            if not beyond:
                return
            low, high = (low, force - 1) if beyond > 0 else (force + 1, high)

    return trials


def correcting(distance: int, stiffness: int, near_enough: int) -> Ranging:
    """From a guess, in a few trials. `stiffness` is about the force squared over the range."""

    def trials(overshoot: Callable[[int], int]) -> Iterator[tuple[int, int]]:
        wanted = distance
        for _ in range(_CORRECTIONS):
            force = min(isqrt(wanted * stiffness), MAX_FORCE)
            beyond = overshoot(force)
            yield force, abs(beyond)
            if abs(beyond) <= near_enough:
                return
            wanted = max(wanted - min(beyond, distance), 1)

    return trials
