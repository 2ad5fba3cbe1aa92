"""The folder that the window saves clips and screenshots in. Nothing there is ever replaced."""

import os
from collections.abc import Callable
from itertools import count
from pathlib import Path

from atari_port.errors import ScorchError
from atari_port.files.scratch import scratch_in, sweep


def add_to_album(wanted: Path, write: Callable[[Path], None]) -> Path:
    """Have `write` fill a scratch file, and give that the wanted name or the next free one."""
    try:
        sweep(wanted.parent)
        with scratch_in(wanted.parent) as scratch:
            write(scratch)
            with scratch.open("rb+") as file:
                os.fsync(file.fileno())
            return scratch.replace(_claim(wanted))
    except OSError as error:
        reason = error.strerror or error
        raise ScorchError(f"{wanted.parent}: cannot be written: {reason}") from error


def _claim(wanted: Path) -> Path:
    """Making the file is the only test of a name that another process cannot get in between."""
    numbers, path = count(2), wanted
    while True:
        try:
            path.touch(exist_ok=False)
        except FileExistsError:
            path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
        else:
            return path
