"""The errors that are the user's to fix, as opposed to bugs."""

import sys
from contextlib import suppress


def printable(text: str) -> str:
    """With line breaks and control codes spelled out, as a path or a value may hold them."""
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def warn(message: str | None) -> None:
    """Say it in the terminal, if that can be written to: its disk may be the full one."""
    if message:
        with suppress(OSError):
            print(f"scorch: {message}", file=sys.stderr)


class ScorchError(Exception):
    """Bad input or an unusable environment. The message is one line, written for the user."""

    def __str__(self) -> str:
        return printable(super().__str__())


class IllegalCommandError(ScorchError):
    """The match does not allow this command now, and is unchanged."""
