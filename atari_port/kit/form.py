"""A screen of choices, such as those made before a game."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from atari_port.ui.controls import Control
from atari_port.ui.dialogs.menu import ListDialog
from atari_port.ui.host import Callback, Entry, Guide, Host, Stage, Topic
from atari_port.ui.mouse import Pointing
from atari_port.ui.presses import Press, Stroke
from atari_port.video import Overlay, Page

_STEPS = {Control.LEFT: -1, Control.RIGHT: 1}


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
        line = self.selected
        if press.typed and press.control in _STEPS and isinstance(line, Dial):
            line.turn(_STEPS[press.control])
        else:
            super().press(press)

    def _entries(self) -> Sequence[Entry]:
        return [line.entry() if isinstance(line, Dial) else line for line in self._lines()]


class FormStage(Stage):
    """A Form over a picture. Put the line that starts the game first, so that Return does."""

    def __init__(
        self, host: Host, title: str, lines: Lines, backdrop: Callable[[], Page], on_back: Callback
    ) -> None:
        self._form = Form(host, title, lambda: (*lines(), Entry("Back", on_back)))
        self._backdrop, self._on_back = backdrop, on_back

    def press(self, press: Press) -> None:
        if (press.control, press.stroke) == (Control.BACK, Stroke.DOWN):
            self._on_back()
        elif press.control is not Control.NEXT:  # which closes a dialog
            self._form.press(press)

    def point(self, mouse: Pointing) -> Control | None:
        return self._form.point(mouse) if mouse.area else super().point(mouse)

    def page(self) -> Page:
        return self._backdrop()

    def overlays(self) -> Sequence[Overlay]:
        return self._form.overlays()

    def topic(self) -> Topic | None:
        line = self._form.selected
        return Topic(line.label.partition("\t")[0], line.about) if line.about else None

    def guide(self) -> Guide:
        return (
            ((Control.UP, Control.DOWN), "choose a line"),
            ((Control.LEFT, Control.RIGHT), "change it"),
            ((Control.FIRE,), "take it"),
            ((Control.BACK,), "go back"),
        )
