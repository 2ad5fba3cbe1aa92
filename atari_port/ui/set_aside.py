"""Keeps a damaged file out of harm's way."""

import os
from itertools import count
from pathlib import Path


def set_aside(path: Path) -> Path | None:
    """Give the file a name that no other has, and return it; None if it cannot be moved."""
    names = (path.with_name(f"{path.name}.damaged-{number}") for number in count(1))
    free = next(name for name in names if not os.path.lexists(name))
    try:
        return path.rename(free)
    except OSError:
        return None
