"""Which stage follows which."""

from atari_port.core import Level, Options, Player, Setup
from atari_port.core.setup_json import fresh_seed
from atari_port.errors import ScorchError
from atari_port.modes.classic.stages.battle import BattleStage
from atari_port.modes.classic.stages.game_over import GameOverStage
from atari_port.modes.classic.stages.options import OptionsStage
from atari_port.modes.classic.stages.player import PlayerStage
from atari_port.replay import Recorder, unfinished
from atari_port.replay.film import Film
from atari_port.ui.dialogs.menu import Menu
from atari_port.ui.dialogs.replays import ReplayList
from atari_port.ui.host import Entry, Host
from atari_port.ui.match import NO_BOTS, Bots, Match
from atari_port.ui.stages.replay import ReplayStage
from atari_port.ui.stages.title import TitleStage

_DEMO_LEVELS = (Level.TOSSER, Level.CHOOSER, Level.SPOILER, Level.CYBORG)


class Flow:
    def __init__(self, host: Host) -> None:
        self._host = host
        self.match: Match | None = None
        self._own_content = host.content  # a replay or a saved game may bring the other pack
        self._between_games = (
            Entry("Watch a demo", self._start_demo),
            Entry("Replays", lambda: host.open(ReplayList(host, self.watch))),
        )

    def show_title(self) -> None:
        host = self._host
        host.show(TitleStage(host, self._between_games, on_done=self.show_options))
        self._offer_to_continue()

    def show_options(self) -> None:
        self._host.content = self._own_content
        self._host.show(
            OptionsStage(
                self._host,
                self._between_games,
                on_done=lambda: self._show_player(0),
                on_back=self.show_title,
            )
        )

    def start(self, setup: Setup, bots: Bots = NO_BOTS) -> None:
        self.play(Recorder(setup, self._host.content), bots)

    def play(self, recorder: Recorder, bots: Bots = NO_BOTS) -> None:
        host = self._host
        host.content = recorder.content
        match = self.match = Match(host, recorder, bots, on_leave=self.show_options)

        def show_game_over() -> None:
            host.show(GameOverStage(host, match.game, on_done=self.show_options))

        host.show(BattleStage(host, match, on_done=show_game_over))

    def watch(self, film: Film) -> None:
        self._host.content = film.content
        self._host.show(ReplayStage(self._host, film, self.play, on_leave=self.show_options))

    def save(self) -> None:
        if self.match:
            self.match.save()

    def _show_player(self, seat: int) -> None:
        settings = self._host.settings
        if seat == settings.player_count:
            self.start(Setup(fresh_seed(), settings.options, settings.players[:seat]))
            return
        self._host.show(
            PlayerStage(
                self._host,
                seat,
                on_done=lambda: self._show_player(seat + 1),
                on_back=self.show_options,
            )
        )

    def _start_demo(self) -> None:
        players = tuple(Player(level) for level in _DEMO_LEVELS)
        self.start(Setup(fresh_seed(), Options(cash="12K", missiles="norm"), players))

    def _offer_to_continue(self) -> None:
        host = self._host
        try:
            recorder = unfinished(host.content)
        except ScorchError as error:
            host.warn(str(error))
            return
        if recorder is None:
            return
        game = recorder.game
        entries = (
            Entry(
                f"Continue round {game.round} of {game.setup.options.rounds}",
                lambda: self.play(recorder),
            ),
            Entry("New game", self.show_options),
        )
        host.open(Menu(host, "Unfinished game", entries))
