"""The modes' own tunes, which are heard with either content pack."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from atari_port.audio.notation import read_theme
from atari_port.audio.score import Loop, TuneRow

_FIRST_NUMBER = 128  # past the original's song lines, and within a timeline's byte
_files: dict[int, Traversable] = {}


def add_theme(file: Traversable) -> int:
    """Return the number by which to cue it. That holds for this process only, and is not stored."""
    number = _FIRST_NUMBER + len(_files)
    _files[number] = file
    return number


@cache
def theme(number: int) -> Loop[TuneRow]:
    """Its file may use the instruments and drums of the built-in tunes."""
    shared, own = files("atari_port.audio") / "tunes.txt", _files[number]
    return read_theme({file.name: file.read_bytes() for file in (shared, own)})
