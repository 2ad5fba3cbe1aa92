"""What the core shows: the screen's bytes, and the timeline of changes to them."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from atari_port.core._native import ffi, lib

WIDTH: int = lib.SCORCH_WIDTH
HEIGHT: int = lib.SCORCH_HEIGHT
ROW_BYTES: int = lib.SCORCH_ROW_BYTES

_USUAL_EVENTS = 1 << 16

EVENT = np.dtype([("frame", "u4"), ("offset", "u2"), ("value", "u1"), ("kind", "u1")])
FIELDS = {
    name: slice(field.offset, field.offset + ffi.sizeof(field.type))
    for name, field in ffi.typeof("scorch_screen").fields
}


class EventKind(IntEnum):
    SCREEN = lib.SCORCH_EVENT_SCREEN
    EFFECT = lib.SCORCH_EVENT_EFFECT
    TUNE = lib.SCORCH_EVENT_TUNE


@dataclass(frozen=True, eq=False)
class Timeline:
    """What one command did, from frame `start` to frame `end` of the virtual clock."""

    events: NDArray[np.void]
    start: int
    end: int


@dataclass(frozen=True, eq=False)
class Screen:
    """A copy of a `scorch_screen`, whose fields `native/engine/state.h` describes."""

    data: NDArray[np.uint8]

    @staticmethod
    def of(field: Any) -> "Screen":
        """From a `scorch_field`."""
        return Screen(np.frombuffer(ffi.buffer(ffi.addressof(field.screen)), np.uint8).copy())

    @property
    def playfield(self) -> NDArray[np.uint8]:
        """The 200 visible rows of 40 bytes."""
        return self.field("playfield")[: HEIGHT * ROW_BYTES].reshape(HEIGHT, ROW_BYTES)

    def field(self, name: str) -> NDArray[np.uint8]:
        return self.data[FIELDS[name]]

    def byte(self, name: str) -> int:
        return self.data.item(FIELDS[name].start)

    def copy(self) -> "Screen":
        return Screen(self.data.copy())

    def play(self, events: NDArray[np.void]) -> None:
        """Make a stretch of a timeline's changes. Sounds are passed over."""
        changes = events.compress(events["kind"] == lib.SCORCH_EVENT_SCREEN)
        self.data.put(changes["offset"], changes["value"])


def sounds_among(events: NDArray[np.void]) -> NDArray[np.void]:
    # numpy is several times slower with an enum's member, and with a mask as an index.
    return events.compress(events["kind"] != lib.SCORCH_EVENT_SCREEN)


def record_events(call: Callable[[Any], int]) -> tuple[int, NDArray[np.void]]:
    """Make a call of the core with a timeline that is large enough. Return its status too."""
    room = _USUAL_EVENTS
    while True:
        events = np.empty(room, EVENT)
        buffer = ffi.from_buffer("scorch_event[]", events)
        timeline = ffi.new("scorch_timeline *", {"events": buffer, "capacity": room})
        if (status := call(timeline)) != lib.SCORCH_TIMELINE_FULL:
            return status, events[: timeline.count].copy()
        room = timeline.count
