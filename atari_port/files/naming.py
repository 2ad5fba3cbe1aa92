"""Finding a name that is not taken yet."""

import os
import re
from collections.abc import Iterator
from itertools import chain, count
from pathlib import Path

_LONGEST_STEM = 60
_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.IGNORECASE)  # on Windows


def numbered(name: str, longest: int) -> Iterator[str]:
    """The name, then "Name 2", "Name 3" and so on."""
    stem = re.sub(r" \d+$", "", name)
    return chain([name], (f"{stem[: longest - len(f' {n}')]} {n}" for n in count(2)))


def free_path(folder: Path, stem: str, suffix: str) -> Path:
    paths = (folder / f"{stem}{f'-{n}' * (n > 1)}{suffix}" for n in count(1))
    return next(path for path in paths if not os.path.lexists(path))


def safe_stem(name: str) -> str:
    """A stranger's name for a file, less its folders, its suffix and what a system may refuse."""
    stem = re.split(r"[/\\]", name)[-1].rsplit(".", 1)[0]
    stem = re.sub(r"[^\w ()-]+", "-", stem)[:_LONGEST_STEM].strip(" -") or "unnamed"
    return f"{stem}-file" if _DEVICES.fullmatch(stem) else stem
