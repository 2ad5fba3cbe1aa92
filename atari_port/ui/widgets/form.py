"""A list whose lines may be dials."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from atari_port.ui.host import Entry, Host
from atari_port.ui.input.controls import STEPS_RIGHT
from atari_port.ui.input.presses import Press
from atari_port.ui.widgets.menu import ListDialog


class Dial(NamedTuple):
    """A line whose value goes round."""

    label: str
    values: Mapping[Any, str]  # each with its label
    value: Any
    set: Callable[[Any], None]
    about: str = ""  # at most 38 letters

    def turn(self, step: int) -> None:
        values = list(self.values)
        index = values.index(self.value) + step if self.value in values else 0
        self.set(values[index % len(values)])

    def entry(self) -> Entry:
        width = max(map(len, self.values.values()))
        shown = self.values.get(self.value, "").center(width)
        return Entry(f"{self.label} \t← {shown} →", partial(self.turn, 1), self.about)


Lines = Callable[[], Sequence[Entry | Dial]]  # asked for again after every change


class Form(ListDialog):
    def __init__(self, host: Host, title: str, lines: Lines) -> None:
        super().__init__(host, title)
        self._lines = lines

    @property
    def selected(self) -> Entry | Dial:
        lines = self._lines()
        return lines[min(self._cursor, len(lines) - 1)]

    def press(self, press: Press) -> None:
        self._cursor = min(self._cursor, len(self._lines()) - 1)  # lines may have gone
        line = self.selected
        if press.typed and press.control in STEPS_RIGHT and isinstance(line, Dial):
            line.turn(STEPS_RIGHT[press.control])
        else:
            super().press(press)

    def _entries(self) -> Sequence[Entry]:
        return [line.entry() if isinstance(line, Dial) else line for line in self._lines()]
