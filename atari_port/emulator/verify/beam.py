"""Working out a pace from the emulator's frames: which changes the beam had seen, and when."""

from collections.abc import Iterator
from itertools import product

import numpy as np
from numpy.typing import NDArray

from atari_port.core import HEIGHT, WIDTH, Game
from atari_port.core.screen import FIELDS
from atari_port.emulator.verify.camera import Cells, Exposure
from atari_port.modes.classic.display import CELLS, ClassicDisplay
from atari_port.modes.classic.pace import Pace
from atari_port.video import Frame, Painter
from atari_port.video.colours import LUMINANCE, SKY_LUMINANCES

_PLAYFIELD = np.s_[34 : 34 + HEIGHT, 8 : 8 + WIDTH]  # of a picture
_MOST_STEPS = 4
_TINTS = np.column_stack(
    [np.flatnonzero(np.isin(CELLS, np.r_[FIELDS[name]])) for name in ("tint_x", "tint_y")]
)


class PaceTaker:
    """Give it each frame in turn, and close each command."""

    def __init__(self, game: Game, painter: Painter) -> None:
        self._painter = painter
        self._display = ClassicDisplay(game)
        self._shown = bytes(len(CELLS))
        self._commands: list[tuple[int, int]] = []  # frames so far, and writes
        self._writes, self._changes = list[int](), bytearray()
        self._cells, self._values, self._late = bytearray(), bytearray(), bytearray()

    def add(self, frame: Exposure, counted: bool) -> None:
        """The frame's writes are left out unless they are `counted`."""
        in_list = frame.before.in_list and frame.after.in_list
        cells = frame.after.cells if in_list else frame.before.cells
        if frame.before.in_battle and not frame.still:
            self._display.screen.playfield[:] = _playfield_in(frame.picture)
            if frame.after.cells != cells or len(frame.status_writes) or frame.places:
                cells = self._cells_seen(frame).tobytes()
        writes = frame.writes if counted else frame.writes[:0]
        self._writes.append(len(writes))
        self._late += self._missed(writes) if frame.before.in_battle else bytes(len(writes))

        pairs = enumerate(zip(self._shown, cells, strict=True)) if cells != self._shown else ()
        changed = [cell for cell, (old, new) in pairs if old != new]
        self._changes.append(len(changed))
        self._cells += bytes(changed)
        self._values += bytes(cells[cell] for cell in changed)
        self._shown = cells

    def close_command(self, writes: int) -> None:
        self._commands.append((len(self._writes), writes))

    def pace(self) -> Pace:
        ends, writes = np.array(self._commands, np.int64).reshape(-1, 2).T
        late = np.frombuffer(self._late.ljust(writes.sum(), b"\0"), np.uint8)
        return Pace(
            frames_by_command=np.diff(ends, prepend=0),
            writes_by_command=writes,
            writes_by_frame=np.array(self._writes, np.int64),
            changes_by_frame=np.array(self._changes),
            cells=np.array(self._cells),
            values=np.array(self._values),
            late_bits=np.packbits(late),
        )

    def _missed(self, writes: NDArray[np.void]) -> bytes:
        """A write came too late if the picture has neither its value nor a later one's."""
        shown, seen, missed = self._display.screen.data, set(), bytearray()
        for offset, value in reversed(writes[["address", "value"]].tolist()):
            if shown[offset] == value:
                seen.add(offset)
            missed.append(offset not in seen)
        return bytes(reversed(missed))

    def _cells_seen(self, frame: Exposure) -> Cells:
        """Of the values that each cell had during the frame, the one that fits the picture."""
        best = np.frombuffer(frame.before.cells, np.uint8)
        fewest = self._wrong_pixels(best, frame.picture)
        for cells, values in _alternatives(frame):
            if not fewest:
                break
            tried = best.copy()
            tried[cells] = values
            if (tried != best).any() and (
                wrong := self._wrong_pixels(tried, frame.picture)
            ) < fewest:
                best, fewest = tried, wrong
        return best

    def _wrong_pixels(self, cells: Cells, picture: Frame) -> int:
        self._display.screen.data[CELLS] = cells
        return int(np.count_nonzero(self._painter.paint(self._display.page()) != picture))


def _playfield_in(picture: Frame) -> NDArray[np.uint8]:
    return np.packbits(picture[_PLAYFIELD] & LUMINANCE <= SKY_LUMINANCES.max(), axis=1)


def _alternatives(frame: Exposure) -> Iterator[tuple[list[int], tuple[int, ...]]]:
    before, after = frame.before.cells, frame.after.cells
    for x, y in _TINTS.tolist():
        for place in product(*(_on_the_way(before[cell], after[cell]) for cell in (x, y))):
            yield [x, y], place
    for seat, x in sorted(frame.places):  # a sprite can go and come back within one frame
        yield [_TINTS[seat, 0]], (x,)
    for cell, value in frame.status_writes[["address", "value"]].tolist():
        yield [cell], (value,)
    for cell, value in enumerate(after):
        yield [cell], (value,)


def _on_the_way(start: int, end: int) -> tuple[int, ...]:
    """A tank that falls or slides can take several steps in a frame."""
    low, high = sorted((start, end))
    return tuple(range(low, high + 1)) if high - low <= _MOST_STEPS else (start, end)
