"""Hosting or joining a room, from the ticket to the farewell, for the command and the window."""

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Protocol, TypeAlias

from atari_port.content import ContentPack, built_in
from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.net import games, limits
from atari_port.net.client import tickets
from atari_port.net.client.client import Client
from atari_port.net.client.tickets import HeldTicket, Ticket
from atari_port.net.invite import (
    DEFAULT_PORT,
    EVERYWHERE,
    Address,
    Invite,
    fingerprint,
    fresh_secret,
)
from atari_port.net.messages import Json, Opening
from atari_port.session.online import HUMAN

HOSTS_ADDRESS = Address(EVERYWHERE, DEFAULT_PORT)


class HostsServer(Protocol):
    """A host's own, for one room. Unless it is closed first, that room can be resumed."""

    address: Address

    def public_addresses(self) -> list[Address]: ...
    def close_room(self) -> None: ...
    def stop(self) -> None: ...


StartServer: TypeAlias = Callable[[Address, str, Sequence[ContentPack]], HostsServer]


class Guest(NamedTuple):
    name: str
    content: ContentPack
    sits: bool = True

    @property
    def packs(self) -> list[ContentPack]:
        return packs_with(self.content)


class Plan(NamedTuple):
    """A room to be opened."""

    opening: Opening
    place: Address | str  # where to listen, or the URL of a server
    source: str = ""  # the match as it was given, if its seed was only chosen since
    editions: Mapping[str, int] | None = None  # the mode's, if the match asks for one

    @property
    def key(self) -> str:
        """The same command, given again, resumes the room."""
        place = self.place.rstrip("/") if isinstance(self.place, str) else self.place
        return fingerprint(json.dumps([self.source or self.opening.match, place]))


@dataclass
class Membership:
    client: Client
    url: str
    held: HeldTicket
    server: HostsServer | None = None
    ways: dict[str, str] = field(default_factory=dict)  # a name for each URL that leads here
    is_resumed: bool = False

    def __post_init__(self) -> None:
        self.client.on_ticket_changed = self.held.save

    @property
    def invite(self) -> Invite:
        return self.held.ticket.room._replace(secret=self.held.ticket.secret_for_newcomers)

    @property
    def other_invites(self) -> list[Invite]:
        invite = self.invite
        return [invite._replace(url=url) for url in self.ways if url != invite.url]

    def lead_with(self, url: str) -> None:
        """One of the `ways` becomes the invite's, also when the room is resumed."""
        self.held.ticket.invite = str(self.held.ticket.room._replace(url=url))
        self.held.save()

    def spelled(self, invite: Invite) -> str:
        """As a link, if the server has a page for it to open."""
        return invite.link if self.client.has_site else str(invite)

    def suspend(self) -> None:
        """The room and the seats can be taken up again."""
        if self.server:
            self.server.stop()
        if self.client.room_is_gone or (self.client.member is None and not self.is_resumed):
            self.held.discard()
        self.held.release()

    def finish(self) -> None:
        """A guest keeps the ticket, to come back with. A host's own room closes."""
        ticket = self.held.ticket
        if ticket.hosting and not ticket.is_adjourned and (self.server or not self.is_playing):
            if self.server:
                self.server.close_room()
            self.held.discard()
        self.suspend()

    @property
    def is_playing(self) -> bool:
        """A resumed room is taken to be, until it has said otherwise."""
        return self.client.roster.playing if self.client.roster else self.is_resumed


def packs_with(content: ContentPack) -> list[ContentPack]:
    return [built_in()] if content.identity == built_in().identity else [content, built_in()]


def read_name(typed: Field) -> str:
    name = " ".join(typed.text().split())
    if len(name) > limits.NAME_LETTERS or not name.isprintable():
        typed.expect(f"a name of up to {limits.NAME_LETTERS} letters")
    return name


def plain_match(mode: str) -> Json:
    """Two people, and the mode's usual options."""
    seats = max(2, games.online_named(mode).seats[0])
    return {"mode": mode, "players": [{"level": HUMAN} for _ in range(seats)]}


def join(invite: Invite, guest: Guest) -> Membership:
    known = {ticket.token for ticket in tickets.tickets()}
    held = tickets.for_joining(invite, guest.name)
    client = Client(held.ticket, guest.packs, sits=guest.sits)
    return Membership(client, invite.url, held, is_resumed=held.ticket.token in known)


def host(
    plan: Plan, guest: Guest, start_server: StartServer | None, *, resumes: bool = True
) -> Membership:
    held = tickets.reclaim(lambda ticket: ticket.hosting == plan.key)
    if held and not resumes:
        held.discard()
        held = None
    secret = held.ticket.room.secret if held else fresh_secret()
    if isinstance(plan.place, str):
        server, url, invites = None, plan.place, [Invite(plan.place, secret)]
    else:
        server = _own_server(start_server, plan.place, secret, guest, held)
        url = f"ws://{server.address.from_here}"
        invites = [Invite(f"ws://{each}", secret) for each in server.public_addresses()]
    is_resumed = held is not None
    held = held or tickets.issue(Ticket(str(invites[0]), guest.name, plan.key))
    held.ticket = replace(held.ticket, invite=str(invites[0]))
    client = Client(
        held.ticket, guest.packs, opening=plan.opening, editions=plan.editions, sits=guest.sits
    )
    return Membership(
        client, url, held, server, {each.url: "Network" for each in invites}, is_resumed
    )


def can_resume(plan: Plan) -> bool:
    held = tickets.reclaim(lambda ticket: ticket.hosting == plan.key)
    if held:
        held.release()
    return held is not None


def _own_server(
    start: StartServer | None, address: Address, secret: str, guest: Guest, held: HeldTicket | None
) -> HostsServer:
    """A resumed room needs its old port, where the guests are knocking."""
    if held:
        address = address._replace(port=int(held.ticket.room.url.rpartition(":")[2]))
    try:
        if start is None:
            raise ScorchError("this machine cannot keep a room itself; choose a server")
        return start(address, secret, guest.packs)
    except ScorchError:
        if held:
            held.release()
        raise
