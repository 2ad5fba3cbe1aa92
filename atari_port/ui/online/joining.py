"""The Join menu, and the way in by an invite."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from weakref import WeakKeyDictionary

from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.net import membership
from atari_port.net.client import tickets
from atari_port.net.invite import Invite
from atari_port.net.membership import Guest
from atari_port.net.pasted import LONGEST_TEXT, find_invite
from atari_port.ui.flow import Flow
from atari_port.ui.host import Entry, Host, Service
from atari_port.ui.online.farewell import sentence
from atari_port.ui.online.names import name_entry, with_name
from atari_port.ui.online.returning import KnownRooms, go_back, room_label, telling
from atari_port.ui.online.room import Room
from atari_port.ui.online.usual import recall
from atari_port.ui.widgets.form import Dial, Form
from atari_port.ui.widgets.pasting import paste_into
from atari_port.ui.widgets.text import TextPrompt
from atari_port.video import literal

_unproven: WeakKeyDictionary[Host, str] = WeakKeyDictionary()  # typed, and not yet let in by


class JoinMenu(Form):
    def __init__(self, host: Host, flow: Flow) -> None:
        super().__init__(host, "Join a game", lambda: list(self._choices()))
        self._flow, self._usual = flow, recall()
        self._rooms = KnownRooms(host, flow, hosted=False)

    def paste(self, text: str) -> None:
        self._entrance.take(text)

    @property
    def _entrance(self) -> "Entrance":
        return Entrance(self._host, self._flow, sits=self._rooms.sits)

    def _choices(self) -> Iterator[Entry | Dial]:
        host, rooms, usual = self._host, self._rooms, self._usual
        yield from rooms.adjourned_entries()
        yield Entry("Paste the invite", partial(paste_into, host, self), "A whole message will do")
        yield Entry("Type an invite", self._entrance.ask, "The host's screen shows it")
        for ticket in rooms.left:
            about = "Go back to this room" + f" as {literal(ticket.name)}" * bool(ticket.name)
            yield rooms.entry(ticket, room_label(ticket), about)
        if usual.name:
            yield name_entry(host, usual.name, partial(setattr, usual, "name"))
        roles, choose = {True: "play", False: "watch"}, partial(setattr, rooms, "sits")
        yield Dial("Come to", roles, rooms.sits, choose, "With a seat or not")
        yield from rooms.discarding()
        yield Entry("Close", host.close)


class Entrance:
    def __init__(self, host: Host, flow: Flow, *, sits: bool = True) -> None:
        self._host, self._flow, self._sits = host, flow, sits

    def ask(self, problem: str = "") -> None:
        host = self._host
        text = _unproven.get(host, "")
        host.open(
            _InvitePrompt(host, "The invite", self._read, text, limit=LONGEST_TEXT, note=problem)
        )

    def take(self, text: str) -> None:
        """What was pasted. If it holds no invite, it is shown for mending."""
        try:
            self.follow(find_invite(Field(text, "It")))
        except ScorchError as error:
            _unproven[self._host] = " ".join(text.split())
            self.ask(str(error))

    def follow(self, invite: Invite, typed: str = "") -> None:
        """Back to the seat that this machine has there, or else in under the usual name."""

        def enter(name: str) -> None:
            room = Room(host, flow, membership.join(invite, Guest(name, host.content, self._sits)))
            host.services.append(_Knock(host, flow, room, self))

        host, flow, known = self._host, self._flow, None
        _unproven[host] = typed or invite.grouped
        with suppress(OSError):
            known = next((each for each in tickets.unused() if each.is_for(invite)), None)
        if known and known.hosting:
            del _unproven[host]
            telling(host, partial(go_back, host, flow, known.key))
        elif known:
            telling(host, partial(enter, known.name))
        else:
            with_name(host, lambda name: telling(host, partial(enter, name)))

    def _read(self, text: str) -> None:
        self.follow(find_invite(Field(text, "It")), text)


class _InvitePrompt(TextPrompt):
    def paste(self, text: str) -> None:
        """A whole invite takes the place of what is there, and needs no OK."""
        try:
            invite = find_invite(Field(text, "It"))
        except ScorchError:
            super().paste(text)
        else:
            self.answer(invite.grouped)


class _Knock(Service):
    """Until the room has let the player in. If it does not, the invite comes back for mending."""

    def __init__(self, host: Host, flow: Flow, room: Room, entrance: Entrance) -> None:
        self._host, self._flow, self._room, self._entrance = host, flow, room, entrance

    def tick(self) -> None:
        client, is_there = self._room.client, self._flow.room is self._room
        if client.member is None and is_there and not client.ended:
            return
        self._host.services.remove(self)
        if client.member is not None:
            _unproven.pop(self._host, None)
        elif is_there and not client.ticket.is_adjourned:
            self._flow.show_title()
            self._entrance.ask(sentence(client.ended or ""))
