"""The settings and the aids."""

from collections.abc import Mapping, Sequence
from functools import partial

from atari_port.ui.dialogs.remap import RemapMenu
from atari_port.ui.host import Entry, Host
from atari_port.ui.input.controls import STEPS_RIGHT, Control
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.presses import Press
from atari_port.ui.settings.values import AIDS, spelling
from atari_port.ui.widgets.menu import ListDialog
from atari_port.video import Row
from atari_port.video.font import LINE_LETTERS

# By a setting's name: its label, and what it does.
_SETTINGS = {
    "view": ("View", "The Atari's own picture, or 160x192"),
    "square_pixels": ("Square pixels", "160x192 as a tall strip, not wide"),
    "fullscreen": ("Fullscreen", "Fill the whole screen"),
    "whole_number_scaling": ("Whole number scaling", "Pixels of one size, with a margin"),
    "palette": ("Palette", "A European or an American Atari's"),
    "colours": ("Colours", "Of the hills; plain has no scenery"),
    "reduced_flashing": ("Reduced flashing", "Calms what flickers or flashes"),
    "music": ("Music", "The tunes"),
    "effects": ("Effects", "Shots, blasts and clicks"),
    "volume": ("Volume", "Of the music and the effects"),
}
_AIDS = {
    "aid_path": ("Last shot", "Its path, and where it landed"),
    "aid_energy": ("Energy", "How much every tank has left"),
    "aid_damage": ("Damage", "Figures for what a shot took"),
    "aid_next": ("Who is next", "Their name, in the upper right corner"),
    "aid_outline": ("Outlines", "Keep barrels and shields visible"),
    "aid_high_shell": ("High shells", "A mark for a shell above the screen"),
    "aid_fast_play": ("Fast play", "Once only computers are left"),
    "aid_shop": ("Shop notes", "What the selected item does"),
}
_RAISING_LETTERS = 4  # at the end of the volume's line; a click before them lowers it


class _Switches(ListDialog):
    """A list that has lines for settings, which left and right go through."""

    def __init__(self, host: Host, title: str, lines: Mapping[str, tuple[str, str]]) -> None:
        super().__init__(host, title)
        self._lines = lines

    def press(self, press: Press) -> None:
        if press.control in STEPS_RIGHT and press.typed:
            if name := self._name(self._cursor):
                self._step(name, STEPS_RIGHT[press.control])
        else:
            super().press(press)

    def point(self, mouse: Pointing) -> Control | None:
        control = super().point(mouse)
        if mouse.area and isinstance(mouse.target, Row) and control:
            raising = _RAISING_LETTERS * (mouse.view.width // LINE_LETTERS)
            end = mouse.area.rect.left + mouse.area.rect.width
            if mouse.clicked and self._name(self._cursor) == "volume":
                return Control.RIGHT if mouse.place.x >= end - raising else Control.LEFT
        return control

    def _entries(self) -> Sequence[Entry]:
        lines = (
            Entry(f"{label}\t{self._value(name)}", partial(self._step, name, 1), about)
            for name, (label, about) in self._lines.items()
        )
        return (*lines, *self._others(), Entry("Back", self._host.close))

    def _others(self) -> Sequence[Entry]:
        return ()

    def _name(self, row: int) -> str | None:
        return list(self._lines)[row] if row < len(self._lines) else None

    def _step(self, name: str, step: int) -> None:
        settings = self._host.settings
        if name == "aids":
            settings.switch_aids(not all(getattr(settings.shown, aid) for aid in AIDS))
        else:
            settings.step(name, step)

    def _value(self, name: str) -> str:
        settings = self._host.settings.shown
        if name == "aids":
            states = {getattr(settings, aid) for aid in AIDS}
            value = "some" if len(states) > 1 else states.pop()
        else:
            value = spelling(settings.shown_view if name == "view" else getattr(settings, name))
        if isinstance(value, bool):
            return "on" if value else "off"
        return f"← {value:2} →" if name == "volume" else str(value)


_ALL_AIDS = {"aids": ("All aids", "They help you, and change no rule")}


class SettingsMenu(_Switches):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "Settings", _SETTINGS | _ALL_AIDS)

    def _others(self) -> Sequence[Entry]:
        host = self._host
        aids, keys = _Switches(host, "Aids", _ALL_AIDS | _AIDS), RemapMenu(host)
        return (
            Entry("Each aid...", partial(host.open, aids), "Switch them one by one"),
            Entry("Keys and buttons...", partial(host.open, keys), "Change the controls"),
        )
