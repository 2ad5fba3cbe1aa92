"""Gives a control another key or button."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from atari_port.ui.controls import DEFAULT_BUTTONS, DEFAULT_KEYS, Bindings, Control, labels
from atari_port.ui.dialogs.menu import ListDialog
from atari_port.ui.host import Dialog, Entry, Host
from atari_port.ui.presses import Press, Stroke
from atari_port.video import Box

# Without these, this menu could not be reached and worked again.
_ESSENTIAL = (Control.UP, Control.DOWN, Control.FIRE, Control.BACK, Control.PAUSE)
_NAMES = {
    Control.FIRE: "Fire, go on",
    Control.PICK: "Fire, buy",
    Control.NEXT: "Next weapon",
    Control.PREVIOUS: "Previous weapon",
    Control.INVERSE: "INVERSE",
    Control.OPTION: "OPTION",
    Control.START: "START, speed up",
    Control.BACK: "Leave",
    Control.DEBUG: "Visual debug",
}


def _name(control: Control) -> str:
    return _NAMES.get(control, control.value.replace("_", " ").capitalize())


class RemapMenu(ListDialog):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "Keys and buttons")

    def box(self) -> Box:
        return replace(super().box(), footer="Pad buttons look like {this}")

    def _entries(self) -> Sequence[Entry]:
        host = self._host
        controls = (control for control in Control if control is not Control.NOTHING)
        return (
            *(Entry(self._line(c), partial(host.open, KeyPrompt(host, c))) for c in controls),
            Entry("Restore the defaults", self._restore),
            Entry("Back", host.close),
        )

    def _line(self, control: Control) -> str:
        settings = self._host.settings
        keys = labels(control, settings.all_keys)[:2]
        buttons = [f"{{{label}}}" for label in labels(control, settings.all_buttons)[:1]]
        return f"{_name(control)} \t{' '.join(keys + buttons)}"

    def _restore(self) -> None:
        self._host.settings.keys = self._host.settings.buttons = {}


class KeyPrompt(Dialog):
    def __init__(self, host: Host, control: Control) -> None:
        self._host = host
        self._control = control
        self._remark: tuple[str, ...] = ()

    def claims(self, press: Press) -> bool:
        return True

    def press(self, press: Press) -> None:
        if press.stroke is not Stroke.DOWN:
            return
        settings = self._host.settings
        bindings = settings.all_buttons if press.from_pad else settings.all_keys
        old = bindings.get(press.name)
        if press.name == "escape" or old is self._control:
            pass
        elif old in _ESSENTIAL and not press.from_pad and len(labels(old, bindings)) == 1:
            self._remark = (f'That is the only key for "{_name(old)}".',)
            return
        elif press.from_pad:
            settings.buttons = self._bind(settings.buttons, DEFAULT_BUTTONS, press.name)
        else:
            settings.keys = self._bind(settings.keys, DEFAULT_KEYS, press.name)
        self._host.close()

    def box(self) -> Box:
        lines = ("Press a key or a button.", *self._remark)
        return Box(lines, _name(self._control), "{Esc} cancel")

    def _bind(self, changes: Bindings, defaults: Bindings, name: str) -> Bindings:
        changes = {**changes, name: self._control}
        return {key: control for key, control in changes.items() if defaults.get(key) != control}
