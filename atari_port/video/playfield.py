"""The playfield's bits in colour, with the sprites that tint the tanks."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from atari_port.core import HEIGHT, WIDTH, Screen
from atari_port.video.colours import HUE, LUMINANCE, WHITE
from atari_port.video.font import Bits
from atari_port.video.view import Frame

LANDSCAPE_ROWS = (140, 162)  # of the playfield, as Scene.TITLE draws it

FIRST_CLOCK, _FIRST_SCANLINE = 48, 42  # of the playfield, as the sprites count
_TINT_OFFSET, _TINT_WIDTH, _TINT_HEIGHT = 4, 8, 3
_PANEL_TOP, _PANEL_LEFT, _PANEL_RIGHT = 107 - _FIRST_SCANLINE, 128, 184

# Four players' sprites tint a tank each. The other two tanks get two missiles each, one over the
# other, and colours that overlap are ORed. So are those of tanks whose sprites are in the same
# pair, and the front pair hides the back pair.
_TINTS = (0x58 | 0x2A, 0xCA, 0x2A, 0x96 | 0xCA, 0x58, 0x96)
_TEAM_TINTS = (0x2A, 0x7A) * 3
_BACK_SEATS, _FRONT_SEATS = (1, 3, 5), (0, 2, 4)
_SEATS = _BACK_SEATS + _FRONT_SEATS


class Patch(NamedTuple):
    """A rectangle of one colour, in the playfield's pixels. It may reach outside."""

    top: int
    bottom: int
    left: int
    right: int
    colour: int

    def area(self, top: int = 0, left: int = 0) -> tuple[slice, slice]:
        """Its place in an array that has the playfield's corner at (`top`, `left`)."""
        rows = slice(max(self.top + top, 0), max(self.bottom + top, 0))
        return rows, slice(max(self.left + left, 0), max(self.right + left, 0))


def tint_colour(seat: int, teams: bool) -> int:
    return (_TEAM_TINTS if teams else _TINTS)[seat]


def tank_tints(screen: Screen, teams: bool, seats: Iterable[int] = _SEATS) -> Iterator[Patch]:
    """One for each tank that is shown."""
    clocks, scanlines = screen.field("tint_x").tolist(), screen.field("tint_y").tolist()
    for seat in seats:
        if clocks[seat] and scanlines[seat]:
            left = 2 * (clocks[seat] + _TINT_OFFSET - FIRST_CLOCK)
            bottom = scanlines[seat] + 1 - _FIRST_SCANLINE
            colour = tint_colour(seat, teams)
            yield Patch(bottom - _TINT_HEIGHT, bottom, left, left + _TINT_WIDTH, colour)


def tints(screen: Screen, teams: bool) -> Iterator[Patch]:
    """From back to front, with the colours of their overlaps."""
    for seats in (_BACK_SEATS, _FRONT_SEATS):
        pair: list[Patch] = []
        for tint in tank_tints(screen, teams, seats):
            pair += [tint, *_overlaps(tint, pair)]
        yield from pair


def _overlaps(patch: Patch, others: list[Patch]) -> Iterator[Patch]:
    for other in others:
        top, bottom = max(patch.top, other.top), min(patch.bottom, other.bottom)
        left, right = max(patch.left, other.left), min(patch.right, other.right)
        if top < bottom and left < right:
            yield Patch(top, bottom, left, right, patch.colour | other.colour)


def panel(screen: Screen) -> Iterator[Patch]:
    """`RoundOverSprites`: the backdrop of the results table, while there is one."""
    if end := screen.byte("panel_end"):
        yield Patch(_PANEL_TOP, end - _FIRST_SCANLINE, _PANEL_LEFT, _PANEL_RIGHT, WHITE)


@dataclass(frozen=True)
class Playfield:
    sky: Bits  # 1 where there is neither soil nor anything drawn
    ground_colours: Frame  # of each pixel, were it not sky
    sky_luminances: Frame  # one column

    @classmethod
    def of(
        cls, screen: Screen, ground: Frame | int, sky: Frame | int, patches: list[Patch]
    ) -> "Playfield":
        """`ground` and `sky` are a colour and a luminance, for all rows or for each."""
        colours = np.empty((HEIGHT, WIDTH), np.uint8)
        colours[:] = np.reshape(ground, (-1, 1))
        for patch in patches:
            colours[patch.area()] = patch.colour
        luminances = np.full(HEIGHT, sky, np.uint8)[:, np.newaxis]
        return cls(np.unpackbits(screen.playfield, axis=1), colours, luminances)

    def rows(self, top: int, bottom: int) -> "Playfield":
        rows = slice(top, bottom)
        return Playfield(self.sky[rows], self.ground_colours[rows], self.sky_luminances[rows])

    def in_full(self) -> Frame:
        ground = self.ground_colours
        return ground ^ self.sky * (ground & LUMINANCE ^ self.sky_luminances)

    def shrunk(self, height: int | None = None) -> Frame:
        """Half as wide, and `height` rows high, which is no less than half.

        No dot or line drops out: a pixel that stands for both sky and something else gets a
        luminance between theirs, and never the sky's.
        """
        rows = len(self.sky)
        height = height or rows
        edges = np.arange(height + 1) * rows // height
        upper, lower = edges[:-1], edges[1:] - 1
        pairs = self.sky[upper] + self.sky[lower]
        sky_count = pairs[:, ::2] + pairs[:, 1::2]
        shrunk, sky = self.ground_colours[upper][:, ::2].copy(), self.sky_luminances[upper]
        between = shrunk & HUE | (2 * (shrunk & LUMINANCE) + sky + 5) // 6 * 2
        np.copyto(shrunk, between, where=sky_count > 0)
        np.copyto(shrunk, shrunk & HUE | sky, where=sky_count == 4)
        return shrunk
