"""The names that people give their games. Each is a small file beside the game's replay."""

import io
import json
import os
import unicodedata
from pathlib import Path

from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.replay.format import ReplayMismatchError

SUFFIX = ".name"
MAX_LETTERS = 24
FORMAT_VERSION = 1
_MAX_BYTES = 4096


def read_name(path: Path | os.DirEntry[str]) -> str:
    """Lists ask for thousands, and nobody types these files, so this is plain JSON."""
    try:
        with io.FileIO(path) as file:
            data = file.read(_MAX_BYTES)
    except (OSError, ValueError) as error:
        raise ScorchError(f"{os.fspath(path)}: cannot be read as a game's name") from error
    return parse_name(data, os.fspath(path))


def parse_name(data: bytes, source: str) -> str:
    try:
        label = json.loads(data)
    except (ValueError, RecursionError) as error:
        raise ScorchError(f"{source}: cannot be read as a game's name") from error
    match label:
        case {"version": int(version)} if version > FORMAT_VERSION:
            raise ReplayMismatchError(f"{source}: is from a newer Scorch; update Scorch")
        case {"version": int(), "name": str(name)}:
            return name[:MAX_LETTERS]
    raise ScorchError(f"{source}: holds no game's name")


def write_name(path: Path, name: str) -> str:
    """Return it as it is stored. An empty name takes the old one away."""
    name = unicodedata.normalize("NFC", name).strip()
    if len(name) > MAX_LETTERS:
        raise ScorchError(f"a game's name may have at most {MAX_LETTERS} characters")
    _make_way(path)
    if name:
        storage.write_atomically(
            path, json.dumps({"version": FORMAT_VERSION, "name": name}).encode()
        )
    else:
        storage.remove(path)
    return name


def _make_way(path: Path) -> None:
    """A file that cannot be read is never written over."""
    try:
        if os.path.lexists(path):
            read_name(path)
    except ReplayMismatchError:
        raise
    except ScorchError:
        if not storage.set_aside(path):
            raise
