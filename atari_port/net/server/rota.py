"""The order in which rooms get the server's time."""

import heapq
from itertools import count


class Rota:
    """First is the room that has had the least time since it last waited for anybody.

    So a computer's answer to a person comes before the games that computers play among themselves.
    """

    def __init__(self) -> None:
        self._heap: list[tuple[float, int, str]] = []
        self._keys: set[str] = set()
        self._arrivals = count()

    def __bool__(self) -> bool:
        return bool(self._keys)

    def __contains__(self, key: str) -> bool:
        return key in self._keys

    def add(self, key: str, seconds_had: float = 0) -> None:
        """One that is waiting already keeps its place."""
        if key not in self._keys:
            self._keys.add(key)
            heapq.heappush(self._heap, (seconds_had, next(self._arrivals), key))

    def clear(self) -> None:
        self._heap.clear()
        self._keys.clear()

    def take(self) -> tuple[str, float]:
        seconds_had, _, key = heapq.heappop(self._heap)
        self._keys.remove(key)
        return key, seconds_had
