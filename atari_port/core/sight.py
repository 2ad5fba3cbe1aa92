"""A game as a program that learns sees it. The headers in `native/agents` describe it."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from atari_port.core._native import ffi, lib
from atari_port.core.game import Game
from atari_port.core.screen import Screen

Pixels = NDArray[np.uint8]

_SIGHT, _SCREEN, _STYLE = (ffi.typeof(f"scorch_{name} *") for name in ("sight", "screen", "style"))


def seen_from(game: Game, seat: int) -> NDArray[np.int32]:
    sight = ffi.new(_SIGHT)
    lib.scorch_look(game.native, seat, sight)
    return np.frombuffer(ffi.buffer(sight), np.int32)


class QuickPainter:
    """It holds plain bytes, so it can be copied and pickled."""

    def __init__(self, font: bytes, ground: Pixels, sky: Pixels, inks: Pixels) -> None:
        """`inks` has a pixel for each colour."""
        members = font, ground.tobytes(), sky.tobytes(), inks.shape[1], inks.tolist()
        self._style = bytes(ffi.buffer(ffi.new("scorch_style *", members)))
        self._shape = lib.SCORCH_PICTURE_HEIGHT, lib.SCORCH_PICTURE_WIDTH, inks.shape[1]

    def paint(
        self, screen: Screen, colours: Sequence[int], patches: Sequence[Sequence[int]]
    ) -> Pixels:
        picture, data = np.empty(self._shape, np.uint8), ffi.from_buffer(_SCREEN, screen.data)
        style, out = ffi.from_buffer(_STYLE, self._style), ffi.from_buffer(picture)
        lib.scorch_paint(data, style, colours, patches, len(patches), out)
        return picture


def shrunk(grey: Pixels, height: int, width: int) -> Pixels:
    """Pillow takes several times as long, and may round otherwise in another version."""
    assert grey.size == lib.SCORCH_PICTURE_HEIGHT * lib.SCORCH_PICTURE_WIDTH
    assert 0 < height <= lib.SCORCH_PICTURE_HEIGHT
    assert 0 < width <= lib.SCORCH_PICTURE_WIDTH
    small = np.empty((height, width), np.uint8)
    lib.scorch_shrink(ffi.from_buffer(grey), ffi.from_buffer(small), width, height)
    return small
