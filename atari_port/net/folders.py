"""Where online play keeps its files."""

from contextlib import suppress
from pathlib import Path

from atari_port.files import storage

JOURNAL_SUFFIX = ".journal"


def folder(name: str) -> Path:
    """Only the user may look inside, since invites and tokens are there."""
    online = storage.data_folder() / "online"
    online.mkdir(mode=0o700, parents=True, exist_ok=True)
    (online / name).mkdir(exist_ok=True)
    return online / name


def newest_first(place: Path, pattern: str) -> list[Path]:
    written = {}
    for path in place.glob(pattern):
        with suppress(OSError):  # another process may have removed it
            written[path] = path.stat().st_mtime_ns
    return sorted(written, key=written.__getitem__, reverse=True)


def keep_newest(place: Path, pattern: str, count: int) -> None:
    for path in newest_first(place, pattern)[count:]:
        path.unlink(missing_ok=True)
