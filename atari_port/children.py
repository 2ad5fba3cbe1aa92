"""The one way to start a child process: by running this same program again, frozen or not."""

import atexit
import os
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing import connection
from typing import Any, NoReturn

if sys.platform == "win32":
    from multiprocessing.connection import PipeConnection as Pipe
else:
    from multiprocessing.connection import Connection as Pipe

__all__ = ["Child", "ChildEndedError", "Pipe", "end_with_children", "live", "own_command"]

_dependants: set["subprocess.Popen[bytes]"] = set()


class ChildEndedError(Exception):
    """The child has died, or has been stopped."""


class Child:
    """A fresh process that runs `serve(pipe, *arguments)`, and our end of that pipe.

    It leaves Ctrl-C to this process and ends when this does, unless it is `detached`.
    """

    def __init__(
        self, serve: Callable[..., None], *arguments: object, detached: bool = False
    ) -> None:
        self.pipe, theirs = connection.Pipe()
        watched, self._lifeline = connection.Pipe(duplex=False)
        with theirs, watched:
            self._process = _start([theirs] if detached else [theirs, watched], detached)
        if not detached:
            _dependants.add(self._process)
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
        self._process.wait()
        _dependants.discard(self._process)
        self.pipe.close()
        self._lifeline.close()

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


def own_command() -> list[str]:
    """What starts `scorch`. A frozen program has no Python beside it, and is its own command."""
    is_frozen = getattr(sys, "frozen", False)
    return [sys.executable] if is_frozen else [sys.executable, "-P", "-m", "atari_port"]


def live(handles: Sequence[str]) -> None:
    """All that `scorch --child HANDLE...` does."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    pipe, *lifelines = (Pipe(int(handle)) for handle in handles)
    for lifeline in lifelines:
        threading.Thread(target=_follow_parent, args=(lifeline,), daemon=True).start()
    with suppress(EOFError, OSError):  # the parent has gone
        serve, arguments = pipe.recv()
        serve(pipe, *arguments)


def end_with_children(*_: object) -> NoReturn:
    """End this process at once."""
    _kill_dependants()
    os._exit(1)


@atexit.register
def _kill_dependants() -> None:
    """A child that is stuck inside C would not notice that its parent has gone."""
    for process in list(_dependants):
        process.kill()
        with suppress(subprocess.TimeoutExpired):  # a signal's handler may be inside another wait
            process.wait(1)


def _follow_parent(lifeline: Pipe) -> None:
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()  # nothing is ever sent, so this waits until the other end closes
    end_with_children()


def _start(pipes: Sequence[Pipe], detached: bool) -> "subprocess.Popen[bytes]":
    handles, output = [pipe.fileno() for pipe in pipes], subprocess.DEVNULL if detached else None
    with _handing_over(handles) as options:
        return subprocess.Popen(
            [*own_command(), "--child", *map(str, handles)],
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
            start_new_session=detached,  # out of the reach of a closing terminal
            **options,
        )


@contextmanager
def _handing_over(handles: list[int]) -> Iterator[dict[str, Any]]:
    """Options by which a child inherits these, and is deaf to Ctrl-C from its very start."""
    if sys.platform == "win32":
        for handle in handles:
            os.set_handle_inheritable(handle, True)
        yield {
            "startupinfo": subprocess.STARTUPINFO(lpAttributeList={"handle_list": handles}),
            "creationflags": subprocess.CREATE_NEW_PROCESS_GROUP,
        }
    else:
        before = signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        try:
            yield {"pass_fds": handles}
        finally:
            signal.pthread_sigmask(signal.SIG_SETMASK, before)
