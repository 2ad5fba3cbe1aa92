"""Host and Join, from the title's menu."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.net import games, membership
from atari_port.net.client.tickets import reclaim, tickets
from atari_port.net.invite import Invite, read_server
from atari_port.net.limits import NAME_LETTERS
from atari_port.net.membership import Guest, Membership, Plan
from atari_port.net.messages import Opening
from atari_port.session import DEFAULT_MODE
from atari_port.ui.flow import Flow
from atari_port.ui.host import Entry, Host
from atari_port.ui.online.room import Room
from atari_port.ui.online.seats import ask_name
from atari_port.ui.online.usual import LONGEST_ADDRESS, recall, remember
from atari_port.ui.widgets.form import Dial, Form
from atari_port.ui.widgets.text import TextPrompt
from atari_port.video import literal

_RECENT = 6


class Doors:
    def __init__(self, host: Host, flow: Flow) -> None:
        self._host, self._flow = host, flow
        self._mode, self._sits = DEFAULT_MODE, True
        self._usual = recall()
        self._can_resume = False

    def offer_to_host(self) -> None:
        """It begins with the mode whose room can be resumed, if there is one."""
        for mode in (*games.online_modes(), DEFAULT_MODE):
            self._choose_mode(mode)
            if self._can_resume:
                break
        self._host.open(Form(self._host, "Host a game", lambda: list(self._hosting())))

    def offer_to_join(self) -> None:
        recent: dict[str, Entry] = {}
        with suppress(OSError):
            for ticket in (each for each in tickets() if not each.hosting):
                server, secret = str(ticket.room).rsplit("/", 1)
                join = partial(self._try, partial(self._join, ticket.room, ticket.name))
                about = "Go back to this room" + f" as {literal(ticket.name)}" * bool(ticket.name)
                recent.setdefault(ticket.invite, Entry(f"{server}/{secret[:4]}...", join, about))
        entries = list(recent.values())[:_RECENT]
        self._host.open(Form(self._host, "Join a game", lambda: [*self._joining(entries)]))

    def follow(self, invite: Invite) -> None:
        """Back to the seat that this machine has there, or else in after giving a name."""

        def enter(name: str) -> None:
            if not name:
                raise ScorchError("The others need a name to know you by")
            self._choose_name(name)
            self._try(partial(self._join, invite, name))

        with suppress(OSError):
            if back := self._way_back(invite):
                self._try(back)
                return
        host = self._host
        host.open(TextPrompt(host, "Your name", enter, self._usual.name, limit=NAME_LETTERS))

    def _way_back(self, invite: Invite) -> Callable[[], Membership] | None:
        """A seat that another window is using is not this one's."""
        held = reclaim(lambda ticket: ticket.is_for(invite))
        if not held:
            return None
        held.release()
        ticket = held.ticket
        if not ticket.hosting:
            return partial(self._join, invite, ticket.name)
        for mode in games.online_modes():
            plan = Plan(Opening(membership.plain_match(mode)), ticket.room.url)
            if plan.key == ticket.hosting:
                return partial(membership.host, plan, Guest(ticket.name, self._host.content), None)
        return None

    def _hosting(self) -> Iterator[Entry | Dial]:
        opening, about = "Open the room", "Then give your friends its invite"
        if self._can_resume:
            yield Entry("Resume the room", partial(self._open, True), "The one that you left")
            opening, about = "Open a new room", "The one that you left is then closed"
        yield Entry(opening, partial(self._open, False), about)
        yield self._name_entry()
        modes = {name: name for name in games.online_modes()}
        if len(modes) > 1:
            yield Dial("Game", modes, self._mode, self._choose_mode, "What the room plays")
        if self._host.platform.start_server:
            yield self._server_entry()
        yield Entry("Close", self._host.close)

    def _server_entry(self) -> Entry:
        server = self._usual.server
        prompt = partial(self._ask, "A server, or none", self._choose_server, server)
        about = "Somebody's `scorch serve`" if server else "For friends on your network or VPN"
        return Entry(f"Server \t{literal(server[-28:]) or 'this machine'}", prompt, about)

    def _joining(self, recent: list[Entry]) -> Iterator[Entry | Dial]:
        def join(text: str) -> None:
            self._enter(self._join(Invite.read(Field(text, "It")), self._usual.name))

        def choose(sits: bool) -> None:
            self._sits = sits

        prompt = partial(self._ask, "The invite", join, "")
        yield Entry("Type an invite", prompt, "The host's screen shows it")
        yield from recent
        yield self._name_entry()
        yield Dial(
            "Come to", {True: "play", False: "watch"}, self._sits, choose, "With a seat or not"
        )
        yield Entry("Close", self._host.close)

    def _choose_name(self, name: str) -> None:
        self._usual.name = name
        self._remember()

    def _name_entry(self) -> Entry:
        name = self._usual.name
        rename = partial(ask_name, self._host, self._choose_name, name)
        return Entry(f"Your name \t{literal(name) or 'none yet'}", rename, "What the others see")

    def _ask(self, title: str, on_done: Callable[[str], None], text: str) -> None:
        self._host.open(TextPrompt(self._host, title, on_done, text, limit=LONGEST_ADDRESS))

    def _choose_mode(self, name: str) -> None:
        self._mode = name
        self._look_for_room()

    def _choose_server(self, text: str) -> None:
        self._usual.server = text and read_server(Field(text, "It"))
        self._remember()
        self._look_for_room()

    def _remember(self) -> None:
        try:
            remember(self._usual)
        except (ScorchError, OSError) as error:
            self._host.warn(str(error))

    @property
    def _plan(self) -> Plan:
        platform = self._host.platform
        server = self._usual.server if platform.start_server else platform.home_server
        return Plan(Opening(membership.plain_match(self._mode)), server or membership.HOSTS_ADDRESS)

    def _look_for_room(self) -> None:
        with suppress(OSError):
            self._can_resume = membership.can_resume(self._plan)

    def _open(self, resumes: bool) -> None:
        guest = Guest(self._usual.name, self._host.content)
        self._try(
            lambda: membership.host(
                self._plan, guest, self._host.platform.start_server, resumes=resumes
            )
        )

    def _join(self, invite: Invite, name: str) -> Membership:
        return membership.join(invite, Guest(name, self._host.content, self._sits))

    def _try(self, begin: Callable[[], Membership]) -> None:
        try:
            self._enter(begin())
        except (ScorchError, OSError) as error:
            self._host.tell(str(error))

    def _enter(self, room: Membership) -> None:
        Room(self._host, self._flow, room)
