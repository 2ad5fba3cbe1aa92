"""The Atari's sprites: which belongs to which tank, and on which rows the beam met them."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby

import numpy as np
from numpy.typing import NDArray

from atari_port.emulator.machine import ROW
from atari_port.modes.classic.pictures.exact.scan import Sprite, Strip
from atari_port.video.colours import WHITE

FIRST_SCANLINE = 8  # of the picture
TINTS = (  # for each seat
    (Sprite.MISSILE_0, Sprite.MISSILE_1),
    (Sprite.PLAYER_3,),
    (Sprite.PLAYER_1,),
    (Sprite.MISSILE_2, Sprite.MISSILE_3),
    (Sprite.PLAYER_0,),
    (Sprite.PLAYER_2,),
)
TINT_MEMORY = {  # a page, and the bits in each of its bytes
    **{Sprite.PLAYER_0 + number: (1 + number, 0x0F) for number in range(4)},
    **{Sprite.MISSILE_0 + number: (0, 0x03 << 2 * number) for number in range(4)},
}
PANEL_BITS = 0xF0

_SEATS: dict[int, int] = {sprite: seat for seat, tint in enumerate(TINTS) for sprite in tint}
_MISSILE_SHIFT = 4
_TINT_ROWS = 3


class PortTints:
    """Where the port has put each seat's tint, so that a pace can hold no other place.

    A frame may have begun during earlier commands, so theirs count until one has been seen.
    """

    def __init__(self) -> None:
        self._commands: list[tuple[list[set[int]], list[set[int]]]] = []

    def add(self, across: list[set[int]], down: list[set[int]]) -> None:
        """Each seat's every `tint_x` and `tint_y` during the next command."""
        self._commands.append((across, down))

    def forget_earlier(self) -> None:
        del self._commands[:-1]

    def explain(self, strip: Strip) -> bool:
        if strip.sprite not in _SEATS:
            return True  # the results' backdrop has only one place
        seat = _SEATS[strip.sprite]
        xs = {x for across, _ in self._commands for x in across[seat]}
        ys = {y - FIRST_SCANLINE for _, down in self._commands for y in down[seat]}
        return tint_x(strip.sprite, strip.place) in xs and all(
            not ys.isdisjoint(range(row, row + _TINT_ROWS))
            for row in range(strip.top, strip.bottom)
        )


def tint_x(sprite: int, place: int) -> int:
    """As the port's screen has it."""
    return max(place - _shift(sprite), 0)


def strips_on(rows: NDArray[np.void], first_colour: int) -> tuple[Strip, ...]:
    """From the machine's rows, and the colour that its first player had."""
    return _strips(rows.tobytes(), first_colour == WHITE)


def usual_strips(across: Sequence[int], down: Sequence[int]) -> set[Strip]:
    """Those of tints that stand still, by each seat's `tint_x` and `tint_y`."""
    return {
        Strip(sprite, x + _shift(sprite), bottom - _TINT_ROWS, bottom)
        for sprites, x, y in zip(TINTS, across, down, strict=True)
        if x and (bottom := y + 1 - FIRST_SCANLINE) > 0
        for sprite in sprites
    }


def _shift(sprite: int) -> int:
    return _MISSILE_SHIFT if sprite >= Sprite.MISSILE_0 else 0


@lru_cache(maxsize=8)  # most frames are like the one before
def _strips(data: bytes, is_white: bool) -> tuple[Strip, ...]:
    rows = np.frombuffer(data, ROW)
    pages = np.column_stack([rows["missiles"], rows["players"]])
    strips: list[Strip] = []
    for sprite, (page, bits) in TINT_MEMORY.items():
        places, is_panel = rows["places"][:, sprite], pages[:, page] & PANEL_BITS * bool(page) > 0
        strips += _runs(sprite, places * ((pages[:, page] & bits > 0) & ~is_panel))
        if is_panel.any():
            half = (Sprite.PANEL_0 if is_white else Sprite.UNWHITENED_0) + sprite
            strips += _runs(half, places * is_panel)
    return tuple(strips)


def _runs(sprite: int, places: NDArray[np.uint8]) -> Iterator[Strip]:
    """A place of 0 is out of sight."""
    top = 0
    for place, run in groupby(places.tolist()):
        bottom = top + len(list(run))
        if place:
            yield Strip(sprite, place, top, bottom)
        top = bottom
