"""Folders that are named by a number, as editions are."""

from pathlib import Path


def numbered_folders(parent: Path) -> dict[int, Path]:
    """The lowest number comes first."""
    found = {int(path.name): path for path in parent.iterdir() if path.name.isdecimal()}
    return dict(sorted(found.items()))
