"""A game as the picture that a person in one seat would see."""

import numpy as np
from gymnasium import spaces

from atari_port.content import ContentPack
from atari_port.core import CONTINUE, Phase
from atari_port.core.sight import shrunk
from atari_port.envs.native_picture import NativePicture
from atari_port.envs.small_picture import small_picture
from atari_port.library.pictures import Picture
from atari_port.modes.classic.pictures.display import battle_page
from atari_port.modes.classic.pictures.pages.shop import ShopPage
from atari_port.modes.classic.rules.simulation import LIST_PHASES, ClassicGame
from atari_port.video import Painter, View


class Pixels:
    def __init__(self, content: ContentPack, view: View, is_grey: bool = False) -> None:
        self._painter, self._native = (
            Painter(content, view),
            NativePicture(content.text_font, is_grey),
        )
        self._shape = view.height, view.width, 1 if is_grey else 3

    def new_space(self) -> spaces.Box:
        return spaces.Box(0, 255, self._shape, np.uint8)

    def of(self, game: ClassicGame, seat: int) -> Picture:
        if game.phase in LIST_PHASES:
            if seat != game.mover:  # a rival's money and stock are secret
                return np.zeros(self._shape, np.uint8)
            frame = self._painter.paint(ShopPage.of(game, game.phase is Phase.EQUIP))
            return self._native.inks.take(frame, axis=0)
        if game.phase is Phase.ROUND_END:  # where the table of results is half drawn
            game = game.copy()
            game.apply(CONTINUE)
        page = battle_page(game, game.screen)
        if self._painter.view is View.SMALL:
            return small_picture(page.screen, page.teams, page.black_hole)
        return self._native.of(page)


class Grey:
    """The native picture, averaged down. `of` gives one frame, and the space is that of a stack."""

    def __init__(self, content: ContentPack, height: int, width: int, frames: int) -> None:
        self._whole = Pixels(content, View.NATIVE, is_grey=True)
        self._height, self._width, self.frames = height, width, frames

    def new_space(self) -> spaces.Box:
        return spaces.Box(0, 255, (self.frames, self._height, self._width), np.uint8)

    def of(self, game: ClassicGame, seat: int) -> Picture:
        return shrunk(self._whole.of(game, seat), self._height, self._width)
