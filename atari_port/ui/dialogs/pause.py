"""The menu that every stage has, and that pauses a game."""

from atari_port.ui.dialogs.help import HelpDialog
from atari_port.ui.dialogs.remap import RemapMenu
from atari_port.ui.dialogs.settings import SettingsMenu
from atari_port.ui.host import Entry, Host
from atari_port.ui.widgets.menu import Menu


class PauseMenu(Menu):
    def __init__(self, host: Host) -> None:
        stage = host.stage
        remap = Entry("Keys and buttons", lambda: host.open(RemapMenu(host)))
        entries = (
            Entry("Play on" if stage.is_play else "Close", host.close),
            Entry("Help", lambda: host.open(HelpDialog(host))),
            Entry("Settings", lambda: host.open(SettingsMenu(host))),
            *([] if host.mouse.is_finger else [remap]),
            *(entry for service in host.services for entry in service.entries()),
            *stage.entries(),
            *[Entry("Quit", host.quit)] * host.platform.can_quit,
        )
        super().__init__(host, "Paused" if stage.is_play and host.pauses else "Menu", entries)
