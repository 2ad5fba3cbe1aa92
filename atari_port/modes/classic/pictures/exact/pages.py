"""The battle and the lists, each row as it stood when the beam came by."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple, Self

import numpy as np

from atari_port.core import Screen
from atari_port.modes.classic.pictures.exact.lists import Text
from atari_port.modes.classic.pictures.exact.scan import Handler, Scan, Sprite, Strip
from atari_port.modes.classic.pictures.pages.lettering import NARROW_LINE
from atari_port.modes.classic.pictures.pages.shop import (
    LIST_ROWS,
    draw_heading,
    draw_keys,
    more_line,
)
from atari_port.video import BattlePage, BoxPart, View
from atari_port.video.battle import FLASH_COLOURS, NATIVE_LEFT, NATIVE_TOP, RowColours
from atari_port.video.canvas import Canvas, Style
from atari_port.video.colours import (
    BAND_TOPS,
    BLACK,
    LUMINANCE,
    SKY_LUMINANCES,
    TEXT_PAPER,
    WHITE,
    Scheme,
    ground_colours,
)
from atari_port.video.font import glyphs_of
from atari_port.video.palette import Standard
from atari_port.video.playfield import FIRST_CLOCK, Patch, tint_colour

_CURSOR = glyphs_of("→")[0]
_MOST_STRAYS = LIST_ROWS * NARROW_LINE
_FLASH = FLASH_COLOURS[1]  # the rig's interrupts draw 255 from RANDOM
_SEATS = (4, 2, 5, 1)  # whose colour each player, and its missile, has
_PLAYERS, _FRONT_PAIR = len(_SEATS), (0, 1)
_TINT_CLOCKS, _PANEL_CLOCKS = 4, 16


@dataclass(frozen=True)
class ScannedBattlePage(BattlePage):
    scan: Scan = field(kw_only=True)

    def row_colours(self, style: Style) -> RowColours:
        if style.reduced_flashing and self.screen.byte("flashing"):
            return super().row_colours(style)
        return _row_colours(_Interrupts.of(self.scan, self.screen, style, self.black_hole))

    def patches(self) -> list[Patch]:
        if self.scan.strips is None:
            return super().patches()
        return list(_patches(self.scan.strips, self.teams))


@dataclass(frozen=True, eq=False)
class ScannedListPage:
    """`PurchaseDL`, over a text that may be half rewritten."""

    screen: Screen
    text: Text
    scan: Scan

    def draw(self, canvas: Canvas) -> None:
        screen, view, font = self.screen, self.scan.view, canvas.style.font
        interrupts = _Interrupts.of(self.scan, screen, canvas.style)
        _, _, above, listed, below, keys, *_ = interrupts.colours()
        owner, *lines = self.text.reshape(-1, NARROW_LINE).copy()
        padded = np.frombuffer(self.scan.strays + bytes(_MOST_STRAYS), np.uint8, _MOST_STRAYS)
        strays = iter(padded.reshape(-1, NARROW_LINE))

        canvas.frame[:] = border = screen.byte("border") & ~1
        draw_heading(canvas, view.shop_heading, screen.byte("status_ink") & ~1, border)
        canvas.letters(font.set_codes(owner), *_status_colours(screen))
        canvas.skip(6, small=0)
        canvas.line(_more(BoxPart.MORE_ABOVE, view.more_above), *above)
        canvas.skip(2, small=0)
        for row, line in enumerate(range(view.first_line, view.first_line + LIST_ROWS)):
            if line in range(len(lines)):
                codes = lines[line]
                codes[0] = _CURSOR * (view.cursors >> row & 1)
            else:
                codes = next(strays)
            canvas.letters(font.set_codes(codes), *listed)
            canvas.skip(1, small=0)
        canvas.skip(1, small=0)
        canvas.line(_more(BoxPart.MORE_BELOW, view.more_below), *below)
        canvas.skip(5, small=0)
        draw_keys(canvas, view.shop_keys, *keys)


def _more(part: BoxPart, is_there: bool) -> str:
    return (more_line(part) if is_there else "").center(NARROW_LINE)


def _status_colours(screen: Screen) -> tuple[int, int]:
    return screen.byte("status_paper") & ~1, screen.byte("status_ink")


class _Interrupts(NamedTuple):
    """All that the colours of a frame's rows depend on."""

    handlers: bytes
    first_count: int
    status_colours: tuple[int, int]
    scheme: Scheme
    standard: Standard
    black_hole: bool

    @classmethod
    def of(cls, scan: Scan, screen: Screen, style: Style, black_hole: bool = False) -> Self:
        status = _status_colours(screen)
        return cls(
            scan.handlers, scan.first_count, status, style.scheme, style.standard, black_hole
        )

    def colours(self) -> Iterator[tuple[int, int]]:
        """The paper and the ink after each. In a battle they are the ground and the sky."""
        grounds = ground_colours(self.scheme, self.standard)
        (paper, ink), count = self.status_colours, self.first_count
        for handler in self.handlers:
            match handler:
                case Handler.HILLS if count < len(BAND_TOPS) - 1:  # `DLIinterruptGraph`
                    paper, ink = grounds[BAND_TOPS[count]], SKY_LUMINANCES[BAND_TOPS[count]]
                case Handler.HILLS if self.black_hole:
                    paper = BLACK
                case Handler.FLASH if not count:  # `DLIinterruptBFG`
                    paper = ink = _FLASH
                case Handler.TEXT:  # `DLIinterruptText`
                    paper = TEXT_PAPER if count % 2 or not count else BLACK
            count += handler != Handler.NONE
            yield int(paper), int(ink)


@lru_cache(maxsize=16)  # most frames have the same interrupts
def _row_colours(interrupts: _Interrupts) -> RowColours:
    bands = np.array(list(interrupts.colours()), np.uint8)
    ground, sky = bands[:-1].repeat(np.diff(BAND_TOPS), axis=0).T
    return RowColours(ground, sky & LUMINANCE, bands[-1, 0])


def _patches(strips: tuple[Strip, ...], teams: bool) -> Iterator[Patch]:
    """Colours are ORed within each pair of sprites, and the front pair hides the back pair."""
    front, back = np.zeros((2, View.NATIVE.height, 2 * 256), np.uint8)
    for sprite, place, top, bottom in strips:
        left, clocks, colour, player = place, _TINT_CLOCKS, 0, sprite % _PLAYERS
        if sprite >= Sprite.PANEL_0:
            clocks, player = _PANEL_CLOCKS, sprite % 2
            colour = WHITE if sprite < Sprite.UNWHITENED_0 else 0
        elif sprite < Sprite.MISSILE_0:
            left += _TINT_CLOCKS  # a tint is a player's right half
        layer = front if player in _FRONT_PAIR else back
        layer[top:bottom, 2 * left : 2 * (left + clocks)] |= colour or tint_colour(
            _SEATS[player], teams
        )
    shown = np.where(front, front, back)[:, 2 * FIRST_CLOCK - NATIVE_LEFT :]
    for row in np.flatnonzero(shown.any(axis=1)).tolist():
        left = -NATIVE_LEFT
        for colour, run in groupby(shown[row].tolist()):
            right = left + len(list(run))
            if colour:
                yield Patch(row - NATIVE_TOP, row + 1 - NATIVE_TOP, left, right, colour)
            left = right
