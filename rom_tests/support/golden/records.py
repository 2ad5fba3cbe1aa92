"""The container of every trace: compressed JSON lines, each a change to the state before it."""

import json
import lzma
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import numpy as np

from atari_port.errors import ScorchError
from atari_port.files.storage import write_atomically
from rom_tests.support.comparing.state import State

VERSION = 1
SUFFIX = ".jsonl.xz"
Record = dict[str, Any]

_LONGEST_GAP = 8  # unchanged bytes within one run of a patch


def write(path: Path, records: Iterable[Record]) -> None:
    lines = [json.dumps(line, separators=(",", ":")) for line in ({"version": VERSION}, *records)]
    write_atomically(path, lzma.compress("\n".join([*lines, ""]).encode()))


def read(path: Path) -> list[Record]:
    header, *records = map(json.loads, lzma.decompress(path.read_bytes()).splitlines())
    if header["version"] != VERSION:
        raise ScorchError(f"{path}: is in format {header['version']}, not {VERSION}")
    return records


def pack(states: Iterable[State], known: State) -> Iterator[Record]:
    """Each state as what has changed since its fields were last seen, and which it lacks."""
    for state in states:
        record = _changes(known, state)
        known = known | state
        lacking = [name for name in known if name not in state]
        yield record | {"without": lacking} if lacking else record


def unpack(records: Iterable[Record], known: State) -> Iterator[State]:
    for record in records:
        known = _changed(known, record)
        lacking, state = known.pop("without", ()), known.copy()
        for name in lacking:
            del state[name]
        yield state


def _changes(before: State, after: State) -> Record:
    """The fields of `after` that are new or different. Bytes become runs, keyed by offset."""
    return {
        name: _runs(before.get(name), value) if isinstance(value, bytes) else value
        for name, value in after.items()
        if before.get(name) != value
    }


def _changed(before: State, record: Record) -> State:
    return before | {
        name: _patched(before.get(name, b""), value) if isinstance(value, dict) else value
        for name, value in record.items()
    }


def _runs(before: bytes | None, after: bytes) -> dict[str, str]:
    if before is None:
        return {"0": after.hex()}
    places = np.flatnonzero(np.frombuffer(before, np.uint8) != np.frombuffer(after, np.uint8))
    runs = np.split(places, np.flatnonzero(np.diff(places) > _LONGEST_GAP + 1) + 1)
    return {str(run[0]): after[run[0] : run[-1] + 1].hex() for run in runs}


def _patched(before: bytes, runs: dict[str, str]) -> bytes:
    data = bytearray(before)
    for offset, digits in runs.items():
        data[int(offset) : int(offset) + len(digits) // 2] = bytes.fromhex(digits)
    return bytes(data)
