"""When the emulator showed what: the part of a replay that `scorch verify` can add.

It holds nothing of the port's, so it stays true when the port's clock is tuned.
"""

import lzma
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from atari_port.errors import ScorchError

MAX_UNPACKED_BYTES = 16 * 1024 * 1024
_DECODER_MEMORY = 16 * 1024 * 1024
_COLUMNS = {
    "frames_by_command": "<u4",
    "writes_by_command": "<u4",
    "writes_by_frame": "<u2",
    "changes_by_frame": "u1",
    "cells": "u1",
    "values": "u1",
    "late_bits": "u1",
}

Column = NDArray[np.integer]


def running_total(counts: Column) -> NDArray[np.int64]:
    """Where each of a row of runs starts, and then where the last ends."""
    return np.concatenate([[0], np.cumsum(counts, dtype=np.int64)])


@dataclass(frozen=True, eq=False)
class Pace:
    """A write changes a byte of the playfield. A change is to one of `display.CELLS`."""

    frames_by_command: Column
    writes_by_command: Column
    writes_by_frame: Column
    changes_by_frame: Column
    cells: Column
    values: Column
    late_bits: Column  # one for each write: the beam had passed, so it shows a frame later

    @cached_property
    def first_write_of_command(self) -> NDArray[np.int64]:
        return running_total(self.writes_by_command)

    @cached_property
    def first_write_of_frame(self) -> NDArray[np.int64]:
        return running_total(self.writes_by_frame)

    @cached_property
    def first_change_of_frame(self) -> NDArray[np.int64]:
        return running_total(self.changes_by_frame)

    def frames_showing(self, writes: NDArray[np.int64]) -> NDArray[np.int64]:
        """The first frame on which each of these writes, counted from the start, can be seen."""
        late = self.late_bits[writes // 8] >> (7 - writes % 8) & 1
        frames: NDArray[np.int64] = self.first_write_of_frame.searchsorted(writes, "right") - 1
        return frames + late

    def pack(self) -> bytes:
        columns = [np.asarray(getattr(self, name), kind) for name, kind in _COLUMNS.items()]
        lengths = np.array([len(column) for column in columns], "<u4")
        data = b"".join(column.tobytes() for column in (lengths, *columns))
        if len(data) > MAX_UNPACKED_BYTES:
            raise ScorchError("the game is too long for its pace to be stored")
        return lzma.compress(data)

    @classmethod
    def unpack(cls, packed: bytes) -> Self | None:
        """None if it is damaged, or larger than the limit."""
        decoder, columns = lzma.LZMADecompressor(lzma.FORMAT_XZ, _DECODER_MEMORY), {}
        try:
            data = decoder.decompress(packed, MAX_UNPACKED_BYTES + 1)
            lengths = np.frombuffer(data, "<u4", len(_COLUMNS))
            place = lengths.nbytes
            for (name, kind), length in zip(_COLUMNS.items(), lengths.tolist(), strict=True):
                columns[name] = np.frombuffer(data, kind, length, place)
                place += columns[name].nbytes
        except (lzma.LZMAError, ValueError):
            return None
        pace = cls(**columns)
        return pace if decoder.eof and place == len(data) and pace._adds_up() else None

    def _adds_up(self) -> bool:
        writes = int(self.writes_by_command.sum())
        return bool(
            len(self.frames_by_command) == len(self.writes_by_command)
            and self.frames_by_command.sum() == len(self.writes_by_frame)
            and len(self.writes_by_frame) == len(self.changes_by_frame)
            and self.changes_by_frame.sum() == len(self.cells) == len(self.values)
            and self.writes_by_frame.sum() <= writes <= 8 * len(self.late_bits)
        )
