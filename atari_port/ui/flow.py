"""Which stage follows which, outside a mode's own."""

from functools import partial
from typing import Any, TypeAlias

from atari_port.errors import ScorchError
from atari_port.replay.film import Film
from atari_port.replay.saves import Save, last_game
from atari_port.session import Mode, Session, mode_named
from atari_port.ui.dialogs.menu import Menu
from atari_port.ui.dialogs.replays import ReplayList
from atari_port.ui.exports import Exports
from atari_port.ui.host import Entry, Host
from atari_port.ui.live_game import LiveGame
from atari_port.ui.screens import Screens
from atari_port.ui.stages.replay import ReplayStage
from atari_port.ui.stages.title import TitleStage

Opening: TypeAlias = Save | Film | None  # None is the title screen


class Flow:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._mode = mode_named()
        self._own_content = host.content  # a replay or a saved game may bring the other pack
        self.live: LiveGame[Any] | None = None
        self.playing = False  # whether `live` is still on the screen
        self.exports = Exports(host)
        self.between_games = (
            Entry("Watch a demo", lambda: self.start(self._screens(self._mode).demo())),
            Entry("Unfinished games", self._list_unfinished),
            Entry("Replays", self._list_replays),
        )

    def open(self, opening: Opening) -> None:
        if opening is None:
            self.show_title()
        elif isinstance(opening, Film):
            self.watch(opening)
        else:
            self.play(opening)

    def show_title(self) -> None:
        self._end_services()
        self._host.show(TitleStage(self._host, self.between_games, on_done=self.leave))
        self._offer_to_continue()

    def start(self, setup: Any) -> None:
        """Begin a game of the mode that has been set up."""
        self.play(Save(Session(self._mode, setup, self._host.content)))

    def play(self, save: Save) -> None:
        self._end_services()
        self._mode, self._host.content = save.session.mode, save.session.content
        self.live, self.playing = LiveGame(self._host, save), True
        self._screens(self._mode).play(self.live)

    def watch(self, film: Film) -> None:
        self._end_services()
        host = self._host
        host.content = film.content
        host.show(ReplayStage(host, film, lambda session: self.play(Save(session)), self.leave))

    def leave(self) -> None:
        """Go on to setting up the next game. One that is not over can be continued later."""
        self.save()
        self._end_services()
        self._host.content = self._own_content
        self._screens(self._mode).set_up()

    def save(self) -> None:
        if self.live:
            self.live.save()

    def _end_services(self) -> None:
        self.playing = False
        self._host.services[:] = (each for each in self._host.services if not each.ends_with_game)

    def _screens(self, mode: Mode[Any, Any]) -> Screens:
        return mode.screens()(self._host, self)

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

    def _offer_to_continue(self) -> None:
        host = self._host
        try:
            save = last_game(host.content)
        except ScorchError as error:
            host.warn(str(error))
            return
        if save is None:
            return
        progress = self._screens(save.session.mode).progress(save.session.game)
        entries = (
            Entry(f"Continue {progress}", partial(self.resume, save.id)),
            Entry("New game", self.leave),
            Entry("All unfinished games", self._list_unfinished),
        )
        host.open(Menu(host, "Unfinished game", entries))
