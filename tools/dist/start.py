"""A download's program: `scorch`, but whoever has no terminal is told of a failure in a box.

It loads Scorch last, so that it can also tell of a Scorch that cannot be loaded.
"""

import ctypes
import os
import subprocess
import sys
import textwrap
import traceback
from collections import deque
from types import TracebackType
from typing import TextIO, cast

_TITLE = "Scorch cannot run"
_ERROR_BOX = 0x10  # to both Windows and SDL
_COLUMNS, _ROWS = 90, 24


class _Overheard:
    """Standard error, with a memory of what was last said."""

    def __init__(self, stream: TextIO) -> None:
        self._stream, self.said = stream, deque[str](maxlen=_ROWS)

    def __getattr__(self, name: str) -> object:
        return getattr(self._stream, name)

    def write(self, text: str) -> int:
        self.said.append(text)
        return self._stream.write(text)


def _show(text: str) -> None:
    lines = [part for line in text.splitlines() for part in textwrap.wrap(line, _COLUMNS)]
    text = "\n".join(lines[-_ROWS:])
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _ERROR_BOX)
    elif sys.platform == "darwin":
        script = ("on run said", "display alert (item 1 of said) message (item 2 of said)", "end")
        subprocess.run(["osascript", *(f"-e{line}" for line in script), _TITLE, text])
    else:  # SDL's box needs no OpenGL
        sdl = ctypes.CDLL("libSDL2-2.0.so.0")
        message = text.encode(errors="backslashreplace")
        sdl.SDL_ShowSimpleMessageBox(_ERROR_BOX, _TITLE.encode(), message, None)


def _show_crash(kind: type[BaseException], error: BaseException, at: TracebackType | None) -> None:
    sys.__excepthook__(kind, error, at)
    _show("".join(traceback.format_exception(error, limit=-3, chain=False)))


def _was_double_clicked() -> bool:
    """A script that reads our output has no terminal either, but it names a command."""
    if sys.stderr is None:
        return sys.platform == "win32" and sys.argv[1:2] != ["--child"]
    return len(sys.argv) == 1 and not sys.stderr.isatty()


def _give_streams() -> None:
    """Windows gives a program with no console none, which Scorch would take for closed pipes."""
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        if getattr(sys, name) is None:
            os.dup2(os.open(os.devnull, os.O_RDWR), number)
            mode = "w" if number else "r"
            setattr(sys, name, os.fdopen(number, mode, encoding="utf-8", closefd=False))


def _keep_our_libraries_to_ourselves() -> None:
    """A browser that we start must load the system's. Our own children set the path up anew."""
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original


def _scorch() -> int:
    from atari_port.cli import main

    return main()


def _scorch_with_boxes() -> int:
    errors = _Overheard(sys.stderr)
    sys.stderr = cast(TextIO, errors)
    sys.excepthook = _show_crash  # pyxel calls this, and then ends the process itself
    try:
        status = _scorch()
    except Exception as error:  # PyInstaller would show a second box
        _show_crash(type(error), error, error.__traceback__)
        return 1
    if status == 1:
        _show("".join(errors.said))
    return status


if __name__ == "__main__":
    run = _scorch_with_boxes if _was_double_clicked() else _scorch
    if sys.platform == "win32":
        _give_streams()
    elif sys.platform == "linux":
        _keep_our_libraries_to_ourselves()
    sys.exit(run())
