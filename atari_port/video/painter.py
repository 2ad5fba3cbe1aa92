"""Turns pages into frames."""

from collections.abc import Iterable
from typing import Protocol

from atari_port.content import ContentPack, narrow_font
from atari_port.core import Point
from atari_port.video.canvas import Canvas, Style
from atari_port.video.captions import small_glyphs
from atari_port.video.colours import Scheme
from atari_port.video.font import NARROW_LETTER, WIDE_LETTER, Font
from atari_port.video.legend import Legend
from atari_port.video.palette import Standard
from atari_port.video.view import Frame, View

_USUAL_KEYS = Legend()


class Page(Protocol):
    """What a screen shows, as plain data: drawing it twice gives the same picture."""

    def draw(self, canvas: Canvas) -> None: ...


Overlay = Page  # one that is drawn over another


class Painter:
    def __init__(
        self,
        content: ContentPack,
        view: View = View.NATIVE,
        standard: Standard = Standard.PAL,
        reduced_flashing: bool = False,
        scheme: Scheme = Scheme.GREYS,
        legend: Legend = _USUAL_KEYS,
        lights_tanks: bool = False,
    ) -> None:
        self.view = view
        wide_font = Font(content.text_font, WIDE_LETTER)
        font = Font(narrow_font(), NARROW_LETTER) if view is View.SMALL else wide_font
        glyphs = small_glyphs(content.small_font)
        lights_tanks = lights_tanks or view is View.SMALL
        self._style = Style(
            view, standard, reduced_flashing, scheme, legend, font, wide_font, glyphs, lights_tanks
        )

    def paint(self, page: Page, *overlays: Overlay) -> Frame:
        """A new array of `view.height` rows by `view.width` palette indexes."""
        return self.draw((page, *overlays)).frame

    def draw(
        self, layers: Iterable[Page], pointer: Point | None = None, finger: Point | None = None
    ) -> Canvas:
        canvas = Canvas(self._style, pointer, finger)
        for layer in layers:
            layer.draw(canvas)
        return canvas
