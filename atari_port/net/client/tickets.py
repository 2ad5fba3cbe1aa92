"""What a machine keeps of the rooms that it has been in, so that it can take its seats again."""

import os
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated

from atari_port.errors import ScorchError
from atari_port.files import locks, storage
from atari_port.files.json_input import Field
from atari_port.net import folders
from atari_port.net.days import last_day
from atari_port.net.invite import Invite, fingerprint, fresh_secret
from atari_port.net.messages import Key, Name
from atari_port.net.shapes import Vocabulary, added, write

_VERSION = 1
_MOST_KEPT = 20
_MOST_BYTES = 64 * 1024


@dataclass
class Venue:
    """How a room was opened, so that it can be opened so again without its command."""

    listen: str = ""  # HOST:PORT, for the host's own server
    server: str = ""  # or else the URL of another
    public_url: str = ""
    site: str = ""  # a folder
    origins: list[str] = field(default_factory=list)  # of other pages that may connect
    editions: dict[str, int] = field(default_factory=dict)  # the mode's, if the match asks for one


@dataclass
class Ticket:
    invite: Annotated[str, 256]
    name: Name
    hosting: Key = ""  # what the room was opened for, if it was opened here
    token: Key = field(default_factory=fresh_secret)
    version: int = _VERSION
    later_secret: Key = added(4, "")  # what newcomers need, since the owner has changed it
    adjourned_until: int = added(4, 0)  # in seconds since 1970
    venue: Venue | None = added(4, None)

    @property
    def key(self) -> str:
        """It finds this ticket again, and gives away no secret."""
        return fingerprint(self.token)

    @property
    def room(self) -> Invite:
        return Invite.read(Field(self.invite, "a ticket"))

    @property
    def secret_for_newcomers(self) -> str:
        return self.later_secret or self.room.secret

    @property
    def is_adjourned(self) -> bool:
        return self.adjourned_until > time.time()

    @property
    def last_day(self) -> str:
        return last_day(self.adjourned_until)

    @property
    def journal(self) -> Path:
        """Where a host's own server keeps the room."""
        return folders.folder("hosted") / f"{fingerprint(self.room.secret)}{folders.JOURNAL_SUFFIX}"

    def is_for(self, invite: Invite) -> bool:
        return invite.secret in (self.room.secret, self.later_secret)


class HeldTicket:
    """No other process takes it while this one lives, so two on one machine are two people."""

    def __init__(self, ticket: Ticket) -> None:
        self.ticket = ticket
        self._path = folders.folder("tickets") / f"{fingerprint(ticket.token)}.json"
        self._lock = locks.claim(self._path.with_suffix(".lock"))

    def save(self) -> None:
        storage.write_atomically(self._path, f"{write(self.ticket)}\n".encode())

    def release(self) -> None:
        self._lock.close()

    def discard(self) -> None:
        self._path.unlink(missing_ok=True)
        if self.ticket.hosting:
            self.ticket.journal.unlink(missing_ok=True)
        self.release()
        with suppress(OSError):
            self._path.with_suffix(".lock").unlink()


def issue(ticket: Ticket) -> HeldTicket:
    """It is on the disk before the server hears of it, so no moment of a kill loses the seat."""
    for old in [each for each in tickets() if not each.is_adjourned][_MOST_KEPT - 1 :]:
        with suppress(TimeoutError):
            HeldTicket(old).discard()
    held = HeldTicket(ticket)
    held.save()
    return held


def reclaim(fits: Callable[[Ticket], bool]) -> HeldTicket | None:
    for ticket in filter(fits, tickets()):
        with suppress(TimeoutError):
            held = HeldTicket(ticket)
            with suppress(OSError):
                os.utime(held._path)
            return held
    return None


def unused() -> Iterator[Ticket]:
    """Those that no window holds, the newest first."""
    for ticket in tickets():
        with suppress(TimeoutError):
            HeldTicket(ticket).release()
            yield ticket


def for_joining(invite: Invite, name: str) -> HeldTicket:
    """Under another name, one comes as somebody else."""

    def fits(ticket: Ticket) -> bool:
        is_for_room = not ticket.hosting and ticket.is_for(invite)
        return is_for_room and name in ("", ticket.name)

    return reclaim(fits) or issue(Ticket(str(invite), name))


def tickets() -> Iterator[Ticket]:
    """The newest first. One that is damaged or of a later version is passed over."""
    for path in folders.newest_first(folders.folder("tickets"), "*.json"):
        with suppress(ScorchError):
            ticket = Vocabulary(Ticket).read(storage.read_limited(path, _MOST_BYTES))
            if ticket.version == _VERSION and ticket.room:
                yield ticket
