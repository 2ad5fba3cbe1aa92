"""Which of a frame's changes to memory came before the beam, by the emulator's log of them."""

import numpy as np
from numpy.typing import NDArray

from atari_port.core import ITEMS
from atari_port.core.screen import ROW_BYTES
from atari_port.emulator import Machine
from atari_port.emulator.verify.sprites import FIRST_SCANLINE
from atari_port.modes.classic.pictures.display import PLAYFIELD_BYTES
from atari_port.modes.classic.pictures.exact.scan import INTERRUPTS, Handler, ListView
from atari_port.modes.classic.pictures.pages.lettering import NARROW_LINE
from atari_port.modes.classic.pictures.pages.shop import LIST_ROWS
from atari_port.video.battle import NATIVE_TOP
from atari_port.video.colours import BAND_TOPS

STATUS_BYTES = 120
WRITE = np.dtype([("address", "u2"), ("value", "u1"), ("late", "?")])

_LIST_BYTES = len(ITEMS) * NARROW_LINE
# The pointer to the list's first line is written a byte at a time, so it can be 256 bytes out.
_STRAY_BYTES = 256
_STRAY_LINES = _STRAY_BYTES // NARROW_LINE
_LAST_FIRST_LINE = len(ITEMS) - LIST_ROWS + _STRAY_LINES
_HANDLERS = {
    "DLIinterruptGraph": Handler.HILLS,
    "DLIinterruptBFG": Handler.FLASH,
    "DLIinterruptText": Handler.TEXT,
}
# Rows of the picture, as the two display lists lay it out.
_STATUS_ROWS = np.repeat([8, 16, 24], ROW_BYTES)
_BATTLE_INTERRUPTS = NATIVE_TOP - 1 + BAND_TOPS
_LIST_INTERRUPTS = np.array([38, 41, 43, 53, 198, 211])
_OWNER_ROW, _LIST_TOP, _LIST_SPACING = 30, 54, 9
_POINTERS = {  # in the list's display list
    "DLPurTitleAddr": 8,
    "MoreUpdl": 44,
    "WeaponsListDL": _LIST_TOP,
    "MoreDownDL": 199,
    "PurActDescAddr": 221,
}


class Beam:
    """It keeps its own copy of the memory, because the emulator runs ahead."""

    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._memory = machine.ram.copy()
        self._status, self._owner, self._list = map(
            machine.address, ("statusBuffer", "purchaseTextBuffer", "ListOfWeapons")
        )
        self._handlers = {machine.address(name): kind for name, kind in _HANDLERS.items()}
        machine.log_writes(self._status, STATUS_BYTES)
        machine.log_writes(self._owner, NARROW_LINE)
        machine.log_writes(self._list, _LIST_BYTES)
        for label in _POINTERS:
            machine.log_writes(machine.address(label), 2)

    def handlers(self, in_list: bool) -> bytes:
        """What ran at each interrupt of the frame that the machine has just drawn."""
        called = self._machine.rows["interrupt"][
            _LIST_INTERRUPTS if in_list else _BATTLE_INTERRUPTS
        ]
        kinds = bytes(self._handlers.get(address, Handler.NONE) for address in called.tolist())
        return kinds.ljust(INTERRUPTS, bytes([Handler.NONE]))

    def around_list(self) -> bytes:
        """The memory before the list and after it, as it is now."""
        ram, end = self._machine.ram, self._list + _LIST_BYTES
        return ram[: self._list][-_STRAY_BYTES:].tobytes() + ram[end:][:_STRAY_BYTES].tobytes()

    def pass_over(self, changes: NDArray[np.void]) -> tuple[bytes, ListView, NDArray[np.void]]:
        """Given a frame's changes: its status lines, its list, and the letters written in that."""
        status = self._seen(changes, self._status, _drawing(_STATUS_ROWS))
        heading, above, window, below, keys = (
            int.from_bytes(self._seen(changes, address, np.full(2, _starting(row))), "little")
            for address, row in ((self._machine.address(at), row) for at, row in _POINTERS.items())
        )
        first_line = min(max((window - self._list) // NARROW_LINE, -_STRAY_LINES), _LAST_FIRST_LINE)
        rows = _LIST_TOP + _LIST_SPACING * np.maximum(np.arange(len(ITEMS)) - first_line, 0)
        deadlines = _drawing(rows).repeat(NARROW_LINE)
        cursors = self._seen(changes, self._list, deadlines)[::NARROW_LINE]
        cursors = (bytes(_STRAY_LINES) + cursors)[_STRAY_LINES + first_line :][:LIST_ROWS]
        address = self._machine.address
        view = ListView(
            heading == address("PurchaseTitle"),
            keys == address("PurchaseDescription"),
            above == address("MoreUp"),
            below == address("MoreDown"),
            first_line,
            sum(bool(code) << row for row, code in enumerate(cursors)),
        )
        self._memory.put(changes["address"], changes["value"])
        return status, view, self._letters(changes, deadlines)

    def _seen(self, changes: NDArray[np.void], start: int, deadlines: NDArray[np.int64]) -> bytes:
        """Some memory as the beam read it, each byte at its own time."""
        seen, writes = (
            self._memory[start:][: len(deadlines)].copy(),
            _timed(changes, start, deadlines),
        )
        in_time = writes[~writes["late"]]
        seen.put(in_time["address"], in_time["value"])
        return seen.tobytes()

    def _letters(self, changes: NDArray[np.void], deadlines: NDArray[np.int64]) -> NDArray[np.void]:
        """The owner's line and the lists lie apart in the Atari, and together in the port."""
        address = changes["address"].astype(np.int64)
        in_owner = (address >= self._owner) & (address < self._owner + NARROW_LINE)
        in_list = (address >= self._list) & ((address - self._list) % NARROW_LINE > 0)
        places = np.select(
            [in_owner, in_list], [address - self._owner, address - self._list + NARROW_LINE], -1
        )
        letters = changes[places >= 0]
        letters["address"] = places[places >= 0]
        return _timed(letters, 0, np.r_[np.full(NARROW_LINE, _drawing(_OWNER_ROW)), deadlines])


def strays_in(view: ListView, around_list: bytes) -> bytes:
    before, after = max(-view.first_line, 0), max(view.first_line + LIST_ROWS - len(ITEMS), 0)
    return around_list[_STRAY_BYTES - before * NARROW_LINE : _STRAY_BYTES + after * NARROW_LINE]


def playfield_writes(changes: NDArray[np.void], playfield: int) -> NDArray[np.void]:
    return _timed(changes, playfield, _PLAYFIELD_DEADLINES)


def within(changes: NDArray[np.void], start: int, size: int) -> NDArray[np.void]:
    """Those of the changes that fall in some memory, with addresses that count from its start."""
    inside: NDArray[np.void] = changes[
        (changes["address"] >= start) & (changes["address"] < start + size)
    ]
    inside["address"] -= start
    return inside


def _timed(changes: NDArray[np.void], start: int, deadlines: NDArray[np.int64]) -> NDArray[np.void]:
    inside = within(changes, start, len(deadlines))
    writes = np.empty(len(inside), WRITE)
    writes["address"], writes["value"] = inside["address"], inside["value"]
    writes["late"] = inside["beam"] >= deadlines[inside["address"]]
    return writes


def _starting(row: int) -> int:
    """The beam, as the log counts it, when the display list is read for a row."""
    return 2 * (FIRST_SCANLINE + row)


def _drawing(rows: NDArray[np.int64] | int) -> NDArray[np.int64]:
    """And when the row's own memory has been read."""
    return np.asarray(2 * (FIRST_SCANLINE + rows) + 1)


_PLAYFIELD_DEADLINES = _drawing(NATIVE_TOP + np.arange(PLAYFIELD_BYTES) // ROW_BYTES)
