"""The original's content, read from the player's own scorch.xex."""

import hashlib
import os
from pathlib import Path

from atari_port.content import slots, xex
from atari_port.content.own import built_in
from atari_port.content.pack import ContentPack
from atari_port.errors import ScorchError
from atari_port.files import storage

ORIGINAL_SHA256 = "2b721d992d954a75c299e309a19c3d39aff3135be01c8d1a68c839b8e14c0fdc"

_SIZE_LIMIT = 4_000_000  # generous, so that a disk or cartridge image is called another file
_NEEDED = (
    "the file needed is scorch.xex of Scorch 1.57 for the Atari 800, which its authors publish at "
    "https://github.com/pkali/scorch_src (commit f1e2c46)"
)


def choose(original: Path | None) -> ContentPack:
    """The content of that file, else of the installed original, else the built-in pack."""
    if original is not None:
        return read_original(original)
    return installed_original() or built_in()


def read_original(path: Path) -> ContentPack:
    return _content_of(_read_given(path))


def install_original(path: Path) -> Path:
    """Keep a checked copy of the file for later runs, and return where it is."""
    kept = _kept_copy()
    storage.write_atomically(kept, _read_given(path))
    return kept


def installed_original() -> ContentPack | None:
    kept = _kept_copy()
    if not os.path.lexists(kept):
        return None
    try:
        return _content_of(_read_checked(kept))
    except ScorchError as error:
        raise ScorchError(
            f"{error}; run `scorch original PATH` with your scorch.xex to replace this kept copy, "
            "or `scorch original --remove` to play with the built-in content"
        ) from error


def remove_original() -> bool:
    """Go back to the built-in content. Returns whether there was a copy to remove."""
    kept = _kept_copy()
    try:
        kept.unlink()
    except FileNotFoundError:
        return False
    except OSError as error:
        raise ScorchError(f"{kept}: cannot be removed: {error.strerror}") from error
    return True


def _kept_copy() -> Path:
    return storage.data_folder() / "scorch-1.57.xex"


def _content_of(program: bytes) -> ContentPack:
    return slots.pack_from_memory(xex.load(program))


def _read_given(path: Path) -> bytes:
    try:
        return _read_checked(path)
    except ScorchError as error:
        raise ScorchError(f"{error}; {_NEEDED}") from error


def _read_checked(path: Path) -> bytes:
    program = storage.read_limited(path, _SIZE_LIMIT)
    if not program:
        raise ScorchError(f"{path}: is empty")
    if hashlib.sha256(program).hexdigest() != ORIGINAL_SHA256:
        raise ScorchError(f"{path}: is damaged, or is another version or another file")
    return program
