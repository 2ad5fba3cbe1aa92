"""The user's squads, a file each, and the paying of a battle into them exactly once.

A squad that goes into battle is marked as away with that battle's ticket, and can then be changed
only by a result that bears the ticket. Its posting says which file went, and into which save or
room. Paying takes the mark off. Two files cannot be replaced at once, so the result is first
written to a receipt, which whoever next opens the store carries out.
"""

import os
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import count
from pathlib import Path
from typing import Annotated, TypeVar

from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.files.json_input import fold, read_json
from atari_port.files.locks import taking_turns
from atari_port.files.memory import read_versioned, write_versioned
from atari_port.files.naming import free_path, numbered
from atari_port.files.records import Within
from atari_port.kit.rules.contenders import MAX_NAME
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.edition import EDITIONS, CampaignEdition, newest_edition
from atari_port.modes.campaign.rules.setup import SIDES, Setup
from atari_port.modes.campaign.rules.spelling import respelled
from atari_port.modes.campaign.rules.spoils import retrained, spoils
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.storage.edits import merged
from atari_port.modes.campaign.storage.postings import FileName, Posting, Postings
from atari_port.modes.campaign.storage.stakes import why_friendly
from atari_port.plans.catalogues import json_files

VERSION = 2  # which adds perks and missions
MAX_SQUADS = 100
MAX_BYTES = 64 * 1024
_RECEIPT_VERSION = 3  # 2 added the payments' files, and 3 has squads of version 2
_RECEIPT_BYTES = 4 * MAX_BYTES

_NOWHERE = Posting()

T = TypeVar("T")


@dataclass(frozen=True)
class Payment:
    ticket: Annotated[str, Within(1, 32)]
    squad: Squad
    file: FileName = ""


@dataclass(frozen=True)
class Receipt:
    payments: Annotated[tuple[Payment, ...], Within(1, len(SIDES))]


def read_squad(path: Path) -> Squad:
    return _possible(read_versioned(path, Squad, VERSION, MAX_BYTES), str(path))


def _possible(squad: Squad, source: str) -> Squad:
    """It may have been written in any edition."""
    if fault := squad.damage_fault([edition.figures for edition in EDITIONS.values()]):
        raise ScorchError(f"{source}: {fault}")
    return squad


def _carried_forward(squad: Squad) -> Squad:
    return squad.under(newest_edition().figures)


class SquadStore:
    """It reads the files for every call, as another window may write them.

    Its squads are in the newest edition, whichever they were written or paid in.
    """

    def __init__(self, warn: Callable[[str], None]) -> None:
        self.folder = storage.data_folder() / "squads"
        self.postings = Postings(self.folder)
        self._warn = warn

    def squads(self) -> list[Squad]:
        """Of two with one name, that which is at home comes first."""
        with self._opened() as stored:
            return sorted(stored.values(), key=lambda squad: (squad.name.casefold(), squad.away))

    def named(self, name: str) -> Squad | None:
        alike = (squad for squad in self.squads() if _same(squad.name, name))
        return min(alike, key=lambda squad: squad.name != name, default=None)

    def add(self, squad: Squad) -> None:
        with self._opened() as stored:
            path = self._path_for(squad, stored)
            _check_free(squad.name, stored.values())
            _write(path, squad)

    def files(self) -> dict[Path, Squad]:
        with self._opened() as stored:
            return stored

    def adopt(self, squad: Squad, game: str) -> tuple[Squad, bool]:
        """Take in one from elsewhere. Return it as it is stored, and whether anything changed.

        It stays away only if its battle has just come too, as the save `game`.
        """
        squad = _carried_forward(_possible(squad, squad.name))
        with self._opened() as stored:
            is_awaited = any(each.away == squad.away for each in stored.values())
            ticket = squad.away if game and not is_awaited else ""
            for name in numbered(squad.name, MAX_NAME):
                home = replace(squad, name=name, away="")
                alike = {path: each for path, each in stored.items() if _same(each.name, name)}
                twin = next((at for at in alike if replace(alike[at], away="") == home), None)
                if twin or not alike:
                    break
            if twin and (stored[twin].away or not ticket):
                return stored[twin], False
            path = twin or self._path_for(home, stored)
            if ticket:
                self.postings.write(ticket, Posting(game, file=path.name))
            _write(path, adopted := replace(home, away=ticket))
            return adopted, True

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
            try:
                return path.rename(_beside(path, "disbanded"))
            except OSError as error:
                raise ScorchError(f"{path}: cannot be renamed: {error.strerror}") from error

    def sides_at_home(self, setup: Setup, sides: Sequence[int]) -> list[int]:
        """Those for which a squad is at home that is just as they begin."""
        with self._opened() as stored:
            return list(_at_home(setup, sides, stored))

    def sides_away(self, setup: Setup) -> list[int]:
        with self._opened() as stored:
            return [side for side in SIDES if self._sent(setup.ticket(side), stored)]

    def is_copy(self, squad: Squad) -> bool:
        """Whether it only bears the mark of another file."""
        with self._opened() as stored:
            sent = self._sent(squad.away, stored)
            return not sent or stored[sent] != squad

    def send_out(self, setup: Setup, sides: Sequence[int], place: Posting = _NOWHERE) -> None:
        """Mark the stored squads that are just as those sides begin. Others fight for nothing."""
        with self._opened() as stored:
            away = [side for side in SIDES if self._sent(setup.ticket(side), stored)]
            sides = [side for side in sides if side not in away]
            found = _at_home(setup, sides, stored)
            for side in sides:
                ticket, rival = setup.ticket(side), 1 - side
                if path := found.get(side):
                    self.postings.write(ticket, replace(place, file=path.name))
                    _write(path, replace(respelled(stored[path], setup.arsenal), away=ticket))
                elif place.room and (rival in away or _at_home(setup, [rival], stored)):
                    self.postings.write(ticket, place)  # so that it is known to be sparring

    def can_be_paid_by(self, battle: Battle, game: str) -> bool:
        """Whether that save is the very battle that the squads went into, and no fork of it."""
        setup = battle.setup
        away = self.sides_away(setup)
        if not away:
            return False
        ticket = setup.ticket(away[0])
        # With no posting, the copy of a room's battle is known by its rival, whom a person leads.
        may_be_staged = not self.postings.read(ticket) and why_friendly(
            battle.edition, setup, SIDES, away
        )
        return not may_be_staged and self.postings.of(ticket).game == game

    def recall(self, squad: Squad) -> Squad:
        with self._opened() as stored:
            sent = self._sent(squad.away, stored)
            path = sent if sent and stored[sent] == squad else _path_of(squad, stored)
            stored[path] = replace(squad, away="")
            _write(path, stored[path])
            self._forget(squad.away, stored)
            return stored[path]

    def pay(self, battle: Battle, *, is_sparring: bool = False) -> list[int]:
        """For a battle that has its verdict. Return the sides that have been paid just now."""
        setup, payments = battle.setup, {}
        with self._opened() as stored:
            for side, ticket in enumerate(setup.tickets):
                if path := self._sent(ticket, stored):
                    paid = spoils(battle, side, is_sparring=is_sparring).squad
                    paid = self._with_edits(path, stored[path], battle, side, paid)
                    payments[side] = Payment(ticket, paid, path.name)
            if payments:
                path, receipt = self.folder / f"{setup.fingerprint}.receipt", (*payments.values(),)
                write_versioned(path, Receipt(receipt), _RECEIPT_VERSION, _RECEIPT_BYTES)
                self._carry_out(path, stored)
                for side in set(SIDES) - payments.keys():
                    self._forget(setup.ticket(side), stored)
        return list(payments)

    def _path_for(self, squad: Squad, stored: dict[Path, Squad]) -> Path:
        if len(stored) >= MAX_SQUADS:
            raise ScorchError(f"There are {MAX_SQUADS} squads, which is the limit")
        return free_path(self.folder, _stem(squad), ".json")

    def _with_edits(self, path: Path, now: Squad, battle: Battle, side: int, paid: Squad) -> Squad:
        setup = battle.setup
        sent, now = _carried_forward(setup.players[side].squad), replace(now, away="")
        if not battle.edition.figures.has_missions:
            sent = _trained_like(sent, now)
            paid = retrained(paid, sent, battle, side)
        if respelled(now, setup.arsenal) == respelled(sent, setup.arsenal):
            return paid
        squad, lost = merged(sent, respelled(now, setup.arsenal), paid)
        news = f"{now.name} was edited while it was away. The result is added to the edits"
        if lost:
            _write(kept := _beside(path, "edited"), now)
            news += f", but replaces its {' and '.join(lost)}. The edited file is now {kept.name}"
        self._warn(f"{news}.")
        return squad

    def _sent(self, ticket: str, stored: dict[Path, Squad]) -> Path | None:
        """The file that went. If that was not noted, or has been renamed, the likeliest."""
        bearers = [path for path, squad in stored.items() if squad.away == ticket]
        posting = self.postings.read(ticket) if bearers else None
        if posting and posting.file and os.path.lexists(path := self.folder / posting.file):
            return path if path in bearers else None
        return min(bearers, key=lambda path: path.stem != _stem(stored[path]), default=None)

    def _forget(self, ticket: str, stored: dict[Path, Squad]) -> None:
        """While a copy bears the ticket, the posting tells that it is one."""
        if all(squad.away != ticket for squad in stored.values()):
            self.postings.remove(ticket)

    @contextmanager
    def _opened(self) -> Iterator[dict[Path, Squad]]:
        with taking_turns(self.folder):
            paths = json_files(self.folder)
            if paths[MAX_SQUADS:]:
                self._warn(f"{self.folder}: only the first {MAX_SQUADS} squads are read")
            read = {path: self._read(path, _read_stored) for path in paths[:MAX_SQUADS]}
            stored = {path: squad for path, squad in read.items() if squad}
            for receipt in sorted(self.folder.glob("*.receipt")):
                self._carry_out(receipt, stored)
            yield stored

    def _carry_out(self, path: Path, stored: dict[Path, Squad]) -> None:
        receipt = self._read(path, _read_receipt)
        if not receipt:
            return
        try:
            for payment in receipt.payments:
                at = self._sent(payment.ticket, stored)
                if at and payment.file in ("", at.name):
                    _write(at, payment.squad)
                    stored[at] = _carried_forward(payment.squad)
                self._forget(payment.ticket, stored)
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


def _read_receipt(path: Path) -> Receipt:
    return read_versioned(path, Receipt, _RECEIPT_VERSION, _RECEIPT_BYTES)


def _read_stored(path: Path) -> Squad:
    return _unless_known(path, storage.read_limited(path, MAX_BYTES), newest_edition())


@lru_cache(maxsize=2 * MAX_SQUADS)
def _unless_known(path: Path, _data: bytes, edition: CampaignEdition) -> Squad:
    """Every purchase opens the store, and checking all its squads each time would be felt."""
    return read_squad(path).under(edition.figures)


def _is_damaged(path: Path) -> bool:
    """A file that only has a wrong value stays where it is being edited."""
    try:
        read_json(path, _RECEIPT_BYTES)
    except ScorchError as error:
        return not isinstance(error.__cause__, OSError)
    return False


def _same(name: str, other: str) -> bool:
    return fold(name) == fold(other)


def _check_free(name: str, others: Iterable[Squad]) -> None:
    if any(_same(name, other.name) for other in others):
        raise ScorchError(f"There is a squad called {name} already")


def _at_home(setup: Setup, sides: Iterable[int], stored: dict[Path, Squad]) -> dict[int, Path]:
    found: dict[int, Path] = {}
    for side in sides:
        wanted = respelled(_carried_forward(setup.players[side].squad), setup.arsenal)
        for path, squad in stored.items():
            is_likely = squad.name == wanted.name and path not in found.values()
            if is_likely and wanted in (here := respelled(squad, setup.arsenal), here.untrained()):
                found[side] = path
                break
    return found


def _trained_like(sent: Squad, stored: Squad) -> Squad:
    """Each tank gets the perks of the stored one of its name. The file may have been edited."""
    spare, tanks = list(stored.tanks), []
    for tank in sent.tanks:
        twin = next((n for n, one in enumerate(spare) if one.name == tank.name), None)
        tanks.append(tank if twin is None else replace(tank, perks=spare.pop(twin).perks))
    return replace(sent, tanks=tuple(tanks), missions=stored.missions)


def _stem(squad: Squad) -> str:
    return "squad-" + re.sub(r"[^a-z0-9]+", "-", squad.name.lower()).strip("-")


def _beside(path: Path, ending: str) -> Path:
    names = (path.with_name(f"{path.name}.{ending}-{number}") for number in count(1))
    return next(name for name in names if not os.path.lexists(name))


def _path_of(squad: Squad, stored: dict[Path, Squad]) -> Path:
    for path, each in stored.items():
        if each == squad:
            return path
    raise ScorchError(f"{squad.name} has been changed elsewhere, so this was not done")


def _write(path: Path, squad: Squad) -> None:
    write_versioned(path, squad, VERSION, MAX_BYTES)
