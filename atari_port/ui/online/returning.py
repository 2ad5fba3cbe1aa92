"""Going back to the rooms that this machine has tickets for."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from atari_port.errors import ScorchError
from atari_port.net import membership
from atari_port.net.client import tickets
from atari_port.net.client.tickets import Ticket
from atari_port.net.membership import Guest
from atari_port.ui.flow import Flow
from atari_port.ui.host import Entry, Host
from atari_port.ui.online.room import Room
from atari_port.ui.online.usual import recall
from atari_port.ui.widgets.menu import Menu, Question
from atari_port.video import BOX_COLUMNS, literal

_RECENT = 4  # besides all that are adjourned


def go_back(host: Host, flow: Flow, key: str, *, sits: bool = True) -> None:
    """To the room of the ticket with that key, as its host or its guest."""
    try:
        ticket = next((each for each in tickets.tickets() if each.key == key), None)
        if ticket is None:
            raise ScorchError("The room has closed, or this machine has lost its ticket.")
        guest, start_server = Guest(ticket.name, host.content, sits), host.platform.start_server
        Room(host, flow, membership.resume(ticket, guest, start_server, recall().public_url))
    except OSError as error:
        raise ScorchError(f"The room's ticket cannot be used: {error}") from error


def telling(host: Host, attempt: Callable[[], object]) -> None:
    try:
        attempt()
    except (ScorchError, OSError) as error:
        host.tell(str(error))


class KnownRooms:
    """The lines of a menu for them. Those that are adjourned stand in both Host and Join."""

    def __init__(self, host: Host, flow: Flow, *, hosted: bool) -> None:
        self._host, self._flow = host, flow
        self.sits = True
        known: list[Ticket] = []
        with suppress(OSError):
            known += tickets.unused()
        self.adjourned = [each for each in known if each.is_adjourned]
        self.left = [
            each for each in known if bool(each.hosting) == hosted and not each.adjourned_until
        ][:_RECENT]

    def adjourned_entries(self) -> Iterator[Entry]:
        for ticket in self.adjourned:
            whose = "in your room" if ticket.hosting else "as a guest"
            yield self.entry(ticket, f"Go on {whose} \tuntil {ticket.last_day}")

    def entry(self, ticket: Ticket, label: str, about: str = "") -> Entry:
        def choose() -> None:
            go_back(self._host, self._flow, ticket.key, sits=self.sits)

        return Entry(label, partial(telling, self._host, choose), about or room_label(ticket))

    def discarding(self) -> Iterator[Entry]:
        if self.adjourned or self.left:
            yield Entry("Discard a room", self._offer_discard, "One that you will not go back to")

    def _offer_discard(self) -> None:
        host = self._host
        entries = [
            Entry(room_label(ticket), partial(self._confirm, ticket), _state(ticket))
            for ticket in (*self.adjourned, *self.left)
        ]
        host.open(Menu(host, "Discard a room", [*entries, Entry("Close", host.close)]))

    def _confirm(self, ticket: Ticket) -> None:
        def discard() -> None:
            host.close()
            host.close()
            if not (held := tickets.reclaim(lambda each: each.token == ticket.token)):
                raise ScorchError("That room is open in another window")
            held.discard()
            (self.adjourned if ticket in self.adjourned else self.left).remove(ticket)

        host, what = self._host, "the room" if ticket.hosting else "your seat"
        host.open(Question(host, f"Give {what} up for good?", partial(telling, host, discard)))


def room_label(ticket: Ticket) -> str:
    """With too little of the secret to be of use to somebody who sees the screen."""
    server, secret = str(ticket.room).rsplit("/", 1)
    return literal(f"{server}/{secret[:4]}..."[-BOX_COLUMNS:])


def _state(ticket: Ticket) -> str:
    return f"Adjourned until {ticket.last_day}" if ticket.is_adjourned else "You left it"
