"""Which stage follows which, in the shell and within each mode."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Protocol, TypeAlias

from atari_port.content import ContentPack
from atari_port.errors import ScorchError
from atari_port.net.client.client import Client
from atari_port.replay.film import Film
from atari_port.replay.saves import Save, last_game
from atari_port.replay.unsaved import Unsaved
from atari_port.session import Mode, Session, mode_named
from atari_port.session.modes import class_of_part
from atari_port.ui.dialogs.evening import EveningTable
from atari_port.ui.dialogs.highlights import Highlights
from atari_port.ui.dialogs.welcome import Welcome
from atari_port.ui.exports import Exports
from atari_port.ui.host import Callback, Dialog, Entry, Host
from atari_port.ui.play.evening import Evening
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.stages.replay import ReplayStage

Opener: TypeAlias = Callable[[Host, "Flow"], object]  # shows a stage or a box of its own
Opening: TypeAlias = Save | Film | Opener | None  # None is the title screen
TO_THE_LOBBY = "To the lobby"  # from a room's game over
_FIRST_WITH_TABLE = 4  # of the protocol's revisions


class SharedRoom(Protocol):
    """As much of an online room as decides where the player goes next."""

    @property
    def key(self) -> str: ...
    @property
    def secret(self) -> str: ...
    @property
    def client(self) -> Client: ...
    def leave(self) -> None: ...
    def step_out(self) -> None: ...
    def close(self) -> None: ...


class Screens(ABC):
    """Which of the mode's stages follows which."""

    about = ""  # for the title menu, in at most 40 letters

    def __init__(self, host: Host, flow: "Flow") -> None:
        self.host = host
        self.flow = flow

    def practice_entries(self) -> Sequence[Entry]:
        """Its lessons and the like. The title offers those of the mode that it puts first."""
        return ()

    def start_quickly(self) -> None:
        """Begin a short game with nothing to choose, if the mode has one."""
        self.set_up()

    def ports(self, game: Any) -> Mapping[int, int]:
        """The joystick ports of the people, by seat, if each is to have a pad of their own."""
        return {}

    def lobby_entries(self, client: Client, back: Callback) -> Sequence[Entry]:
        """The mode's lines in a room's lobby. A stage that one shows ends by calling `back`."""
        return ()

    def ask_newcomer(self, client: Client, sit: Callable[[str], None]) -> None:
        """Before a person first sits down in a lobby. `sit` takes the label of what they bring."""
        sit("")

    @abstractmethod
    def set_up(self) -> None:
        """Show the stages on which a game is chosen. They end by calling `flow.start`."""

    @abstractmethod
    def play(self, live: LiveGame[Any]) -> None:
        """Show a game that is new, continued or taken over. It ends by calling `flow.leave`."""

    @abstractmethod
    def demo(self) -> Any:
        """The set-up of a game that is worth watching."""

    @abstractmethod
    def progress(self, game: Any) -> str:
        """How far the game has come, such as "round 2 of 10"."""


class Flow:
    def __init__(self, host: Host, show_title: Opener) -> None:
        self._host, self._show_title = host, show_title
        self.mode = mode_named()  # that is being set up or played, in its newest edition
        self.own_content = host.content  # a replay or a saved game may bring the other pack
        self.live: LiveGame[Any] | None = None
        self.playing = False  # whether `live` is still on the screen
        self.room: SharedRoom | None = None  # while playing online
        self.way_back: Callback | None = None  # to an editor, during its trial battle
        self.exports = Exports(host)
        self.evening = Evening(host.warn)

    def screens_of(self, mode: Mode[Any, Any]) -> Screens:
        screens: Screens = class_of_part(mode.name, "Screens")(self._host, self)
        return screens

    def tick(self) -> None:
        self.evening.tick()
        if self.live:
            self.live.follow_saving()

    def open(self, opening: Opening) -> None:
        if opening is None:
            self.show_title()
            self.welcome()
        elif isinstance(opening, Film):
            self.watch(opening)
        elif isinstance(opening, Save):
            self.play(opening)
        else:
            opening(self._host, self)

    def welcome(self, then: Callback = lambda: None) -> None:
        """Offer the first start's choices, if they have not been made, and then go on."""
        if self._host.settings.aids_offered:
            then()
        else:
            self._host.open(Welcome(self._host, then))

    def show_title(self) -> None:
        if self.room:
            self.room.leave()
            return
        self.end_game()
        if way_back := self.way_back:
            self.way_back = self.live = None
            way_back()
            return
        self._show_title(self._host, self)

    def start(self, setup: Any) -> None:
        """Begin a game of the mode that has been set up."""
        self.play(Save(Session(self.mode, setup, self._host.content)))

    def play(self, save: Save) -> None:
        if self.room:  # where a rematch is made in the lobby
            self.room.step_out()
        else:
            self.save()  # the last game, whose writing nothing would follow after this
            save = Unsaved(save.session) if self.way_back else save
            if not isinstance(save, Unsaved):
                self.evening.follow(save.id, save.session)
            self.show_game(LiveGame(self._host, save))

    def show_game(self, live: LiveGame[Any]) -> None:
        self._end_services()
        self.mode, self._host.content = mode_named(live.session.mode_name), live.session.content
        self.live, self.playing = live, True
        screens = self.screens_of(self.mode)
        live.ports = screens.ports
        screens.play(live)
        self._remark_on(live.session.mode, live.session.setup)

    def watch(self, film: Film, chosen_in: Dialog | None = None, paused_at: int = 0) -> None:
        """From its start, or else standing still at a turn."""

        def leave() -> None:
            self.show_title()
            if chosen_in:
                host.open(chosen_in)

        self._end_services()
        host = self._host
        host.content = film.content
        stage = ReplayStage(host, film, self._take_over, leave)
        host.show(stage)
        if paused_at:
            stage.pause_at(paused_at)
        self._remark_on(film.replay.mode, film.replay.setup)

    def looks_back(self, live: LiveGame[Any]) -> Sequence[Entry]:
        """What every mode's game over offers, once the end has been shown. Each opens a box."""
        host, table = self._host, None
        if self.room and (client := self.room.client).revision >= _FIRST_WITH_TABLE:
            table = partial(
                EveningTable, host, lambda: client.roster.evening if client.roster else ()
            )
        elif self.evening.has_counted(live.session):
            table = partial(EveningTable, host, self.evening.rows, self.evening.clear)
        entries = [Entry("Highlights", Highlights(host, self.exports, live.session).show)]
        if table:
            entries.append(Entry("Evening's table", lambda: host.open(table())))
        return entries

    def leave(self) -> None:
        """Go on to setting up the next game. One that is not over can be continued later."""
        if self.room:
            self.room.step_out()
        elif self.way_back:
            self.show_title()
        else:
            self.end_game()
            self.screens_of(self.mode).set_up()

    def end_game(self) -> None:
        self.save()
        self._end_services()
        self._host.content = self.own_content

    def use_content(self, content: ContentPack) -> None:
        """A game, a replay or a room that is on the screen keeps its own."""
        self.own_content = content
        if not (self.playing or self.room or isinstance(self._host.stage, ReplayStage)):
            self._host.content = content

    def shut_down(self) -> None:
        self.save()
        if self.room:
            self.room.close()

    def save(self) -> None:
        if self.live:
            self.live.save()

    def _take_over(self, session: Session[Any]) -> None:
        save = Save(session)
        self.evening.rule_out(save.id)
        self.play(save)

    def _remark_on(self, mode: Mode[Any, Any], setup: Any) -> None:
        if remark := mode.remark(setup):
            self._host.tell(f"This is {remark}")
        elif remark := mode.edition_remark:
            self._host.tell(f"This game has the older rules of {remark}")

    def _end_services(self) -> None:
        self.playing = False
        self._host.settings.lent = {}
        self._host.services[:] = (each for each in self._host.services if not each.ends_with_game)

    def way_to_continue(self, mode_name: str | None = None) -> Sequence[Entry]:
        """A menu's line for the last game, if that is unfinished and of that mode, or of any."""
        try:
            save = last_game(self._host.content)
        except ScorchError as error:
            self._host.warn(str(error))
            return ()
        if save is None or mode_name not in (None, save.session.mode_name):
            return ()
        progress = self.screens_of(save.session.mode).progress(save.session.game)
        return (Entry("Continue", partial(self.resume, save.id), f"Your last game: {progress}"),)

    def resume(self, replay_id: str) -> None:
        """The file is read only now, as another window may have played on since it was offered."""
        try:
            self.play(Save.resuming(replay_id, self.own_content))
        except ScorchError as error:
            self._host.warn(str(error))
