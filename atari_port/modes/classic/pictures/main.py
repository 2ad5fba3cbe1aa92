"""How a game is drawn, and by which clock its replay is shown."""

from atari_port.core import Screen
from atari_port.modes.classic.pictures.display import battle_page
from atari_port.modes.classic.pictures.exact.projection import ByPace
from atari_port.modes.classic.pictures.timing import ByClock
from atari_port.modes.classic.rules.simulation import ClassicGame
from atari_port.replay import Replay
from atari_port.replay.projection import Pictures, Projection
from atari_port.video import Page


class ClassicPictures(Pictures[ClassicGame]):
    def page(self, game: ClassicGame, screen: Screen, tick: int) -> Page:
        return battle_page(game, screen, tick)

    def projection(self, replay: Replay) -> Projection:
        return ByClock(self) if replay.pace is None else ByPace(self, replay, replay.pace)
