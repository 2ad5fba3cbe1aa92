"""The screens around a mission: its choices, its lesson and its result."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import date
from functools import partial
from itertools import pairwise

from atari_port.core.setup_json import fresh_seed
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.screens.progress import ProgressScreens
from atari_port.modes.horde.mode import HORDE
from atari_port.modes.horde.pictures.page import HordePage
from atari_port.modes.horde.rules import mission_files, words
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.setup import Defender, HordeOptions, HordeSetup, daily, day_of
from atari_port.modes.horde.screens.choices import ABOUT, Choices
from atari_port.modes.horde.screens.lesson import lesson
from atari_port.modes.horde.screens.stage import HordeStage
from atari_port.modes.horde.screens.summary import endless_summary, summary
from atari_port.modes.horde.storage.bests import Bests, memory_of_bests
from atari_port.modes.horde.storage.progress import HordeProgress
from atari_port.plans.maps import PieceKind
from atari_port.ui.host import Entry
from atari_port.ui.play.lesson import Step
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.trials import Fit, Trial, TrialScreens
from atari_port.video import Place


class HordeScreens(ProgressScreens[HordeSetup, HordeGame, HordeProgress], TrialScreens):
    mode = HORDE
    progress_type = HordeProgress
    about = ABOUT

    def set_up(self) -> None:
        choices = Choices(self.host, self.mode.rules, self.memory.read(), self.start)
        unfinished = self.flow.way_to_continue(self.mode.name)
        backdrop = partial(self._backdrop, choices)
        self.show_choices("Horde", lambda: (*unfinished, *choices.lines()), backdrop, Place.HEAD)

    def fit_for(self, trial: Trial) -> Fit:
        if trial.has_piece(PieceKind.HATCH) and not trial.has_piece(PieceKind.TOWN_HALL):
            return Fit.MADE_FOR_IT
        return Fit.POSSIBLE if trial.map else Fit.NONE

    def start_trial(self, trial: Trial) -> None:
        assert trial.map
        options = HordeOptions(mission_files.mission_on(self.mode.rules, trial.map))
        players = Defender(Skill.HUMAN, "You"), *[Defender(Skill.ALLY)] * 3
        self.start(HordeSetup(players, fresh_seed(), options))

    def stage(self, live: LiveGame[HordeGame]) -> HordeStage:
        return HordeStage(self, live)

    def lesson(self, live: LiveGame[HordeGame]) -> Sequence[Step]:
        return lesson(live)

    def game_over(self, live: LiveGame[HordeGame]) -> None:
        self.record(live)
        (self._sum_up_run if live.game.endless else self._sum_up_mission)(live)

    def demo(self) -> HordeSetup:
        return HordeSetup((Defender(Skill.CYBORG),) * 4, fresh_seed())

    def progress(self, game: HordeGame) -> str:
        return f"Horde, {words.wave_name(game).lower()}"

    def _backdrop(self, choices: Choices) -> HordePage:
        page = self.preview(choices.setup())
        assert isinstance(page, HordePage)
        return replace(page, is_bare=True)

    def _sum_up_mission(self, live: LiveGame[HordeGame]) -> None:
        game = live.game
        choices = [Entry("Again", partial(self.start_again, live))]
        missions, name = self.mode.rules.missions, game.edition.name_of(game.mission) or ""
        if game.is_won and (next_name := dict(pairwise(missions)).get(name)):
            following = missions[next_name]
            go_on = partial(self.start_again, live, map=following)
            choices.insert(0, Entry(f"On to {following.name}", go_on))
        title = "The hatch holds!" if game.is_won else "The robots win"
        self.sum_up(title, summary(game), *choices)

    def _sum_up_run(self, live: LiveGame[HordeGame]) -> None:
        game, memory = live.game, memory_of_bests(self.host.warn)
        before = memory.read()
        best = before.on_map(game.edition.name_of(game.mission), game.difficulty)
        best = before.on_day(day_of(game.seed)) if game.is_daily else best
        run = Bests.of(game) if self.seats_that_count(live) else Bests()
        is_best = memory.update(lambda bests: bests.joined(run)) != before
        title = "A new best!" if is_best else f"The robots win in wave {game.wave}"
        again = partial(self._start_daily if game.is_daily else self.start_again, live)
        title = "The hatch holds!" if game.is_won else title
        self.sum_up(title, endless_summary(game, best), Entry("Again", again))

    def _start_daily(self, live: LiveGame[HordeGame]) -> None:
        self.start_rematch(daily(self.mode.rules, live.session.setup, date.today()))
