"""Work beside the window. pyxel keeps Python's lock while it waits, and so starves threads."""

import os
import signal
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

from atari_port.children import Child, ChildEndedError, Pipe
from atari_port.errors import ScorchError
from atari_port.export.orders import Order

_LENT_SECONDS = 0.003
_writer = ThreadPoolExecutor(1)


class WritingJob:
    """On a thread, to which each look at `done` lends a moment."""

    def __init__(self, write: Callable[[], None]) -> None:
        self._future = _writer.submit(write)

    @property
    def done(self) -> bool:
        return bool(wait([self._future], _LENT_SECONDS).done)

    def result(self) -> None:
        self._future.result()


class ExportJob:
    """In a process that needs nothing more from the window, and so may outlive it."""

    def __init__(self, order: Order) -> None:
        try:
            self._child = Child(_export, order, detached=True)
        except OSError as error:
            raise ScorchError(f"the export cannot be started: {error.strerror}") from error

    @property
    def done(self) -> bool:
        try:
            return self._child.has_answer(0)
        except ChildEndedError:
            return True

    def result(self) -> Path:
        try:
            answer: Path | str = self._child.receive()
        except ChildEndedError:
            answer = "the export stopped before it was finished"
        self._child.kill()  # it has nothing left to do, and Python is slow to end
        if isinstance(answer, str):
            raise ScorchError(answer)
        return answer


def _export(pipe: Pipe, order: Order) -> None:
    if sys.platform != "win32":
        os.nice(10)  # the game comes first
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # which removes the scratch file
    from atari_port.export.worker import fulfil  # the encoders, which the window does not load

    try:
        pipe.send(fulfil(order))
    except ScorchError as error:
        pipe.send(str(error))
