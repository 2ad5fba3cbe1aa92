"""Which stage follows which, outside a mode's own."""

import pkgutil
from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Any, TypeAlias, cast

from atari_port.errors import ScorchError
from atari_port.replay.film import Film
from atari_port.replay.saves import Save, last_game
from atari_port.replay.unsaved import Unsaved
from atari_port.session import Mode, Session, mode_named
from atari_port.session.modes import MODES, class_of_part
from atari_port.ui.dialogs.settings import AidsOffer, SettingsMenu
from atari_port.ui.host import Callback, Dialog, Entry, Host
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.screens import Screens
from atari_port.ui.services.exports import Exports
from atari_port.ui.stages.replay import ReplayStage
from atari_port.ui.stages.replay_list import ReplayList
from atari_port.ui.stages.title import TitleStage

if TYPE_CHECKING:
    from atari_port.net.stay import Stay
    from atari_port.ui.online.doors import Doors
    from atari_port.ui.online.room import Room

# None is the title screen, and a function shows a screen of its own.
Opening: TypeAlias = "Save | Film | Stay | Callable[[Host, Flow], None] | None"

_EDITORS = "atari_port.editors.start:offer_editors"  # loaded when it is needed, like a mode


class Flow:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._mode = mode_named()
        self._own_content = host.content  # a replay or a saved game may bring the other pack
        self.live: LiveGame[Any] | None = None
        self.playing = False  # whether `live` is still on the screen
        self.room: Room | None = None  # while playing online
        self.way_back: Callback | None = None  # to an editor, during its trial battle
        self.exports = Exports(host)

    def open(self, opening: Opening) -> None:
        if opening is None:
            self.show_title()
            if not self._host.settings.aids_offered:
                self._host.open(AidsOffer(self._host))
        elif isinstance(opening, Film):
            self.watch(opening)
        elif isinstance(opening, Save):
            self.play(opening)
        elif callable(opening):
            opening(self._host, self)
        else:
            from atari_port.ui.online.room import Room

            Room(self._host, self, opening)

    def show_title(self) -> None:
        if self.room:
            self.room.leave()
            return
        self.end_game()
        if way_back := self.way_back:
            self.way_back = self.live = None
            way_back()
            return
        host = self._host
        last = self._last_game()
        entries = self._title_entries(last)
        host.show(TitleStage(host, entries, entries.index(last) if last else 0))

    def start(self, setup: Any) -> None:
        """Begin a game of the mode that has been set up."""
        self.play(Save(Session(self._mode, setup, self._host.content)))

    def play(self, save: Save) -> None:
        if self.room:  # where a rematch is made in the lobby
            self.room.step_out()
        else:
            self.show_game(LiveGame(self._host, Unsaved(save.session) if self.way_back else save))

    def show_game(self, live: LiveGame[Any]) -> None:
        self._end_services()
        self._mode, self._host.content = live.session.mode, live.session.content
        self.live, self.playing = live, True
        screens = self._screens(self._mode)
        live.ports = screens.ports
        screens.play(live)
        self._remark_on(self._mode, live.session.setup)

    def watch(self, film: Film, chosen_in: Dialog | None = None) -> None:
        def leave() -> None:
            self.show_title()
            if chosen_in:
                host.open(chosen_in)

        self._end_services()
        host = self._host
        host.content = film.content
        host.show(ReplayStage(host, film, lambda session: self.play(Save(session)), leave))
        self._remark_on(film.replay.mode, film.replay.setup)

    def leave(self) -> None:
        """Go on to setting up the next game. One that is not over can be continued later."""
        if self.room:
            self.room.step_out()
        elif self.way_back:
            self.show_title()
        else:
            self.end_game()
            self._screens(self._mode).set_up()

    def end_game(self) -> None:
        self.save()
        self._end_services()
        self._host.content = self._own_content

    def shut_down(self) -> None:
        self.save()
        if self.room:
            self.room.close()

    def save(self) -> None:
        if self.live:
            self.live.save()

    def _remark_on(self, mode: Mode[Any, Any], setup: Any) -> None:
        if remark := mode.remark(setup):
            self._host.tell(f"This is {remark}")

    def _end_services(self) -> None:
        self.playing = False
        self._host.services[:] = (each for each in self._host.services if not each.ends_with_game)

    def _screens(self, mode: Mode[Any, Any]) -> Screens:
        return cast(Screens, class_of_part(mode.name, "Screens")(self._host, self))

    def _title_entries(self, last: Entry | None) -> list[Entry]:
        host = self._host
        play, *others = (entry for name in MODES for entry in self._mode_entries(mode_named(name)))
        unfinished = "Unfinished games" if last else "Continue"
        return [
            play,
            *([last] if last else []),
            Entry(unfinished, self._list_unfinished, "Pick up any game that was left"),
            *others,
            Entry("Host", lambda: self._doors().offer_to_host(), "Play online, in a room of yours"),
            Entry(
                "Join", lambda: self._doors().offer_to_join(), "Play online, by a friend's invite"
            ),
            Entry("Editors", self._offer_editors, "Make your own maps and arsenals"),
            Entry("Replays", self._list_replays, "Every game can be watched again"),
            Entry("Demo", self._start_demo, "Watch four computers fight"),
            Entry("Settings", lambda: host.open(SettingsMenu(host)), "Picture, sound, aids, keys"),
            Entry("Quit", host.quit, "Every game is saved as it goes"),
        ]

    def _doors(self) -> "Doors":
        from atari_port.ui.online.doors import Doors  # the network is slow to load

        return Doors(self._host, self)

    def _mode_entries(self, mode: Mode[Any, Any]) -> Iterator[Entry]:
        def enter(choose: Callback) -> None:
            self._mode = mode
            choose()

        for entry in self._screens(mode).title_entries(mode.name):
            yield entry._replace(choose=partial(enter, entry.choose))

    def _start_demo(self) -> None:
        self._mode = mode_named()
        self.start(self._screens(self._mode).demo())

    def _offer_editors(self) -> None:
        pkgutil.resolve_name(_EDITORS)(self._host, self)

    def _list_replays(self) -> None:
        self._host.open(ReplayList(self._host, self))

    def _list_unfinished(self) -> None:
        self._host.open(ReplayList(self._host, self, only_unfinished=True))

    def resume(self, replay_id: str) -> None:
        """The file is read only now, as another window may have played on since it was offered."""
        try:
            self.play(Save.resuming(replay_id, self._own_content))
        except ScorchError as error:
            self._host.warn(str(error))

    def _last_game(self) -> Entry | None:
        try:
            save = last_game(self._host.content)
        except ScorchError as error:
            self._host.warn(str(error))
            return None
        if save is None:
            return None
        progress = self._screens(save.session.mode).progress(save.session.game)
        return Entry("Continue", partial(self.resume, save.id), f"Your last game: {progress}")
