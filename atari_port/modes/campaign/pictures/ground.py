"""The blocks on a field, and the stripes on its marked squares.

Blocks may outnumber a screen's sprites, so they travel in its notes. They seldom change, so they
are drawn as one layer.
"""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from atari_port.core import HEIGHT, WIDTH
from atari_port.modes.campaign.rules.figures import SQUARE
from atari_port.modes.campaign.rules.look import BLOCKS, Notes
from atari_port.modes.campaign.rules.scene import SHEET
from atari_port.video import Frame, View
from atari_port.video.areas import PLAYFIELD, field_of
from atari_port.video.canvas import Canvas
from atari_port.video.colours import BLACK
from atari_port.video.sprites import Sprite

_CLEAR = 0x01  # no colour is odd
_STRIPE_ROWS = 5
_STRIPE_DEPTH = 12  # under the floor, to be clear of tanks and of the marks for driving


def draw_ground(canvas: Canvas, notes: Notes) -> None:
    stacks, zones = (tuple(map(tuple, each)) for each in (notes.stacks, notes.zones))
    places, colours = _layer(canvas.style.view, stacks, zones)
    field_of(canvas.frame, canvas.style.view)[places] = colours


@lru_cache(maxsize=4)
def _layer(
    view: View, stacks: tuple[tuple[int, int, str], ...], zones: tuple[tuple[int, int, int], ...]
) -> tuple[tuple[NDArray[np.intp], ...], Frame]:
    _, _, columns, rows = PLAYFIELD[view]
    layer, width = np.full((rows, columns), _CLEAR, np.uint8), SQUARE * columns // WIDTH
    blocks = [
        Sprite(SHEET.number(name), square * SQUARE, ground - 1 - level * SQUARE, colour)
        for square, ground, stack in stacks
        for level, (name, colour) in enumerate(BLOCKS[letter] for letter in stack)
    ]
    SHEET.draw_each(layer, (block._replace(has_edge=True) for block in blocks), view)
    SHEET.draw_each(layer, blocks, view)  # again, so that no edge cuts into a neighbour
    slant = (np.arange(_STRIPE_ROWS)[:, np.newaxis] + np.arange(width)) % 4 < 2
    slant[[0, -1]] = False
    for square, floor, colour in zones:
        top = min((floor + _STRIPE_DEPTH) * rows // HEIGHT, rows - _STRIPE_ROWS)
        stripes = np.where(slant, colour, BLACK)
        layer[top : top + _STRIPE_ROWS, square * width : (square + 1) * width] = stripes
    places = np.nonzero(layer != _CLEAR)
    return places, layer[places]
