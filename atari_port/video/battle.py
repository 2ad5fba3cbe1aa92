"""The battle picture: three status lines over the playfield."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from atari_port.core import WIDTH, Screen
from atari_port.video.canvas import Canvas, Style, lettered
from atari_port.video.captions import captions_on, rub_out, set_captions
from atari_port.video.colours import (
    BLACK,
    HUE,
    LUMINANCE,
    SKY_LUMINANCES,
    Scheme,
    flicker,
    ground_colours,
)
from atari_port.video.font import Font
from atari_port.video.playfield import Patch, Playfield, panel, tank_tints, tints
from atari_port.video.scenery.land import Land
from atari_port.video.scenery.painting import painted
from atari_port.video.sprites import SpriteSheet
from atari_port.video.tank_marks import marks_on
from atari_port.video.view import Frame, View

_STATUS_LINES = 3
NATIVE_TOP, NATIVE_LEFT = 34, 8  # of the playfield
_SMALL_ROWS = 160
FLASH_COLOURS = (0x02, 0x0A)
_STEADY_FLASH = (0x02, 0x06)


class RowColours(NamedTuple):
    """The first two are for all of the playfield's rows, or for each."""

    ground: Frame | int
    sky: Frame | int  # only its luminance
    bedrock: int  # the line under the playfield


@dataclass(frozen=True)
class BattlePage:
    """The picture of every mode's battles."""

    screen: Screen
    teams: bool = False
    black_hole: bool = False
    tick: int = 0  # any count of frames: it drives flicker
    sprites: SpriteSheet | None = None  # if the screen has any

    def draw(self, canvas: Canvas) -> None:
        screen = self.screen
        canvas.frame[:] = screen.byte("border") & ~1
        if not screen.byte("lit"):
            return
        canvas.skip(8, small=2)
        _draw_status(canvas, screen)
        canvas.skip(2)

        ground, sky, bedrock = self.row_colours(canvas.style)
        land, style = Land.on(screen), canvas.style
        if land.scenery and style.scheme is not Scheme.PLAIN and not screen.byte("flashing"):
            field = painted(land.scenery, land, screen, style.view, style.standard)
            canvas.add(_under_sprites(field, self, style.view))
            bedrock = BLACK
        elif canvas.small:
            playfield = Playfield.of(screen, ground, sky, list(tints(screen, self.teams)))
            canvas.add(_small_field(canvas.style, self, playfield))
        else:
            patches = _clear_of_soil(self.patches(), canvas.style)
            _draw_under_playfield(canvas, patches)
            field = Playfield.of(screen, ground, sky, patches).in_full()
            canvas.add(_under_sprites(field, self, View.NATIVE))
        canvas.add(np.full((1, min(WIDTH, canvas.style.view.width)), bedrock, np.uint8))

    def row_colours(self, style: Style) -> RowColours:
        if not self.screen.byte("flashing"):
            ground = ground_colours(style.scheme, style.standard)
            return RowColours(ground, SKY_LUMINANCES, BLACK if self.black_hole else ground[-1])
        if style.reduced_flashing:
            return RowColours(*_STEADY_FLASH, _STEADY_FLASH[0])
        chance = flicker(self.tick)  # `DLIinterruptBFG`
        flash = FLASH_COLOURS[chance >> 7]
        return RowColours(flash, FLASH_COLOURS[chance >> 6 & 1], flash)

    def patches(self) -> list[Patch]:
        """What the Atari's sprites colour, from back to front."""
        return [*tints(self.screen, self.teams), *panel(self.screen)]


def _draw_status(canvas: Canvas, screen: Screen) -> None:
    colours = screen.byte("status_paper"), screen.byte("status_ink")
    canvas.add(_status(canvas.style.font, screen.field("status").tobytes(), *colours))


@lru_cache(maxsize=1)  # most frames have the text of the last
def _status(font: Font, text: bytes, paper: int, ink: int) -> Frame:
    lines = np.frombuffer(text, np.uint8).reshape(_STATUS_LINES, -1)
    return lettered(np.concatenate([font.set_codes(line) for line in lines]), paper, ink)


def _small_field(style: Style, page: BattlePage, playfield: Playfield) -> Frame:
    captions = captions_on(page.screen)
    for caption in captions:
        if not caption.in_table:  # a table is covered by its bigger self
            rub_out(playfield.sky, caption, style.small_glyphs)
    hulls = _clear_of_soil(tank_tints(page.screen, page.teams), style)
    marks = list(marks_on(playfield.sky, hulls))
    for mark in marks:
        mark.rub_out(playfield.sky)
    field = playfield.shrunk(_SMALL_ROWS)
    for mark in marks:
        mark.draw(field)
    _under_sprites(field, page, View.SMALL)
    set_captions(field, captions, style.font)
    return field


def _clear_of_soil(patches: Iterable[Patch], style: Style) -> list[Patch]:
    """A tank that stands on a band of its own hue becomes as light as that hue can be."""
    if not style.lights_tanks:
        return list(patches)
    hues = ground_colours(style.scheme, style.standard) & HUE
    return [
        patch._replace(colour=patch.colour | LUMINANCE)
        if patch.colour & HUE in hues[max(patch.top, 0) : max(patch.bottom + 1, 0)]
        else patch
        for patch in patches
    ]


def _under_sprites(field: Frame, page: BattlePage, view: View) -> Frame:
    if page.sprites:
        page.sprites.draw(field, page.screen, view)
    return field


def _draw_under_playfield(canvas: Canvas, patches: list[Patch]) -> None:
    """The tanks' tints show on the border too."""
    for patch in patches:
        canvas.frame[patch.area(NATIVE_TOP, NATIVE_LEFT)] = patch.colour
