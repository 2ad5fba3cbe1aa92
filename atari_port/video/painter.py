"""Turns pages into frames."""

from typing import Protocol

import numpy as np

from atari_port.video.pages import Overlay, Page
from atari_port.video.palette import Standard
from atari_port.video.view import Frame, View


class Fonts(Protocol):
    @property
    def text_font(self) -> bytes: ...


class Painter:
    def __init__(
        self,
        content: Fonts,
        view: View = View.NATIVE,
        standard: Standard = Standard.PAL,
        reduced_flashing: bool = False,
    ) -> None:
        self.view = view

    def paint(self, page: Page, *overlays: Overlay) -> Frame:
        """A new array of `view.height` rows by `view.width` palette indexes."""
        return np.zeros((self.view.height, self.view.width), np.uint8)
