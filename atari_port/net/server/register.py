"""Which rooms a server has, in memory and on its disk."""

import logging
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from atari_port.content import ContentPack
from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.net import abilities, games, limits
from atari_port.net.folders import JOURNAL_SUFFIX
from atari_port.net.invite import fingerprint
from atari_port.net.messages import Hello
from atari_port.net.server import door
from atari_port.net.server.adjourned import Adjourned
from atari_port.net.server.callers import Caller
from atari_port.net.server.journal import Contents, Journal, State
from atari_port.net.server.lobby import Lobby
from atari_port.net.server.openers import Openers
from atari_port.net.server.owner import checked_turn_limit
from atari_port.net.server.room import Room
from atari_port.replay import ReplayMismatchError
from atari_port.session import Session

NO_ROOM = "there is no such room: it has closed, or the invite is mistyped"

log = logging.getLogger("scorch")


@dataclass
class Register:
    folder: Path  # for journals
    packs: Sequence[ContentPack]  # the one to prefer first, and the built-in last
    on_game_over: Callable[[Session[Any]], None]
    only: str | None = None  # the secret of the one room that a host's own server has
    clock: Callable[[], float] = time.monotonic
    rooms: dict[str, Room] = field(default_factory=dict)  # by the fingerprint of their secrets
    too_new: set[str] = field(default_factory=set)  # rooms whose journals need a newer Scorch
    adjourned: Adjourned = field(default_factory=Adjourned)
    openers: Openers = field(default_factory=Openers)

    def resume(self) -> None:
        pattern = f"{fingerprint(self.only) if self.only else '*'}{JOURNAL_SUFFIX}"
        for path in sorted(self.folder.glob(pattern)):
            self._read(path, wakes=False)
        self.adjourned.sweep()

    def close(self, key: str, reason: str) -> None:
        if room := self.rooms.pop(key, None):
            room.close(reason)

    def find(self, key: str) -> Room | None:
        """By any secret that it has had. One that was adjourned is woken."""
        if key not in self.rooms and key not in self.adjourned.rooms:
            later = {first: room.state.later_secrets for first, room in self.rooms.items()}
            later |= {first: room.later_secrets for first, room in self.adjourned.rooms.items()}
            key = next((first for first, secrets in later.items() if key in secrets), key)
        if key in self.adjourned.rooms:
            self._require_space()
            self._read(self.adjourned.rooms.pop(key).journal, wakes=True)
        return self.rooms.get(key)

    def retire(self, room: Room, reason: str) -> None:
        """A game that was left paused, or a series, is adjourned rather than lost."""
        is_unfinished = room.state.is_paused or room.lobby.running_series
        if is_unfinished and not (room.state.adjourned_until or self.adjourned.is_full):
            room.adjourn(self.adjourned.last_moment())
        if room.state.adjourned_until:
            self.rooms.pop(room.key).put_away(self.clock())
            self.adjourned.keep(room.journal.path, room.state)
        else:
            self.close(room.key, reason)

    def open(self, key: str, hello: Hello, caller: Caller) -> Room:
        if key in self.too_new:
            raise ScorchError("this room was made by a newer Scorch than the server's; update that")
        if not hello.opens or self.only not in (None, hello.room):
            raise ScorchError(NO_ROOM)
        self.openers.require_key(hello, caller, self.clock())
        self._require_space()
        self.openers.count_room(key, caller, self.rooms.keys() | self.adjourned.rooms.keys())
        opening = hello.opens
        mode = games.online_of(opening.match).mode
        theirs = abilities.editions_in(hello.rules, mode.name)
        edition = door.require_edition(mode.name, mode.editions, theirs)
        lobby, limit = Lobby.of(opening.match, edition), checked_turn_limit(opening.turn_limit)
        state = State(lobby, limit, opening.starts_when_full, [], [])
        room = self._add(Journal(self.folder / f"{key}{JOURNAL_SUFFIX}"), Contents(state, None, []))
        log.info("room %s: opened for %s from %s", room.name, mode.name, caller.address)
        return room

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

    def _add(self, journal: Journal, contents: Contents) -> Room:
        room = Room(journal, contents, self.packs, self.on_game_over, self.clock())
        room.roster(self.clock())  # which fails now if the lobby is damaged
        self.rooms[journal.path.stem] = room
        return room
