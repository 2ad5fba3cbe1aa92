"""Checking today's code against what each edition's release stored. See docs/editions.md.

Only `data_folder.py`, `records.py` and `ends.py` use private modules.
"""

from pathlib import Path

from rom_tests.support.golden import FIXTURES

CORPUS = FIXTURES / "editions"


def editions(mode: str = "*") -> list[Path]:
    """A folder for each edition, which is named by its number. The oldest comes first."""
    return sorted(CORPUS.glob(f"{mode}/*/"), key=lambda path: (path.parent.name, int(path.name)))
