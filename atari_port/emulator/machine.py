"""An emulated 800XL with Scorch loaded: frames, memory and watchpoints."""

import ctypes
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from atari_port.content import ContentPack, memory_image
from atari_port.core import EventKind
from atari_port.emulator.addresses import ADDRESSES
from atari_port.emulator.controls import NOTHING, Controls
from atari_port.emulator.parts import Parts, RigError

CHANGE = np.dtype([("frame", "u4"), ("address", "u2"), ("beam", "u2"), ("value", "u1")], align=True)
ROW = np.dtype(
    [("interrupt", "u2"), ("places", "u1", 8), ("players", "u1", 4), ("missiles", "u1")], align=True
)
SOUND = np.dtype(
    [("frame", "u4"), ("changes", "u4"), ("kind", "u1"), ("value", "u1"), ("unused", "u2")]
)
WATCH_READS, WATCH_WRITES, LOG_WRITES = 1, 2, 4

_LOG_ROOM = 1 << 20
_ROWS = 240
_STATE_BYTES = 1 << 18
_RAM, _HARDWARE = 0, 2
_RAM_END = 0xC000
_STACK = 0x100
_JSR = 0x20
_RANDOM, _SKSTAT, _MIRROR = 0xD20A, 0xD20F, 0x20
_NO_DISPLAY_LIST = 4  # an error code of libatari800 that any cold start goes through
_BUSY_POLLS = 4
_NO_EFFECT = 0xFF
_TRACK_LENGTH, _SONG, _SONG_LINE_BYTES = 4, 14, 4  # in an RMT module

# Interrupt handlers, and a flame that flickers for as long as a person hesitates.
_OUTSIDE_THE_MATCH = (
    ("DLIinterruptGraph", "_SetDLIproc"),
    ("DLIinterruptBFG", "BFGblink"),
    ("DrawTankEngine", "TankFalls"),
)


class _Bus(ctypes.Structure):
    """`rig` in bus.c"""

    ON_WATCH = ctypes.CFUNCTYPE(None, ctypes.c_uint16)
    _fields_ = (
        ("random_state", ctypes.c_uint64),
        ("draws", ctypes.c_uint64),
        ("frame", ctypes.c_uint32),
        ("polls", ctypes.c_uint32),
        ("changes", ctypes.c_uint32),
        ("sounds", ctypes.c_uint32),
        ("poke_address", ctypes.c_uint16),
        ("latch", ctypes.c_uint16),
        ("muted", ctypes.c_uint16),
        ("poke_value", ctypes.c_uint8),
        ("drawing", ctypes.c_uint8),
        ("held_effect", ctypes.c_uint8),
        ("handing_back", ctypes.c_uint8),
        ("on_watch", ON_WATCH),
    )


class OriginalHangsError(RigError):
    """The game did not get where it was going."""


@contextmanager
def _stdout_discarded() -> Iterator[None]:
    kept = os.dup(1)
    try:
        with Path(os.devnull).open("w") as nowhere:
            os.dup2(nowhere.fileno(), 1)
        yield
    finally:
        ctypes.CDLL(None).fflush(None)
        os.dup2(kept, 1)
        os.close(kept)


class Machine:
    """Each has a copy of the emulator to itself, which is never unloaded."""

    def __init__(self, parts: Parts, *, sound: bool = False) -> None:
        self.parts = parts
        self.library = parts.load_emulator()
        self.library.libatari800_get_screen_ptr.restype = ctypes.POINTER(ctypes.c_uint8)
        self.ram = self.array("MEMORY_mem", 0x10000)
        self.bus = _Bus.in_dll(self.library, "rig")
        self._attributes = self.array("MEMORY_attrib", 0x10000)
        self._watches = self.array("rig_watches", 0x10000)
        self._log = self.array("rig_log", _LOG_ROOM * CHANGE.itemsize).view(CHANGE)
        self._sounds = self.array("rig_sounds", _LOG_ROOM * SOUND.itemsize).view(SOUND)
        self.rows = self.array("rig_rows", _ROWS * ROW.itemsize).view(ROW)  # of the last picture
        self._pc = ctypes.c_uint16.in_dll(self.library, "CPU_regPC")
        self._handlers: dict[int, Callable[[], None]] = {}
        self._on_watch = _Bus.ON_WATCH(lambda address: self._handlers[address]())
        self.bus.on_watch = self._on_watch
        self._idle = NOTHING.pack()
        self.after_frame: Callable[[], None] | None = None
        self._boot(sound)
        self._options_screen = self.save()

    def array(self, symbol: str, size: int) -> NDArray[np.uint8]:
        """A live view of one of the emulator's variables."""
        return np.ctypeslib.as_array((ctypes.c_uint8 * size).in_dll(self.library, symbol))

    def address(self, label: str) -> int:
        return ADDRESSES[label]

    def peek(self, label: str, offset: int = 0) -> int:
        return int(self.ram[self.address(label) + offset])

    def poke(self, label: str, data: int | bytes, offset: int = 0) -> None:
        self.write(self.address(label) + offset, bytes([data]) if isinstance(data, int) else data)

    def peek_number(self, label: str, size: int, offset: int = 0) -> int:
        start = self.address(label) + offset
        return int.from_bytes(self.ram[start : start + size].tobytes(), "little")

    def write(self, address: int, data: bytes) -> None:
        self.ram[address : address + len(data)] = np.frombuffer(data, np.uint8)

    def reset(self, content: ContentPack, *, drawing: bool = False) -> None:
        """Go back to the options screen, with this content written over the original's.

        Without `drawing` the emulator makes no picture, and is faster.
        """
        self.start_from(self._options_screen, drawing=drawing)
        for address, data in memory_image(content).items():
            self.write(address, data)

    def start_from(self, state: bytes, *, drawing: bool = False) -> None:
        """Restore a state, and forget all watchpoints, logs and counts."""
        self.after_frame = None
        self._watches[:] = 0
        self._handlers.clear()
        self.restore(state)
        bus = self.bus
        bus.drawing = drawing
        bus.frame = bus.changes = bus.sounds = bus.poke_address = bus.latch = 0
        self.seed(0)

    def seed(self, seed: int) -> None:
        self.bus.random_state, self.bus.draws = seed, 0

    def save(self) -> bytes:
        """The Atari's state, without the random stream or the watchpoints."""
        state = ctypes.create_string_buffer(_STATE_BYTES)
        self.library.libatari800_get_current_state(state)
        return state.raw

    def restore(self, state: bytes) -> None:
        self.library.libatari800_restore_state(state)
        # A state leaves out that the processor has jammed, which would fail every later frame.
        self.array("CPU_cim_encountered", 1)[0] = 0
        self._attributes[:_RAM_END] = np.where(self._watches[:_RAM_END], _HARDWARE, _RAM)

    def watch(self, address: int, how: int, handler: Callable[[], None]) -> None:
        """Call `handler` in mid-frame, on each read or after each write. Not for the zero page."""
        self._handlers[address] = handler
        self._mark(slice(address, address + 1), how)

    def log_writes(self, address: int, size: int) -> None:
        self._mark(slice(address, address + size), LOG_WRITES)

    def log_sounds(self) -> None:
        """Log each effect and tune as the game asks for it, even one that never gets to play."""
        self.bus.latch, self.bus.muted = self.address("sfx_effect"), self.address("RMT_blocked")
        self.bus.held_effect, self.bus.handing_back = _NO_EFFECT, False
        starting: list[bool] = []

        def note_line(line: int) -> None:
            if starting:
                starting.clear()
                self.library.rig_log_sound(EventKind.TUNE, line)

        # The player reads the module's header only to start a tune, and then the tune's first line.
        self.watch(
            self.address("MODUL") + _TRACK_LENGTH, WATCH_READS, lambda: starting.append(True)
        )
        song = self.peek_number("MODUL", 2, _SONG)
        for line, address in enumerate(range(song, self.address("MODULend"), _SONG_LINE_BYTES)):
            self.watch(address, WATCH_READS, partial(note_line, line))

    def take_sounds(self) -> NDArray[np.void]:
        """The sounds since the last call. Each has the number of untaken changes before it."""
        sounds: NDArray[np.void] = self._sounds[: self.bus.sounds].copy()
        self.bus.sounds = 0
        return sounds

    def take_changes(self) -> NDArray[np.void]:
        """The logged writes that changed a byte since the last call, in order."""
        if _LOG_ROOM in (self.bus.changes, self.bus.sounds):
            raise RigError("the rig's log of writes has overflowed")
        changes: NDArray[np.void] = self._log[: self.bus.changes].copy()
        self.bus.changes = 0
        return changes

    def run_frame(self, controls: Controls = NOTHING) -> None:
        self.bus.polls = 0
        held = self._idle if controls is NOTHING else controls.pack()
        if not self._next_frame(held):
            code = ctypes.c_int.in_dll(self.library, "libatari800_error_code").value
            if code != _NO_DISPLAY_LIST:
                raise OriginalHangsError(f"the Atari has crashed at ${self._pc.value:04X}")
        if self.after_frame:
            self.after_frame()
        self.bus.frame += 1

    def run_until(self, done: Callable[[], object], limit: int = 40_000) -> None:
        for _ in range(limit):
            if done():
                return
            self.run_frame()
        raise OriginalHangsError(
            f"the original is still at ${self._pc.value:04X} after {limit} frames"
        )

    def wants_key(self) -> bool:
        """Whether the game spent the last frame waiting for one."""
        return bool(self.bus.polls >= _BUSY_POLLS)

    def tap(self, controls: Controls) -> None:
        """Hold for one frame. The OS passes a stick on a frame late, so let two more go by."""
        self.run_frame(controls)
        self.run_frame()
        self.run_frame()

    def press(self, controls: Controls, times: int = 1) -> None:
        """Tap, and wait until the game asks for the next key."""
        for _ in range(times):
            self.tap(controls)
            self.run_until(self.wants_key)

    def is_inside(self, routine: str) -> bool:
        """Whether a call of this routine is on the stack."""
        pointer = ctypes.c_uint8.in_dll(self.library, "CPU_regS").value
        stack = self.ram[_STACK + pointer + 1 : 2 * _STACK].tobytes()
        call = bytes([_JSR]) + self.address(routine).to_bytes(2, "little")
        returns = (int.from_bytes(stack[i : i + 2], "little") for i in range(len(stack) - 1))
        return any(self.ram[end - 2 : end + 1].tobytes() == call for end in returns)

    def picture(self) -> NDArray[np.uint8]:
        """The last frame's 336x240 palette indexes."""
        screen = np.ctypeslib.as_array(self.library.libatari800_get_screen_ptr(), (_ROWS, 384))
        return screen[:, 24:360].copy()

    def _next_frame(self, held: ctypes.Array[ctypes.c_char]) -> bool:
        """What a watchpoint's handler raises, Ctrl-C included, cannot pass up through C."""
        lost: list[sys.UnraisableHookArgs] = []
        usual = sys.unraisablehook
        try:
            sys.unraisablehook = lost.append
            running = self.library.libatari800_next_frame(held)
        finally:
            sys.unraisablehook = usual
        if lost and (error := lost[0].exc_value):
            raise error
        return bool(running)

    def _mark(self, addresses: slice, how: int) -> None:
        self._watches[addresses] |= how
        self._attributes[addresses] = _HARDWARE

    def _boot(self, sound: bool) -> None:
        with tempfile.TemporaryDirectory() as folder, _stdout_discarded():
            # A configuration of its own keeps the emulator away from the user's.
            config = Path(folder, "atari800.cfg")
            config.write_text("Atari 800 Emulator\n")
            game = Path(folder, "scorch.xex")
            game.write_bytes(self.parts.game)
            words = ["atari800", "-config", str(config), "-xl", "-pal", "-xl-rev", "altirra"]
            words += ["-nobasic", "-sound" if sound else "-nosound", "-run", str(game)]
            argv = (ctypes.c_char_p * (len(words) + 1))(*map(os.fsencode, words))
            if not self.library.libatari800_init(len(words), argv):
                raise RigError(f"{self.parts.emulator} did not start")
            self.bus.drawing = True
            for _ in range(1000):
                self.run_frame(Controls(fire=self.bus.frame % 8 == 0))  # dismisses the splash
                if self.is_inside("Options"):
                    break
        for first, end in _OUTSIDE_THE_MATCH:
            self._point_at_mirror(_RANDOM, first, end)
        self._point_at_mirror(_SKSTAT, "GetKeyFast", "getkeynowait")
        self.run_until(self.wants_key, limit=1000)

    def _point_at_mirror(self, register: int, first: str, end: str) -> None:
        """POKEY answers every 16 bytes, so the code does the same in the same time."""
        code = self.ram[self.address(first) : self.address(end)].tobytes()
        operand, mirror = (n.to_bytes(2, "little") for n in (register, register + _MIRROR))
        self.poke(first, code.replace(operand, mirror))
