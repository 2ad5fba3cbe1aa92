"""Being in a room: it keeps the connection going, and leads between the lobby and the game."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.net import limits, room_key
from atari_port.net.client.replica import Replica
from atari_port.net.membership import Membership
from atari_port.net.messages import Ready, Say
from atari_port.ui.flow import Flow
from atari_port.ui.host import Entry, Guide, Host, Service
from atari_port.ui.input.controls import Control
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.online import holds, owner, waiting
from atari_port.ui.online.farewell import Farewell, sentence
from atari_port.ui.online.game import OnlineGame
from atari_port.ui.online.invites import InviteMenu
from atari_port.ui.online.lobby import LobbyStage, WaysOut
from atari_port.ui.online.people import people_form
from atari_port.ui.widgets.menu import Menu
from atari_port.ui.widgets.text import TextPrompt
from atari_port.video import Box, Overlay, Place, literal
from atari_port.video.room import RoomBars

_CHAT_SECONDS = 10


class Room(Service):
    def __init__(self, host: Host, flow: Flow, membership: Membership) -> None:
        self.membership, self.client = membership, membership.client
        self._host, self._flow = host, flow
        self._must_ask = False  # what the person brings, which waits until the lobby is showing
        self.client.ask_before_sitting = lambda: setattr(self, "_must_ask", True)
        self._connection = host.platform.connect(membership.client, membership.url)
        self._live: OnlineGame[Any] | None = None  # while it is on the screen
        self._saved: OnlineGame[Any] | None = None
        self._entered: Replica | None = None
        self._prompt: TextPrompt | None = None
        self._hold: holds.Hold | None = None
        self._has_said_farewell = False
        flow.room = self
        host.is_shared = True
        host.services.append(self)
        self._show_lobby()

    @property
    def key(self) -> str:
        return self.client.ticket.key

    @property
    def secret(self) -> str:
        return self.membership.invite.secret

    def tick(self) -> None:
        client, host = self.client, self._host
        client.wake()
        self._connection.turn()
        if self._must_ask:
            self._ask_before_sitting()
        while client.notices:
            host.tell(sentence(client.notices.popleft()))
        if client.replica is not self._entered and client.replica and client.connected:
            self._enter(client.replica)
        elif self._live and self._live.tick():
            del self._live.playback.listeners[1:]  # those of the stage that makes way
            with host.behind_dialogs():
                self._flow.show_game(self._live)
        if self._live and self._live.game.over and self._saved is not self._live:
            self._saved = self._live
            self._live.save()
        self._follow_holds()
        if client.ended and not self._has_said_farewell and not self._has_more_to_show:
            self._has_said_farewell = True
            reason = sentence(client.ended)
            if client.needs_key:
                host.open(self._key_prompt(reason))
            else:
                host.open(Farewell(host, reason, self._flow.show_title, client.ticket))

    def press(self, press: Press) -> bool:
        is_chat = (press.control, press.stroke) == (Control.CHAT, Stroke.DOWN)
        if is_chat and self._prompt not in self._host.dialogs:
            self.chat()
        return is_chat

    def bars(self) -> Sequence[Overlay]:
        client, live = self.client, self._live
        is_in_lobby = isinstance(self._host.stage, LobbyStage)  # a mode's shop needs the space
        shows_all = is_in_lobby or self._hold or self._is_dark or self._prompt in self._host.dialogs
        chat = tuple(
            f"{said.name}: {said.text}" if said.name else said.text
            for when, said in list(client.chat)[-4:]
            if shows_all or client.clock() - when < _CHAT_SECONDS
            if said.name or not waiting.is_advice(client, said.text)
        )
        if not live:
            return (RoomBars(waiting.in_lobby(client), chat),)
        advice = waiting.advice(client, live, self._host.key_for(Control.PAUSE) or "Menu,")
        return (RoomBars(waiting.in_game(client, live), chat, advice),)

    def overlays(self) -> Sequence[Overlay]:
        live, host = self._live, self._host
        if not (live and self._is_dark) or host.dialogs:
            return ()
        title = literal(waiting.in_game(self.client, live).text)
        hint = f"{key} chat" if (key := host.key_for(Control.CHAT)) else ""
        return (Box(waiting.standings(self.client, live.game), title, hint, place=Place.TOP),)

    def guide(self) -> Guide:
        return (((Control.CHAT,), "chat"),)

    def entries(self) -> Sequence[Entry]:
        host, client = self._host, self.client
        run = Entry("Run the game", lambda: host.open(owner.running_form(host, client)))
        return (
            *[run] * (client.is_owner and self.membership.is_playing),
            Entry("Chat", self.chat),
            Entry("People", self.show_people),
            Entry("Invite friends", lambda: host.open(InviteMenu(host, self.membership))),
        )

    def chat(self) -> None:
        def say(text: str) -> None:
            if text and not self.client.connected:
                raise ScorchError("Not sent: there is no connection")
            if text:
                self.client.request(Say(text))

        self._prompt = TextPrompt(
            self._host, "Say to everybody", say, limit=limits.CHAT_LETTERS, is_prose=True
        )
        self._host.open(self._prompt)

    def show_people(self) -> None:
        self._host.open(people_form(self._host, self.client))

    def step_out(self) -> None:
        """From a game that is over to the lobby, and from anywhere else out of the room."""
        if self._live and self._live.game.over and not self.client.ended:
            self._return_to_lobby()
        else:
            self.leave()

    def leave(self) -> None:
        """A host's room cannot go on without them."""
        host = self._host
        if not (self.membership.server and self._has_guests):
            self._leave()
            return
        if self._is_kept:
            leave = Entry("Leave for a while", self._leave, "The others wait until you resume it")
        else:
            leave = Entry("Close the room", self._leave, "For everybody")
        adjourn = [owner.adjourn_entry(host, self.client)] * self.client.is_owner
        host.open(
            Menu(host, "The room needs its host", (Entry("Stay", host.close), *adjourn, leave))
        )

    def close(self) -> None:
        """A host's game waits on the disk to be resumed."""
        is_kept = self._is_kept
        if self._live:
            self._live.save()
        if self.membership.server or not self.client.connected:
            self.client.end("left")
        else:
            self.client.leave()
        self._connection.close()
        (self.membership.suspend if is_kept else self.membership.finish)()
        self._flow.room, self._host.is_shared = None, False
        self._host.services.remove(self)

    def _key_prompt(self, reason: str) -> TextPrompt:
        def take(text: str) -> None:
            key = room_key.read_key(Field(text, "It"))
            self._connection.close()
            self.membership.try_key(key)
            self._connection = self._host.platform.connect(self.client, self.membership.url)
            self._has_said_farewell = False

        return TextPrompt(
            self._host,
            "The server's key",
            take,
            self.membership.typed_key,
            limit=room_key.LONGEST,
            about="Whoever runs the server has it",
            note=reason,
            on_cancel=self._leave,
        )

    def _leave(self) -> None:
        self.close()
        self._flow.show_title()

    @property
    def _is_kept(self) -> bool:
        return bool(self.membership.server) and self.membership.is_unfinished

    @property
    def _has_guests(self) -> bool:
        members = self.client.roster.members if self.client.roster else ()
        return sum(who.presence != "gone" for who in members) > 1 and not self.client.ended

    @property
    def _has_more_to_show(self) -> bool:
        """A game that has reached its end is watched to it, whatever has become of the room."""
        live = self._live
        return bool(live and (live.game.over or live.replica.behind or live.playback.busy))

    @property
    def _is_dark(self) -> bool:
        """While others shop, there is no picture."""
        live = self._live
        if not live or live.playback.screen.byte("lit") or live.playback.busy:
            return False
        return bool(live.game.deciders) and not (live.deciding_here or live.game.over)

    def _follow_holds(self) -> None:
        """Its box lies under any others, and comes back if they are all closed."""
        host, kind = self._host, holds.needed(self.client) if self._live else None
        if self._hold and type(self._hold) is not kind:
            host.dialogs[:] = (each for each in host.dialogs if each is not self._hold)
            self._hold = None
        if kind and self._live and not self._hold:
            others = (Entry("Chat", self.chat), Entry("Leave the room", self.leave))
            self._hold = kind(host, self.client, self._live, others)
        if self._hold and self._hold not in host.dialogs:
            host.dialogs.insert(0, self._hold)
            host.presses.forget()

    def _enter(self, replica: Replica) -> None:
        if self._live:
            self._live.save()
        if isinstance(self._host.stage, LobbyStage):
            self._host.tell("")  # such as who was not ready
        typing = [each for each in self._host.dialogs if each is self._prompt]
        self._entered, self._live = replica, OnlineGame(self._host, self.client, replica)
        self._flow.show_game(self._live)
        self._host.dialogs += typing

    def _ask_before_sitting(self) -> None:
        client, self._must_ask = self.client, False
        sit = partial(client.sit, None, client.ticket.name)
        self._flow.screens_of(client.online.mode).ask_newcomer(client, sit)

    def _show_lobby(self) -> None:
        ways_out = WaysOut(self.step_out, self.show_people, self.chat, self._show_lobby)
        self._host.show(LobbyStage(self._host, self._flow, self.membership, ways_out))

    def _return_to_lobby(self) -> None:
        assert self._live
        client, played, self._live = self.client, self._live.session.mode_name, None
        self._flow.end_game()
        is_ready = bool(client.roster and client.roster.mode == played)
        for seat, place in enumerate(client.roster.seats if client.roster else ()):
            if place.member == client.member and place.label:  # it may have changed in the game
                client.sit(seat, place.name, place.label)
                is_ready = False  # and may need looking after
        client.request(Ready(is_ready))
        self._show_lobby()
