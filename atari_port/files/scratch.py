"""Names for work in progress, and clearing away what a killed process left under them.

A writer locks a second file beside its scratch, from before the scratch exists until it is gone.
The system frees the lock however the writer ends, so a scratch with a free lock is abandoned.
"""

import os
import re
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from functools import lru_cache
from pathlib import Path

from atari_port.files.locks import holding

FRAME_NAME = re.compile(r"[0-9]{6,}\.png")

_OURS = re.compile(r"\.scorch-[0-9a-f]{16}\.(part|lock)")
# Version 0.1.0 took no lock. It put the first 40 characters of a file's name in its scratch's.
_UNLOCKED_FILE = re.compile(r"\.(.{1,40})\.[0-9a-f]{8}\.part")
_UNLOCKED_FOLDER = re.compile(r"\.[0-9a-f]{8}\.part")
_UNLOCKED_STEM = 40
_OUR_KINDS = re.compile(
    r"(?i).*\.(scorch|gif|mp4|wav)|.*-frame-[0-9-]+\.png"
    r"|settings\.json|last-game\.txt|scorch-1\.57\.xex"
)
_ABANDONED_AFTER = 24 * 60 * 60  # seconds without a change, where no lock can tell


def is_scratch(name: str) -> bool:
    """Whether work on a folder of frames may have put this in it."""
    return bool(_OURS.fullmatch(name) or _UNLOCKED_FOLDER.fullmatch(name))


@contextmanager
def scratch_in(folder: Path) -> Iterator[Path]:
    """Yield a free path for a file or a folder, and remove whatever is left there afterwards."""
    folder.mkdir(parents=True, exist_ok=True)
    scratch = folder / f".scorch-{secrets.token_hex(8)}.part"
    with ExitStack() as stack:
        with suppress(OSError):  # on a disk that has no locks, no sweep gets one either
            stack.enter_context(_locked(scratch))
        stack.callback(_remove, scratch)
        yield scratch


def sweep(folder: Path, writing: str = "") -> None:
    """Remove what is abandoned there. `writing` is the name of a file that is about to be."""
    for name in _suspects(folder):
        with suppress(OSError):  # it is in use, gone already, or not ours to remove
            _remove_if_abandoned(folder / name, writing)


@lru_cache
def _suspects(folder: Path) -> list[str]:
    """A process lists a folder only once, as it may save often among thousands of replays."""
    try:
        return [name for name in os.listdir(folder) if name.endswith((".part", ".lock"))]  # noqa: PTH208
    except OSError:
        return []


def _remove_if_abandoned(path: Path, writing: str) -> None:
    is_old = time.time() - path.lstat().st_mtime > _ABANDONED_AFTER
    if path.is_symlink():
        return
    if _OURS.fullmatch(path.name):
        # A young lock with no scratch may be one that its writer is just about to take.
        if path.suffix == ".part" or is_old:
            with _locked(path):
                _remove(path.with_suffix(".part"))
    elif is_old and _is_unlocked_scratch(path, writing):
        _remove(path)


def _is_unlocked_scratch(path: Path, writing: str) -> bool:
    if _UNLOCKED_FOLDER.fullmatch(path.name):
        return all(FRAME_NAME.fullmatch(frame.name) for frame in path.iterdir())
    found = _UNLOCKED_FILE.fullmatch(path.name)
    if not (found and path.is_file()):
        return False
    return found[1] == writing[:_UNLOCKED_STEM] or bool(_OUR_KINDS.fullmatch(found[1]))


@contextmanager
def _locked(scratch: Path) -> Iterator[None]:
    """Raises an OSError at once if another writer has the lock."""
    path = scratch.with_suffix(".lock")
    with ExitStack() as afterwards, holding(path):
        afterwards.callback(_remove, path)
        yield


def _remove(path: Path) -> None:
    with suppress(OSError):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
