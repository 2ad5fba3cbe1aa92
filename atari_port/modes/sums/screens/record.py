"""Looking through a player's record."""

from collections.abc import Sequence

from atari_port.modes.sums.pictures.record import BACK, GAMES, TABS, Cell, RecordPage
from atari_port.modes.sums.rules.figures import Operation
from atari_port.modes.sums.storage.facts import SIDES
from atari_port.modes.sums.storage.pupil import Pupil
from atari_port.ui.host import Callback, Guide, Stage, Topic
from atari_port.ui.input.controls import DIRECTIONS, STEPS_DOWN, STEPS_RIGHT, Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.thumbs import Thumb, Thumbs
from atari_port.video import Button

_PAGES = [tab for tab in TABS if tab != BACK]
_ABOUT = Topic(
    "Known facts",
    "A fact is known once it has been right at the first try, twice running. Missed facts come "
    "back first in the next game, and then others that are not known yet. A row turns gold when "
    "all of it is known.",
)


class RecordStage(Stage):
    """The tabs stand in a row above the chart, so that a stick with one button reaches them all."""

    is_play = False

    def __init__(self, pupil: Pupil, on_back: Callback) -> None:
        self._pupil, self._on_back = pupil, on_back
        self._tab: str = pupil.options.operations[-1].value
        self._cursor: str | Cell = self._tab

    def press(self, press: Press) -> None:
        is_new = press.stroke is Stroke.DOWN
        if press.control in DIRECTIONS and press.typed:
            self._move(STEPS_DOWN.get(press.control, 0), STEPS_RIGHT.get(press.control, 0))
        elif is_new and press.control is Control.BACK:
            self._on_back()
        elif is_new and press.control in (Control.FIRE, Control.PICK):
            following = _PAGES[(_PAGES.index(self._tab) + 1) % len(_PAGES)]
            self._take(BACK if self._cursor == BACK else following)

    def point(self, mouse: Pointing) -> Control | None:
        if mouse.selects and isinstance(mouse.target, Cell):
            self._cursor = mouse.target
        elif mouse.clicked and isinstance(mouse.target, str):
            self._take(mouse.target)
        return mouse.usual_control

    def page(self) -> RecordPage:
        return RecordPage(self._pupil, self._tab, self._cursor)

    def buttons(self) -> Sequence[Button]:
        return ()

    def thumbs(self) -> Thumbs:
        return Thumbs(
            Thumb("Next page", Control.FIRE),
            dict.fromkeys(DIRECTIONS, "Move"),
            advice="Tap a square to see its sum.",
        )

    def topic(self) -> Topic:
        return _ABOUT

    def guide(self) -> Guide:
        return (
            (DIRECTIONS, "choose a page or a fact"),
            ((Control.FIRE,), "the next page"),
            ((Control.BACK,), "go back"),
        )

    def _take(self, tab: str) -> None:
        if tab == BACK:
            self._on_back()
        else:
            self._tab = self._cursor = tab

    def _move(self, down: int, across: int) -> None:
        if isinstance(self._cursor, Cell):
            side, (row, column) = SIDES[Operation(self._tab)], self._cursor
            cell = Cell(min(row + down, side), (column + across - 1) % side + 1)
            self._cursor = cell if cell.row else self._tab
        elif across:
            self._cursor = TABS[(TABS.index(self._cursor) + across) % len(TABS)]
            self._tab = self._tab if self._cursor == BACK else self._cursor
        elif down > 0 and self._tab != GAMES:
            self._cursor = Cell(1, 1)
