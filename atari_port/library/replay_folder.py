"""A folder that collects replays, from any number of processes."""

import os
from itertools import count
from pathlib import Path
from typing import Any

from atari_port.errors import ScorchError
from atari_port.replay import replay_of, write_replay
from atari_port.session import Session


class ReplayFolder:
    def __init__(self, path: Path) -> None:
        try:
            path.mkdir(parents=True, exist_ok=True)
        except (OSError, ValueError) as error:
            raise ScorchError(f"{path}: cannot be made a folder for replays") from error
        if not os.access(path, os.W_OK):
            raise ScorchError(f"{path}: cannot be written")
        self._path = path.absolute()

    def add(self, session: Session[Any], stem: str) -> str:
        """Return the file's name. One that is taken gets a number, so nothing is written over."""
        replay, path = replay_of(session), self._claim(stem)
        try:
            write_replay(replay, path)
        except BaseException:
            path.unlink()
            raise
        return path.name

    def _claim(self, stem: str) -> Path:
        for number in count(1):
            path = self._path / (f"{stem}.scorch" if number == 1 else f"{stem}_{number}.scorch")
            try:
                path.touch(exist_ok=False)
            except FileExistsError:
                continue
            except OSError as error:
                raise ScorchError(f"{path}: cannot be written: {error.strerror}") from error
            break
        return path
