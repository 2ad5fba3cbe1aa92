"""The painter's native battle picture, which the core makes many times faster."""

import numpy as np

from atari_port.core.sight import QuickPainter
from atari_port.library.pictures import Picture
from atari_port.video import BattlePage, Standard, palette
from atari_port.video.colours import BLACK, SKY_LUMINANCES, Scheme, ground_colours, ink_on

_GROUND = ground_colours(Scheme.GREYS, Standard.PAL)
_LUMA = np.array([0.299, 0.587, 0.114])


class NativePicture:
    def __init__(self, font: bytes, is_grey: bool = False) -> None:
        colours = palette(Standard.PAL)
        self.inks = np.rint(colours @ _LUMA).astype(np.uint8)[:, None] if is_grey else colours
        self._painter = QuickPainter(font, _GROUND, SKY_LUMINANCES, self.inks)

    def of(self, page: BattlePage) -> Picture:
        """For a screen at which a game has stopped, which is lit and does not flash."""
        screen = page.screen
        paper, bedrock = screen.byte("status_paper"), BLACK if page.black_hole else _GROUND.item(-1)
        ink = ink_on(paper, screen.byte("status_ink"))
        colours = screen.byte("border") & ~1, paper & ~1, ink, bedrock
        return self._painter.paint(screen, colours, page.patches())
