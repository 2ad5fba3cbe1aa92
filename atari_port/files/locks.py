"""Letting one process at a time work on a file. The system frees the lock of one that has ended."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

PATIENCE = 1  # seconds, for a lock that is held only while a file is written
_has_locks = True


def do_without() -> None:
    """For a process that has its files to itself."""
    global _has_locks
    _has_locks = False


@contextmanager
def holding(lock_file: Path, patience: float = 0) -> Iterator[None]:
    """Raises a TimeoutError if another process has it, or another OSError if there are no locks."""
    if not _has_locks:
        raise OSError("there are no locks")
    from filelock import FileLock  # slow to load, and most commands write nothing

    lock = FileLock(lock_file, patience)
    try:
        lock.acquire()
    except NotImplementedError as error:
        raise OSError(str(error)) from error
    try:
        yield
    finally:
        lock.release()


def claim(lock_file: Path, patience: float = 0) -> ExitStack:
    """As `holding`, until the result is closed. On a disk with no locks, every claim succeeds."""
    stack = ExitStack()
    try:
        stack.enter_context(holding(lock_file, patience))
    except TimeoutError:
        raise
    except OSError:
        pass
    return stack


@contextmanager
def taking_turns(path: Path) -> Iterator[bool]:
    """For reading and then writing a file. A disk with no locks must not stop that.

    It yields False if another process is stuck with the lock.
    """
    try:
        lock, is_free = claim(Path(f"{path}.lock"), PATIENCE), True
    except TimeoutError:
        lock, is_free = ExitStack(), False
    with lock:
        yield is_free
