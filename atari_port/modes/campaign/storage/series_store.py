"""The series that are under way at this machine, a file each, and the record of finished ones.

A battle is counted by one write of its series' file. A series that is over is then added to the
record, under its id, before that file is removed. Whoever next opens the store finishes that.
"""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Self

from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.files.json_input import fold
from atari_port.files.locks import taking_turns
from atari_port.files.memory import NewerFileError, read_versioned, write_versioned
from atari_port.files.records import Within
from atari_port.modes.campaign.rules.series import MOST_WINS, VERSION, Id, Name, Result, Series

MAX_SERIES = 20  # that are under way
MAX_BYTES = 256 * 1024  # of either kind of file
RECORD_VERSION = 1
MAX_FINISHED = 1000


@dataclass(frozen=True)
class Finished:
    id: Id
    names: Annotated[tuple[Name, ...], Within(2, 2)]
    wins: Annotated[tuple[Annotated[int, Within(0, MOST_WINS)], ...], Within(2, 2)]
    result: Result

    @classmethod
    def of(cls, series: Series) -> Self:
        return cls(series.id, series.names, series.wins, Result.of(series.leader))


@dataclass(frozen=True)
class Rivalry:
    """All the series between two names."""

    names: tuple[str, ...]
    series: tuple[int, ...]  # that each has won
    battles: tuple[int, ...]
    played: int


@dataclass(frozen=True)
class Record:
    finished: Annotated[tuple[Finished, ...], Within(0, MAX_FINISHED)] = ()  # the oldest first

    def between(self, names: tuple[str, ...]) -> Rivalry:
        """Whichever sides they took, and however they spelled their names."""
        wanted, series, battles, played = [*map(fold, names)], [0, 0], [0, 0], 0
        for one in self.finished:
            if sorted(theirs := [*map(fold, one.names)]) == sorted(wanted):
                played += 1
                for side, was in enumerate((0, 1) if theirs == wanted else (1, 0)):
                    series[side] += one.result.winner == was
                    battles[side] += one.wins[was]
        return Rivalry(names, tuple(series), tuple(battles), played)

    def pairs(self) -> list[tuple[str, ...]]:
        """The latest first."""
        pairs: dict[frozenset[str], tuple[str, ...]] = {}
        for one in reversed(self.finished):
            pairs.setdefault(frozenset(map(fold, one.names)), one.names)
        return list(pairs.values())


class SeriesStore:
    """It reads the files for every call, as another window may write them."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self.folder = storage.data_folder() / "series"
        self.record_path = self.folder / "record.json"
        self._warn = warn

    def path_of(self, id_: int) -> Path:
        return self.folder / f"series-{id_}.json"

    def under_way(self) -> list[Series]:
        with self._opened() as stored:
            return sorted(stored.values(), key=lambda series: series.names)

    def find(self, id_: int | None) -> Series | None:
        return next((series for series in self.under_way() if series.id == id_), None)

    def add(self, series: Series) -> bool:
        """Return whether it was taken: not if it is finished here, or is here as far on."""
        with self._opened() as stored:
            here = stored.get(series.id)
            if here and len(here.results) >= len(series.results):
                return False
            if not here and len(stored) >= MAX_SERIES:
                raise ScorchError(f"{MAX_SERIES} series are under way, which is the limit")
            if not here and os.path.lexists(path := self.path_of(series.id)):
                raise ScorchError(f"{path}: is in the way, and cannot be read")
            if any(one.id == series.id for one in self.record().finished):
                return False
            self._write(series)
            return True

    def change(self, before: Series, after: Series) -> None:
        with self._opened() as stored:
            if stored.get(before.id) != before:
                raise ScorchError("The series has been changed elsewhere, so this was not done")
            self._write(after)

    def discard(self, series: Series) -> None:
        with self._opened():
            self._remove(series)

    def record(self) -> Record:
        try:
            return self._read_record()
        except ScorchError as error:
            self._warn(str(error))
            return Record()

    def enter(self, finished: Iterable[Finished]) -> bool:
        """In the record, unless they are there. Return whether any was new."""
        with self._opened():
            return self._enter(finished)

    def _enter(self, finished: Iterable[Finished]) -> bool:
        known = self._read_record().finished
        ids = {one.id for one in known}
        new = tuple({one.id: one for one in finished if one.id not in ids}.values())
        if len(known) + len(new) > MAX_FINISHED:
            raise ScorchError(f"The record may hold {MAX_FINISHED:,} series, and no more")
        if new:
            write_versioned(self.record_path, Record(known + new), RECORD_VERSION, MAX_BYTES)
        return bool(new)

    def _read_record(self) -> Record:
        if not os.path.lexists(self.record_path):
            return Record()
        try:
            return read_versioned(self.record_path, Record, RECORD_VERSION, MAX_BYTES)
        except NewerFileError:
            raise
        except ScorchError as error:
            if isinstance(error.__cause__, OSError):
                raise
            if not (kept := storage.set_aside(self.record_path)):
                raise
            self._warn(f"{error}. It was set aside as {kept.name}.")
            return Record()

    @contextmanager
    def _opened(self) -> Iterator[dict[int, Series]]:
        with taking_turns(self.folder):
            stored = {}
            for path in sorted(self.folder.glob("series-*.json")):
                try:
                    series = read_versioned(path, Series, VERSION, MAX_BYTES)
                    if path != self.path_of(series.id):
                        raise ScorchError(f"{path}: must be called {self.path_of(series.id).name}")
                except ScorchError as error:
                    self._warn(str(error))
                    continue
                if series.is_over:
                    self._retire(series)
                else:
                    stored[series.id] = series
            yield stored

    def _write(self, series: Series) -> None:
        write_versioned(self.path_of(series.id), series, VERSION, MAX_BYTES)
        if series.is_over:
            self._retire(series)

    def _retire(self, series: Series) -> None:
        try:
            self._enter([Finished.of(series)])
        except ScorchError as error:
            self._warn(f"The result of a series is kept, and will be recorded later. {error}")
        else:
            with suppress(ScorchError):  # it is in the record, where it cannot stand twice
                self._remove(series)

    def _remove(self, series: Series) -> None:
        try:
            self.path_of(series.id).unlink(missing_ok=True)
        except OSError as error:
            raise ScorchError(f"{error.filename}: cannot be removed: {error.strerror}") from error
