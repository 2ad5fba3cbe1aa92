"""The stage on which a FieldGame is played."""

from collections.abc import Sequence
from typing import Any, Generic

from atari_port.kit.rules.game import F
from atari_port.kit.rules.orders import STOP, Order
from atari_port.kit.screens.main import FieldScreens
from atari_port.ui.dialogs.pause import PauseMenu
from atari_port.ui.host import Entry, Stage
from atari_port.ui.input.controls import Control
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.play.playback import START_SPEED
from atari_port.ui.play.ports import turns_away
from atari_port.ui.widgets.menu import Question
from atari_port.video import Page

_MOST_STEPS = 32  # in a frame, as orders may take no time


class FieldStage(Stage, Generic[F]):
    """It keeps the game moving and shows it. A mode adds what the keys and the mouse do."""

    def __init__(self, screens: FieldScreens[Any, F], live: LiveGame[F]) -> None:
        self.screens, self.host, self.live = screens, screens.host, live
        self.age = 0  # in frames
        self._has_ended = False

    @property
    def game(self) -> F:
        """It may be ahead of the picture."""
        return self.live.game

    @property
    def seat(self) -> int | None:
        """The first that may decide now at this window."""
        return next(iter(self.live.deciding_here), None)

    def order(self, verb: str, *values: int) -> bool:
        """Ask for it on behalf of `seat`, if the rules allow it. Return whether they do."""
        order = Order(verb, self.seat, values)
        if self.seat is None or not self.game.allows(order):
            return False
        self.live.ask(order)
        return True

    def act(self) -> None:
        """Give the orders of keys that are being held. It is called when all has been shown."""

    def think_at_most(self, seconds: float) -> None:
        """In this frame, unless the game is being sped up."""
        if not self.host.presses.is_held(Control.START):
            self.host.budget.cut_to(seconds)

    def press(self, press: Press) -> None:
        if (press.control, press.stroke) == (Control.BACK, Stroke.DOWN):
            self.host.open(PauseMenu(self.host))
        elif (press.control, press.stroke) == (Control.END_GAME, Stroke.DOWN):
            self._ask_to_end()

    def tick(self) -> None:
        self.age += 1
        playback = self.live.playback
        frames = START_SPEED if self.host.presses.is_held(Control.START) else 1
        for _ in range(_MOST_STEPS):
            if not playback.busy:
                self.act()
            if not (playback.busy or self.live.step()):
                break
            if not (frames := playback.advance(frames)) or self.host.budget.is_spent:
                break
        if self.game.over and not playback.busy and not self._has_ended:
            self._has_ended = True
            self.screens.game_over(self.live)

    def page(self) -> Page:
        return self.screens.pictures.page(self.game, self.live.playback.screen, self.age)

    def entries(self) -> Sequence[Entry]:
        return (
            Entry("Leave the game for later", self.screens.flow.leave),
            Entry("End the game now", self._ask_to_end),
        )

    def turns_away(self, press: Press) -> bool:
        return turns_away(self.host, self.live, press)

    def _ask_to_end(self) -> None:
        self.host.open(Question(self.host, "End the game now?", self._end))

    def _end(self) -> None:
        self.host.show(self)
        if self.game.allows(STOP):
            self.live.overrule(STOP)
            self.live.playback.finish()
