"""What a mode keeps from one run to the next, such as high scores: one record in one file."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import Generic, TypeVar

from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.files.json_input import MAX_BYTES, Field, read_json
from atari_port.files.locks import taking_turns
from atari_port.files.records import read_record, write_record
from atari_port.files.versions import is_newer

T = TypeVar("T")


class NewerFileError(ScorchError):
    """The file may be sound, so it is left alone."""


def read_versioned(path: Path, kind: type[T], version: int, limit: int = MAX_BYTES) -> T:
    return parse_versioned(read_json(path, limit), kind, version)


def parse_versioned(file: Field, kind: type[T], version: int) -> T:
    if is_newer(file, version):
        raise NewerFileError(f"{file.source}: is from a newer Scorch; update this one")
    return read_record(kind, file, ignored=("version",))


def write_versioned(path: Path, record: object, version: int, limit: int = MAX_BYTES) -> None:
    data = json.dumps({"version": version, **write_record(record)}, indent=1, ensure_ascii=False)
    if len(data.encode()) >= limit:
        raise ScorchError(f"{path}: would be larger than the limit of {limit:,} bytes")
    storage.write_atomically(path, f"{data}\n".encode())


class Memory(Generic[T]):
    """A record whose members all have defaults. Trouble goes to `warn`, and play goes on."""

    def __init__(
        self, name: str, kind: type[T], warn: Callable[[str], None], version: int = 1
    ) -> None:
        self.path = storage.data_folder() / f"{name}.json"
        self._kind, self._warn, self._version = kind, warn, version

    def read(self) -> T:
        return self._load() or self._kind()

    def parse(self, file: Field) -> T:
        """Such a file from elsewhere."""
        return parse_versioned(file, self._kind, self._version)

    def update(self, change: Callable[[T], T]) -> T:
        """The change is made to what the file holds now, as another window may have written it."""
        with taking_turns(self.path):
            before = self._load()
            after = change(before or self._kind())
            try:
                if before is not None and after != before:
                    write_versioned(self.path, after, self._version)
            except ScorchError as error:
                self._warn(str(error))
        return after

    def _load(self) -> T | None:
        """None if there is a file that can neither be read nor be set aside."""
        if not os.path.lexists(self.path):
            return self._kind()
        try:
            return read_versioned(self.path, self._kind, self._version)
        except NewerFileError as error:
            self._warn(str(error))
            return None
        except ScorchError as error:
            kept = storage.set_aside(self.path)
            self._warn(f"{error}. It was set aside as {kept.name}." if kept else str(error))
            return self._kind() if kept else None
