"""Letting one process at a time read and then write a file."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

_PATIENCE = 1  # seconds


@contextmanager
def taking_turns(path: Path) -> Iterator[None]:
    """A disk with no locks, or a process that is stuck with this one, must not stop the writing."""
    from filelock import FileLock  # slow to load, and most commands write nothing

    with ExitStack() as stack:
        with suppress(OSError, NotImplementedError):
            stack.enter_context(FileLock(f"{path}.lock", _PATIENCE))
        yield
