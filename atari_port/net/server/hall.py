"""The connections to a server's rooms, and the rooms' share of its time. It knows no socket."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from atari_port.errors import IllegalCommandError, ScorchError
from atari_port.net import limits
from atari_port.net.invite import fingerprint
from atari_port.net.limits import Allowance
from atari_port.net.messages import (
    REQUESTS,
    REVISION,
    Bring,
    Denied,
    Hello,
    Ping,
    Pong,
    Refused,
    Series,
    Sit,
    Start,
    Switch,
    Undone,
    Welcome,
    reason_of,
)
from atari_port.net.server import door, seating
from atari_port.net.server.callers import LOCAL, Caller
from atari_port.net.server.members import Member, Peer
from atari_port.net.server.openers import KeyNeededError
from atari_port.net.server.referee import GameTooLongError
from atari_port.net.server.register import NO_ROOM, Register
from atari_port.net.server.requests import Requests
from atari_port.net.server.room import Room
from atari_port.net.server.rota import Rota
from atari_port.net.shapes import MalformedError, UnknownKindError, write

_SLICE_SECONDS = 0.002  # that computers may play before the connections are looked at again

log = logging.getLogger("scorch")


@dataclass
class Visit:
    """One connection."""

    peer: Peer
    caller: Caller = LOCAL
    key: str = ""  # of its room
    member: Member | None = None
    messages: Allowance = field(
        default_factory=lambda: Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGE_BURST)
    )
    size: Allowance = field(
        default_factory=lambda: Allowance(limits.BYTES_A_SECOND, limits.BYTE_BURST)
    )


@dataclass
class Hall(Register):
    busy: Rota = field(default_factory=Rota)  # those that have more to do at once
    has_site: bool = False
    public_url: str = ""

    def receive(self, visit: Visit, text: str | bytes) -> None:
        try:
            self._receive(visit, text, self.clock())
        except ScorchError as error:
            reason = f"a message {error}" if isinstance(error, MalformedError) else str(error)
            self.refuse(visit, reason, needs_key=isinstance(error, KeyNeededError))

    def refuse(self, visit: Visit, reason: str, *, needs_key: bool = False) -> None:
        log.info("refused a client from %s: %s", visit.caller.address, reason)
        visit.peer.send(write(Refused(reason_of(reason), reason == NO_ROOM, needs_key=needs_key)))
        visit.peer.close()
        self.part(visit)

    def part(self, visit: Visit) -> None:
        """Its connection has ended."""
        member, room = visit.member, self.rooms.get(visit.key)
        if room and member and member.peer is visit.peer:
            member.peer, member.away_since, room.changed = None, self.clock(), True
            log.info("room %s: %r dropped", room.name, member.name)
            self._answer(visit.key)

    def tick(self) -> None:
        """Call it a few times a second."""
        for key in self.rooms:
            self.busy.add(key)
        self.adjourned.sweep()
        self.work()

    def work(self) -> None:
        """Call it soon while any room is `busy`. It takes one slice, however many of them are."""
        until = self.clock() + _SLICE_SECONDS
        while self.busy and self.clock() < until:
            key, seconds_had = self.busy.take()
            self._advance(key, until, seconds_had)

    def _receive(self, visit: Visit, text: str | bytes, now: float) -> None:
        if not (visit.messages.take(now) and visit.size.take(now, len(text))):
            raise ScorchError(
                f"that is past the limit of {limits.MESSAGES_A_SECOND} messages and "
                f"{limits.BYTES_A_SECOND:,} bytes a second"
            )
        if visit.member is None:
            self._greet(visit, door.read_hello(text), now)
        elif visit.member.peer is visit.peer:
            try:
                request = REQUESTS.read(text)
            except UnknownKindError:
                visit.member.tell(Denied("the server's Scorch is too old for that"))
                return
            if isinstance(request, Ping):  # which must not keep an idle room open
                visit.member.tell(Pong())
                return
            with self._tending(visit.key) as room:
                try:
                    Requests(room, visit.member, now, self.adjourned).handle(request)
                except GameTooLongError:
                    raise
                except ScorchError as error:
                    room.publish(now)
                    kind = Undone if isinstance(error, IllegalCommandError) else Denied
                    visit.member.tell(kind(reason_of(error)))
                if room.is_adjourning:
                    self.retire(room, "it is adjourned")
        self._answer(visit.key)

    def _greet(self, visit: Visit, hello: Hello, now: float) -> None:
        key = fingerprint(hello.room)
        room = self.find(key) or self.open(key, hello, visit.caller)
        try:
            visit.key, visit.member = room.key, door.admit(room, hello, visit.peer, now)
            visit.member.tell(
                Welcome(visit.member.number, REVISION, self.has_site, self.public_url)
            )
        finally:
            if not room.members:
                self.retire(room, "nobody came in")

    def _answer(self, key: str) -> None:
        """While any room is waiting for time, this one's computers wait with it."""
        self._advance(key, self.clock() + (0 if self.busy else _SLICE_SECONDS))

    def _advance(self, key: str, until: float, seconds_had: float = 0) -> None:
        if key not in self.rooms:
            return
        with self._tending(key) as room:
            start = now = self.clock()
            room.call_the_roll(now)
            while now < until and _step(room, now):
                now = self.clock()
            if room.changed and not room.playing:
                seating.seat_those_waiting(room)
            if now >= until:
                self.busy.add(key, seconds_had + now - start)
            room.publish(now)
            if reason := _reason_to_close(room, now):
                self.retire(room, reason)

    @contextmanager
    def _tending(self, key: str) -> Iterator[Room]:
        """A fault in one room's game closes that room and no other."""
        room = self.rooms[key]
        try:
            yield room
        except ScorchError as error:
            self.close(key, str(error))
        except Exception:
            log.exception("room %s: a fault in Scorch", room.name)
            self.close(key, "its game has met a fault in Scorch")


def may_read_a_match(visit: Visit, text: str | bytes) -> bool:
    """Which takes many times as long as anything else that a message can ask for."""
    with suppress(MalformedError):
        return visit.member is None or isinstance(
            REQUESTS.read(text), Sit | Start | Switch | Series | Bring
        )
    return False


def _step(room: Room, now: float) -> bool:
    referee = room.running
    return bool(referee and seating.let_somebody_in(room, referee, now)) or room.step(now)


def _reason_to_close(room: Room, now: float) -> str | None:
    members = room.members.values()
    is_for_later = room.lobby.running_series or (room.playing and any(map(room.seats_of, members)))
    is_awaited = is_for_later or any(map(room.owes_result, members))
    if all(member.record.has_left for member in members) and not is_awaited:
        return "everybody has left"
    if now - room.last_active > limits.IDLE_SECONDS:
        return f"nothing has happened for {limits.IDLE_SECONDS // 60} minutes"
    if all(not each.peer and now - each.away_since > limits.DESERTED_SECONDS for each in members):
        return f"nobody has been there for {limits.DESERTED_SECONDS // 60} minutes"
    return None
