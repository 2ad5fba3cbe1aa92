"""Music and effects as the tracker plays them, whichever kind of file they came from."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

T = TypeVar("T")


@dataclass(frozen=True)
class Loop(Generic[T]):
    """Items without end: after the last, they go on from the one at `start`."""

    items: Sequence[T]
    start: int = 0

    def __post_init__(self) -> None:
        if not 0 <= self.start < len(self.items):
            raise ValueError(f"a loop of {len(self.items)} items cannot start at {self.start}")

    def at(self, index: int) -> T:
        if index >= len(self.items):
            index = self.start + (index - self.start) % (len(self.items) - self.start)
        return self.items[index]


class Wave(NamedTuple):
    distortion: int  # the top bits of AUDC
    divisors: Mapping[int, int]  # AUDF by note; any other note is silent
    filtered: bool = False  # takes over the channel two further on, as a high-pass filter


class Pitch(NamedTuple):
    value: int  # semitones above the note
    fixed: bool = False  # the value is AUDF itself, whatever the note


@dataclass(frozen=True, eq=False)
class Instrument:
    """How a note changes. Each loop has an item a frame."""

    volumes: Loop[int]
    waves: Loop[Wave]
    pitches: Loop[Pitch]
    arpeggio: Loop[int] = Loop((0,))  # further semitones
    vibrato: Loop[int] = Loop((0,))  # added to AUDF
    slide: int = 0  # added to AUDF once more on each frame
    delay: int = 0  # frames before the vibrato and slide begin
    fade: int = 0  # 256ths of the note's volume steps lost a frame, from the last of `volumes` on
    audctl: int = 0


class Cell(NamedTuple):
    """Sets a channel's volume and, given an instrument, starts a note."""

    channel: int
    volume: int
    instrument: Instrument | None = None
    note: int = 0


class TuneRow(NamedTuple):
    frames: int
    cells: tuple[Cell, ...]


@dataclass(frozen=True)
class Score:
    effects: Mapping[int, Instrument]
    tunes: Mapping[int, Loop[TuneRow]]
