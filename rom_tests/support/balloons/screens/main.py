from atari_port.ui.flow import Screens
from atari_port.ui.host import Guide, Stage
from atari_port.ui.input.controls import Control
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.play.live_game import LiveGame
from atari_port.video import Page
from rom_tests.support.balloons.pictures.main import BalloonsPictures
from rom_tests.support.balloons.rules import FLIGHT_TICKS, Balloons, Move, Party


class BalloonStage(Stage):
    pauses = False

    def __init__(self, live: LiveGame[Balloons], screens: Screens) -> None:
        self._live, self._screens = live, screens

    def press(self, press: Press) -> None:
        if (press.control, press.stroke) == (Control.FIRE, Stroke.DOWN):
            for seat in self._live.deciding_here[:1]:
                self._live.ask(Move(seat))

    def tick(self) -> None:
        if not self._live.step():
            self._screens.flow.leave()
        self._live.playback.advance(1)

    def page(self) -> Page:
        return BalloonsPictures().page(self._live.game, self._live.playback.screen, 0)

    def guide(self) -> Guide:
        return (((Control.FIRE,), "pop"),)


class BalloonsScreens(Screens):
    def set_up(self) -> None:
        self.flow.show_title()

    def play(self, live: LiveGame[Balloons]) -> None:
        self.host.show(BalloonStage(live, self))

    def demo(self) -> Party:
        return Party((False,))

    def progress(self, game: Balloons) -> str:
        return f"balloon {game.frame // FLIGHT_TICKS + 1}"
