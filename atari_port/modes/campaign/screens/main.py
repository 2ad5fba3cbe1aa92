"""Which of the campaign's stages follows which."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from atari_port.audio import Tune
from atari_port.core.setup_json import fresh_seed
from atari_port.files.json_input import fold
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.screens.progress import ProgressScreens
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.setup import SIDES, Player, Setup
from atari_port.modes.campaign.rules.spelling import useless_wares, with_squads_respelled
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.rules.trade import issued_to_all
from atari_port.modes.campaign.screens.battle import BattleStage
from atari_port.modes.campaign.screens.briefing import open_ending
from atari_port.modes.campaign.screens.debrief import debrief
from atari_port.modes.campaign.screens.headquarters import open_squad, open_squads
from atari_port.modes.campaign.screens.lobby import SquadDesk
from atari_port.modes.campaign.screens.office import OfficeStage
from atari_port.modes.campaign.screens.promotions import open_promotions
from atari_port.modes.campaign.screens.rivals import unarmed
from atari_port.modes.campaign.screens.series_end import sum_up_series
from atari_port.modes.campaign.screens.series_home import series_lines
from atari_port.modes.campaign.screens.teaching import Coach
from atari_port.modes.campaign.storage.match_file import STANDARD_NAMES
from atari_port.modes.campaign.storage.progress import CampaignProgress
from atari_port.modes.campaign.storage.store import SquadStore
from atari_port.net.client.client import Client
from atari_port.plans.arsenals import ArsenalPlan
from atari_port.plans.catalogues import ARSENALS
from atari_port.replay.unsaved import Unsaved
from atari_port.session import Session
from atari_port.ui.host import Callback, Entry
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.trials import Fit, Trial, TrialScreens


class CampaignScreens(ProgressScreens[Setup, Battle, CampaignProgress], TrialScreens):
    mode = CAMPAIGN
    progress_type = CampaignProgress
    about = "Squads that last, ranks and loot"

    _stage: BattleStage  # once a game is played

    def set_up(self) -> None:
        self.show_office()

    def show_office(self, squad: Squad | None = None, rematch: Callback | None = None) -> None:
        office = OfficeStage(self, self._chosen_arsenal(), self.show_office)
        open_squads(office, series_lines(office))
        if squad:
            open_squad(office, squad, rematch)
        self.host.show(office)
        self.host.sound.tune(Tune.SHOP)

    def lobby_entries(self, client: Client, back: Callback) -> Sequence[Entry]:
        return list(SquadDesk(self, client).entries(back))

    def ask_newcomer(self, client: Client, sit: Callable[[str], None]) -> None:
        SquadDesk(self, client).ask_newcomer(sit)

    def start(self, setup: Setup) -> None:
        super().start(with_squads_respelled(setup))

    def ports(self, game: Battle) -> Mapping[int, int]:
        return {side: side + 1 for side in SIDES} if game.people == SIDES else {}

    def demo(self) -> Setup:
        seed, squads = fresh_seed(), map(self.mode.rules.ladder.standard_squad, STANDARD_NAMES)
        players = tuple(Player(Skill.CYBORG, squad=squad) for squad in squads)
        return Setup(seed, players, self.mode.rules.any_map(seed), self.mode.rules.plans.arsenal)

    def fit_for(self, trial: Trial) -> Fit:
        return Fit.GOOD

    def start_trial(self, trial: Trial) -> None:
        """A battle of standard squads. The person's tanks all have the ware."""
        demo = self.demo()
        setup = replace(demo, map=trial.map or demo.map, arsenal=trial.arsenal or demo.arsenal)
        first, second = with_squads_respelled(setup).players
        squad = issued_to_all(first.squad, trial.ware) if trial.ware else first.squad
        setup = replace(setup, players=(Player(Skill.HUMAN, squad=squad), second))
        self.flow.play(Unsaved(Session(self.mode, setup, self.host.content)))

    def stage(self, live: LiveGame[Battle]) -> BattleStage:
        self._stage = BattleStage(self, live)
        if room := self.flow.room:
            self._stage.paymaster.room = room.key
        return self._stage

    def play(self, live: LiveGame[Battle]) -> None:
        super().play(live)
        for service in self.host.services:
            if isinstance(service, Coach):
                service.catch_up()
        for player in live.game.setup.players:
            if useless := useless_wares(player.squad, live.game.arsenal):
                self.host.warn(useless)

    def teach(self, live: LiveGame[Battle]) -> None:
        others = (each for each in self.host.services if not isinstance(each, Coach))
        self.host.services[:] = (*others, Coach(self._stage))

    def progress(self, game: Battle) -> str:
        return f"{game.names[0]}, turn {game.turn}"

    def game_over(self, live: LiveGame[Battle]) -> None:
        battle, stage = live.game, self._stage
        winner, paid = battle.verdict.winner if battle.verdict else None, stage.paymaster.sides
        self.record(live)
        here = [side for side in battle.people if side in live.session.seats]
        told = sorted({*paid, *here}) or SIDES
        parts = (debrief(battle, side, stage.paymaster) for side in told)
        lines = [line for part in parts for line in ("", *part)][1:]
        title = "A draw" if winner is None else f"Victory for {battle.names[winner]}"
        self.host.sound.tune(Tune.ROUND_OVER)
        if sum_up_series(self, live, title):
            return
        if self.flow.way_back:
            choices = [Entry("Back to the editor", self.flow.show_title)]
        else:
            choices = [Entry("Go on", partial(self._go_home, battle.setup, paid))]
            if any(side != winner for side in battle.people):
                again = self.mode.renewed(battle.setup, battle.edition.number)
                rematch = partial(self.rematch, again, paid)
                if paid and again.mission:  # its recruits must first be armed
                    later = partial(self.rematch, again, paid, paid[:1])
                    rematch = partial(self._go_home, battle.setup, paid, later)
                choices.insert(0, Entry("Rematch", rematch))
        self.show_result(title, lines, choices)

    def rematch(self, last: Setup, stored: tuple[int, ...], seen: tuple[int, ...] = ()) -> None:
        """The squads of the `stored` sides come as they are now, and the others as they came.

        One with unarmed tanks is first shown its menu, unless it has `seen` that.
        """
        players = list(last.players)
        for side in stored:
            squad = SquadStore(self.host.warn).named(players[side].squad.name)
            later = partial(self.rematch, last, stored, (*seen, side))
            if not squad or squad.away or not squad.fighters:
                self.show_office(squad, later)
                self.host.tell(f"{players[side].squad.name} must first have a tank at home.")
                return
            if side not in seen and unarmed(squad, last.arsenal):
                self.show_office(squad, later)
                self.host.tell(f"{squad.name} has unarmed tanks.")
                return
            players[side] = replace(players[side], squad=squad)
        self.start(replace(last, seed=fresh_seed(), players=tuple(players)))

    def _chosen_arsenal(self) -> ArsenalPlan:
        if label := self.memory.read().arsenal:
            for found in ARSENALS.listed(self.host.warn):
                if fold(found.label) == fold(label):
                    return found.plan
            self.host.warn(f"The arsenal {label} is not there, so the standard one is used.")
        return self.mode.rules.plans.arsenal

    def _go_home(
        self, setup: Setup, stored: tuple[int, ...], rematch: Callback | None = None
    ) -> None:
        self.flow.leave()
        if stored and isinstance(self.host.stage, OfficeStage):
            before = setup.players[stored[0]].squad
            self.show_office(squad := SquadStore(self.host.warn).named(before.name), rematch)
            office, route = self.host.stage, self.mode.rules.route
            if squad and not squad.away:
                open_promotions(office)
                if setup.mission and route.is_finished(squad) and not route.is_finished(before):
                    open_ending(office)
