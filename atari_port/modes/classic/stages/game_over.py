"""The final table, under its parade of tanks (`GameOverScreen`)."""

from atari_port.core import Game, Scene
from atari_port.modes.classic.pages.game_over import GameOverPage
from atari_port.ui.controls import Control
from atari_port.ui.host import FRAME_RATE, Callback, Guide, Host, Stage
from atari_port.ui.playback import Playback
from atari_port.ui.presses import Press, Stroke

_DEAF_FRAMES = FRAME_RATE // 2  # so that a second tap on the last round's table does not skip it


class GameOverStage(Stage):
    def __init__(self, host: Host, game: Game, on_done: Callback) -> None:
        self._on_done = on_done
        self._table = game.final_table
        self._parade = game.copy()
        self._playback = Playback(game.screen, host.sound)
        self._playback.add(self._parade.draw_scene(Scene.PARADE_START))
        self._playback.finish()
        self._age = 0

    def press(self, press: Press) -> None:
        if press.stroke is Stroke.DOWN and self._age >= _DEAF_FRAMES:
            self._on_done()

    def tick(self) -> None:
        self._age += 1
        if not self._playback.busy:
            self._playback.add(self._parade.draw_scene(Scene.PARADE_STEP))
        self._playback.advance(1)

    def page(self) -> GameOverPage:
        players = self._parade.setup.players
        return GameOverPage(self._playback.screen, self._table, players, self._age)

    def guide(self) -> Guide:
        return (((Control.FIRE,), "set up the next game"),)
