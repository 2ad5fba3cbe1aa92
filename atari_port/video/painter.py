"""Turns pages into frames."""

from collections.abc import Callable, Mapping
from typing import Any

from atari_port.content import ContentPack, narrow_font
from atari_port.video.battle import draw_battle
from atari_port.video.canvas import Canvas, Style
from atari_port.video.captions import small_glyphs
from atari_port.video.font import NARROW_LETTER, WIDE_LETTER, Font
from atari_port.video.game_over import draw_game_over
from atari_port.video.menus import draw_options, draw_player, draw_shop
from atari_port.video.overlays import draw_box, draw_hint
from atari_port.video.pages import (
    BattlePage,
    Box,
    GameOverPage,
    Hint,
    OptionsPage,
    Overlay,
    Page,
    PlayerPage,
    ShopPage,
    TitlePage,
)
from atari_port.video.palette import Standard
from atari_port.video.title import draw_title
from atari_port.video.view import Frame, View

_DRAW: Mapping[type, Callable[[Canvas, Any], None]] = {
    BattlePage: draw_battle,
    TitlePage: draw_title,
    OptionsPage: draw_options,
    PlayerPage: draw_player,
    ShopPage: draw_shop,
    GameOverPage: draw_game_over,
    Box: draw_box,
    Hint: draw_hint,
}


class Painter:
    def __init__(
        self,
        content: ContentPack,
        view: View = View.NATIVE,
        standard: Standard = Standard.PAL,
        reduced_flashing: bool = False,
    ) -> None:
        self.view = view
        wide_font = Font(content.text_font, WIDE_LETTER)
        font = Font(narrow_font(), NARROW_LETTER) if view is View.SMALL else wide_font
        glyphs = small_glyphs(content.small_font)
        self._style = Style(view, standard, reduced_flashing, font, wide_font, glyphs)

    def paint(self, page: Page, *overlays: Overlay) -> Frame:
        """A new array of `view.height` rows by `view.width` palette indexes."""
        canvas = Canvas(self._style)
        for layer in (page, *overlays):
            _DRAW[type(layer)](canvas, layer)
        return canvas.frame
