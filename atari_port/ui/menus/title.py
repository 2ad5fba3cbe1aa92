"""The title screen's menu."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from atari_port.errors import ScorchError
from atari_port.replay.saves import last_game
from atari_port.session import Mode, mode_named
from atari_port.session.modes import MODES
from atari_port.ui.dialogs.settings import SettingsMenu
from atari_port.ui.files.intake import Intake
from atari_port.ui.files.menu import FilesMenu
from atari_port.ui.flow import Flow, Opener
from atari_port.ui.host import Callback, Entry, Host
from atari_port.ui.menus.replay_list import ReplayList
from atari_port.ui.online.doors import Doors
from atari_port.ui.stages.title import TitleStage


class TitleMenu:
    def __init__(self, host: Host, flow: Flow, editors: Opener, intake: Intake) -> None:
        self._files = FilesMenu(host, flow, intake)
        self._host, self._flow, self._editors = host, flow, editors

    def show(self) -> None:
        last = self._last_game()
        entries = self._entries(last)
        self._host.show(TitleStage(self._host, entries, entries.index(last) if last else 0))

    def _entries(self, last: Entry | None) -> list[Entry]:
        host, flow = self._host, self._flow
        play, *others = (entry for name in MODES for entry in self._mode_entries(mode_named(name)))
        unfinished = "Unfinished games" if last else "Continue"
        hosting = Entry(
            "Host", lambda: Doors(host, flow).offer_to_host(), "Play online, in a room of yours"
        )
        return [
            play,
            *([last] if last else []),
            Entry(unfinished, partial(self._list_replays, True), "Pick up any game that was left"),
            *others,
            *[hosting] * bool(host.platform.start_server or host.platform.home_server),
            Entry(
                "Join",
                lambda: Doors(host, flow).offer_to_join(),
                "Play online, by a friend's invite",
            ),
            Entry("Editors", self._offer_editors, "Make your own maps and arsenals"),
            Entry("Replays", partial(self._list_replays, False), "Every game can be watched again"),
            Entry("Files", self._files.open, "Give and take files, and back up"),
            Entry("Demo", self._start_demo, "Watch four computers fight"),
            Entry("Settings", lambda: host.open(SettingsMenu(host)), "Picture, sound, aids, keys"),
            *[Entry("Quit", host.quit, "Every game is saved as it goes")] * host.platform.can_quit,
        ]

    def _mode_entries(self, mode: Mode[Any, Any]) -> Iterator[Entry]:
        def enter(choose: Callback) -> None:
            self._flow.mode = mode
            choose()

        for entry in self._flow.screens_of(mode).title_entries(mode.name):
            yield entry._replace(choose=partial(enter, entry.choose))

    def _start_demo(self) -> None:
        flow = self._flow
        flow.mode = mode_named()
        flow.start(flow.screens_of(flow.mode).demo())

    def _offer_editors(self) -> None:
        self._editors(self._host, self._flow)

    def _list_replays(self, only_unfinished: bool) -> None:
        self._host.open(ReplayList(self._host, self._flow, only_unfinished=only_unfinished))

    def _last_game(self) -> Entry | None:
        try:
            save = last_game(self._host.content)
        except ScorchError as error:
            self._host.warn(str(error))
            return None
        if save is None:
            return None
        progress = self._flow.screens_of(save.session.mode).progress(save.session.game)
        return Entry("Continue", partial(self._flow.resume, save.id), f"Your last game: {progress}")
