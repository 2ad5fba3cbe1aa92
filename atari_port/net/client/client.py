"""What a client knows of its room, and what it has to say. It knows no socket."""

import json
import platform
import time
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from atari_port.content import ContentPack
from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.net import abilities, folders, games, limits, messages
from atari_port.net.client.replica import Replica
from atari_port.net.client.tickets import Ticket
from atari_port.net.invite import SECRET, fresh_secret
from atari_port.net.messages import Opening, Roster, Said, Sit
from atari_port.net.shapes import MalformedError, UnknownKindError, is_understood, write
from atari_port.replay import replay_of
from atari_port.replay.format import format_replay
from atari_port.session.online import Online

_SHORT_CUT_SECONDS = 5  # what was missed in less is still shown
_MOST_REBUILDS = 3  # of one game
_KEPT_LINES, _KEPT_REPORTS = 50, 20


class Client:
    def __init__(
        self,
        ticket: Ticket,
        packs: Sequence[ContentPack],
        *,
        opening: Opening | None = None,
        sits: bool = True,
        editions: Mapping[str, int] | None = None,
        clock: Callable[[], float] = time.monotonic,
    ) -> None:
        self.ticket, self.packs, self.clock = ticket, packs, clock
        self.roster: Roster | None = None
        self.roster_time = 0.0
        self.replica: Replica | None = None
        self.member: int | None = None  # from the first welcome on
        self.connected = False  # and told all that has happened
        self.trouble = ""  # why it is not
        self.ended: str | None = None  # why it never will be again
        self.leaving = self.room_is_gone = False
        self.room_key = ""  # which is sent only once the server has asked for one
        self.needs_key = False  # it has ended for want of the right one
        self.deadline: float | None = None  # when the server stops waiting for the next command
        self.chat: deque[tuple[float, Said]] = deque(maxlen=_KEPT_LINES)
        self.notices: deque[str] = deque(maxlen=_KEPT_LINES)  # for the user; take them out
        self.rebuilding = False
        self.wake: Callable[[], None] = lambda: None  # there is something for the link to do
        self.on_let_in: Callable[[messages.Welcome], None] = lambda _: None  # just before the next
        self.on_first_welcome: Callable[[], None] = lambda: None
        self.on_ticket_changed: Callable[[], None] = lambda: None
        # A window sets this, to ask its person what they bring. It then brings nothing unasked.
        self.ask_before_sitting: Callable[[], None] | None = None
        self._opening, self._wants_seat = opening, sits
        self._abilities = abilities.own(editions or {})
        self.revision = 1  # of the server's protocol, once it has said
        self.has_site = False  # whether the server has the game for browsers
        self._outbox: deque[object] = deque()
        self._cut_at = -float("inf")
        self._rebuilds = 0
        self._is_key_asked_for = False

    @property
    def online(self) -> Online[Any]:
        assert self.roster
        return games.online_named(self.roster.mode, self.roster.edition)

    @property
    def seats(self) -> list[int]:
        places = enumerate(self.roster.seats if self.roster and self.member else ())
        return [seat for seat, place in places if place.member == self.member]

    @property
    def is_owner(self) -> bool:
        return self.roster is not None and self.roster.owner == self.member

    def request(self, message: object) -> None:
        """It is dropped if the connection is down; the roster says what has taken effect."""
        if not is_understood(message, self.revision):
            self.notices.append("the server's Scorch is too old for that")
        elif self.connected:
            self._outbox.append(message)
            self.wake()

    def sit(self, seat: int | None, name: str, label: str | None = None) -> None:
        """With what this machine has under that label, or else the first thing, if none asks."""
        belongings = self.online.belongings()
        if label not in belongings:
            label = "" if self.ask_before_sitting else next(iter(belongings), "")
        self.request(Sit(seat, name, label or "", dict(belongings.get(label or "", {}))))

    def leave(self) -> None:
        self.leaving = True
        self.request(messages.Leave())

    def end(self, reason: str) -> None:
        self.ended, self.connected = self.ended or reason, False
        self.wake()

    def try_key(self, key: str) -> None:
        """After it has ended for want of one. It then needs a new link."""
        self.room_key, self.ended = key, None
        self.needs_key = self.leaving = False

    # For the link

    def hello(self) -> str:
        replica, ticket = self.replica, self.ticket
        hello = messages.Hello(
            messages.PROTOCOL,
            ticket.room.secret,
            ticket.token,
            ticket.name,
            self._abilities,
            [pack.identity for pack in self.packs],
            replica.begin.game if replica else "",
            replica.received if replica else 0,
            self._opening,
            self.room_key if self._opening and self._is_key_asked_for else "",
        )
        return write(hello)

    def outgoing(self) -> str | None:
        if not self.connected:
            return None
        message = (self.replica and self.replica.outgoing()) or (
            self._outbox and self._outbox.popleft()
        )
        return write(message, self.revision) if message else None

    def receive(self, text: str | bytes) -> None:
        try:
            self._receive(messages.NEWS.read(text))
        except UnknownKindError:
            pass  # a newer server's news, without which the game goes on
        except ScorchError as error:
            is_garbled = isinstance(error, MalformedError)
            self.end(f"a message from the server {error}" if is_garbled else str(error))

    def cut_off(self, trouble: str) -> None:
        if self.connected:
            self._cut_at = self.clock()
        self.connected, self.trouble = False, trouble
        self._outbox.clear()
        if self.replica:
            self.replica.cut_off()

    def skip_what_is_missed(self) -> None:
        """At the next welcome, go straight to the present, however short the cut has been."""
        self._cut_at = -float("inf")

    def must_rebuild(self) -> bool:
        """If the game differs from the server's, keep a report and ask for all of it again."""
        replica = self.replica
        if not (replica and replica.fault) or self.ended:
            return False
        self._rebuilds += 1
        where = _report(replica)
        if self._rebuilds > _MOST_REBUILDS:
            self.end(f"this game keeps differing from the server's; {where}")
            return True
        self.notices.append(f"the game differed from the server's, and is rebuilt; {where}")
        replica.start_again()
        self.rebuilding = True
        return True

    def _receive(self, message: object) -> None:
        match message:
            case messages.Moves():
                self._follow(message)
            case Roster():
                games.online_named(message.mode, message.edition)
                self.roster, self.roster_time = message, self.clock()
                self._wants_seat &= not self.seats
                until = self.ticket.adjourned_until if message.is_adjourned else 0
                self._amend_ticket(adjourned_until=until)
            case messages.Begin() if self.replica and self.replica.begin == message:
                self.replica.start_again()  # the server has lost some of it
                self.rebuilding = True
            case messages.Begin():
                self.replica, self._rebuilds = Replica(message, self.packs), 0
            case messages.Welcome():
                self.revision, self.has_site = message.revision, message.has_site
                self._arrive(message)
            case messages.Undone() if self.replica:
                self.replica.take_back()
            case _:
                self._hear(message)

    def _hear(self, message: object) -> None:
        match message:
            case Said():
                self.chat.append((self.clock(), message))
            case messages.Told():
                self.chat.append((self.clock(), Said("", message.text)))
            case messages.Rekey() if SECRET.fullmatch(message.secret):
                self._amend_ticket(later_secret=message.secret)
            case messages.Denied():
                self.notices.append(message.reason)
            case messages.Refused(needs_key=True) if self._opening:
                has_untried_key = self.room_key and not self._is_key_asked_for
                self._is_key_asked_for = True
                if not has_untried_key:  # or else the link connects again, as after a cut
                    self.needs_key = True
                    self.end(message.reason)
            case messages.Refused():
                self.room_is_gone = message.room_is_gone
                if message.adjourned_until:
                    self._amend_ticket(adjourned_until=message.adjourned_until)
                self.end(message.reason)

    def _amend_ticket(self, **news: object) -> None:
        if not news.items() <= vars(self.ticket).items():
            vars(self.ticket).update(news)
            try:
                self.on_ticket_changed()
            except ScorchError as error:
                self.notices.append(str(error))

    def _follow(self, moves: messages.Moves) -> None:
        if not self.replica or moves.at != self.replica.received:
            raise MalformedError("has commands out of their order")
        if moves.at > limits.GAME_BYTES // 2:
            raise MalformedError("has more commands than a game may")
        self.replica.receive(moves)
        self.deadline = None if moves.seconds is None else self.clock() + moves.seconds

    def _arrive(self, welcome: messages.Welcome) -> None:
        if self.roster is None:
            raise MalformedError("came before the roster")
        if self.member is None:
            self.on_let_in(welcome)
            self.on_first_welcome()
        self.member, self.connected, self.trouble, self._opening = welcome.member, True, "", None
        if self.replica and (self.rebuilding or self.clock() - self._cut_at > _SHORT_CUT_SECONDS):
            self.replica.catch_up()
        self.rebuilding = False
        self._wants_seat &= not self.seats
        if self.leaving:
            self.leave()
        elif self._wants_seat and self.ask_before_sitting and not self.replica:  # to be shown first
            self.ask_before_sitting()
        elif self._wants_seat:
            self.sit(None, self.ticket.name)


def _report(replica: Replica) -> str:
    report = {
        "format": "scorch difference",
        "version": 1,
        "fault": replica.fault,
        "turn": replica.turn,
        "machine": f"{platform.system()} {platform.machine()}, Python {platform.python_version()}",
        "replay": format_replay(replay_of(replica.agreed)).decode().splitlines(),
    }
    try:
        folder = folders.folder("reports")
        path = folder / f"{time.strftime('%Y%m%d-%H%M%S')}-{fresh_secret()[:6]}.json"
        storage.write_atomically(path, json.dumps(report, indent=1).encode())
        folders.keep_newest(folder, "*.json", _KEPT_REPORTS)
    except (ScorchError, OSError) as error:
        return f"no report could be kept: {error}"
    return f"there is a report in {path}"
