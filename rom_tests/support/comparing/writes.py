"""The changes to the playfield, in order, as rows of offset and new value."""

import zlib

import numpy as np
from numpy.typing import NDArray

from atari_port.core import EventKind
from atari_port.emulator.original import PLAYFIELD_BYTES

Writes = NDArray[np.uint16]


def of_original(changes: NDArray[np.void], display: int) -> Writes:
    return np.column_stack([changes["address"] - display, changes["value"]])


def on_playfield(events: NDArray[np.void]) -> NDArray[np.bool_]:
    is_write = events["kind"] == EventKind.SCREEN.value  # a member would make numpy widen them all
    return np.asarray(is_write & (events["offset"] < PLAYFIELD_BYTES))


def of_port(events: NDArray[np.void]) -> Writes:
    shown = on_playfield(events)
    return np.column_stack([events["offset"][shown], events["value"][shown]])


def digest(writes: Writes) -> str:
    """Their number, and the CRC-32 of their offsets and values as little-endian words."""
    return f"{len(writes)}:{zlib.crc32(writes.astype('<u2').tobytes()):08x}"
