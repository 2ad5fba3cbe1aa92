"""The final table, under its parade of tanks (`GameOverScreen`)."""

from collections.abc import Sequence

from atari_port.core import Game, Scene
from atari_port.modes.classic.pictures.pages.game_over import GameOverPage
from atari_port.ui.host import FRAME_RATE, Entry, Guide, Host, Stage
from atari_port.ui.input.controls import Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.play.playback import Playback
from atari_port.ui.thumbs import Thumbs
from atari_port.ui.widgets.chooser import Chooser
from atari_port.video import Button

_DEAF_FRAMES = FRAME_RATE // 2  # so that a second tap on the last round's table does not skip it


class GameOverStage(Stage):
    """Of the choices, the cursor starts on the first, and going back takes the last."""

    is_play = False

    def __init__(self, host: Host, game: Game, choices: Sequence[Entry]) -> None:
        self._choices = Chooser(choices, rows=1)
        self._on_back = choices[-1].choose
        self._table = game.final_table
        self._parade = game.copy()
        self._playback = Playback(game.screen, host.sound)
        self._playback.add(self._parade.draw_scene(Scene.PARADE_START))
        self._playback.finish()
        self._age = 0

    def press(self, press: Press) -> None:
        if self._age < _DEAF_FRAMES:
            return
        if (press.control, press.stroke) == (Control.BACK, Stroke.DOWN):
            self._on_back()
        else:
            self._choices.press(press)

    def point(self, mouse: Pointing) -> Control | None:
        return self._choices.point(mouse)

    def buttons(self) -> Sequence[Button]:
        return ()

    def thumbs(self) -> Thumbs:
        return self._choices.thumbs()

    def tick(self) -> None:
        self._age += 1
        if not self._playback.busy:
            self._playback.add(self._parade.draw_scene(Scene.PARADE_STEP))
        self._playback.advance(1)

    def page(self) -> GameOverPage:
        players = self._parade.setup.players
        labels, cursor = self._choices.labels, self._choices.cursor
        return GameOverPage(self._playback.screen, self._table, players, self._age, labels, cursor)

    def guide(self) -> Guide:
        return (
            ((Control.LEFT, Control.RIGHT), "choose"),
            ((Control.FIRE,), "go on"),
            ((), "A rematch has the same players and options, on new hills."),
        )
