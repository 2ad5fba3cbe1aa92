"""The rooms that wait on the disk for another day."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from atari_port.errors import ScorchError
from atari_port.net import limits
from atari_port.net.days import DAY, last_day
from atari_port.net.server.journal import Journal, State


class Waiting(NamedTuple):
    journal: Path
    until: int
    later_secrets: list[str]


@dataclass
class Adjourned:
    calendar: Callable[[], float] = time.time
    rooms: dict[str, Waiting] = field(default_factory=dict)  # by their keys

    @property
    def is_full(self) -> bool:
        return len(self.rooms) >= limits.ADJOURNED_ROOMS

    def last_moment(self) -> int:
        """For a room that is adjourned now."""
        if self.is_full:
            raise ScorchError(f"the server already keeps {limits.ADJOURNED_ROOMS} adjourned rooms")
        return int(self.calendar()) + limits.ADJOURNED_DAYS * DAY

    def keep(self, journal: Path, state: State) -> None:
        self.rooms[journal.stem] = Waiting(journal, state.adjourned_until, state.later_secrets)

    def sweep(self) -> None:
        now = self.calendar()
        for key in [key for key, room in self.rooms.items() if room.until < now]:
            Journal(self.rooms.pop(key).journal).remove()


def adjournment(until: int) -> str:
    return f"adjourned: the same invite leads back until {last_day(until)}"
