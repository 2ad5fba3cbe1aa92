"""The screen between one person's shopping and the next one's."""

from collections.abc import Hashable
from dataclasses import dataclass

import numpy as np

from atari_port.video import Rect
from atari_port.video.canvas import Canvas, coloured
from atari_port.video.colours import BLACK, GREEN_HEADING, TEXT_INK, WHITE, ink_on

_FAINT = 0x08
_BAND_MARGIN = 8


@dataclass(frozen=True)
class HandOverPage:
    name: str
    colour: int
    progress: str
    prompt: str  # marked up, as is the tip
    tip: str
    is_ready: bool
    target: Hashable  # of a click anywhere

    def draw(self, canvas: Canvas) -> None:
        view = canvas.style.view
        canvas.mark(self.target, Rect(0, 0, view.width, view.height))
        canvas.skip(52, small=32)
        canvas.heading("next to shop", GREEN_HEADING)
        canvas.skip(10, small=8)
        self._draw_name(canvas)
        canvas.skip(8, small=6)
        canvas.line(self.progress, BLACK, TEXT_INK)
        canvas.skip(28, small=22)
        canvas.line(self.prompt, BLACK, WHITE if self.is_ready else _FAINT)
        canvas.skip(24, small=20)
        canvas.line(self.tip, BLACK, _FAINT)

    def _draw_name(self, canvas: Canvas) -> None:
        """Large, on a band in the colour of the player's status lines."""
        bits = canvas.style.wide_font.set(self.name).repeat(2, axis=0)
        bits = bits if canvas.small else bits.repeat(2, axis=1)
        spare = canvas.style.view.width - bits.shape[1]
        bits = np.pad(bits, ((_BAND_MARGIN, _BAND_MARGIN), (spare // 2, spare - spare // 2)))
        canvas.add(coloured(bits, self.colour, ink_on(self.colour, WHITE)))
