"""Gives a control another key or button."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from atari_port.ui.host import Dialog, Entry, Host
from atari_port.ui.input.controls import (
    DEFAULT_BUTTONS,
    DEFAULT_KEYS,
    Bindings,
    Control,
    key_cap,
    label,
    labels,
    lost_on_keys,
    lost_on_pads,
    title,
)
from atari_port.ui.input.mouse import Pointing
from atari_port.ui.input.names import KEYS
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.widgets.menu import ListDialog, Question
from atari_port.video import Box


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
        return f"{title(control)} \t{' '.join(keys + buttons)}"

    def _restore(self) -> None:
        self._host.settings.keys = self._host.settings.buttons = {}


class KeyPrompt(Dialog):
    def __init__(self, host: Host, control: Control) -> None:
        self._host = host
        self._control = control
        self._refusal = ""

    def claims(self, press: Press) -> bool:
        return True

    def press(self, press: Press) -> None:
        if press.stroke is not Stroke.DOWN:
            return
        if (
            self._refusal
            or press.name == "escape"
            or (press.from_mouse and press.control is Control.BACK)
        ):
            self._host.close()
        elif press.from_pad or press.name in KEYS:
            self._ask_for(press)

    def point(self, mouse: Pointing) -> Control | None:
        return Control.BACK if mouse.clicked else super().point(mouse)

    def box(self) -> Box:
        if self._refusal:
            return Box((self._refusal,), title(self._control), "Press any key")
        return Box(("Press a key or a button.",), title(self._control), "{Esc} cancel")

    def _ask_for(self, press: Press) -> None:
        host, cap = self._host, key_cap(label(press.name))
        before = host.settings.all_buttons if press.from_pad else host.settings.all_keys
        after = {**before, press.name: self._control}
        old = before.get(press.name, Control.NOTHING)
        bind = partial(self._bind, after, press.from_pad)
        if old in (Control.NOTHING, self._control):
            bind()
        elif _locks_out(old, after, press.from_pad):
            kind = "button" if press.from_pad else "key"
            self._refusal = f'"{title(old)}" needs {cap}. Give it another {kind} first.'
        else:
            host.close()
            host.open(Question(host, f'Take {cap} from "{title(old)}"?', bind))

    def _bind(self, bindings: Bindings, on_pads: bool) -> None:
        if on_pads:
            self._host.settings.buttons = _changes(bindings, DEFAULT_BUTTONS)
        else:
            self._host.settings.keys = _changes(bindings, DEFAULT_KEYS)
        self._host.close()


def _locks_out(old: Control, after: Bindings, on_pads: bool) -> bool:
    """A player who has only a pad in hand also needs its way back to this menu."""
    if on_pads:
        return bool(lost_on_pads(after)) or (old is Control.PAUSE and old not in after.values())
    return bool(lost_on_keys(after))


def _changes(bindings: Bindings, defaults: Bindings) -> Bindings:
    return {name: control for name, control in bindings.items() if defaults.get(name) != control}
