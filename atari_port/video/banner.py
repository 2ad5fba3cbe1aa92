"""A few lines of instruction across the picture."""

import textwrap
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from atari_port.core import Point
from atari_port.video.areas import PLAYFIELD, in_picture
from atari_port.video.canvas import Canvas, coloured
from atari_port.video.colours import BLACK, WHITE
from atari_port.video.font import LINE_LETTERS, Font, marked_up
from atari_port.video.overlays import BOX_COLUMNS
from atari_port.video.view import Frame

_PAPER, _DONE_PAPER, _PROGRESS = 0x52, 0xC2, 0xCC


@dataclass(frozen=True)
class Banner:
    """Its text is marked up as in a Box. The line along its foot shows how much has been done."""

    text: str
    top: int  # a row of the playfield
    share_done: float
    is_done: bool

    def draw(self, canvas: Canvas) -> None:
        view = canvas.style.view
        canvas.top = in_picture(Point(0, self.top), view).y
        canvas.add(_picture(self, canvas.style.font, PLAYFIELD[view].width))


@lru_cache(maxsize=2)  # most frames have that of the last
def _picture(banner: Banner, font: Font, width: int) -> Frame:
    lines = textwrap.wrap(marked_up(banner.text), BOX_COLUMNS)
    rows = [font.set(f" {line}".ljust(LINE_LETTERS))[:, :width] for line in lines]
    gap = np.zeros((1, width), np.uint8)
    bits = np.vstack([gap, *(part for row in rows for part in (gap, row)), gap])
    bar = np.full((3, width), BLACK, np.uint8)
    bar[:2, : round(width * banner.share_done)] = _PROGRESS
    return np.vstack([coloured(bits, _DONE_PAPER if banner.is_done else _PAPER, WHITE), bar])
