"""A text with a row of choices under it, such as a briefing or a game's result."""

from collections.abc import Sequence

from atari_port.ui.host import FRAME_RATE, Dialog, Entry, Host
from atari_port.ui.input.controls import Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.thumbs import Thumb, Thumbs, along, keys_of
from atari_port.ui.widgets.chooser import in_other_row
from atari_port.video import Box, Button, last_offset

_DEAF_FRAMES = FRAME_RATE // 2  # so that a key meant for the game does not answer it


class Notice(Dialog):
    """Going back takes the last of the choices. Each must close the box or show another stage.

    The `asides` stand in a second row, and open a box over this one.
    """

    def __init__(
        self,
        host: Host,
        title: str,
        lines: Sequence[str],
        choices: Sequence[Entry] = (),
        asides: Sequence[Entry] = (),
    ) -> None:
        self._host = host
        self._title, self._lines = title, tuple(lines)
        self._ways_on = choices or (Entry("Go on", host.close),)
        self._choices = (*self._ways_on, *asides)
        self._chosen = self._offset = self._age = 0

    def tick(self) -> None:
        self._age += 1

    def press(self, press: Press) -> None:
        match press.control, press.stroke:
            case Control.LEFT | Control.RIGHT, _ if press.typed:
                step = 1 if press.control is Control.RIGHT else -1
                self._chosen = (self._chosen + step) % len(self._choices)
            case Control.UP | Control.DOWN, _ if press.typed and not last_offset(self.box()):
                self._chosen = in_other_row(self._chosen, len(self._ways_on), len(self._choices))
            case Control.UP | Control.DOWN, _ if press.typed:
                step = 1 if press.control is Control.DOWN else -1
                self._offset = min(max(self._offset + step, 0), last_offset(self.box()))
            case Control.FIRE | Control.PICK, Stroke.DOWN if self._age >= _DEAF_FRAMES:
                self._choices[self._chosen].choose()
            case Control.BACK, Stroke.DOWN:
                self._ways_on[-1].choose()

    def point(self, mouse: Pointing) -> Control | None:
        if mouse.selects and mouse.target in self._choices:
            self._chosen = self._choices.index(mouse.target)
            return Control.FIRE if mouse.clicked else None
        return mouse.usual_control

    def thumbs(self) -> Thumbs:
        first, *others = (Thumb(one.label, one) for one in self._choices)
        return Thumbs(first, along("Scroll") if last_offset(self.box()) else {}, keys_of(others))

    def box(self) -> Box:
        if self._host.mouse.is_finger:
            return Box(self._lines, self._title, offset=self._offset)
        choices = enumerate(self._choices)
        buttons = tuple(Button(one.label, one, place == self._chosen) for place, one in choices)
        rows = buttons[: len(self._ways_on)], buttons[len(self._ways_on) :]
        return Box(self._lines, self._title, offset=self._offset, buttons=tuple(filter(None, rows)))
