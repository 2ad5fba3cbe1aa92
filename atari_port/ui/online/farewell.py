"""The box that says why a room is lost."""

from dataclasses import replace

from atari_port.ui.host import Callback, Entry, Host
from atari_port.ui.widgets.menu import Menu
from atari_port.video import Box, literal


class Farewell(Menu):
    def __init__(self, host: Host, reason: str, on_done: Callback) -> None:
        super().__init__(host, "Not in the room", (Entry("Back to the title", on_done),))
        self._reason = reason

    def box(self) -> Box:
        return replace(super().box(), footer=literal(self._reason))
