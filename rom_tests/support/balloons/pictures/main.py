from atari_port.core import Screen
from atari_port.replay.projection import Pictures
from atari_port.video import BattlePage, Page
from rom_tests.support.balloons.rules import SHEET, Balloons


class BalloonsPictures(Pictures[Balloons]):
    def page(self, game: Balloons, screen: Screen, tick: int) -> Page:
        return BattlePage(screen, sprites=SHEET)
