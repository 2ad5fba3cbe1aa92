"""A cursor among entries that a page lays out by itself."""

from collections.abc import Sequence

from atari_port.ui.host import Entry
from atari_port.ui.input.controls import Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.thumbs import Thumbs, lines_of
from atari_port.video import Row


class Chooser:
    """The entries run down columns of `rows`, and the page marks each as a Row."""

    def __init__(self, entries: Sequence[Entry], rows: int, cursor: int = 0) -> None:
        self._entries = entries
        self._rows = rows
        self.cursor = cursor

    @property
    def labels(self) -> tuple[str, ...]:
        return tuple(entry.label for entry in self._entries)

    @property
    def selected(self) -> Entry:
        return self._entries[self.cursor]

    def press(self, press: Press) -> None:
        count = len(self._entries)
        match press.control:
            case Control.UP | Control.DOWN if press.typed:
                self.cursor = (self.cursor + (1 if press.control is Control.DOWN else -1)) % count
            case Control.LEFT if press.typed and self.cursor >= self._rows:
                self.cursor -= self._rows
            case Control.RIGHT if press.typed and self._column(self.cursor) < self._column(
                count - 1
            ):
                self.cursor = min(self.cursor + self._rows, count - 1)
            case Control.FIRE | Control.PICK if press.stroke is Stroke.DOWN:
                self.selected.choose()

    def point(self, mouse: Pointing) -> Control | None:
        if mouse.selects and isinstance(mouse.target, Row):
            self.cursor = mouse.target.number
            return Control.FIRE if mouse.clicked else None
        return mouse.usual_control

    def thumbs(self) -> Thumbs:
        return Thumbs(
            lines=lines_of(((one.label, one.about) for one in self._entries), self.cursor)
        )

    def _column(self, number: int) -> int:
        return number // self._rows


def in_other_row(cursor: int, in_first: int, in_all: int) -> int:
    """Where up or down leads, among buttons in one row or two."""
    if in_first == in_all:
        return cursor
    return in_first if cursor < in_first else 0
