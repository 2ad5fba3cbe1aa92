"""Filming the original: for each frame, what the emulator held and what it showed."""

import ctypes
import zlib
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from atari_port.content import ContentPack
from atari_port.core import Action, Command
from atari_port.core.setup import MAX_PLAYERS
from atari_port.emulator import Machine, Original
from atari_port.emulator.machine import CHANGE
from atari_port.emulator.verify.beam import STATUS_BYTES, Beam, playfield_writes, strays_in, within
from atari_port.emulator.verify.sprites import PANEL_BITS, TINT_MEMORY, TINTS, strips_on, tint_x
from atari_port.modes.classic.pictures.display import PLAYFIELD_BYTES, Listing
from atari_port.modes.classic.pictures.exact.scan import Scan, Strip
from atari_port.replay import Replay
from atari_port.video import Frame, View

_SPRITE_MEMORY, _SPRITE_BYTES = 0x300, 0x500  # the missiles' page, then the four players'
_LIST_FETCHED = 0x20  # in DMACTL
_POSITIONS = [f"HPOS{kind}{number}" for kind in "PM" for number in range(4)]
_PANEL_PAGE = 1


@dataclass(frozen=True)
class Held:
    """The emulator between two frames. The vertical blank has set the chips for the next."""

    cells: bytes
    playfield: int  # its CRC-32
    in_battle: bool
    in_list: bool
    sprite_colour: int
    interrupts_counted: int
    wants_key: bool


class Seen(NamedTuple):
    """What the beam found, of that which can change while it draws."""

    status: bytes
    scan: Scan


@dataclass(frozen=True, eq=False)
class Exposure:
    """One frame. Its picture is good only until the next is taken."""

    before: Held
    after: Held
    writes: NDArray[np.void]  # addresses count from the playfield's start
    letters: NDArray[np.void]  # and these from that of a list's text
    seen: Seen
    status_or_sprites_written: bool
    picture: Frame

    @property
    def still(self) -> bool:
        """Whether nothing visible changed. A list is still while the game waits for a key."""
        if self.before.in_list and not (self.before.wants_key and self.after.wants_key):
            return False
        before, after = ((held.cells, held.sprite_colour) for held in (self.before, self.after))
        return not (len(self.writes) or self.status_or_sprites_written) and before == after


@dataclass(frozen=True, eq=False)
class _Negative:
    """A frame that waits for its writes. A turn's whole pictures would fill the memory."""

    number: int
    held: Held
    handlers: bytes
    strips: tuple[Strip, ...]
    around_list: bytes
    rows: NDArray[np.intp]  # that differ from the frame before
    pixels: Frame


class Camera:
    def __init__(self, machine: Machine, replay: Replay, content: ContentPack) -> None:
        turns = enumerate(replay.stretches)
        taken = {turn for turn, (commands, _) in turns if commands[0].action is Action.TAKE_SEAT}
        self._original = Original(machine, replay.setup, content, drawing=True, seats_taken=taken)
        self._machine = machine
        self._sprites = machine.address("PMGraph") + _SPRITE_MEMORY
        machine.log_writes(self._sprites, _SPRITE_BYTES)
        self._beam = Beam(machine)
        chips = ["ANTIC_DMACTL", "GTIA_COLBK", "GTIA_COLPF1", "GTIA_COLPF2", "GTIA_COLPM0"]
        chips += [f"GTIA_{register}" for register in _POSITIONS]
        self._chips = {name.split("_")[1]: machine.array(name, 1) for name in chips}
        self._display_list = ctypes.c_uint16.in_dll(machine.library, "ANTIC_dlist")
        self._negatives: deque[_Negative] = deque()
        self._latest = np.zeros((View.NATIVE.height, View.NATIVE.width), np.uint8)
        self._developed = self._latest.copy()
        self._log = np.empty(0, CHANGE)
        self._held = self._newest = self._read()
        machine.after_frame = self._expose

    def film(self, command: Command, hesitation: int) -> tuple[int, Iterator[Exposure]]:
        """Give a command. Return the number of its writes, and the frames that end during it."""
        for _ in range(hesitation):
            self._machine.run_frame()
        stop = self._original.apply(command)
        self._log = np.concatenate([self._log, stop.changes])
        writes = within(stop.changes, self._machine.address("display"), PLAYFIELD_BYTES)
        return len(writes), self._develop(stop.frame)

    def _expose(self) -> None:
        machine, before, self._newest = self._machine, self._newest, self._read()
        picture = machine.picture()
        rows = np.flatnonzero((picture != self._latest).any(axis=1))
        handlers = self._beam.handlers(before.in_list)
        strips = strips_on(machine.rows, before.sprite_colour) if before.in_battle else ()
        around = self._beam.around_list() if before.in_list else b""
        self._negatives.append(
            _Negative(
                machine.bus.frame, self._newest, handlers, strips, around, rows, picture[rows]
            )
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
            status, view, letters = self._beam.pass_over(changes)
            strays = strays_in(view, negative.around_list)
            scan = Scan(before.interrupts_counted, negative.handlers, view, negative.strips, strays)
            yield Exposure(
                before,
                negative.held,
                playfield_writes(changes, address("display")),
                letters,
                Seen(status, scan),
                len(within(changes, address("statusBuffer"), STATUS_BYTES)) > 0
                or len(within(changes, self._sprites, _SPRITE_BYTES)) > 0,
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
            chips["COLPM0"],
            machine.peek("dliCounter"),
            machine.wants_key(),
        )

    def _read_sprites(self, chips: dict[str, int]) -> list[int]:
        """Each seat's x, each seat's y, and the end of the results' backdrop."""
        pages = self._machine.ram[self._sprites :][:_SPRITE_BYTES].reshape(-1, 256)

        def lowest_line(page: int, bits: int) -> int:
            lines = (pages[page] & bits).nonzero()[0]
            return int(lines[-1]) if len(lines) else 0

        if chips["HPOSP0"] and (panel := lowest_line(_PANEL_PAGE, PANEL_BITS)):
            return [0] * 2 * MAX_PLAYERS + [panel + 1]
        across = [tint_x(sprite, chips[_POSITIONS[sprite]]) for sprite, *_ in TINTS]
        return [*across, *(lowest_line(*TINT_MEMORY[sprite]) for sprite, *_ in TINTS), 0]
