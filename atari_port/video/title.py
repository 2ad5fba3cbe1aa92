"""The title picture, which is the port's own: a shot across an evening sky."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from atari_port.core import HEIGHT, Point, Screen
from atari_port.version import VERSION
from atari_port.video.areas import Rect
from atari_port.video.canvas import Canvas, coloured, padded
from atari_port.video.colours import BLACK, HUE, WHITE, ground_colours
from atari_port.video.font import LETTER_HEIGHT
from atari_port.video.overlays import Row, literal
from atari_port.video.playfield import LANDSCAPE_ROWS, Playfield, tints
from atari_port.video.view import Frame

_LOGO = """
.######..######..#####..######...######.##...##
#######.#######.#######.#######.#######.##...##
##......##......##...##.##...##.##......##...##
##......##......##...##.##...##.##......##...##
######..##......##...##.#######.##......#######
.######.##......##...##.######..##......#######
.....##.##......##...##.##.###..##......##...##
.....##.##......##...##.##..##..##......##...##
#######.#######.#######.##..###.#######.##...##
######...######..#####..##...##..######.##...##
"""
_LOGO_BITS = np.array([[pixel == "#" for pixel in row] for row in _LOGO.split()])
_LOGO_SCALE = 3
_ABOVE_LOGO = 8  # the sky is this many times as high
_FIRE = np.frombuffer(bytes.fromhex("0e ee ee 1e 1e 1c 1c 2a 2a 28"), np.uint8)
_DUSK = np.frombuffer(bytes.fromhex("70 70 70 70 70 60 60 60 50 50 52 42 44 34 26 28"), np.uint8)

# The sky is drawn in the small view's pixels, which the native view doubles across.
_SKY_WIDTH = 160
_FULL_SKY = 100  # rows; the hills shrink under a lower one
_HORIZON = 12  # rows above the sky's foot
_SHOT_LEFT, _SHOT_RIGHT, _SHOT_DOTS, _FRAMES_PER_DOT = 12, 148, 48, 3
_FOREGROUND = 0x50
# Each range of hills: its colour, its mean height, and the heights and lengths of its waves.
_HILLS = ((0x42, 14, (6, 3, 1), (13.0, 5.3, 2.1)), (_FOREGROUND, 6, (3, 1, 1), (17.0, 6.1, 2.7)))

_ONE_COLUMN = 7  # the most lines that the menu has before it takes two
_CELL_LETTERS, _PITCH, _WIDEST_PITCH = 18, LETTER_HEIGHT + 1, LETTER_HEIGHT + 4
_CHOSEN, _HEADING_INK, _ABOUT_INK, _CREDIT_INK = 0x1C, 0x2A, 0x0A, 0x06
_VERSION_INK, _VERSION_MARGIN = 0x5A, 4
_UNDER_MENU = {False: 52, True: 42}  # rows for the notes and the buttons, by whether it is small


@dataclass(frozen=True)
class TitlePage:
    landscape: Screen  # from Scene.TITLE
    tick: int = 0
    menu: tuple[str, ...] = ()
    cursor: int | None = 0
    about: str = ""  # the line under the cursor
    heading: str = ""  # of the group that the menu is

    def draw(self, canvas: Canvas) -> None:
        ground = int(ground_colours(canvas.style.scheme, canvas.style.standard)[HEIGHT // 2])
        patches = list(tints(self.landscape, teams=False))
        landscape = Playfield.of(self.landscape, ground, 0, patches).rows(*LANDSCAPE_ROWS)
        strip = landscape.shrunk() if canvas.small else landscape.in_full()

        canvas.skip(8, small=0)
        rows = menu_rows(len(self.menu))
        height = (max(rows, _ONE_COLUMN) + 1) * _PITCH  # so the picture stands still
        below = len(strip) + height + _UNDER_MENU[canvas.small]
        sky = _sky(canvas.style.view.height - canvas.top - below, self.tick)
        sky, version = sky.repeat(1 if canvas.small else 2, axis=1), canvas.style.font.set(VERSION)
        corner = sky[-len(version) :, -version.shape[1] - _VERSION_MARGIN : -_VERSION_MARGIN]
        corner[version != 0] = _VERSION_INK
        canvas.add(sky)
        canvas.add(np.where(strip == ground & HUE, np.uint8(_FOREGROUND), strip))

        canvas.skip(6, small=3)
        self._draw_menu(canvas, rows, height)
        canvas.skip(5, small=2)
        canvas.line(literal(self.about), BLACK, _ABOUT_INK)
        canvas.skip(6, small=3)
        canvas.line("An unofficial port of the Atari game", BLACK, _CREDIT_INK)
        canvas.line("by Tomasz Pecko and Pawel Kalinowski", BLACK, _CREDIT_INK)

    def _draw_menu(self, canvas: Canvas, rows: int, height: int) -> None:
        font, foot = canvas.style.font, canvas.top + height
        pitch = min(height // max(rows + bool(self.heading), 1), _WIDEST_PITCH)
        if self.heading:
            canvas.line(self.heading.upper(), BLACK, _HEADING_INK)
            canvas.skip(pitch - LETTER_HEIGHT)
        width = (_CELL_LETTERS + 1) * font.width
        left = (canvas.style.view.width - (1 if len(self.menu) == rows else 2) * width) // 2
        above = (pitch - LETTER_HEIGHT) // 2
        for number, label in enumerate(self.menu):
            corner = Point(left + number // rows * width, canvas.top + number % rows * pitch)
            bits = font.set(label[:_CELL_LETTERS])
            spare = width - bits.shape[1]
            margins = (above, pitch - LETTER_HEIGHT - above), (spare // 2, spare - spare // 2)
            paper, ink = (_CHOSEN, BLACK) if number == self.cursor else (BLACK, WHITE)
            canvas.put(coloured(padded(bits, *margins), paper, ink), corner)
            canvas.mark(Row(number), Rect(*corner, width, pitch))
        canvas.top = foot


def menu_rows(count: int) -> int:
    return count if count <= _ONE_COLUMN else (count + 1) // 2


def _sky(height: int, tick: int) -> Frame:
    return _sky_with_dots(height, min(tick // _FRAMES_PER_DOT % (2 * _SHOT_DOTS) + 1, _SHOT_DOTS))


@lru_cache(maxsize=1)  # most frames have the sky of the last
def _sky_with_dots(height: int, dots: int) -> Frame:
    rows, columns = np.arange(height)[:, np.newaxis], np.arange(_SKY_WIDTH)
    sky = np.tile(_DUSK.take(rows * len(_DUSK) // (height - _HORIZON), mode="clip"), _SKY_WIDTH)

    logo = _LOGO_BITS.repeat(_LOGO_SCALE, axis=0).repeat(_LOGO_SCALE, axis=1)
    logo_top = height // _ABOVE_LOGO
    shot_top = logo_top + len(logo) + logo_top // 2 + 2

    flown = np.linspace(-1, 1, _SHOT_DOTS)[:dots]
    across = _SHOT_LEFT + (flown + 1) / 2 * (_SHOT_RIGHT - _SHOT_LEFT)
    down = shot_top + flown**2 * (height - 1 - shot_top)
    sky[down.astype(int), across.astype(int)] = WHITE

    for colour, mean, heights, lengths in _HILLS:
        crest = mean + np.sin(columns[:, np.newaxis] / lengths + mean) @ heights
        sky[rows >= height - crest * min(height / _FULL_SKY, 1)] = colour

    y, x = np.nonzero(logo)
    left = (_SKY_WIDTH - logo.shape[1]) // 2
    sky[logo_top + y + 2, left + x + 1] = BLACK
    sky[logo_top + y, left + x] = _FIRE[y // _LOGO_SCALE]
    return sky
