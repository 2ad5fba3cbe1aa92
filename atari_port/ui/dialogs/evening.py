"""The box that shows the evening's table."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from atari_port.session.evening import Standing
from atari_port.ui.host import Callback, Entry, Host
from atari_port.ui.input.controls import Control
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.widgets.menu import Question
from atari_port.ui.widgets.notice import Notice
from atari_port.video import BOX_COLUMNS, Box, literal

TABLE = "The evening's table"
_POINTS = "A point for each rival you beat, and one more for each win."
_FIGURES = "{:>5}{:>5}{:>7}"
_NAME_LETTERS = BOX_COLUMNS - len("24 " + _FIGURES.format(0, 0, 0))


class EveningTable(Notice):
    """`rows` is asked on every frame, so the table follows a room's."""

    def __init__(
        self, host: Host, rows: Callable[[], Sequence[Standing]], clear: Callback | None = None
    ) -> None:
        choices = [Entry("Close", host.close)]
        if clear:

            def empty() -> None:
                host.close()
                clear()

            question = Question(host, "Empty the table?", empty)
            choices.append(Entry("Start afresh", lambda: host.open(question)))
        super().__init__(host, TABLE, (), choices)
        self._rows = rows

    def press(self, press: Press) -> None:
        if (press.control, press.stroke) == (Control.BACK, Stroke.DOWN):
            self._host.close()
        else:
            super().press(press)

    def box(self) -> Box:
        return replace(super().box(), lines=_lines(self._rows()), footer=_POINTS)


def _lines(rows: Sequence[Standing]) -> tuple[str, ...]:
    """Those who are level share a place, and the leaders are lit."""
    if not rows:
        return ("", "No game has been finished yet.", "")
    lines = ["\t" + _FIGURES.format("Games", "Wins", "Points")]
    for row in rows:
        place = 1 + sum((other.points, other.wins) > (row.points, row.wins) for other in rows)
        name = literal(row.name)[:_NAME_LETTERS].ljust(_NAME_LETTERS)
        line = f"{place:>2} {name}{_FIGURES.format(row.games, row.wins, row.points)}"
        lines.append(f"{{{line}}}" if place == 1 and row.points else line)
    return (*lines, "")
