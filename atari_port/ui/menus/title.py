"""The title screen's menu."""

from collections.abc import Iterator
from functools import partial

from atari_port.session import DEFAULT_MODE, mode_named
from atari_port.session.modes import MODES
from atari_port.ui.dialogs.settings import SettingsMenu
from atari_port.ui.files.intake import Intake
from atari_port.ui.files.menu import FilesMenu
from atari_port.ui.flow import Flow, Opener, Screens
from atari_port.ui.host import Entry, Host
from atari_port.ui.menus.replay_list import ReplayList
from atari_port.ui.online.doors import Doors
from atari_port.ui.stages.title import Group, TitleStage


class TitleMenu:
    def __init__(self, host: Host, flow: Flow, editors: Opener, intake: Intake) -> None:
        self._files = FilesMenu(host, flow, intake)
        self._host, self._flow, self._editors = host, flow, editors

    def show(self) -> None:
        self._host.show(TitleStage(self._host, self._first_page()))

    def _first_page(self) -> Iterator[Entry | Group]:
        """A mode's screens are loaded only once they are wanted, which keeps the start short."""
        yield from self._flow.way_to_continue()
        yield Entry("Quick game", self._start_quick, "Three rounds against easy computers")
        set_up = partial(self._set_up, DEFAULT_MODE)
        yield Entry("Play", set_up, "The Atari game, for two to six tanks")
        yield Group("Play online", self._online, "With friends, wherever they are")
        yield Group("Learn", self._learning, "A first lesson, a range and a demo")
        yield Group("Other games", self._other_modes, "New games on the same hills")
        yield Group("More", self._more, "Replays, editors, files and settings")

    def _online(self) -> Iterator[Entry]:
        platform, doors = self._host.platform, partial(Doors, self._host, self._flow)
        if platform.start_server or platform.home_server:
            yield Entry("Host", lambda: doors().offer_to_host(), "Open a room, and invite friends")
        yield Entry("Join", lambda: doors().offer_to_join(), "Come in by a friend's invite")

    def _learning(self) -> Iterator[Entry]:
        yield from self._enter(DEFAULT_MODE).practice_entries()
        yield Entry("Demo", self._start_demo, "Watch four computers fight")

    def _other_modes(self) -> Iterator[Entry]:
        for name in MODES:
            if name != DEFAULT_MODE:
                about = self._flow.screens_of(mode_named(name)).about
                yield Entry(name.capitalize(), partial(self._set_up, name), about)

    def _more(self) -> Iterator[Entry]:
        host, list_replays = self._host, self._list_replays
        yield Entry("Settings", lambda: host.open(SettingsMenu(host)), "Picture, sound, aids, keys")
        yield Entry("Replays", partial(list_replays, False), "Every game can be watched again")
        yield Entry("Unfinished games", partial(list_replays, True), "Pick up a game that was left")
        yield Entry("Editors", self._offer_editors, "Make your own maps and arsenals")
        yield Entry("Files", self._files.open, "Give and take files, and back up")
        if host.platform.can_quit:
            yield Entry("Quit", host.quit, "Every game is saved as it goes")

    def _enter(self, name: str) -> Screens:
        self._flow.mode = mode_named(name)
        return self._flow.screens_of(self._flow.mode)

    def _set_up(self, name: str) -> None:
        self._enter(name).set_up()

    def _start_quick(self) -> None:
        self._enter(DEFAULT_MODE).start_quickly()

    def _start_demo(self) -> None:
        self._flow.start(self._enter(DEFAULT_MODE).demo())

    def _offer_editors(self) -> None:
        self._editors(self._host, self._flow)

    def _list_replays(self, only_unfinished: bool) -> None:
        self._host.open(ReplayList(self._host, self._flow, only_unfinished=only_unfinished))
