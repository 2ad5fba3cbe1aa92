"""Messages of one plain line."""

import sys
from contextlib import suppress


def printable(text: str) -> str:
    """With line breaks and control codes spelled out, as a path or a value may hold them."""
    if text.isprintable():
        return text
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in text)


def warn(message: str | None) -> None:
    """Say it in the terminal, if that can be written to: its disk may be the full one."""
    if message:
        with suppress(OSError):
            print(f"scorch: {printable(message)}", file=sys.stderr)
