"""All the rooms of a server, and the connections to them. It knows no socket."""

import logging
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from atari_port.content import ContentPack
from atari_port.errors import IllegalCommandError, ScorchError
from atari_port.files import storage
from atari_port.net import abilities, games, limits
from atari_port.net.folders import JOURNAL_SUFFIX
from atari_port.net.invite import fingerprint
from atari_port.net.limits import Allowance
from atari_port.net.messages import (
    REQUESTS,
    REVISION,
    Denied,
    Hello,
    Ping,
    Pong,
    Refused,
    Sit,
    Start,
    Switch,
    Undone,
    Welcome,
    reason_of,
)
from atari_port.net.server import door, seating
from atari_port.net.server.adjourned import Adjourned
from atari_port.net.server.journal import Contents, Journal, State
from atari_port.net.server.lobby import Lobby
from atari_port.net.server.members import Member, Peer
from atari_port.net.server.owner import checked_turn_limit
from atari_port.net.server.referee import GameTooLongError
from atari_port.net.server.requests import Requests
from atari_port.net.server.room import Room
from atari_port.net.server.rota import Rota
from atari_port.net.shapes import MalformedError, UnknownKindError, write
from atari_port.replay import ReplayMismatchError
from atari_port.session import Session

_NO_ROOM = "there is no such room: it has closed, or the invite is mistyped"
_SLICE_SECONDS = 0.002  # that computers may play before the connections are looked at again

log = logging.getLogger("scorch")


@dataclass
class Visit:
    """One connection."""

    peer: Peer
    key: str = ""  # of its room
    member: Member | None = None
    messages: Allowance = field(
        default_factory=lambda: Allowance(limits.MESSAGES_A_SECOND, limits.MESSAGE_BURST)
    )
    size: Allowance = field(
        default_factory=lambda: Allowance(limits.BYTES_A_SECOND, limits.BYTE_BURST)
    )


@dataclass
class Hall:
    folder: Path  # for journals
    packs: Sequence[ContentPack]  # the one to prefer first, and the built-in last
    on_game_over: Callable[[Session[Any]], None]
    only: str | None = None  # the secret of the one room that a host's own server has
    clock: Callable[[], float] = time.monotonic
    rooms: dict[str, Room] = field(default_factory=dict)  # by the fingerprint of their secrets
    too_new: set[str] = field(default_factory=set)  # rooms whose journals need a newer Scorch
    busy: Rota = field(default_factory=Rota)  # those that have more to do at once
    has_site: bool = False
    adjourned: Adjourned = field(default_factory=Adjourned)

    def resume(self) -> None:
        pattern = f"{fingerprint(self.only) if self.only else '*'}{JOURNAL_SUFFIX}"
        for path in sorted(self.folder.glob(pattern)):
            self._read(path, wakes=False)
        self.adjourned.sweep()

    def receive(self, visit: Visit, text: str | bytes) -> None:
        try:
            self._receive(visit, text, self.clock())
        except ScorchError as error:
            reason = f"a message {error}" if isinstance(error, MalformedError) else str(error)
            self.refuse(visit, reason)

    def refuse(self, visit: Visit, reason: str) -> None:
        log.info("refused a client: %s", reason)
        visit.peer.send(write(Refused(reason_of(reason), reason == _NO_ROOM)))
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

    def close(self, key: str, reason: str) -> None:
        if room := self.rooms.pop(key, None):
            room.close(reason)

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
                    self._retire(room, "it is adjourned")
        self._answer(visit.key)

    def _greet(self, visit: Visit, hello: Hello, now: float) -> None:
        key = fingerprint(hello.room)
        room = self._find(key) or self._open(key, hello)
        try:
            visit.key, visit.member = room.key, door.admit(room, hello, visit.peer, now)
            visit.member.tell(Welcome(visit.member.number, REVISION, self.has_site))
        finally:
            if not room.members:
                self._retire(room, "nobody came in")

    def _find(self, key: str) -> Room | None:
        """By any secret that it has had. One that was adjourned is woken."""
        if key not in self.rooms and key not in self.adjourned.rooms:
            later = {first: room.state.later_secrets for first, room in self.rooms.items()}
            later |= {first: room.later_secrets for first, room in self.adjourned.rooms.items()}
            key = next((first for first, secrets in later.items() if key in secrets), key)
        if key in self.adjourned.rooms:
            self._require_space()
            self._read(self.adjourned.rooms.pop(key).journal, wakes=True)
        return self.rooms.get(key)

    def _read(self, path: Path, *, wakes: bool) -> None:
        try:
            journal = Journal(path)
            contents = journal.read()
            if contents.state.adjourned_until and not wakes:
                self.adjourned.keep(path, contents.state)
                return
            room = self._add(journal, contents)
        except ReplayMismatchError as error:
            log.warning("%s is left as it is: %s", path, error)
            self.too_new.add(path.stem)
        except Exception as error:  # whatever a journal holds, the other rooms must open
            log.warning("%s cannot be resumed: %s", storage.set_aside(path) or path, error)
        else:
            room.rewrite_journal(self.clock())
            log.info("room %s: resumed", room.name)

    def _require_space(self) -> None:
        if len(self.rooms) >= limits.ROOMS:
            raise ScorchError(f"the server is full: it has {limits.ROOMS} rooms")

    def _retire(self, room: Room, reason: str) -> None:
        """A game that was left paused is adjourned rather than lost."""
        if room.state.is_paused and not (room.state.adjourned_until or self.adjourned.is_full):
            room.adjourn(self.adjourned.last_moment())
        if room.state.adjourned_until:
            self.rooms.pop(room.key).put_away(self.clock())
            self.adjourned.keep(room.journal.path, room.state)
        else:
            self.close(room.key, reason)

    def _open(self, key: str, hello: Hello) -> Room:
        if key in self.too_new:
            raise ScorchError("this room was made by a newer Scorch than the server's; update that")
        if not hello.opens or self.only not in (None, hello.room):
            raise ScorchError(_NO_ROOM)
        self._require_space()
        opening = hello.opens
        mode = games.online_of(opening.match).mode
        theirs = abilities.editions_in(hello.rules, mode.name)
        edition = door.require_edition(mode.name, mode.editions, theirs)
        lobby, limit = Lobby.of(opening.match, edition), checked_turn_limit(opening.turn_limit)
        state = State(lobby, limit, opening.starts_when_full, [], [])
        room = self._add(Journal(self.folder / f"{key}{JOURNAL_SUFFIX}"), Contents(state, None, []))
        log.info("room %s: opened for %s", room.name, room.online.mode.name)
        return room

    def _add(self, journal: Journal, contents: Contents) -> Room:
        room = Room(journal, contents, self.packs, self.on_game_over, self.clock())
        room.roster(self.clock())  # which fails now if the lobby is damaged
        self.rooms[journal.path.stem] = room
        return room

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
                self._retire(room, reason)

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
        return visit.member is None or isinstance(REQUESTS.read(text), Sit | Start | Switch)
    return False


def _step(room: Room, now: float) -> bool:
    referee = room.running
    return bool(referee and seating.let_somebody_in(room, referee, now)) or room.step(now)


def _reason_to_close(room: Room, now: float) -> str | None:
    members = room.members.values()
    is_for_later = room.playing and any(map(room.seats_of, members))
    is_awaited = is_for_later or any(map(room.owes_result, members))
    if all(member.record.has_left for member in members) and not is_awaited:
        return "everybody has left"
    if now - room.last_active > limits.IDLE_SECONDS:
        return f"nothing has happened for {limits.IDLE_SECONDS // 60} minutes"
    if all(not each.peer and now - each.away_since > limits.DESERTED_SECONDS for each in members):
        return f"nobody has been there for {limits.DESERTED_SECONDS // 60} minutes"
    return None
