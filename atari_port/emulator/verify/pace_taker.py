"""Making a pace of the emulator's frames. It never looks at their pictures."""

import numpy as np

from atari_port.core import Game
from atari_port.core.setup import MAX_PLAYERS
from atari_port.emulator.verify.beam import STATUS_BYTES
from atari_port.emulator.verify.camera import Exposure
from atari_port.emulator.verify.sprites import usual_strips
from atari_port.modes.classic.pictures.display import CELLS, LISTING
from atari_port.modes.classic.pictures.exact import lists
from atari_port.modes.classic.pictures.exact.pace import Detail, Pace
from atari_port.modes.classic.pictures.exact.scan import MAX_STRIPS, ListView, Scan


class PaceTaker:
    """Open each command, give it each frame in turn, and close the command."""

    def __init__(self) -> None:
        self._shown = bytes(len(CELLS))
        self._commands: list[tuple[int, int, int]] = []  # frames and letters so far, and writes
        self._writes, self._changes = list[int](), bytearray()
        self._cells, self._values, self._late = bytearray(), bytearray(), bytearray()
        self._scans: dict[Scan, int] = {}
        self._scan_by_frame, self._letter_delays = list[int](), list[int]()
        self._text: list[int] = []
        self._first_frame = 0

    def open_command(self, game: Game) -> None:
        self._text = lists.text_of(game).tolist()
        self._first_frame = len(self._writes)

    def note_letters(self, frame: Exposure, is_filmed: bool) -> None:
        """Before the frame is added. What rubs out an older list, out of sight, is passed over."""
        delay = len(self._writes) - self._first_frame
        for place, code, late in frame.letters.tolist():
            if self._text[place] != code:
                self._text[place] = code
                self._letter_delays.append(delay + (late and is_filmed))

    def add(self, frame: Exposure, counted: bool) -> None:
        """The frame's writes are left out unless they are `counted`."""
        writes = frame.writes if counted else frame.writes[:0]
        self._writes.append(len(writes))
        self._late += (writes["late"] & frame.before.in_battle).tobytes()
        self._add_cells(_cells_of(frame))
        self._scan_by_frame.append(self._scans.setdefault(_scan_of(frame), len(self._scans)))

    def close_command(self, writes: int) -> None:
        self._commands.append((len(self._writes), len(self._letter_delays), writes))

    def pace(self) -> Pace:
        frames, letters, writes = np.array(self._commands, np.int64).reshape(-1, 3).T
        late = np.frombuffer(self._late.ljust(writes.sum(), b"\0"), np.uint8)
        scans = [scan.pack() for scan in self._scans]
        return Pace(
            frames_by_command=np.diff(frames, prepend=0),
            writes_by_command=writes,
            writes_by_frame=np.array(self._writes, np.int64),
            changes_by_frame=np.array(self._changes),
            cells=np.array(self._cells),
            values=np.array(self._values),
            late_bits=np.packbits(late),
            detail=Detail(
                letters_by_command=np.diff(letters, prepend=0),
                letter_delays=np.array(self._letter_delays, np.int64),
                scan_by_frame=np.array(self._scan_by_frame, np.int64),
                bytes_by_scan=np.array([len(scan) for scan in scans], np.int64),
                scans=np.frombuffer(b"".join(scans), np.uint8),
            ),
        )

    def _add_cells(self, cells: bytes) -> None:
        pairs = enumerate(zip(self._shown, cells, strict=True)) if cells != self._shown else ()
        changed = [cell for cell, (old, new) in pairs if old != new]
        self._changes.append(len(changed))
        self._cells += bytes(changed)
        self._values += bytes(cells[cell] for cell in changed)
        self._shown = cells


def _cells_of(frame: Exposure) -> bytes:
    before, after, listing = frame.before, frame.after, -len(LISTING)
    place_in_list = (after if before.in_list and after.in_list else before).cells[listing:]
    return frame.seen.status + before.cells[STATUS_BYTES:listing] + place_in_list


def _scan_of(frame: Exposure) -> Scan:
    """Without what cannot be seen, or is in the cells already."""
    scan, tints = frame.seen.scan, frame.before.cells[STATUS_BYTES:]
    across, down = tints[:MAX_PLAYERS], tints[MAX_PLAYERS:][:MAX_PLAYERS]
    panel, strips = tints[2 * MAX_PLAYERS], scan.strips or ()
    is_usual = not panel and set(strips) == usual_strips(across, down)
    return scan._replace(
        view=scan.view if frame.before.in_list else ListView(),
        strips=None if is_usual else strips[:MAX_STRIPS],
    )
