"""Random numbers for rules. Python's own will not do, as they may change with its version."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

_MASK = 2**64 - 1


class Dice:
    """SplitMix64, as in the core. `state` is all of it."""

    __slots__ = ("state",)

    def __init__(self, *seeds: int) -> None:
        """Several seeds make a stream of their own, such as a game's seed and a seat."""
        self.state = seeds[0] & _MASK
        for seed in seeds[1:]:
            self.state = (self._next() + seed) & _MASK

    def copy(self) -> "Dice":
        return Dice(self.state)

    def below(self, count: int) -> int:
        return self._next() * count >> 64

    def between(self, least: int, most: int) -> int:
        return least + self.below(most + 1 - least)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def choice(self, things: Sequence[T]) -> T:
        return things[self.below(len(things))]

    def sample(self, things: Iterable[T], most: int | None = None) -> list[T]:
        """So many, or all of them, in the order in which they are drawn."""
        spare = list(things)
        return [spare.pop(self.below(len(spare))) for _ in spare[:most]]

    def _next(self) -> int:
        self.state = mixed = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return mixed ^ mixed >> 31
