"""Keeping the data folder, which is only in memory, in the browser's own storage."""

import os
import sys
from pathlib import Path
from typing import Any

from atari_port.browser.page import Store
from atari_port.files.scratch import is_scratch


class Mirror:
    """Every file is written by a rename, so Python's audit events tell of each change."""

    def __init__(self, folder: Path, store: Store) -> None:
        self._folder, self._store = folder, store
        self._touched: set[Path] = set()
        sys.addaudithook(self._notice)

    def flush(self) -> None:
        touched, self._touched = self._touched, set()
        for path in touched:
            if path.is_relative_to(self._folder) and not is_scratch(path.name):
                name = path.relative_to(self._folder).as_posix()
                if path.is_file():
                    self._store.put(name, path.read_bytes())
                else:
                    self._store.remove(name)

    def _notice(self, event: str, details: tuple[Any, ...]) -> None:
        if event in ("os.rename", "os.remove"):
            paths = details[: 2 if event == "os.rename" else 1]
            self._touched.update(Path(os.fsdecode(path)).absolute() for path in paths)
