"""The one kind of screen that the campaign has besides its battles: a picture over a list."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from atari_port.audio import Effect
from atari_port.errors import ScorchError
from atari_port.modes.campaign.screens.ledger_page import ROWS, LedgerPage, Line, Sheet, Tab
from atari_port.ui.host import Callback, Dialog, Guide, Host, Stage, Topic
from atari_port.ui.input.controls import STEPS_DOWN, Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.thumbs import Thumb, Thumbs, lines_of, sideways
from atari_port.video import Overlay, Page, Row

_ACROSS = {Control.LEFT: -1, Control.RIGHT: 1, Control.NEXT: 1, Control.PREVIOUS: -1}


class LedgerTab(NamedTuple):
    """One of a ledger's tabs. Its sheet is asked for again after every change."""

    name: str
    sheet: Callable[[], Sheet]


class Ledger(Dialog):
    """Its last line goes back, for a stick. A ScorchError from a line is shown under the list."""

    def __init__(
        self, host: Host, tabs: Sequence[LedgerTab], on_back: Callback, tab: int = 0
    ) -> None:
        self._host, self._tabs, self._on_back = host, tabs, on_back
        self._tab, self._cursor, self._first = tab, 0, 0
        self._sheet: Sheet | None = None
        self._problem = ""

    @property
    def sheet(self) -> Sheet:
        if not self._sheet:
            sheet = self._tabs[self._tab].sheet()
            self._sheet = sheet._replace(lines=(*sheet.lines, Line("Back", self._on_back)))
            self._move_to(min(self._cursor, len(sheet.lines)))
        return self._sheet

    @property
    def selected(self) -> Line:
        return self.sheet.lines[self._cursor]

    def refresh(self) -> None:
        self._sheet = None

    def press(self, press: Press) -> None:
        if not press.typed:
            return
        self._problem = ""
        if press.control in STEPS_DOWN:
            self._move_to((self._cursor + STEPS_DOWN[press.control]) % len(self.sheet.lines))
        elif press.control in _ACROSS and len(self._tabs) > 1:
            self._turn_to((self._tab + _ACROSS[press.control]) % len(self._tabs))
        elif press.stroke is Stroke.DOWN and press.control is Control.BACK:
            self._on_back()
        elif press.stroke is Stroke.DOWN and press.control in (Control.FIRE, Control.PICK):
            self._choose()

    def point(self, mouse: Pointing) -> Control | None:
        if mouse.selects and isinstance(mouse.target, Row):
            if mouse.target.number != self._cursor:
                self._cursor, self._problem = mouse.target.number, ""
                if self._host.mouse.is_finger and self.selected.picture:  # to be seen first
                    return None
            return Control.FIRE if mouse.clicked else None
        if mouse.clicked and isinstance(mouse.target, Tab):
            self._turn_to(mouse.target.number)
        return mouse.usual_control

    def page(self) -> LedgerPage:
        tabs = tuple(one.name for one in self._tabs)
        return LedgerPage(self.sheet, tabs, self._tab, self._cursor, self._first, self._problem)

    def overlays(self) -> Sequence[Overlay]:
        return (self.page(),)

    def thumbs(self) -> Thumbs:
        lines = lines_of(((line.label, line.about) for line in self.sheet.lines), self._cursor)
        if self.selected.picture and self.selected.choose:
            about = f"{self.selected.about}\nTap again to take it."
            lines[self._cursor] = lines[self._cursor]._replace(about=about)
        if len(self._tabs) > 1:
            name = f"{self._tabs[self._tab].name}\t{self._tab + 1} of {len(self._tabs)}"
            lines.insert(0, Thumb(name, Control.RIGHT, turn=sideways))
        note = self.sheet.text or self.sheet.title.replace("\t", ": ")
        return Thumbs(lines=lines, note=self._problem or note)

    def _choose(self) -> None:
        choose = self.selected.choose
        try:
            if choose:
                self._host.sound.effect(Effect.KEY_CLICK)
                choose()
        except ScorchError as error:
            self._problem = self._host.worded(str(error))
            self._host.sound.effect(Effect.BUMP)
        self.refresh()

    def _turn_to(self, tab: int) -> None:
        self._tab, self._cursor = tab, 0
        self.refresh()

    def _move_to(self, row: int) -> None:
        last = max(len(self.sheet.lines) - ROWS, 0)
        self._cursor = row
        self._first = min(max(self._first, row - ROWS + 2), max(row - 1, 0), last)


class LedgerStage(Stage):
    """Ledgers, one on top of another."""

    is_play = False

    def __init__(self, host: Host, on_leave: Callback) -> None:
        self.host = host
        self._on_leave = on_leave
        self._ledgers: list[Ledger] = []

    @property
    def ledger(self) -> Ledger:
        return self._ledgers[-1]

    def open(self, *tabs: LedgerTab | Callable[[], Sheet]) -> None:
        named = [one if isinstance(one, LedgerTab) else LedgerTab("", one) for one in tabs]
        self.push(Ledger(self.host, named, self.back))

    def push(self, ledger: Ledger) -> None:
        self._ledgers.append(ledger)

    def back(self) -> None:
        if len(self._ledgers) == 1:
            self._on_leave()
        else:
            self._ledgers.pop()
            self.ledger.refresh()

    def press(self, press: Press) -> None:
        self.ledger.press(press)

    def point(self, mouse: Pointing) -> Control | None:
        return self.ledger.point(mouse)

    def page(self) -> Page:
        return self.ledger.page()

    def thumbs(self) -> Thumbs:
        return self.ledger.thumbs()

    def topic(self) -> Topic | None:
        line = self.ledger.selected
        return Topic.of_line(line.label, line.about)

    def guide(self) -> Guide:
        return (
            ((Control.UP, Control.DOWN), "choose a line"),
            ((Control.LEFT, Control.RIGHT), "turn to another tab"),
            ((Control.FIRE,), "take the line"),
            ((Control.BACK,), "go back"),
        )
