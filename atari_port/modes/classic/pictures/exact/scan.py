"""What the beam met on its way down one frame, where that is more than one state of the game."""

import struct
from enum import IntEnum
from itertools import starmap
from typing import NamedTuple, Self

INTERRUPTS = 21  # in a battle; a list has six
MAX_STRIPS = 255

_FIXED = struct.Struct(f"<B{INTERRUPTS}s????bH?B")
_STRIP = struct.Struct("4B")


class Handler(IntEnum):
    """What ran at a display list interrupt."""

    NONE = 0  # it was lost, while the handler was being changed
    HILLS = 1
    FLASH = 2
    TEXT = 3


class ListView(NamedTuple):
    """Which parts of a list's screen were in view."""

    shop_heading: bool = False
    shop_keys: bool = False
    more_above: bool = False
    more_below: bool = False
    first_line: int = 0  # of the two lists together, which a half-written pointer can overshoot
    cursors: int = 0  # a bit for each line in view: the beam can meet the cursor twice, or miss it


class Sprite(IntEnum):
    """The Atari's, and the shapes that the first two take behind the results."""

    PLAYER_0, PLAYER_1, PLAYER_2, PLAYER_3 = range(4)
    MISSILE_0, MISSILE_1, MISSILE_2, MISSILE_3 = range(4, 8)
    PANEL_0, PANEL_1 = 8, 9
    UNWHITENED_0, UNWHITENED_1 = 10, 11  # those, before the vertical blank has made them white


class Strip(NamedTuple):
    """Some rows of the picture on which a sprite stood in one place."""

    sprite: int
    place: int  # in colour clocks
    top: int
    bottom: int


class Scan(NamedTuple):
    first_count: int  # `dliCounter`, which is 0 unless a vertical blank was lost
    handlers: bytes  # a Handler for each interrupt
    view: ListView
    strips: tuple[Strip, ...] | None  # None if the screen's own tints say it all
    strays: bytes = b""  # lines of other memory, which such a pointer brings into view

    def pack(self) -> bytes:
        strips = self.strips or ()
        head = self.first_count, self.handlers, *self.view, self.strips is not None, len(strips)
        return b"".join([_FIXED.pack(*head), *starmap(_STRIP.pack, strips), self.strays])

    @classmethod
    def unpack(cls, data: bytes) -> Self:
        """Any bytes will do. Those that are missing count as 0."""
        data = data.ljust(_FIXED.size, b"\0")
        first_count, handlers, *view, has_strips, count = _FIXED.unpack_from(data)
        size, rest = count * _STRIP.size, data[_FIXED.size :]
        strips = tuple(map(Strip._make, _STRIP.iter_unpack(rest[:size].ljust(size, b"\0"))))
        return cls(
            first_count, handlers, ListView(*view), strips if has_strips else None, rest[size:]
        )
