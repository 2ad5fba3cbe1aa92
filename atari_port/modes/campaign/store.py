"""The user's squads, a file each, and the paying of a battle into them exactly once.

A squad that goes into battle is marked as away with that battle's ticket, and can then be changed
only by a result that bears the ticket. Paying takes the mark off, so no continuation, fork or
takeover can pay again. Two files cannot be replaced at once, so the result is first written to a
receipt, which whoever next opens the store carries out.
"""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Annotated, TypeVar

from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.files.json_input import read_json
from atari_port.files.locks import taking_turns
from atari_port.kit.memory import read_versioned, write_versioned
from atari_port.kit.records import Within
from atari_port.modes.campaign.battle import Battle
from atari_port.modes.campaign.setup import SIDES, Setup
from atari_port.modes.campaign.spoils import spoils
from atari_port.modes.campaign.squad import Squad

VERSION = 1
MAX_SQUADS = 100
MAX_BYTES = 64 * 1024
_RECEIPT_BYTES = 4 * MAX_BYTES

T = TypeVar("T")


@dataclass(frozen=True)
class Payment:
    ticket: Annotated[str, Within(1, 32)]
    squad: Squad


@dataclass(frozen=True)
class Receipt:
    payments: Annotated[tuple[Payment, ...], Within(1, len(SIDES))]


def read_squad(path: Path) -> Squad:
    return read_versioned(path, Squad, VERSION, MAX_BYTES)


class SquadStore:
    """It reads the files for every call, as another window may write them."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self.folder = storage.data_folder() / "squads"
        self._warn = warn

    def squads(self) -> list[Squad]:
        with self._opened() as stored:
            return sorted(stored.values(), key=lambda squad: squad.name.casefold())

    def named(self, name: str) -> Squad | None:
        return next((squad for squad in self.squads() if _same(squad.name, name)), None)

    def add(self, squad: Squad) -> None:
        with self._opened() as stored:
            if len(stored) >= MAX_SQUADS:
                raise ScorchError(f"There are {MAX_SQUADS} squads, which is the limit")
            _check_free(squad.name, stored.values())
            stem = "squad-" + re.sub(r"[^a-z0-9]+", "-", squad.name.lower()).strip("-")
            paths = (self.folder / f"{stem}{f'-{n}' * (n > 1)}.json" for n in count(1))
            _write(next(path for path in paths if not os.path.lexists(path)), squad)

    def change(self, before: Squad, after: Squad) -> None:
        with self._opened() as stored:
            path = _path_of(before, stored)
            if not _same(before.name, after.name):
                _check_free(after.name, stored.values())
            _write(path, after)

    def disband(self, squad: Squad) -> Path:
        """Its file is only renamed. Return the new name."""
        with self._opened() as stored:
            path = _path_of(squad, stored)
            names = (path.with_name(f"{path.name}.disbanded-{number}") for number in count(1))
            try:
                return path.rename(next(name for name in names if not os.path.lexists(name)))
            except OSError as error:
                raise ScorchError(f"{path}: cannot be renamed: {error.strerror}") from error

    def send_out(self, setup: Setup, sides: Iterable[int]) -> None:
        """Mark the stored squads that are just as those sides begin. Others fight for nothing."""
        with self._opened() as stored:
            for side in sides:
                for path, squad in stored.items():
                    if squad == setup.players[side].squad:
                        stored[path] = replace(squad, away=setup.ticket(side))
                        _write(path, stored[path])
                        break

    def pay(self, battle: Battle) -> list[int]:
        """For a battle that has its verdict. Return the sides that have been paid just now."""
        ticket = battle.setup.ticket
        with self._opened() as stored:
            waiting = {squad.away for squad in stored.values()}
            sides = [side for side in SIDES if ticket(side) in waiting]
            if sides:
                payments = (Payment(ticket(side), spoils(battle, side).squad) for side in sides)
                receipt = self.folder / f"{battle.setup.fingerprint}.receipt"
                write_versioned(receipt, Receipt(tuple(payments)), VERSION, _RECEIPT_BYTES)
                self._carry_out(receipt, stored)
        return sides

    @contextmanager
    def _opened(self) -> Iterator[dict[Path, Squad]]:
        with taking_turns(self.folder):
            paths = sorted(self.folder.glob("*.json"))
            if paths[MAX_SQUADS:]:
                self._warn(f"{self.folder}: only the first {MAX_SQUADS} squads are read")
            read = {path: self._read(path, _read_stored) for path in paths[:MAX_SQUADS]}
            stored = {path: squad for path, squad in read.items() if squad}
            for receipt in sorted(self.folder.glob("*.receipt")):
                self._carry_out(receipt, stored)
            yield stored

    def _carry_out(self, path: Path, stored: dict[Path, Squad]) -> None:
        receipt = self._read(path, lambda at: read_versioned(at, Receipt, VERSION, _RECEIPT_BYTES))
        if not receipt:
            return
        try:
            for payment in receipt.payments:
                for at in [at for at, squad in stored.items() if squad.away == payment.ticket]:
                    _write(at, payment.squad)
                    stored[at] = payment.squad
            path.unlink(missing_ok=True)
        except (ScorchError, OSError) as error:
            self._warn(f"A battle's result is kept, and will be paid later. {error}")

    def _read(self, path: Path, read: Callable[[Path], T]) -> T | None:
        try:
            return read(path)
        except ScorchError as error:
            kept = storage.set_aside(path) if _is_damaged(path) else None
            self._warn(f"{error}. It was set aside as {kept.name}." if kept else str(error))
        return None


def _read_stored(path: Path) -> Squad:
    return _unless_known(path, storage.read_limited(path, MAX_BYTES))


@lru_cache(maxsize=2 * MAX_SQUADS)
def _unless_known(path: Path, _data: bytes) -> Squad:
    """Every purchase opens the store, and checking all its squads each time would be felt."""
    return read_squad(path)


def _is_damaged(path: Path) -> bool:
    """A file that only has a wrong value stays where it is being edited."""
    try:
        read_json(path, _RECEIPT_BYTES)
    except ScorchError as error:
        return not isinstance(error.__cause__, OSError)
    return False


def _same(name: str, other: str) -> bool:
    return name.casefold() == other.casefold()


def _check_free(name: str, others: Iterable[Squad]) -> None:
    if any(_same(name, other.name) for other in others):
        raise ScorchError(f"There is a squad called {name} already")


def _path_of(squad: Squad, stored: dict[Path, Squad]) -> Path:
    for path, each in stored.items():
        if each == squad:
            return path
    raise ScorchError(f"{squad.name} has been changed elsewhere, so this was not done")


def _write(path: Path, squad: Squad) -> None:
    write_versioned(path, squad, VERSION, MAX_BYTES)
