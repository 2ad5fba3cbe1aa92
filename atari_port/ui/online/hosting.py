"""The Host menu."""

from collections.abc import Iterator
from functools import partial

from atari_port.files.json_input import Field
from atari_port.net import games, membership
from atari_port.net.invite import read_server
from atari_port.net.membership import Guest, Plan
from atari_port.net.messages import Opening
from atari_port.ui.flow import Flow
from atari_port.ui.host import Entry, Host
from atari_port.ui.online.names import name_entry, with_name
from atari_port.ui.online.returning import KnownRooms, telling
from atari_port.ui.online.room import Room
from atari_port.ui.online.usual import LONGEST_ADDRESS, change, recall
from atari_port.ui.widgets.form import Dial, Form
from atari_port.ui.widgets.text import TextPrompt
from atari_port.video import literal

_QUICK = ""  # which is no mode's name
_SHOWN_LETTERS = 22


class HostMenu(Form):
    def __init__(self, host: Host, flow: Flow) -> None:
        super().__init__(host, "Host a game", lambda: list(self._choices()))
        self._flow, self._usual = flow, recall()
        self._rooms = KnownRooms(host, flow, hosted=True)
        self._game = _QUICK

    def _choices(self) -> Iterator[Entry | Dial]:
        host, rooms, usual = self._host, self._rooms, self._usual
        for place, ticket in enumerate(rooms.left):
            yield rooms.entry(ticket, "Resume an earlier room" if place else "Resume the room")
        yield from rooms.adjourned_entries()
        label = "Open a new room" if rooms.left or rooms.adjourned else "Open the room"
        replaces = any(ticket.hosting == self._plan.key for ticket in rooms.left)
        about = "The one that you left is then closed" if replaces else "Then give out its invite"
        yield Entry(label, partial(with_name, host, self._open), about)
        choices = {_QUICK: "Quick game"} | {name: name.title() for name in games.online_modes()}
        about = "Three classic rounds, ready to play" if self._game == _QUICK else "Set it up next"
        yield Dial("Game", choices, self._game, partial(setattr, self, "_game"), about)
        if usual.name:
            yield name_entry(host, usual.name, partial(setattr, usual, "name"))
        if host.platform.start_server:
            how = "a server" if usual.server else "a public address" if usual.public_url else ""
            form = partial(Form, host, "Across the internet", self._places)
            yield Entry(
                f"Across the internet \t{how or 'no'}",
                lambda: host.open(form()),
                "Not needed on one network or VPN",
            )
        yield from rooms.discarding()
        yield Entry("Close", host.close)

    def _places(self) -> list[Entry]:
        public = self._address("public_url", "Public address", "A forwarded port, tunnel or proxy")
        server = self._address("server", "Server", "Somebody's `scorch serve`")
        return [*[public] * (not self._usual.server), server, Entry("Close", self._host.close)]

    def _address(self, member: str, label: str, about: str) -> Entry:
        def take(text: str) -> None:
            url = text and read_server(Field(text, "It"))
            setattr(self._usual, member, url)
            change(host, **{member: url})

        def ask() -> None:
            title = f"{label}, or none"
            host.open(TextPrompt(host, title, take, url, limit=LONGEST_ADDRESS, about=about))

        host, url = self._host, getattr(self._usual, member)
        return Entry(f"{label} \t{literal(url[-_SHOWN_LETTERS:]) or 'none'}", ask, about)

    @property
    def _plan(self) -> Plan:
        platform, usual, game = self._host.platform, self._usual, self._game
        opening = Opening(membership.plain_match(game)) if game else membership.quick_opening()
        if server := usual.server if platform.start_server else platform.home_server:
            return Plan(opening, server)
        place = membership.HOSTS_ADDRESS
        return Plan(opening, place, takes_any_port=True, public_url=usual.public_url)

    def _open(self, name: str) -> None:
        host, self._usual.name = self._host, name
        guest, start = Guest(name, host.content), host.platform.start_server
        room = partial(membership.host, self._plan, guest, start, resumes=False)
        telling(host, lambda: Room(host, self._flow, room()))
