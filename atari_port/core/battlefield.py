"""The engine as a mode uses it: terrain that shots can be fired at. See docs/engine.md."""

import hashlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from atari_port.core import screen_codes
from atari_port.core._native import ffi, lib
from atari_port.core.art import Art, native_art
from atari_port.core.limits import require_within
from atari_port.core.map import check_heights
from atari_port.core.outcome import Outcome, read_outcome
from atari_port.core.screen import (
    EVENT,
    ROW_BYTES,
    WIDTH,
    EventKind,
    Screen,
    Timeline,
    record_events,
)
from atari_port.core.shot import Conditions, Hitbox, Hitboxes, Launch, check_shot, native_shot
from atari_port.core.sounds import Effect, Tune
from atari_port.errors import ScorchError

STATUS_LINES: int = lib.SCORCH_STATUS_BYTES // ROW_BYTES
_CALM = Conditions()
_POINTER, _OUTCOME_POINTER = ffi.typeof("scorch_field *"), ffi.typeof("scorch_outcome *")
_TOUCH_ARRAY = ffi.typeof("scorch_touch[]")


class Recording:
    """What a field has shown and sounded within `Battlefield.recording`."""

    def __init__(self, start: int) -> None:
        self._start = self._end = start
        self._parts = [np.empty(0, EVENT)]

    def add(self, events: NDArray[np.void], end: int) -> None:
        self._parts.append(events)
        self._end = end

    @property
    def timeline(self) -> Timeline:
        # As bytes, since numpy takes long to find that the parts' fields agree.
        events = np.frombuffer(bytearray().join(part.tobytes() for part in self._parts), EVENT)
        return Timeline(events, self._start, self._end)


class Battlefield:
    """It starts bare. `conditions` may be replaced at any time."""

    def __init__(self, art: Art, seed: int, conditions: Conditions = _CALM) -> None:
        require_within("seed", seed, 0, 2**64 - 1)
        self.conditions = conditions
        self._recording: Recording | None = None
        self._state = ffi.new(_POINTER)
        if lib.scorch_field_start(self._state, seed, native_art(art)) != lib.SCORCH_OK:
            raise ScorchError("a spoken line of the content pack is empty")

    def copy(self) -> Self:
        """A copy takes no part in a recording."""
        twin = object.__new__(type(self))
        twin.conditions, twin._recording = self.conditions, None
        twin._state = ffi.new(_POINTER, self._state[0])
        return twin

    def reseed(self, state: int) -> None:
        """Go on with other random numbers."""
        require_within("state", state, 0, 2**64 - 1)
        self._state.random_state = state

    @contextmanager
    def recording(self) -> Iterator[Recording]:
        """Calls make a timeline only within this, and do the same either way."""
        if self._recording:
            raise RuntimeError("the field is being recorded already")
        self._recording = Recording(self.frame)
        try:
            yield self._recording
        finally:
            self._recording = None

    def lay_out(self, heights: Sequence[int]) -> None:
        """Replace the terrain. A height is the y of a column's top, so HEIGHT is bare."""
        check_heights("heights", heights, 0)
        self._call(lib.scorch_field_lay_out, list(heights))

    def generate(self, roughness: int = 2, ledges: Sequence[int] = ()) -> None:
        """Replace it with the original's hills, which are level for 8 columns from each ledge."""
        require_within("roughness", roughness, 0, lib.SCORCH_ROUGHNESSES - 1)
        for number, x in enumerate(ledges):
            require_within(f"ledges[{number}]", x, 0, WIDTH - 1)
        self._call(lib.scorch_field_generate, roughness, list(ledges), len(ledges))

    def fire(self, launch: Launch, boxes: Iterable[Hitbox] = ()) -> Outcome:
        """Fly the shot, set it off where it lands, and let the soil settle."""
        return self._resolve(launch, lib.SCORCH_FIRED, boxes)

    def set_off(self, launch: Launch, boxes: Iterable[Hitbox] = ()) -> Outcome:
        """The same with no flight, as for a charge or a mine."""
        return self._resolve(launch, lib.SCORCH_SET_OFF, boxes)

    def trace(self, launch: Launch, boxes: Iterable[Hitbox] = ()) -> Outcome:
        """Only find where the shell would land. The field stays as it is."""
        return self._resolve(launch, lib.SCORCH_TRACED, boxes)

    def show(
        self, lines: Sequence[str | bytes], paper: int = 0, ink: int = 0x0A, border: int = 0
    ) -> None:
        """Set the status lines, as ASCII or as screen codes, and the colours around the field."""
        require_within("the number of lines", len(lines), 0, STATUS_LINES)
        for name, colour in (("paper", paper), ("ink", ink), ("border", border)):
            require_within(name, colour, 0, 255)
        status = b"".join(_status_line(number, line) for number, line in enumerate(lines))
        self._call(
            lib.scorch_field_show, ffi.new("scorch_surround *", (status, paper, ink, border))
        )

    def wait(self, frames: int) -> None:
        require_within("frames", frames, 0, lib.SCORCH_MAX_WAIT)
        lib.scorch_field_wait(self._state, frames)
        if self._recording:
            self._recording.add(np.empty(0, EVENT), self.frame)

    def sound(self, cue: Effect | Tune) -> None:
        """An effect that goes with a long piece of drawing, such as NUKE, lasts until the next."""
        if self._recording:
            kind = EventKind.TUNE if isinstance(cue, Tune) else EventKind.EFFECT
            self._recording.add(np.array([(self.frame, 0, cue, kind)], EVENT), self.frame)

    @property
    def frame(self) -> int:
        """The virtual clock, which is for pictures and sounds. Rules must not read it."""
        return int(lib.scorch_field_frame(self._state))

    @property
    def heights(self) -> bytes:
        return bytes(ffi.buffer(self._state.ground, WIDTH))

    @property
    def screen(self) -> Screen:
        return Screen.of(self._state)

    @property
    def digest(self) -> bytes:
        """Of all in the field that a later shot depends on: the terrain and the random numbers."""
        digest = hashlib.blake2b(ffi.buffer(self._state.screen.playfield), digest_size=8)
        digest.update(self.heights + self._state.random_state.to_bytes(8, "little"))
        return digest.digest()

    def _resolve(self, launch: Launch, delivery: int, boxes: Iterable[Hitbox]) -> Outcome:
        cast = boxes if isinstance(boxes, Hitboxes) else Hitboxes(boxes)
        shot = native_shot(launch, delivery, self.conditions)
        touches = ffi.new(_TOUCH_ARRAY, lib.SCORCH_MAX_MARKS * len(cast))
        outcome = ffi.new(_OUTCOME_POINTER, (touches,))
        if not self._call(lib.scorch_field_resolve, shot, cast.native, len(cast), outcome):
            check_shot(launch, self.conditions)
            cast.check()
            raise ScorchError("the shot is out of range")
        return read_outcome(outcome)

    def _call(self, function: Callable[..., int], *arguments: Any) -> bool:
        """Return whether the core took the arguments."""
        if self._recording:
            status, events = record_events(lambda out: function(self._state, *arguments, out))
            self._recording.add(events, self.frame)
        else:
            status = function(self._state, *arguments, ffi.NULL)
        return bool(status == lib.SCORCH_OK)


def _status_line(number: int, line: str | bytes) -> bytes:
    require_within(f"the length of lines[{number}]", len(line), 0, ROW_BYTES)
    if isinstance(line, str):
        if not (line.isascii() and line.isprintable()):
            raise ScorchError(f"lines[{number}] must be printable ASCII, not {line!r}")
        line = screen_codes.encode(line)
    return line.ljust(ROW_BYTES, b"\0")
