"""The final table, under its parade of tanks (`GameOverScreen`)."""

from collections.abc import Sequence

from atari_port.core import Game, Scene
from atari_port.modes.classic.pictures.pages.game_over import GameOverPage
from atari_port.ui.host import FRAME_RATE, Callback, Entry, Guide, Host, Stage
from atari_port.ui.input.controls import STEPS_DOWN, Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.play.playback import Playback
from atari_port.ui.thumbs import Thumbs
from atari_port.ui.widgets.chooser import Chooser, in_other_row
from atari_port.video import Button

_DEAF_FRAMES = FRAME_RATE // 2  # so that a second tap on the last round's table does not skip it


class GameOverStage(Stage):
    """The cursor starts on the first of the choices. The `asides` stand in a row below them."""

    is_play = False

    def __init__(
        self,
        host: Host,
        game: Game,
        choices: Sequence[Entry],
        asides: Sequence[Entry],
        on_back: Callback,
    ) -> None:
        self._choices = Chooser([*choices, *asides], rows=1)
        self._ways_on, self._on_back = choices, on_back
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
        elif press.typed and press.control in STEPS_DOWN:
            chooser = self._choices
            chooser.cursor = in_other_row(chooser.cursor, len(self._ways_on), len(chooser.labels))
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
        ways_on, asides = labels[: len(self._ways_on)], labels[len(self._ways_on) :]
        return GameOverPage(
            self._playback.screen, self._table, players, self._age, ways_on, cursor, asides
        )

    def guide(self) -> Guide:
        return (
            ((Control.LEFT, Control.RIGHT, Control.UP, Control.DOWN), "choose"),
            ((Control.FIRE,), "go on"),
            *(((), entry.about) for entry in self._ways_on if entry.about),
        )
