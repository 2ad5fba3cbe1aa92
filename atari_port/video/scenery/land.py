"""What the painter is told of a field's ground, as bytes of the screen. No rule reads them."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from atari_port.core import WIDTH, Screen
from atari_port.video.scenery.designs import NAMES
from atari_port.video.sprites import SPRITES_END

_HEAD = 2
LAND = slice(SPRITES_END, SPRITES_END + _HEAD + 3 * WIDTH)
_LEVEL = bytes(WIDTH)


class Land(NamedTuple):
    """All but the first two have a byte for each column."""

    scenery: str | None = None  # with none, a field has the classic game's colours
    is_dirt_flying: bool = False  # otherwise what is above the ground is a shell or its fire
    laid: bytes = _LEVEL  # the heights that the map began with
    heights: bytes = _LEVEL  # as the last shot left them
    scorch: bytes = _LEVEL  # how deep the soot goes

    def laid_out(self, heights: Sequence[int]) -> Self:
        return self._replace(laid=bytes(heights), heights=bytes(heights), scorch=_LEVEL)

    def pack(self) -> bytes:
        number = NAMES.index(self.scenery) + 1 if self.scenery else 0
        return bytes((number, self.is_dirt_flying)) + self.laid + self.heights + self.scorch

    def added_to(self, screen: Screen) -> Screen:
        """The core's screen, with no sprites and then this."""
        tail = bytes(LAND.start - len(screen.data)) + self.pack()
        return Screen(np.concatenate([screen.data, np.frombuffer(tail, np.uint8)]))

    @classmethod
    def on(cls, screen: Screen) -> Self:
        """A screen of the classic game has none."""
        data = screen.data[LAND].tobytes()
        if not (data and data[0]):
            return cls()
        laid, heights, scorch = (data[at : at + WIDTH] for at in range(_HEAD, len(data), WIDTH))
        return cls(NAMES[data[0] - 1], bool(data[1]), laid, heights, scorch)
