"""What the keys, a stick and the mouse do in Sums."""

from collections.abc import Sequence
from string import digits

from atari_port.kit.screens.main import FieldScreens
from atari_port.kit.screens.stage import FieldStage
from atari_port.modes.sums.pictures.backdrops import AnswersPage
from atari_port.modes.sums.pictures.page import KEYPAD, SumsPage
from atari_port.modes.sums.rules.game import BOMB, CONFIRM, DELETE, DIGIT, SumsGame
from atari_port.modes.sums.rules.setup import SumsSetup
from atari_port.modes.sums.screens.result import unanswered
from atari_port.ui.dialogs.pause import PauseMenu
from atari_port.ui.host import Guide, Topic
from atari_port.ui.input.controls import DIRECTIONS, Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.thumbs import Thumb, Thumbs
from atari_port.video import Button

_VERBS = {"Del": DELETE, "OK": CONFIRM, "Bomb": BOMB}
_KEYS = {
    **dict.fromkeys((Control.UP, Control.FIRE), "OK"),
    **dict.fromkeys((Control.DOWN, Control.ERASE), "Del"),
    Control.PICK: "Bomb",
}
_THUMBS = Thumbs(
    Thumb("OK", Control.FIRE),
    keys=[
        *([Thumb(key, key) for key in keys] for keys in KEYPAD[:3]),
        [Thumb("Del", Control.ERASE), Thumb("0", "0"), Thumb("Bomb", Control.PICK)],
    ],
    advice="Type an answer, and tap OK. A bomb clears the tower.",
)
_RULES = Topic(
    "Sums",
    "Answer any sum before they reach the top. One answer clears all the sums that have it, for "
    "many more points. Ten right in a row raise the multiplier.",
)
_RULES_WITH_CRATES = Topic(
    "Sums",
    "Answer any sum before the pile reaches the top. Right answers in a row open more crates, and "
    "ten raise the multiplier. A second wrong answer in a row drops an extra crate.",
)


class SumsStage(FieldStage[SumsGame]):
    def __init__(
        self, screens: FieldScreens[SumsSetup, SumsGame], live: LiveGame[SumsGame], best: int
    ) -> None:
        super().__init__(screens, live)
        self._best = best
        self._row, self._column = 1, 1  # of a stick's cursor

    def claims(self, press: Press) -> bool:
        return press.digit is not None

    def press(self, press: Press) -> None:
        is_new = press.stroke is Stroke.DOWN
        if press.from_pad and press.control in DIRECTIONS and press.typed:
            self._move(press.control)
        elif press.from_pad and press.control in (Control.FIRE, Control.NEXT) and is_new:
            self._type(self._cursor if press.control is Control.FIRE else "OK")
        elif press.digit is not None and is_new:
            self._type(str(press.digit))
        elif press.digit is None and press.control in _KEYS and is_new:
            self._type(_KEYS[press.control])
        else:
            super().press(press)

    def point(self, mouse: Pointing) -> Control | None:
        if mouse.clicked and isinstance(mouse.target, str):
            self._type(mouse.target)
        return None

    def page(self) -> SumsPage | AnswersPage:
        figures, screen = self.live.game.edition.figures, self.live.playback.screen
        if self._has_ended:
            return AnswersPage(screen, unanswered(self.game))
        has_stick = self.host.last_port is not None and not self.host.mouse.in_use
        return SumsPage(figures, screen, self.age, self._cursor if has_stick else None, self._best)

    def buttons(self) -> Sequence[Button]:
        return ()

    def thumbs(self) -> Thumbs:
        return _THUMBS if self.game.people else Thumbs().waiting()

    def topic(self) -> Topic:
        return _RULES_WITH_CRATES if self.game.edition.figures.crates else _RULES

    def guide(self) -> Guide:
        if self.host.last_port is not None:
            return (
                (DIRECTIONS, "choose a key"),
                ((Control.FIRE,), "press it"),
                ((Control.NEXT,), "OK"),
            )
        return (
            ((Control.FIRE, Control.UP), "give the typed answer"),
            ((Control.ERASE, Control.DOWN), "delete a digit"),
            ((Control.PICK,), "a bomb clears the tower"),
        )

    @property
    def _cursor(self) -> str:
        keys = KEYPAD[self._row]
        return keys[min(self._column, len(keys) - 1)]

    def _move(self, direction: Control) -> None:
        down = (direction is Control.DOWN) - (direction is Control.UP)
        across = (direction is Control.RIGHT) - (direction is Control.LEFT)
        self._row = (self._row + down) % len(KEYPAD)
        if across:
            keys = KEYPAD[self._row]
            self._column = (keys.index(self._cursor) + across) % len(keys)

    def _type(self, key: str) -> None:
        if key in digits:
            self.order(DIGIT, int(key))
        elif key == "Menu":
            self.host.open(PauseMenu(self.host))
        else:
            self.order(_VERBS[key])
