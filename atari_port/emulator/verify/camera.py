"""Filming the original: for each frame, what the emulator held and what it showed."""

import ctypes
import zlib
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from atari_port.content import ContentPack
from atari_port.core import Action, Command
from atari_port.core.setup import MAX_PLAYERS
from atari_port.emulator import Machine, Original
from atari_port.emulator.machine import CHANGE
from atari_port.modes.classic.display import PLAYFIELD_BYTES, Listing
from atari_port.replay import Replay
from atari_port.video import Frame, View

STATUS_BYTES = 120
Cells = NDArray[np.uint8]  # in the order of display.CELLS

_SPRITE_MEMORY, _SPRITE_BYTES = 0x300, 0x500  # the missiles' page, then the four players'
_SPRITE_CELLS = slice(STATUS_BYTES, STATUS_BYTES + 2 * MAX_PLAYERS + 1)
_LIST_FETCHED = 0x20  # in DMACTL
_MISSILE_SHIFT = 4
# For each seat: its sprite's position register, page and bits.
_SPRITES = (
    ("HPOSM0", 0, 0x0F),
    ("HPOSP3", 4, 0x0F),
    ("HPOSP1", 2, 0x0F),
    ("HPOSM2", 0, 0xF0),
    ("HPOSP0", 1, 0x0F),
    ("HPOSP2", 3, 0x0F),
)
_PANEL_PAGE, _PANEL_BITS = 1, 0xF0
_POSITIONS = 0xD000  # where these registers start
_POSITION_NAMES = [f"HPOS{kind}{number}" for kind in "PM" for number in range(4)]


@dataclass(frozen=True)
class Held:
    """The emulator between two frames. The vertical blank has set the chips for the next."""

    cells: bytes
    playfield: int  # its CRC-32
    in_battle: bool
    in_list: bool
    flashing: bool
    banded: bool  # whether the battle's interrupt is colouring the hills
    sprite_colour: int
    wants_key: bool


@dataclass(frozen=True, eq=False)
class Exposure:
    """One frame. Its picture is good only until the next is taken."""

    before: Held
    after: Held
    writes: NDArray[np.void]  # addresses count from the playfield's start
    status_writes: NDArray[np.void]  # and these from the status lines'
    sprites_written: bool
    places: frozenset[tuple[int, int]]  # each seat and x that a sprite was given on the way
    picture: Frame

    @property
    def still(self) -> bool:
        """Whether nothing visible changed. A list is still while the game waits for a key."""
        if self.before.in_list and not (self.before.wants_key and self.after.wants_key):
            return False
        written = len(self.writes) or len(self.status_writes)
        return not (written or self._sprites_changed) and self.before.cells == self.after.cells

    @property
    def excuse(self) -> str | None:
        """Why a paced replay may not show this frame exactly, judging by the emulator alone."""
        before, after = self.before, self.after
        if before.flashing or after.flashing:
            return "random flicker"
        if self.still:
            return None
        if before.in_list or after.in_list or (after.in_battle and not after.banded):
            return "list being redrawn"
        return "sprite in mid-change" if self._sprites_changed else None

    @property
    def _sprites_changed(self) -> bool:
        before, after = (
            (held.cells[_SPRITE_CELLS], held.sprite_colour) for held in (self.before, self.after)
        )
        return self.sprites_written or before != after


@dataclass(frozen=True, eq=False)
class _Negative:
    """A frame that waits for its writes. A turn's whole pictures would fill the memory."""

    number: int
    held: Held
    rows: NDArray[np.intp]  # that differ from the frame before
    pixels: Frame


class Camera:
    def __init__(self, machine: Machine, replay: Replay, content: ContentPack) -> None:
        turns = enumerate(replay.stretches)
        taken = {turn for turn, (commands, _) in turns if commands[0].action is Action.TAKE_SEAT}
        self._original = Original(machine, replay.setup, content, drawing=True, seats_taken=taken)
        self._machine = machine
        self._sprites = machine.address("PMGraph") + _SPRITE_MEMORY
        machine.log_writes(machine.address("statusBuffer"), STATUS_BYTES)
        machine.log_writes(self._sprites, _SPRITE_BYTES)
        machine.log_writes(_POSITIONS, len(_POSITION_NAMES))
        chips = ["ANTIC_DMACTL", "GTIA_COLBK", "GTIA_COLPF1", "GTIA_COLPF2", "GTIA_COLPM0"]
        chips += [f"GTIA_{register}" for register, _, _ in _SPRITES]
        self._chips = {name.split("_")[1]: machine.array(name, 1) for name in chips}
        self._display_list = ctypes.c_uint16.in_dll(machine.library, "ANTIC_dlist")
        self._negatives: deque[_Negative] = deque()
        self._latest = np.zeros((View.NATIVE.height, View.NATIVE.width), np.uint8)
        self._developed = self._latest.copy()
        self._log = np.empty(0, CHANGE)
        self._held = self._read()
        machine.after_frame = self._expose

    def film(self, command: Command, hesitation: int) -> tuple[int, Iterator[Exposure]]:
        """Give a command. Return the number of its writes, and the frames that end during it."""
        for _ in range(hesitation):
            self._machine.run_frame()
        stop = self._original.apply(command)
        self._log = np.concatenate([self._log, stop.changes])
        writes = _within(stop.changes, self._machine.address("display"), PLAYFIELD_BYTES)
        return len(writes), self._develop(stop.frame)

    def _expose(self) -> None:
        picture = self._machine.picture()
        rows = np.flatnonzero((picture != self._latest).any(axis=1))
        self._negatives.append(
            _Negative(self._machine.bus.frame, self._read(), rows, picture[rows])
        )
        self._latest = picture

    def _develop(self, end: int) -> Iterator[Exposure]:
        address, frames, low = self._machine.address, self._log["frame"].astype(np.int64), 0
        while self._negatives and self._negatives[0].number < end:
            negative = self._negatives.popleft()
            high = int(frames.searchsorted(negative.number, "right"))
            changes, self._log, low = self._log[: high - low], self._log[high - low :], high
            before, self._held = self._held, negative.held
            self._developed[negative.rows] = negative.pixels
            yield Exposure(
                before,
                negative.held,
                _within(changes, address("display"), PLAYFIELD_BYTES),
                _within(changes, address("statusBuffer"), STATUS_BYTES),
                len(_within(changes, self._sprites, _SPRITE_BYTES)) > 0,
                _places(_within(changes, _POSITIONS, len(_POSITION_NAMES))),
                self._developed,
            )

    def _read(self) -> Held:
        machine = self._machine
        chips = {name: int(register[0]) for name, register in self._chips.items()}
        showing = self._display_list.value if chips["DMACTL"] & _LIST_FETCHED else None
        in_battle, in_list = (showing == machine.address(name) for name in ("dl", "PurchaseDL"))
        interrupt = machine.peek("VDSLST") + 256 * machine.peek("VDSLST", 1)
        flashing = interrupt == machine.address("DLIinterruptBFG")
        looks = [in_battle, chips["COLBK"], chips["COLPF2"], chips["COLPF1"], flashing]
        listing = Listing()
        if in_list:
            cursor, offset = machine.peek("PositionOnTheList"), machine.peek("OffsetDL1")
            listing = Listing(True, bool(machine.peek("WhichList")), cursor, offset)
        status = machine.ram[machine.address("statusBuffer") :][:STATUS_BYTES].tobytes()
        playfield = machine.ram[machine.address("display") :][:PLAYFIELD_BYTES]
        return Held(
            status + bytes([*self._read_sprites(chips), *looks, *listing]),
            zlib.crc32(playfield.data),
            in_battle,
            in_list,
            flashing,
            interrupt == machine.address("DLIinterruptGraph"),
            chips["COLPM0"],
            machine.wants_key(),
        )

    def _read_sprites(self, chips: dict[str, int]) -> list[int]:
        """Each seat's x, each seat's y, and the end of the results' backdrop."""
        pages = self._machine.ram[self._sprites :][:_SPRITE_BYTES].reshape(-1, 256)

        def lowest_line(page: int, bits: int) -> int:
            lines = (pages[page] & bits).nonzero()[0]
            return int(lines[-1]) if len(lines) else 0

        if chips["HPOSP0"] and (panel := lowest_line(_PANEL_PAGE, _PANEL_BITS)):
            return [0] * 2 * MAX_PLAYERS + [panel + 1]
        across = [_tint_x(chips[register], page) for register, page, _ in _SPRITES]
        return [*across, *(lowest_line(page, bits) for _, page, bits in _SPRITES), 0]


def _tint_x(position: int, page: int) -> int:
    return max(position - (0 if page else _MISSILE_SHIFT), 0)


def _places(writes: NDArray[np.void]) -> frozenset[tuple[int, int]]:
    return frozenset(
        (seat, _tint_x(position, page))
        for offset, position in writes[["address", "value"]].tolist()
        for seat, (register, page, _) in enumerate(_SPRITES)
        if register == _POSITION_NAMES[offset]
    )


def _within(changes: NDArray[np.void], start: int, size: int) -> NDArray[np.void]:
    if not len(changes):
        return changes
    inside: NDArray[np.void] = changes[
        (changes["address"] >= start) & (changes["address"] < start + size)
    ]
    inside["address"] -= start
    return inside
