"""Letting one process at a time work on a file. The system frees the lock of one that has ended."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

PATIENCE = 1  # seconds, for a lock that is held only while a file is written


@contextmanager
def holding(lock_file: Path, patience: float = 0) -> Iterator[None]:
    """Raises a TimeoutError if another process has it, or another OSError if there are no locks."""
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


@contextmanager
def taking_turns(path: Path) -> Iterator[bool]:
    """For reading and then writing a file. A disk with no locks must not stop that.

    It yields False if another process is stuck with the lock.
    """
    with ExitStack() as stack:
        is_free = True
        try:
            stack.enter_context(holding(Path(f"{path}.lock"), PATIENCE))
        except OSError as error:
            is_free = not isinstance(error, TimeoutError)
        yield is_free
