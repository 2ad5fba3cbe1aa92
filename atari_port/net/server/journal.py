"""A room on the disk, a line of JSON at a time, so that a killed server can resume it."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.net import limits
from atari_port.net.messages import Begin, Key, Moves
from atari_port.net.server.lobby import Lobby
from atari_port.net.server.members import Record
from atari_port.net.shapes import Vocabulary, added, write
from atari_port.replay import ReplayMismatchError
from atari_port.session.evening import Standing

_VERSION = 1
_REWRITE_AFTER = 2 * 1024 * 1024  # bytes added
_MOST_BYTES = 4 * limits.GAME_BYTES + _REWRITE_AFTER

log = logging.getLogger("scorch")


@dataclass
class State:
    """All of a room but its game."""

    lobby: Lobby
    turn_limit: int
    starts_when_full: bool
    members: list[Record]
    kicked: list[Key]
    admitted: int = 0
    games: int = 0
    version: int = _VERSION
    is_paused: bool = added(4, False)
    adjourned_until: int = added(4, 0)  # in seconds since 1970; it stays until play goes on
    is_locked: bool = added(4, False)
    regulars: list[Key] = added(4, [])  # the tokens that a lock or a later secret does not stop
    later_secrets: list[Key] = added(4, [])  # their fingerprints; the last is the invite's
    evening: list[Standing] = added(4, [])


class Contents(NamedTuple):
    state: State
    begin: Begin | None
    moves: list[Moves]


_LINES: Vocabulary[Any] = Vocabulary(State, Begin, Moves)


class Journal:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._added = 0
        self._failing = False

    @property
    def needs_rewriting(self) -> bool:
        return self._failing or self._added > _REWRITE_AFTER

    def read(self) -> Contents:
        """A last line that was not finished is left out."""
        state, begin, count = None, None, 0
        moves: list[Moves] = []
        for line in storage.read_limited(self.path, _MOST_BYTES).split(b"\n")[:-1]:
            match record := _LINES.read(line):
                case State() if record.version == _VERSION:
                    state = record
                case State() if record.version > _VERSION:
                    raise ReplayMismatchError("it was made by a newer Scorch; update this one")
                case Begin():
                    begin, moves, count = record, [], 0
                case Moves() if begin and record.at == count:
                    moves.append(record)
                    count += len(record.words.split())
                case _:
                    raise ScorchError("is of another version, or has a line missing")
        if state is None:
            raise ScorchError("is empty")
        state.lobby.check()
        return Contents(state, begin, moves)

    def add(self, lines: Iterable[str]) -> None:
        """The system has them once this returns, and writes them out even if we are killed."""
        data = "".join(f"{line}\n" for line in lines).encode()
        self._added += len(data)
        try:
            with self.path.open("ab") as file:
                file.write(data)
        except OSError as error:
            self._complain(error)

    def rewrite(self, records: Iterable[object]) -> None:
        data = "".join(f"{write(record)}\n" for record in records).encode()
        try:
            storage.write_atomically(self.path, data)
            self._added, self._failing = 0, False
        except ScorchError as error:
            self._complain(error)

    def remove(self) -> None:
        with suppress(OSError):
            self.path.unlink()

    def _complain(self, error: Exception) -> None:
        if not self._failing:
            log.warning("play goes on, but could not be resumed after a restart: %s", error)
        self._failing = True
