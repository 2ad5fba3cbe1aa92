"""The title picture, which is the port's own: a shot across an evening sky."""

from dataclasses import dataclass

import numpy as np

from atari_port.core import HEIGHT, Screen
from atari_port.video.canvas import Canvas
from atari_port.video.colours import BLACK, HUE, WHITE, ground_colours
from atari_port.video.scenery import LANDSCAPE_ROWS, Scenery, tints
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
_LOGO_SCALE, _LOGO_TOP = 3, 18
_FIRE = np.frombuffer(bytes.fromhex("0e ee ee 1e 1e 1c 1c 2a 2a 28"), np.uint8)
_DUSK = np.frombuffer(bytes.fromhex("70 70 70 70 70 60 60 60 50 50 52 42 44 34 26 28"), np.uint8)

# The sky is drawn in the small view's pixels, which the native view doubles across.
_SKY_WIDTH = 160
_HORIZON = 12  # rows above the sky's foot
_SHOT_LEFT, _SHOT_RIGHT, _SHOT_TOP, _SHOT_DOTS, _FRAMES_PER_DOT = 12, 148, 58, 48, 3
_FOREGROUND = 0x50
# Each range of hills: its colour, its mean height, and the heights and lengths of its waves.
_HILLS = ((0x42, 14, (6, 3, 1), (13.0, 5.3, 2.1)), (_FOREGROUND, 6, (3, 1, 1), (17.0, 6.1, 2.7)))


@dataclass(frozen=True)
class TitlePage:
    landscape: Screen  # from Scene.TITLE
    tick: int = 0

    def draw(self, canvas: Canvas) -> None:
        sky = _sky(110 if canvas.small else 140, self.tick)
        canvas.skip(8, small=0)
        canvas.add(sky if canvas.small else sky.repeat(2, axis=1))

        ground = int(ground_colours(canvas.style.scheme, canvas.style.standard)[HEIGHT // 2])
        patches = list(tints(self.landscape, teams=False))
        landscape = Scenery.of(self.landscape, ground, 0, patches).rows(*LANDSCAPE_ROWS)
        strip = landscape.shrunk() if canvas.small else landscape.in_full()
        canvas.add(np.where(strip == ground & HUE, np.uint8(_FOREGROUND), strip))

        canvas.skip(10, small=6)
        canvas.line("An unofficial port of the Atari game", BLACK, 0x08)
        canvas.skip(2)
        canvas.line("by Tomasz Pecko and Pawel Kalinowski", BLACK, 0x08)
        canvas.skip(12, small=10)
        canvas.line(f"Press {{{canvas.style.legend.fire}}} or fire", BLACK, WHITE)


def _sky(height: int, tick: int) -> Frame:
    rows, columns = np.arange(height)[:, np.newaxis], np.arange(_SKY_WIDTH)
    sky = np.tile(_DUSK.take(rows * len(_DUSK) // (height - _HORIZON), mode="clip"), _SKY_WIDTH)

    flown = np.linspace(-1, 1, _SHOT_DOTS)[: tick // _FRAMES_PER_DOT % (2 * _SHOT_DOTS) + 1]
    across = _SHOT_LEFT + (flown + 1) / 2 * (_SHOT_RIGHT - _SHOT_LEFT)
    down = _SHOT_TOP + flown**2 * (height - 1 - _SHOT_TOP)
    sky[down.astype(int), across.astype(int)] = WHITE

    for colour, mean, heights, lengths in _HILLS:
        crest = mean + np.sin(columns[:, np.newaxis] / lengths + mean) @ heights
        sky[rows >= height - crest] = colour

    logo = _LOGO_BITS.repeat(_LOGO_SCALE, axis=0).repeat(_LOGO_SCALE, axis=1)
    y, x = np.nonzero(logo)
    left = (_SKY_WIDTH - logo.shape[1]) // 2
    sky[_LOGO_TOP + y + 2, left + x + 1] = BLACK
    sky[_LOGO_TOP + y, left + x] = _FIRE[y // _LOGO_SCALE]
    return sky
