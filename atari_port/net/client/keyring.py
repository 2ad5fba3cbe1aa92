"""The room keys that the player has typed, each kept for the one server that took it."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.net import folders
from atari_port.net.invite import fingerprint
from atari_port.net.messages import Key
from atari_port.net.shapes import Vocabulary, write

_VERSION = 1
_MOST_KEPT = 20
_MOST_BYTES = 4096


@dataclass
class RoomKey:
    """Its file is tagged with the name of this class."""

    key: Key
    version: int = _VERSION


def recall(url: str) -> str:
    """One that is damaged or of a later version is passed over, so the key is asked for again."""
    with suppress(ScorchError, OSError):
        kept = Vocabulary(RoomKey).read(storage.read_limited(path_for(url), _MOST_BYTES))
        if kept.version == _VERSION:
            return kept.key
    return ""


def keep(url: str, key: str) -> None:
    path = path_for(url)
    storage.write_atomically(path, f"{write(RoomKey(key))}\n".encode())
    folders.keep_newest(path.parent, "*.json", _MOST_KEPT)


def path_for(url: str) -> Path:
    return folders.folder("keys") / f"{fingerprint(url.rstrip('/'))}.json"
