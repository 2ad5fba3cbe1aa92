"""The battle picture: three status lines over the playfield."""

from dataclasses import dataclass

import numpy as np

from atari_port.core import WIDTH, Screen
from atari_port.video.canvas import Canvas, Style
from atari_port.video.captions import captions_on, rub_out, set_captions
from atari_port.video.colours import BLACK, SKY_LUMINANCES, flicker, ground_colours
from atari_port.video.scenery import Patch, Scenery, panel, tank_tints, tints
from atari_port.video.sprites import SpriteSheet
from atari_port.video.tank_marks import marks_on
from atari_port.video.view import Frame, View

_STATUS_LINES = 3
_NATIVE_TOP, _NATIVE_LEFT = 34, 8  # of the playfield
_SMALL_ROWS = 160
_FLASH_COLOURS = (0x02, 0x0A)
_STEADY_FLASH = (0x02, 0x06)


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

        ground, sky = _row_colours(canvas.style, self)
        patches = list(tints(screen, self.teams))
        if canvas.small:
            canvas.add(_small_field(canvas.style, self, Scenery.of(screen, ground, sky, patches)))
        else:
            scenery = Scenery.of(screen, ground, sky, [*patches, *panel(screen)])
            _draw_under_playfield(canvas, patches)
            canvas.add(_under_sprites(scenery.in_full(), self, View.NATIVE))

        shows_hole = self.black_hole and not screen.byte("flashing")
        bedrock = BLACK if shows_hole else np.take(ground, -1)
        canvas.add(np.full((1, min(WIDTH, canvas.style.view.width)), bedrock, np.uint8))


def _draw_status(canvas: Canvas, screen: Screen) -> None:
    for codes in screen.field("status").reshape(_STATUS_LINES, -1):
        bits = canvas.style.font.set_codes(codes)
        canvas.letters(bits, screen.byte("status_paper"), screen.byte("status_ink"))


def _small_field(style: Style, page: BattlePage, scenery: Scenery) -> Frame:
    captions = captions_on(page.screen)
    for caption in captions:
        if not caption.in_table:  # a table is covered by its bigger self
            rub_out(scenery.sky, caption, style.small_glyphs)
    marks = list(marks_on(scenery.sky, tank_tints(page.screen, page.teams)))
    for mark in marks:
        mark.rub_out(scenery.sky)
    field = scenery.shrunk(_SMALL_ROWS)
    for mark in marks:
        mark.draw(field)
    _under_sprites(field, page, View.SMALL)
    set_captions(field, captions, style.font)
    return field


def _under_sprites(field: Frame, page: BattlePage, view: View) -> Frame:
    if page.sprites:
        page.sprites.draw(field, page.screen, view)
    return field


def _draw_under_playfield(canvas: Canvas, patches: list[Patch]) -> None:
    """The tanks' tints show on the border too."""
    for patch in patches:
        canvas.frame[patch.area(_NATIVE_TOP, _NATIVE_LEFT)] = patch.colour


def _row_colours(style: Style, page: BattlePage) -> tuple[Frame | int, Frame | int]:
    """The ground's colour and the sky's luminance."""
    if not page.screen.byte("flashing"):
        return ground_colours(style.scheme, style.standard), SKY_LUMINANCES
    if style.reduced_flashing:
        return _STEADY_FLASH
    chance = flicker(page.tick)  # `DLIinterruptBFG`
    return _FLASH_COLOURS[chance >> 7], _FLASH_COLOURS[chance >> 6 & 1]
