"""A game as a program that learns sees it. `native/classic/sight.h` describes both."""

import numpy as np
from numpy.typing import NDArray

from atari_port.core._native import ffi, lib
from atari_port.core.game import Game

_SIGHT = ffi.typeof("scorch_sight *")


def seen_from(game: Game, seat: int) -> NDArray[np.int32]:
    sight = ffi.new(_SIGHT)
    lib.scorch_look(game.native, seat, sight)
    return np.frombuffer(ffi.buffer(sight), np.int32)


def shrunk(grey: NDArray[np.uint8], height: int, width: int) -> NDArray[np.uint8]:
    """Pillow takes four times as long, and may round otherwise in another version."""
    assert grey.size == lib.SCORCH_PICTURE_HEIGHT * lib.SCORCH_PICTURE_WIDTH
    assert 0 < height <= lib.SCORCH_PICTURE_HEIGHT
    assert 0 < width <= lib.SCORCH_PICTURE_WIDTH
    small = np.empty((height, width), np.uint8)
    lib.scorch_shrink(ffi.from_buffer(grey), ffi.from_buffer(small), width, height)
    return small
