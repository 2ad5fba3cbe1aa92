"""Exports that the window hands to processes of their own, because pyxel starves threads.

Such a process needs nothing more from the window once it has started, and so outlives it.
"""

import os
import pickle
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Literal, NamedTuple

from atari_port.content import ContentPack
from atari_port.errors import ScorchError
from atari_port.export.rendition import Rendition
from atari_port.replay import Replay
from atari_port.video import Frame

Part = int | Literal["highlights", "whole"]  # a number is a place in `Film.shots`


class FilmOrder(NamedTuple):
    replay: Replay
    content: ContentPack
    part: Part
    rendition: Rendition
    wanted: Path


class PictureOrder(NamedTuple):
    frame: Frame
    rendition: Rendition
    wanted: Path


Order = FilmOrder | PictureOrder


class Job:
    def __init__(self, order: Order) -> None:
        self.order = order
        try:
            # Files, as a pipe would block the window when full, and break when the window closes.
            self._answer = tempfile.TemporaryFile()  # noqa: SIM115 - `result` closes it
            with tempfile.TemporaryFile() as question:
                pickle.dump(order, question)
                question.seek(0)
                self._process = subprocess.Popen(
                    [sys.executable, "-P", "-m", "atari_port.export.worker"],
                    stdin=question,
                    stdout=self._answer,
                    stderr=subprocess.DEVNULL,
                    env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
                    start_new_session=True,  # out of the reach of Ctrl-C and a closing terminal
                )
        except OSError as error:
            raise ScorchError(f"the export cannot be started: {error.strerror}") from error

    @property
    def done(self) -> bool:
        return self._process.poll() is not None

    def result(self) -> Path:
        """Wait for the file, and return where it is."""
        status = self._process.wait()
        with self._answer as answer:
            answer.seek(0)
            text = os.fsdecode(answer.read())
        if status:
            raise ScorchError(text or f"the export stopped with status {status}")
        return Path(text)
