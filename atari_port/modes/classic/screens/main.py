"""Which of the classic game's stages follows which."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from atari_port.core import Action, Level, Options, Phase, Player, Setup
from atari_port.core.setup_json import fresh_seed
from atari_port.modes.classic.mode import CLASSIC
from atari_port.modes.classic.rules.quick import QUICK_OPTIONS, QUICK_PLAYERS, is_quick
from atari_port.modes.classic.rules.simulation import ClassicGame
from atari_port.modes.classic.rules.variant import Variant
from atari_port.modes.classic.screens.battle import BattleStage
from atari_port.modes.classic.screens.game_over import GameOverStage
from atari_port.modes.classic.screens.options import OptionsStage
from atari_port.modes.classic.screens.player import PlayerStage
from atari_port.modes.classic.screens.practice.first_round import show_first_round
from atari_port.modes.classic.screens.practice.range_stage import show_range
from atari_port.plans.arsenals import SCORCH_IDS, ItemKind, ItemPlan
from atari_port.replay.saves import Save
from atari_port.replay.unsaved import Rematch
from atari_port.session import Person, Session
from atari_port.ui.flow import TO_THE_LOBBY, Screens
from atari_port.ui.host import Entry
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.trials import Fit, Trial, TrialScreens

_DEMO_LEVELS = (Level.TOSSER, Level.CHOOSER, Level.SPOILER, Level.CYBORG)
_TRIAL_STOCK = 9
_ABOUT_REMATCH = "A rematch has the same players and options, on new hills."
_ABOUT_LOBBY = "In the lobby, the owner starts a rematch or chooses another mode."
_NO_MOVES = (Action.CONTINUE, Action.LEAVE, Action.ASK_QUIT, Action.END_GAME)


class ClassicScreens(Screens, TrialScreens):
    def practice_entries(self) -> Sequence[Entry]:
        first_round = partial(show_first_round, self.host, self.flow)
        shooting_range = partial(show_range, self.host, self.flow)
        return (
            Entry("Learn to play", first_round, "A short first round, step by step"),
            Entry("Practice range", shooting_range, "Every weapon, and shots to take back"),
        )

    def start_quickly(self) -> None:
        self.flow.start(Setup(fresh_seed(), QUICK_OPTIONS, QUICK_PLAYERS))

    def set_up(self) -> None:
        """The last game's map and arsenal stay chosen."""
        last = self.flow.live
        self._show_options(Variant.of(last.session.setup if last else None))

    def fit_for(self, trial: Trial) -> Fit:
        is_defence = isinstance(trial.ware, ItemPlan) and trial.ware.kind is ItemKind.CLASSIC
        return Fit.MADE_FOR_IT if is_defence else Fit.POSSIBLE

    def start_trial(self, trial: Trial) -> None:
        """One round. The person starts with the ware, if it is one of Scorch's."""
        ware = trial.ware.id if trial.ware else ""
        stock = {SCORCH_IDS[ware]: _TRIAL_STOCK} if ware in SCORCH_IDS else {}
        players = (Player(Level.HUMAN, stock, "You"), Player(Level.SHOOTER))
        setup = Setup(fresh_seed(), Options(cash="20K", rounds=1), players)
        setup = Variant(trial.map, trial.arsenal).applied(setup)
        self.flow.play(Save(Session(CLASSIC, setup, self.host.content)))

    def play(self, live: LiveGame[ClassicGame]) -> None:
        host, leave = self.host, self.flow.leave

        def show_game_over() -> None:
            title = self.flow.show_title
            if live.is_shared:
                choices = [Entry(TO_THE_LOBBY, leave, _ABOUT_LOBBY), Entry("Leave the room", title)]
            else:
                rematch = Entry("Rematch", lambda: self._rematch(live.session), _ABOUT_REMATCH)
                choices = [Entry("New game", leave), rematch, Entry("Title", title)]
            on_back = leave if live.is_shared else title
            host.show(GameOverStage(host, live.game, choices, self.flow.looks_back(live), on_back))

        if is_quick(live.session.setup) and not live.is_shared:  # continued, or a rematch, too
            host.settings.lend_colour_and_aids()
        host.show(BattleStage(host, live, on_done=show_game_over, on_leave=leave))

    def ports(self, game: ClassicGame) -> Mapping[int, int]:
        return {seat: game.setup.players[seat].port for seat in game.people}

    def demo(self) -> Setup:
        players = tuple(Player(level) for level in _DEMO_LEVELS)
        return Setup(fresh_seed(), Options(cash="12K", missiles="norm"), players)

    def progress(self, game: ClassicGame) -> str:
        return f"round {game.round} of {game.setup.options.rounds}"

    def _rematch(self, last: Session[ClassicGame]) -> None:
        """The game's set-up, unlike the session's, has the seats that people took over."""
        setup = replace(last.game.setup, seed=fresh_seed())
        bots = {number: seat for number, seat in last.seats.items() if not isinstance(seat, Person)}
        self.flow.play(Rematch(Session(last.mode, setup, last.content, bots), _has_begun))

    def _show_options(self, variant: Variant) -> None:
        on_done = partial(self._show_player, 0)
        self.host.show(OptionsStage(self.host, variant, on_done, self.flow.show_title))

    def _show_player(self, seat: int, variant: Variant) -> None:
        settings = self.host.settings
        if seat == settings.player_count:
            setup = Setup(fresh_seed(), settings.options, settings.players[:seat])
            self.flow.start(variant.applied(setup))
            return
        on_done = partial(self._show_player, seat + 1, variant)
        self.host.show(PlayerStage(self.host, seat, on_done, partial(self._show_options, variant)))


def _has_begun(session: Session[ClassicGame]) -> bool:
    """Somebody has bought, aimed or fired, or the computers have ended the round first."""
    moves = (command for command in session.commands_since() if command.action not in _NO_MOVES)
    return session.game.phase is Phase.RESULTS or next(moves, None) is not None
