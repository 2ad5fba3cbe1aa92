"""The pause menu, and the settings behind it."""

from collections.abc import Sequence
from functools import partial

from atari_port.ui.controls import Control
from atari_port.ui.dialogs.help import HelpDialog
from atari_port.ui.dialogs.menu import ListDialog, Menu
from atari_port.ui.dialogs.remap import RemapMenu
from atari_port.ui.host import Entry, Host
from atari_port.ui.presses import Press
from atari_port.ui.settings import spelling

_SETTINGS = (
    "view",
    "fullscreen",
    "whole_number_scaling",
    "palette",
    "colours",
    "reduced_flashing",
    "music",
    "effects",
    "volume",
)


class PauseMenu(Menu):
    def __init__(self, host: Host) -> None:
        entries = (
            Entry("Play on", host.close),
            Entry("Help", lambda: host.open(HelpDialog(host))),
            Entry("Settings", lambda: host.open(SettingsMenu(host))),
            Entry("Keys and buttons", lambda: host.open(RemapMenu(host))),
            *host.stage.entries(),
            *(entry for service in host.services for entry in service.entries()),
            Entry("Quit", host.quit),
        )
        super().__init__(host, "Paused", entries)


class SettingsMenu(ListDialog):
    def __init__(self, host: Host) -> None:
        super().__init__(host, "Settings")

    def press(self, press: Press) -> None:
        step = {Control.LEFT: -1, Control.RIGHT: 1}.get(press.control)
        if step and press.typed and self._cursor < len(_SETTINGS):
            self._host.settings.step(_SETTINGS[self._cursor], step)
        else:
            super().press(press)

    def _entries(self) -> Sequence[Entry]:
        step = self._host.settings.step
        lines = (Entry(self._label(name), partial(step, name, 1)) for name in _SETTINGS)
        return (*lines, Entry("Back", self._host.close))

    def _label(self, name: str) -> str:
        settings = self._host.settings
        value = spelling(settings.shown_view if name == "view" else getattr(settings, name))
        if isinstance(value, bool):
            value = "on" if value else "off"
        return f"{name.replace('_', ' ').capitalize()}\t{value!s:>8}"
