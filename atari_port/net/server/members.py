"""The people in a room, and whether they are connected."""

import math
from dataclasses import dataclass, field
from typing import Literal, Protocol

from atari_port.net import limits
from atari_port.net.limits import Allowance
from atari_port.net.messages import Key, Name, Sit, Who


class Peer(Protocol):
    """A connection. Neither call waits."""

    def send(self, text: str) -> None: ...

    def close(self) -> None: ...


@dataclass
class Record:
    """What a restart must remember of a member."""

    number: int
    token: Key  # its fingerprint
    name: Name
    content: list[Key]
    game: Key = ""  # the last that they were there for, until they have seen its end
    has_left: bool = False


@dataclass
class Member:
    record: Record
    away_since: float
    peer: Peer | None = None
    ready: bool = False
    late: Sit | None = None  # the seat that they would like in the game that is on
    chat: Allowance = field(
        default_factory=lambda: Allowance(limits.LINES_A_SECOND, limits.LINE_BURST)
    )

    @property
    def number(self) -> int:
        return self.record.number

    @property
    def name(self) -> str:
        return self.record.name or f"Guest {self.number}"

    def presence(self, now: float) -> Literal["here", "away", "gone"]:
        if self.peer:
            return "here"
        return "away" if self._kept(now) else "gone"

    def who(self, now: float) -> Who:
        return Who(self.number, self.name, self.presence(now), self.ready, self._kept(now))

    def _kept(self, now: float) -> int:
        if self.peer or self.record.has_left:
            return 0
        return max(0, math.ceil(self.away_since + limits.SEAT_SECONDS - now))
