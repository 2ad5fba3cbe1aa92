"""How exported pictures look."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from atari_port.content import ContentPack
from atari_port.video import Frame, Painter, Scheme, Standard, View, palette


class Rendition(NamedTuple):
    view: View = View.NATIVE
    scheme: Scheme = Scheme.GREYS
    scale: int = 1
    wide: bool = False  # each pixel is twice as wide as it is high
    standard: Standard = Standard.PAL
    reduced_flashing: bool = False

    @property
    def size(self) -> tuple[int, int]:
        return self.view.width * self._across, self.view.height * self.scale

    @property
    def palette(self) -> NDArray[np.uint8]:
        return palette(self.standard)

    def painter(self, content: ContentPack) -> Painter:
        return Painter(content, self.view, self.standard, self.reduced_flashing, self.scheme)

    def enlarge(self, frame: Frame) -> Frame:
        if self._across == 1:
            return frame
        return frame.repeat(self._across, axis=1).repeat(self.scale, axis=0)

    @property
    def _across(self) -> int:
        return self.scale * (2 if self.wide else 1)
