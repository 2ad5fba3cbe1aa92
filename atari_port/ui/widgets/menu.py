"""Lists to choose from, and questions."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from itertools import chain, repeat

from atari_port.ui.host import Callback, Dialog, Entry, Host
from atari_port.ui.input.controls import ESSENTIAL_ON_KEYS, STEPS_DOWN, Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.thumbs import Thumbs, lines_of, sideways
from atari_port.video import BOX_COLUMNS, BOX_ROWS, Box, BoxPart, Row

_PAGE = BOX_ROWS // 2
_PAGES = {BoxPart.MORE_ABOVE: -_PAGE, BoxPart.MORE_BELOW: _PAGE}


class ListDialog(Dialog):
    """Lines with a cursor. A one-button stick can work it: it closes by its last line too."""

    def __init__(self, host: Host, title: str) -> None:
        self._host = host
        self._title = title
        self._cursor = 0
        self._offset = 0

    @abstractmethod
    def _entries(self) -> Sequence[Entry]: ...

    def press(self, press: Press) -> None:
        entries = self._entries()
        match press.control, press.stroke:
            case Control.UP | Control.DOWN, _ if press.typed:
                step = 1 if press.control is Control.DOWN else -1
                self._move_to((self._cursor + step) % len(entries))
            case Control.FIRE | Control.PICK, Stroke.DOWN:
                entries[self._cursor].choose()
            case Control.BACK | Control.NEXT, Stroke.DOWN:
                self._host.close()

    def point(self, mouse: Pointing) -> Control | None:
        target = mouse.target
        if mouse.selects and isinstance(target, Row):
            self._move_to(target.number)
            return Control.FIRE if mouse.clicked else None
        if mouse.clicked and isinstance(target, BoxPart):
            self._scroll(_PAGES.get(target, 0))
        elif mouse.usual_control in STEPS_DOWN:
            self._scroll(STEPS_DOWN[mouse.usual_control])
        else:
            return super().point(mouse)
        return None

    def box(self) -> Box:
        entries = self._entries()
        lines = tuple(entry.label for entry in entries)
        footer, longest = "", max((len(entry.about) for entry in entries), default=0)
        if longest:  # of one size, so that the box stands still
            footer = entries[min(self._cursor, len(entries) - 1)].about.center(BOX_COLUMNS)
        rows = 2 if longest > BOX_COLUMNS else 0
        return Box(lines, self._title, footer, self._cursor, self._offset, footer_rows=rows)

    def thumbs(self) -> Thumbs:
        box, abouts = self.box(), [entry.about for entry in self._entries()]
        lines = [
            line._replace(turn=partial(self._turn, row)) if line.label.endswith("→") else line
            for row, line in enumerate(
                lines_of(zip(box.lines, chain(abouts, repeat("")), strict=False), box.cursor)
            )
        ]
        return Thumbs(lines=lines, note=box.title)

    def _turn(self, row: int, step: int) -> Control:
        self._move_to(row)
        return sideways(step)

    def _scroll(self, step: int) -> None:
        self._offset += step
        self._move_to(min(max(self._cursor + step, 0), len(self._entries()) - 1))

    def _move_to(self, row: int) -> None:
        self._cursor = row
        self._offset = self.box().first


class Menu(ListDialog):
    def __init__(self, host: Host, title: str, entries: Sequence[Entry]) -> None:
        super().__init__(host, title)
        self._fixed_entries = entries

    def _entries(self) -> Sequence[Entry]:
        return self._fixed_entries


class Question(Menu):
    """Like the original's are-you-sure box it takes Y, and a stick can answer it too."""

    def __init__(self, host: Host, question: str, on_yes: Callback) -> None:
        super().__init__(host, question, (Entry("No", host.close), Entry("Yes", on_yes)))
        self._on_yes = on_yes

    def press(self, press: Press) -> None:
        is_no = press.name == "n" and press.control not in ESSENTIAL_ON_KEYS
        if press.stroke is Stroke.DOWN and press.control is Control.YES:
            self._on_yes()
        elif press.stroke is Stroke.DOWN and is_no:
            self._host.close()
        else:
            super().press(press)
