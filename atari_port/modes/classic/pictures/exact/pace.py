"""When the emulator showed what: the part of a replay that `scorch verify` can add.

It holds nothing of the port's, so it stays true when the port's clock is tuned.
"""

import lzma
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np
from numpy.typing import NDArray

from atari_port.errors import ScorchError
from atari_port.modes.classic.pictures.exact.scan import Scan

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
_DETAIL_VERSION = 1
_DETAIL_COLUMNS = {
    "letters_by_command": "<u2",
    "letter_delays": "<u2",
    "scan_by_frame": "<u4",
    "bytes_by_scan": "<u2",
    "scans": "u1",
}

Column = NDArray[np.integer]


def running_total(counts: Column) -> NDArray[np.int64]:
    """Where each of a row of runs starts, and then where the last ends."""
    return np.concatenate([[0], np.cumsum(counts, dtype=np.int64)])


@dataclass(frozen=True, eq=False)
class Detail:
    """What changed while a frame was being drawn. A letter changes one byte of a list's text."""

    letters_by_command: Column
    letter_delays: Column  # frames from its command's first to the first that shows it
    scan_by_frame: Column
    bytes_by_scan: Column
    scans: Column  # each different one, packed

    @cached_property
    def _first_letter_of_command(self) -> NDArray[np.int64]:
        return running_total(self.letters_by_command)

    @cached_property
    def _first_byte_of_scan(self) -> NDArray[np.int64]:
        return running_total(self.bytes_by_scan)

    def delays_of(self, command: int) -> Column:
        return self.letter_delays[slice(*self._first_letter_of_command[command : command + 2])]

    def scan_of(self, frame: int) -> Scan:
        number = int(self.scan_by_frame[frame])
        start, end = self._first_byte_of_scan[number : number + 2]
        return Scan.unpack(self.scans[start:end].tobytes())

    def adds_up(self, commands: int, frames: int) -> bool:
        return bool(
            len(self.letters_by_command) == commands
            and self._first_letter_of_command[-1] == len(self.letter_delays)
            and len(self.scan_by_frame) == frames
            and (self.scan_by_frame < len(self.bytes_by_scan)).all()
            and self._first_byte_of_scan[-1] == len(self.scans)
        )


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
    detail: Detail | None = None  # the first releases stored none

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
        """The detail is an xz stream of its own, which those releases pass over."""
        packed = _compress(_bytes_of(self, _COLUMNS))
        if self.detail:
            packed += _compress(bytes([_DETAIL_VERSION]) + _bytes_of(self.detail, _DETAIL_COLUMNS))
        return packed

    @classmethod
    def unpack(cls, packed: bytes) -> Self | None:
        """None if it is damaged, or larger than the limit. A newer detail is passed over."""
        try:
            data, rest = _decompress(packed)
            more, detail = _decompress(rest)[0] if rest else b"", None
            if more.startswith(bytes([_DETAIL_VERSION])):
                detail = Detail(**_columns_in(more[1:], _DETAIL_COLUMNS))
            pace = cls(**_columns_in(data, _COLUMNS), detail=detail)
        except (lzma.LZMAError, ValueError):
            return None
        return pace if pace._adds_up() else None

    def _adds_up(self) -> bool:
        writes = int(self.writes_by_command.sum())
        commands, frames = len(self.frames_by_command), len(self.writes_by_frame)
        return bool(
            commands == len(self.writes_by_command)
            and self.frames_by_command.sum() == frames == len(self.changes_by_frame)
            and self.changes_by_frame.sum() == len(self.cells) == len(self.values)
            and self.writes_by_frame.sum() <= writes <= 8 * len(self.late_bits)
            and (not self.detail or self.detail.adds_up(commands, frames))
        )


def _bytes_of(record: Pace | Detail, kinds: Mapping[str, str]) -> bytes:
    columns = [np.asarray(getattr(record, name), kind) for name, kind in kinds.items()]
    lengths = np.array([len(column) for column in columns], "<u4")
    return b"".join(column.tobytes() for column in (lengths, *columns))


def _columns_in(data: bytes, kinds: Mapping[str, str]) -> dict[str, Column]:
    lengths, columns = np.frombuffer(data, "<u4", len(kinds)), {}
    place = lengths.nbytes
    for (name, kind), length in zip(kinds.items(), lengths.tolist(), strict=True):
        columns[name] = np.frombuffer(data, kind, length, place)
        place += columns[name].nbytes
    if place != len(data):
        raise ValueError("there is more than the columns")
    return columns


def _compress(data: bytes) -> bytes:
    if len(data) > MAX_UNPACKED_BYTES:
        raise ScorchError("the game is too long for its pace to be stored")
    return lzma.compress(data)


def _decompress(packed: bytes) -> tuple[bytes, bytes]:
    """The first stream's data, and what follows that stream."""
    decoder = lzma.LZMADecompressor(lzma.FORMAT_XZ, _DECODER_MEMORY)
    data = decoder.decompress(packed, MAX_UNPACKED_BYTES + 1)
    if not decoder.eof:
        raise ValueError("it is cut short, or too large")
    return data, decoder.unused_data
