"""Going along the port's own timeline, to the points that the emulator's frames call for."""

import zlib

import numpy as np

from atari_port.core import Command, EventKind, Game
from atari_port.core.screen import FIELDS
from atari_port.modes.classic.pictures.display import CELLS, LISTING, ClassicDisplay, is_write
from atari_port.video import Frame, Painter

# Interrupts draw 255 from the rig's RANDOM. At this tick the port's flicker does the same.
RIG_TICK = 4


def digest(picture: Frame) -> int:
    return zlib.crc32(picture.data)


class Walk:
    """One command, which it gives to `game`. It only ever moves forward."""

    def __init__(self, game: Game, command: Command, painter: Painter) -> None:
        self._painter = painter
        self._display = ClassicDisplay(game)
        before = game.copy()
        events = game.record(command).events
        self._display.follow(before, game)
        self._events = events[events["kind"] == EventKind.SCREEN]
        self._writes = np.append(np.flatnonzero(is_write(self._events)), len(self._events))
        self._done = self._limit = 0
        self._digest: int | None = None
        self.writes = len(self._writes) - 1
        self.tints = self._values_of("tint_x"), self._values_of("tint_y")

    @property
    def playfield(self) -> int:
        return digest(self._display.screen.playfield)

    def picture(self) -> Frame:
        return self._painter.paint(self._display.page(RIG_TICK))

    def pass_writes(self, count: int) -> None:
        """Go on until this many of the command's writes are made."""
        count = min(max(count, 0), self.writes)
        if count:
            self._play_until(self._writes[count - 1] + 1)
        self._limit = self._writes[count]

    def find(self, wanted: int, listing: bytes) -> bool:
        """Go on, with no further write, to the picture that has this digest."""
        data = self._display.screen.data
        if data[LISTING].tobytes() != listing:
            data[LISTING], self._digest = list(listing), None
        while True:
            if self._digest is None:
                self._digest = digest(self.picture())
            if self._digest == wanted:
                return True
            visible = np.isin(self._events["offset"][self._done : self._limit], CELLS)
            if not visible.any():
                return False
            self._play_until(self._done + int(visible.argmax()) + 1)

    def _values_of(self, field: str) -> list[set[int]]:
        """All that each byte of a field of the screen holds during the command."""
        events, data = self._events, self._display.screen.data
        return [
            {int(data[offset]), *events["value"][events["offset"] == offset].tolist()}
            for offset in np.r_[FIELDS[field]]
        ]

    def _play_until(self, end: int) -> None:
        if end > self._done:
            self._display.screen.play(self._events[self._done : end])
            self._done, self._digest = end, None
