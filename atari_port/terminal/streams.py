"""Standard output and error, made safe once so that no `print` has to take care.

Inside `guarded`, each `print` gives one line. Control codes in it are spelled out, and so are line
breaks, because a file's name may hold either.
"""

import errno
import io
import os
import select
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import TextIO, cast

from atari_port.terminal.messages import printable

_OUTPUT, _ERRORS = 1, 2


class _Stream:
    """A stream that takes any text, holds back no finished line, and fails at most once."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace", line_buffering=True)

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        return self.write_verbatim(self._shown(text))

    def write_verbatim(self, text: str) -> int:
        with self._writing():
            self._stream.write(text)
        return len(text)

    def flush(self) -> None:
        with self._writing():
            self._stream.flush()

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            _discard(self._stream.fileno())  # or Python would try again, aloud, as it exits
            self._failed(error)

    def _shown(self, text: str) -> str:
        return text

    def _failed(self, error: OSError) -> None:
        """By default the work goes on unheard."""


class _Results(_Stream):
    def _shown(self, text: str) -> str:
        return _one_line(text)

    def _failed(self, error: OSError) -> None:
        if sys.platform == "win32" and error.errno == errno.EINVAL:  # its word for a closed pipe
            raise BrokenPipeError from error
        raise error


class _Remarks(_Stream):
    def _shown(self, text: str) -> str:
        rewind = "\r" if text.startswith("\r") else ""  # a progress bar redraws itself so
        return rewind + _one_line(text.removeprefix(rewind))


def _one_line(text: str) -> str:
    end = "\n" if text.endswith("\n") else ""
    return printable(text.removesuffix(end)) + end


@contextmanager
def guarded() -> Iterator[None]:
    """A write to an output that nobody reads raises BrokenPipeError, on every platform."""
    _fill_closed_streams()
    with (
        redirect_stdout(cast(TextIO, _Results(sys.stdout))),
        redirect_stderr(cast(TextIO, _Remarks(sys.stderr))),
    ):
        yield


def print_data(text: str) -> None:
    """Print lines that a program will read. They stay as they are, except on a terminal."""
    output: object = sys.stdout
    if isinstance(output, _Stream) and not sys.stdout.isatty():
        output.write_verbatim(text)
    else:
        for line in text.removesuffix("\n").split("\n"):
            print(line)


def check_output_is_read() -> None:
    """Raise BrokenPipeError now if printing would, so that long work is not done for nobody."""
    if sys.platform != "win32":
        poll = select.poll()
        poll.register(_OUTPUT, select.POLLOUT)
        if any(events & (select.POLLERR | select.POLLHUP) for _, events in poll.poll(0)):
            raise BrokenPipeError


def abandon_output() -> None:
    """Drop what is still unwritten, which a reader that has paused would make us wait for."""
    _discard(_OUTPUT)
    _discard(_ERRORS)


def divert_output() -> None:
    """Send all that this process prints to standard error, where printing never raises."""
    _fill_closed_streams()
    os.dup2(_ERRORS, _OUTPUT)
    sys.stdout = sys.stderr = cast(TextIO, _Stream(sys.stderr))


def _fill_closed_streams() -> None:
    """After `>&-` or `2>&-`, the next file to be opened would take the stream's number."""
    if sys.stdout is None:
        reader, writer = os.pipe()
        os.close(reader)
        _move(writer, _OUTPUT)
        sys.stdout = _reopened(_OUTPUT)
    if sys.stderr is None:
        _discard(_ERRORS)
        sys.stderr = _reopened(_ERRORS)


def _reopened(number: int) -> TextIO:
    return os.fdopen(number, "w", encoding="utf-8", closefd=False)


def _discard(number: int) -> None:
    _move(os.open(os.devnull, os.O_WRONLY), number)


def _move(source: int, target: int) -> None:
    if source == target:
        os.set_inheritable(target, True)
    else:
        os.dup2(source, target)
        os.close(source)
