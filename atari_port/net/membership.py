"""Hosting or joining a room, from the ticket to the farewell, for the command and the window."""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import NamedTuple, Protocol, TypeAlias

from atari_port.content import ContentPack, built_in
from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.net import games, limits
from atari_port.net.client import keyring, tickets
from atari_port.net.client.client import Client
from atari_port.net.client.tickets import HeldTicket, Ticket, Venue
from atari_port.net.invite import (
    DEFAULT_PORT,
    EVERYWHERE,
    Address,
    Invite,
    fingerprint,
    fresh_secret,
    page_at,
    read_server,
    without_lone_slash,
)
from atari_port.net.messages import Json, Opening, Welcome
from atari_port.session import DEFAULT_MODE
from atari_port.session.online import HUMAN

HOSTS_ADDRESS = Address(EVERYWHERE, DEFAULT_PORT)


class HostsServer(Protocol):
    """A host's own, for one room. Unless it is closed first, that room can be resumed."""

    address: Address

    def public_addresses(self) -> dict[Address, str]: ...
    def close_room(self) -> None: ...
    def stop(self) -> None: ...


StartServer: TypeAlias = Callable[[Venue, str, Sequence[ContentPack], bool], HostsServer]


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
    takes_any_port: bool = False  # if its own is taken
    public_url: str = ""
    site: Path | None = None
    origins: Sequence[str] = ()

    @property
    def venue(self) -> Venue:
        listen, server = ("", self.place) if isinstance(self.place, str) else (str(self.place), "")
        site, editions = str(self.site.absolute()) if self.site else "", dict(self.editions or {})
        return Venue(listen, server, self.public_url, site, list(self.origins), editions)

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
    typed_key: str = field(default="", init=False, repr=False)

    def __post_init__(self) -> None:
        self.client.on_ticket_changed = self.held.save
        self.client.on_let_in = self._settle_in
        if self._is_on_anothers_server:
            self.client.room_key = keyring.recall(self.url)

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

    def try_key(self, key: str) -> None:
        """It is remembered for this server, if it proves right."""
        self.typed_key = key
        self.client.try_key(key)

    def spelled(self, invite: Invite) -> str:
        """As a link, if the server has a page for it to open."""
        return invite.link if self.client.has_site else str(invite)

    def suspend(self) -> None:
        """The room and the seats can be taken up again."""
        if self.server:
            self.server.stop()
        # Until the day, an adjourned room's port may be serving another room of the same host.
        is_gone = self.client.room_is_gone and (self.server or not self.held.ticket.is_adjourned)
        if is_gone or (self.client.member is None and not self.is_resumed):
            self.held.discard()
        self.held.release()

    def finish(self) -> None:
        """A guest keeps the ticket, to come back with. A host's own room closes."""
        ticket = self.held.ticket
        if ticket.hosting and not ticket.is_adjourned and (self.server or not self.is_unfinished):
            if self.server:
                self.server.close_room()
            self.held.discard()
        self.suspend()

    @property
    def is_unfinished(self) -> bool:
        return self.is_playing or bool(self.client.roster and self.client.roster.running_series)

    @property
    def is_playing(self) -> bool:
        """A resumed room is taken to be, until it has said otherwise."""
        return self.client.roster.playing if self.client.roster else self.is_resumed

    @property
    def _is_on_anothers_server(self) -> bool:
        """And was opened from here."""
        return bool(self.held.ticket.hosting) and not self.server

    def _settle_in(self, welcome: Welcome) -> None:
        try:
            if self.typed_key:
                keyring.keep(self.url, self.typed_key)
            if public := self._new_public_url(welcome):
                self.ways = {public: "Public address"} | self.ways
                self.lead_with(public)
        except (ScorchError, OSError) as error:
            self.client.notices.append(str(error))

    def _new_public_url(self, welcome: Welcome) -> str:
        """A host may have reached the server by an address that is of no use to their friends."""
        if self._is_on_anothers_server and not _venue_of(self.held.ticket).public_url:
            with suppress(ScorchError):
                url = read_server(Field(welcome.public_url, "the server's public URL"))
                return "" if page_at(url) in map(page_at, self.ways) else url
        return ""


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


def quick_opening() -> Opening:
    options = dict(games.online_named(DEFAULT_MODE).quick_options)
    return Opening(plain_match(DEFAULT_MODE) | {"options": options}, limits.QUICK_TURN_LIMIT)


def join(invite: Invite, guest: Guest) -> Membership:
    known = {ticket.token for ticket in tickets.tickets()}
    held = tickets.for_joining(invite, guest.name)
    client = Client(held.ticket, guest.packs, sits=guest.sits)
    joined = Membership(client, invite.url, held, is_resumed=held.ticket.token in known)
    if invite.url != held.ticket.room.url:  # the host has moved, unless this is a typo
        client.on_first_welcome = partial(joined.lead_with, invite.url)
    return joined


def host(
    plan: Plan, guest: Guest, start_server: StartServer | None, *, resumes: bool = True
) -> Membership:
    """A new room takes the place of one that the same plan left, unless that was adjourned."""
    held = tickets.reclaim(
        lambda ticket: ticket.hosting == plan.key and (resumes or not ticket.is_adjourned)
    )
    if held and not resumes:
        held.discard()
        held = None
    venue = plan.venue
    if held:
        old = _venue_of(held.ticket)
        venue.public_url = venue.public_url or old.public_url
        if isinstance(plan.place, Address):  # the guests are knocking at the old port
            venue.listen = str(plan.place._replace(port=_port(old.listen or old.server)))
        return _reopen(held, venue, guest, start_server, plan.opening)
    secret = fresh_secret()
    may_move = plan.takes_any_port and not venue.public_url  # which leads to this port alone
    server, url, ways = _open(venue, secret, guest, start_server, may_move=may_move)
    ticket = Ticket(str(Invite(next(iter(ways)), secret)), guest.name, plan.key, venue=venue)
    client = _hosts_client(ticket, venue, guest, plan.opening)
    return Membership(client, url, tickets.issue(ticket), server, ways)


def resume(
    ticket: Ticket, guest: Guest, start_server: StartServer | None, public_url: str = ""
) -> Membership:
    """Back to a ticket's room, however it was opened.

    `public_url` is the Host menu's of today, and so counts only for that menu's rooms.
    """
    held = tickets.reclaim(lambda each: each.token == ticket.token)
    if not held:
        raise ScorchError("That room is open in another window, or has been discarded")
    if not ticket.hosting:
        client = Client(held.ticket, guest.packs, sits=guest.sits)
        return Membership(client, held.ticket.room.url, held, is_resumed=True)
    venue = _venue_of(held.ticket)
    if public_url and _is_from_the_menu(ticket):
        venue.public_url = public_url
    if not Path(venue.site).is_dir():
        venue.site = ""
    return _reopen(held, venue, guest, start_server, None)


def _reopen(
    held: HeldTicket, venue: Venue, guest: Guest, start: StartServer | None, opening: Opening | None
) -> Membership:
    """It keeps its invite, unless that address is gone or there is a new public one."""
    ticket = held.ticket
    try:
        server, url, ways = _open(venue, ticket.room.secret, guest, start, may_move=False)
    except ScorchError:
        held.release()
        raise
    if ticket.room.url not in ways or venue.public_url != _venue_of(ticket).public_url:
        ticket.invite = str(ticket.room._replace(url=next(iter(ways))))
    ticket.venue = venue
    held.save()
    client = _hosts_client(ticket, venue, guest, opening)
    return Membership(client, url, held, server, ways, is_resumed=True)


def _open(
    venue: Venue, secret: str, guest: Guest, start: StartServer | None, *, may_move: bool
) -> tuple[HostsServer | None, str, dict[str, str]]:
    """The server if it is the host's own, its URL from here, and the ways to it for others."""
    public = {venue.public_url: "Public address"} if venue.public_url else {}
    if venue.server:
        return None, venue.server, public | {without_lone_slash(venue.server): "The server"}
    if start is None:
        raise ScorchError("this machine cannot keep a room itself; choose a server")
    server = start(venue, secret, guest.packs, may_move)
    venue.listen = str(server.address)
    ways = {f"ws://{address}": name for address, name in server.public_addresses().items()}
    return server, f"ws://{server.address.from_here}", public | ways


def _hosts_client(ticket: Ticket, venue: Venue, guest: Guest, opening: Opening | None) -> Client:
    return Client(ticket, guest.packs, opening=opening, editions=venue.editions, sits=guest.sits)


def _venue_of(ticket: Ticket) -> Venue:
    """An older ticket has none. Its room listens no more widely than it can be shown to have."""
    if ticket.venue:
        return replace(ticket.venue)
    named = ticket.room.url.partition("//")[2]
    if _is_from_the_menu(ticket):
        return Venue(str(HOSTS_ADDRESS._replace(port=_port(named))))
    return Venue(named) if ticket.journal.exists() else Venue(server=ticket.room.url)


def _is_from_the_menu(ticket: Ticket) -> bool:
    """And on this machine's own server."""
    openings = [quick_opening(), *(Opening(plain_match(mode)) for mode in games.online_modes())]
    return any(Plan(opening, HOSTS_ADDRESS).key == ticket.hosting for opening in openings)


def _port(place: str) -> int:
    return int(place.rpartition(":")[2])
