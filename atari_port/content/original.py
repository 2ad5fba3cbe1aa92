"""The original's content, read from the player's own scorch.xex."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from atari_port.content import slots, xex
from atari_port.content.own import built_in
from atari_port.content.pack import ContentPack
from atari_port.content.recognition import game_at_start, game_in
from atari_port.errors import ScorchError
from atari_port.files import storage

_SIZE_LIMIT = 32_000_000  # bytes, with room for a zip of the authors' whole repository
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
    return content_of(read_program(path))


def read_program(path: Path) -> bytes:
    """Exactly the bytes of Scorch 1.57, out of whichever file the user has named."""
    with _saying_what_is_needed():
        return game_in(storage.read_limited(path, _SIZE_LIMIT), str(path))


@contextmanager
def _saying_what_is_needed() -> Iterator[None]:
    try:
        yield
    except ScorchError as error:
        raise ScorchError(f"{error}; {_NEEDED}") from error


def content_of(program: bytes) -> ContentPack:
    return slots.pack_from_memory(xex.load(program))


def install_original(path: Path) -> Path:
    """Keep a checked copy of the game for later runs, and return where it is."""
    kept = _kept_copy()
    storage.write_atomically(kept, read_program(path))
    return kept


def install_program(data: bytes, source: str) -> bytes:
    """As `install_original`, from a file's bytes. Return the game's own."""
    with _saying_what_is_needed():
        program = game_in(data, source)
    storage.write_atomically(_kept_copy(), program)
    return program


def is_kept() -> bool:
    """Whether there is a kept copy, sound or not."""
    return os.path.lexists(_kept_copy())


def installed_original() -> ContentPack | None:
    program = installed_program()
    return content_of(program) if program else None


def installed_program() -> bytes | None:
    if not is_kept():
        return None
    kept = _kept_copy()
    try:
        if program := game_at_start(storage.read_limited(kept, _SIZE_LIMIT)):
            return program
        problem = f"{kept}: is damaged"
    except ScorchError as error:
        problem = str(error)
    raise ScorchError(
        f"{problem}; drop scorch.xex on the window to replace this kept copy (or run "
        "`scorch original PATH`, or `scorch original --remove` to play with the built-in content)"
    )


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
