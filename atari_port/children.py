"""Child processes that leave Ctrl-C to their parent, and end when it does."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from multiprocessing import resource_tracker
from typing import Any, NoReturn

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Pipe
else:
    from multiprocessing.connection import Connection as Pipe

__all__ = ["Child", "ChildEndedError", "Pipe", "end_with_children"]


class ChildEndedError(Exception):
    """The child has died, or has been stopped."""


class Child:
    """A fresh Python process that runs `serve(pipe, *arguments)`, and our end of that pipe."""

    def __init__(self, serve: Callable[..., None], *arguments: object) -> None:
        context = multiprocessing.get_context("spawn")
        self.pipe, theirs = context.Pipe()
        self._process = context.Process(target=_live, args=(theirs,), daemon=True)
        with theirs, _signals_held():
            self._process.start()
        # Sent only now, so that the child is set up before it loads anything slow.
        with suppress(ChildEndedError):  # the next use tells
            self.send((serve, arguments))

    def send(self, message: object) -> None:
        with self._talking():
            self.pipe.send(message)

    def has_answer(self, within: float) -> bool:
        with self._talking():
            return self.pipe.poll(within)

    def receive(self) -> Any:
        with self._talking():
            return self.pipe.recv()

    def ask_to_end(self) -> None:
        self._process.terminate()

    def wait(self) -> None:
        self._process.join()
        self.pipe.close()

    def kill(self) -> None:
        self._process.kill()
        self.wait()

    @contextmanager
    def _talking(self) -> Iterator[None]:
        """Which call first meets a dead child, and what it raises, differs between platforms."""
        try:
            yield
        except (EOFError, OSError) as error:
            self.kill()
            raise ChildEndedError from error


def end_with_children(*_: object) -> NoReturn:
    """End this process at once. A child that is stuck inside C would not notice, so kill it."""
    for child in multiprocessing.active_children():
        child.kill()
        child.join()
    os._exit(1)


def _live(pipe: Pipe) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_parent, daemon=True).start()
    with suppress(EOFError, OSError):  # the parent has gone
        serve, arguments = pipe.recv()
        serve(pipe, *arguments)


def _follow_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        end_with_children()


@contextmanager
def _signals_held() -> Iterator[None]:
    """A child dies with a traceback if its start is broken off, or if Ctrl-C reaches it early."""
    if sys.platform == "win32":
        yield
        return
    held: list[int] = []
    handlers = {
        number: signal.signal(number, lambda number, _: held.append(number))
        for number in (signal.SIGINT, signal.SIGTERM)
        if callable(signal.getsignal(number))
    }
    try:
        resource_tracker.ensure_running()  # first, because starting it clears the mask
        signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})  # the child inherits this
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})
        for number, handler in handlers.items():
            signal.signal(number, handler)
        for caught in held:
            signal.raise_signal(caught)
