"""The names that people give their games. Each is a small file beside the game's replay."""

import json
import os
import unicodedata
from pathlib import Path

from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.files.json_input import read_json
from atari_port.replay.format import ReplayMismatchError

SUFFIX = ".name"
MAX_LETTERS = 24
FORMAT_VERSION = 1
_MAX_BYTES = 4096


def read_name(path: Path) -> str:
    file = read_json(path, _MAX_BYTES)
    if (version := file.peek("version")) and version.integer(1, 10**9) > FORMAT_VERSION:
        raise ReplayMismatchError(f"{path}: is from a newer Scorch; update Scorch")
    return file.members(("version", "name"), required=("version", "name"))["name"].text()


def write_name(path: Path, name: str) -> None:
    """An empty name takes the old one away. A file that cannot be read is never written over."""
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


def _make_way(path: Path) -> None:
    try:
        if os.path.lexists(path):
            read_name(path)
    except ReplayMismatchError:
        raise
    except ScorchError:
        if not storage.set_aside(path):
            raise
