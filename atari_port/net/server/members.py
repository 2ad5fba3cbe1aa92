"""The people in a room, and whether they are connected."""

import math
from dataclasses import dataclass, field
from typing import Literal, Protocol

from atari_port.net import limits
from atari_port.net.limits import Allowance
from atari_port.net.messages import Key, Name, Sit, Who
from atari_port.net.shapes import added, is_understood, write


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
    oldest_edition: int = added(2, 1)  # of the room's mode, that their Scorch will play
    newest_edition: int = added(2, 1)
    rules: dict[Key, int] = added(4, {})  # the same for every mode, as in a hello
    comes_to_play: bool = added(4, False)

    @property
    def editions(self) -> range:
        return range(self.oldest_edition, self.newest_edition + 1)

    @editions.setter
    def editions(self, editions: range) -> None:
        self.oldest_edition, self.newest_edition = editions[0], editions[-1]


@dataclass
class Member:
    record: Record
    away_since: float
    peer: Peer | None = None
    revision: int = 1  # of the protocol, as their latest hello gave it
    ready: bool = False
    late: Sit | None = None  # the seat that they have asked for, and could not have yet
    chat: Allowance = field(
        default_factory=lambda: Allowance(limits.LINES_A_SECOND, limits.LINE_BURST)
    )

    @property
    def number(self) -> int:
        return self.record.number

    @property
    def name(self) -> str:
        return self.record.name or f"Guest {self.number}"

    def tell(self, message: object) -> None:
        """As much of it as they understand, if they are connected."""
        if self.peer and is_understood(message, self.revision):
            self.peer.send(write(message, self.revision))

    def presence(self, now: float) -> Literal["here", "away", "gone"]:
        if self.peer:
            return "here"
        return "away" if self._kept(now) else "gone"

    def who(self, now: float, *, is_seated: bool) -> Who:
        awaits_seat = self.record.comes_to_play and not is_seated
        presence = self.presence(now)
        return Who(self.number, self.name, presence, self.ready, self._kept(now), awaits_seat)

    def _kept(self, now: float) -> int:
        if self.peer or self.record.has_left:
            return 0
        return max(0, math.ceil(self.away_since + limits.SEAT_SECONDS - now))
