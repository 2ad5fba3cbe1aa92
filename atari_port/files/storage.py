"""Reading and writing the user's files."""

import errno
import os
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

import platformdirs

from atari_port.errors import ScorchError
from atari_port.files.scratch import scratch_in, sweep


def data_folder() -> Path:
    return _home() or platformdirs.user_data_path("scorch", appauthor=False)


def config_folder() -> Path:
    return _home() or platformdirs.user_config_path("scorch", appauthor=False)


def pictures_folder() -> Path:
    home = _home()
    return home / "pictures" if home else platformdirs.user_pictures_path() / "Scorch"


def downloads_folder() -> Path:
    home = _home()
    return home / "downloads" if home else platformdirs.user_downloads_path()


def _home() -> Path | None:
    home = os.environ.get("SCORCH_HOME")
    return Path(home).absolute() if home else None


def read_limited(path: Path, limit: int) -> bytes:
    """Read a file of at most `limit` bytes, without loading one that is larger."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise ScorchError(f"{path}: cannot be read: {_reason(error)}") from error
    if len(data) > limit:
        raise ScorchError(f"{path}: is larger than the limit of {limit:,} bytes")
    return data


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a scratch path that takes the place of `path` only if the block completes."""
    try:
        target = _target_of(path)
        _tidy_around(target)
        with scratch_in(target.parent) as scratch:
            yield scratch
            with scratch.open("rb+") as file:
                os.fsync(file.fileno())
            scratch.replace(target)
    except OSError as error:
        raise ScorchError(f"{path}: cannot be written: {_reason(error)}") from error


def _tidy_around(target: Path) -> None:
    sweep(target.parent, target.name)
    if target.parent.parent == Path(os.path.realpath(data_folder())):
        sweep(target.parent.parent)  # which is itself seldom written to


def _target_of(path: Path) -> Path:
    """Renaming would put a plain file in place of a link or a device, so look first."""
    try:
        target = Path(os.path.realpath(path))
    except ValueError as error:
        raise OSError(errno.EINVAL, str(error)) from error
    if target.exists() and not target.is_file():
        raise OSError(errno.EINVAL, "it is a folder" if target.is_dir() else "it is not a file")
    return target


def _reason(error: Exception) -> str:
    return getattr(error, "strerror", None) or str(error)


def check_free(path: Path, overwrite: bool) -> None:
    if not overwrite and os.path.lexists(path):
        raise ScorchError(
            f"{path}: exists already; choose another name, or replace it with --force"
        )


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as scratch:
        scratch.write_bytes(data)


def remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise ScorchError(f"{path}: cannot be deleted: {_reason(error)}") from error


def set_aside(path: Path) -> Path | None:
    """Give a damaged file a name that no other has, and return it; None if it cannot be moved."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    free = next(name for name in names if not os.path.lexists(name))
    try:
        return path.rename(free)
    except OSError:
        return None
