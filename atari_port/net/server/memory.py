"""When a server collects its garbage. A full collection stops every room while it lasts."""

import ctypes
import gc
import sys

_FEW_COMMANDS = 10_000  # in all the rooms; a full collection looks at each of them
_MANY_CONNECTIONS = 2_000  # each is a cycle, which stays in memory until then
_NEVER = 2**31 - 1


def take_charge() -> None:
    """For a process that only serves: its full collections are left to a `Collector`."""
    gc.freeze()  # so that none looks at the modules again
    gc.set_threshold(*gc.get_threshold()[:2], _NEVER)


class Collector:
    def __init__(self) -> None:
        self._most_rooms = self._accepted = 0  # since, and at, the last full collection

    def tick(self, rooms: int, commands: int, accepted: int) -> bool:
        """Collect the young objects before they are many. True if a full collection is due."""
        gc.collect(1)
        self._most_rooms = max(self._most_rooms, rooms)
        has_emptied = 2 * rooms < self._most_rooms and commands <= _FEW_COMMANDS
        is_due = has_emptied or accepted - self._accepted >= _MANY_CONNECTIONS
        if is_due:
            self._most_rooms, self._accepted = rooms, accepted
        return is_due


def give_back() -> None:
    """glibc keeps what is freed, unless it is told."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
