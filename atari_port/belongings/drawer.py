"""A drawer keeps one kind of file. It is made for one errand, so it may remember what it read."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.files.json_input import MAX_BYTES, Field, parse_json
from atari_port.files.naming import free_path, safe_stem
from atari_port.plans.catalogues import MAX_STORED, SUFFIX, json_files

Read = Callable[[], bytes]

_IF_NOT_FOUND = ". Take that file in first; a squad or a mission must then be given by its name"


class Item(NamedTuple):
    """A stored file."""

    name: str
    label: str
    read: Read


class Kept(NamedTuple):
    """What became of a file that was taken in."""

    label: str  # by which the player finds it
    is_new: bool = True
    remark: str = ""  # a sentence on what had to be changed


@dataclass
class Restoring:
    """What a backup has brought so far."""

    added: int = 0
    known: int = 0  # files that were here already
    remarks: list[str] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    new_games: dict[str, str] = field(default_factory=dict)  # the ids here, by the backup's

    def note(self, kept: Kept) -> None:
        self.added += kept.is_new
        self.known += not kept.is_new
        self.remarks += [kept.remark] * bool(kept.remark)

    @contextmanager
    def trying(self) -> Iterator[None]:
        """One bad file does not keep the others out."""
        try:
            yield
        except ScorchError as error:
            self.problems.append(str(error))

    def news(self) -> list[str]:
        files = f"{self.added} file{'s' * (self.added != 1)}"
        counts = f"Restored {files}" + f"; {self.known} here already" * bool(self.known)
        return [f"{counts}.", *self.remarks]


class Drawer(ABC):
    noun: str  # for one file
    heading: str  # for the Files menu. Drawers may share one.
    folder: str  # in a backup
    signs: Sequence[str] = ()  # the members by which a JSON file is known to be of this kind
    limit = MAX_BYTES

    @abstractmethod
    def items(self) -> list[Item]: ...

    @abstractmethod
    def keep(self, name: str, data: bytes) -> Kept:
        """Check a file and store it, with the loss of nothing that is here."""

    def backed_up(self) -> list[Item]:
        return self.items()

    def restore(self, files: Mapping[str, Read], restoring: Restoring) -> None:
        for name, read in files.items():
            with restoring.trying():
                restoring.note(self.keep(name, read()))

    def _item(self, path: Path, label: str = "") -> Item:
        return Item(path.name, label or path.stem, partial(storage.read_limited, path, self.limit))

    def _parse(self, source: str, data: bytes) -> Field:
        if len(data) > self.limit:
            raise ScorchError(
                f"{source}: is larger than the limit of {self.limit:,} bytes for its kind"
            )
        return parse_json(data, source)


class FolderDrawer(Drawer):
    """JSON files in one folder, each of which is known by its file's name."""

    @property
    def place(self) -> Path:
        return storage.data_folder() / self.folder

    @abstractmethod
    def check(self, file: Field) -> None: ...

    def items(self) -> list[Item]:
        return [self._item(path) for path in json_files(self.place)]

    def keep(self, name: str, data: bytes) -> Kept:
        for item in self.items():
            with suppress(ScorchError):
                if item.read() == data:
                    return Kept(item.label, is_new=False)
        stem = safe_stem(name)
        # Read as from its new place, where any path in it will start.
        source = str(self.place / f"{stem}{SUFFIX}")
        try:
            self.check(self._parse(source, data))
        except ScorchError as error:
            advice = _IF_NOT_FOUND * _is_not_found(error)
            raise ScorchError(str(error).replace(source, name, 1) + advice) from error
        label = self._store(stem, data).stem
        return Kept(label, remark=renaming(self.noun, stem, label))

    def _store(self, stem: str, data: bytes) -> Path:
        if len(json_files(self.place)) >= MAX_STORED:
            raise ScorchError(f"{stem}: there are {MAX_STORED} {self.folder}, which is the limit")
        storage.write_atomically(path := free_path(self.place, stem, SUFFIX), data)
        return path


def _is_not_found(error: BaseException | None) -> bool:
    """Whether it comes down to a file that another one names."""
    while error and not isinstance(error, FileNotFoundError):
        error = error.__context__
    return error is not None


def renaming(noun: str, wanted: str, given: str) -> str:
    return f"Another {noun} is called {wanted}, so this one is {given}." * (wanted != given)
