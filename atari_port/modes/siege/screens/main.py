"""Which of Siege's screens follows which: its menu, the war, a muster, a siege and its result."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from atari_port.core.setup_json import fresh_seed
from atari_port.errors import ScorchError
from atari_port.kit.rules.contenders import Contender, Skill
from atari_port.kit.screens.progress import ProgressScreens
from atari_port.modes.siege.mode import SIEGE, Siege
from atari_port.modes.siege.rules.game import SiegeGame
from atari_port.modes.siege.rules.raid import raid_of
from atari_port.modes.siege.rules.setup import Hero, SiegeOptions, SiegeSetup, village_fault
from atari_port.modes.siege.screens import lesson, results
from atari_port.modes.siege.screens.levels import LevelChoices
from atari_port.modes.siege.screens.muster import MusterStage
from atari_port.modes.siege.screens.stage import SiegeStage
from atari_port.modes.siege.screens.war_map import WarMap
from atari_port.modes.siege.storage.progress import SiegeProgress
from atari_port.modes.siege.storage.war_record import war_memory
from atari_port.plans.maps import PieceKind
from atari_port.replay.unsaved import Rematch
from atari_port.session import Session
from atari_port.ui.host import Entry, Stage
from atari_port.ui.play.lesson import Step
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.trials import Fit, Trial, TrialScreens
from atari_port.ui.widgets.form_page import Dial
from atari_port.video import Place


class SiegeScreens(ProgressScreens[SiegeSetup, SiegeGame, SiegeProgress], TrialScreens):
    mode: Siege = SIEGE
    progress_type = SiegeProgress
    about = "Storm villages with a hero and an army"

    def set_up(self) -> None:
        """A raid that is left leads back to the war, unless it waits to be continued."""
        last = self._last_game
        if not (last and last.raid and isinstance(self.host.stage, SiegeStage | MusterStage)):
            self._show_menu()
        elif not last.people or last.is_mustering:
            self._show_war(last.raid.number)
        elif last.over:
            self._show_war(None if last.is_won else last.raid.number)
        else:
            self._show_menu()

    def stage(self, live: LiveGame[SiegeGame]) -> Stage:
        return MusterStage(self, live) if live.game.is_mustering else SiegeStage(self, live)

    def lesson(self, live: LiveGame[SiegeGame]) -> Sequence[Step]:
        is_known = live.game.is_mustering or war_memory(self.host.warn).read().taken
        return () if is_known else lesson.steps(live)

    def fit_for(self, trial: Trial) -> Fit:
        if trial.has_piece(PieceKind.TOWN_HALL):
            return Fit.MADE_FOR_IT
        return Fit.POSSIBLE if trial.map else Fit.NONE

    def start_trial(self, trial: Trial) -> None:
        """At the level that has the most defences."""
        assert trial.map
        if fault := village_fault(trial.map):
            raise ScorchError(fault)
        self._start(SiegeOptions(self.mode.rules.levels[-1], map=trial.map), Skill.HUMAN)

    def game_over(self, live: LiveGame[SiegeGame]) -> None:
        title = "The village is yours!" if live.game.is_won else "The village holds"
        if live.game.raid:
            self._sum_up_raid(title, live)
        else:
            self._sum_up_level(title, live)

    def demo(self) -> SiegeSetup:
        return _setup(SiegeOptions(level=2), Skill.CYBORG)

    def progress(self, game: SiegeGame) -> str:
        return f"Siege, {game.title.lower()}"

    @property
    def _last_game(self) -> SiegeGame | None:
        game = self.flow.live and self.flow.live.game
        return game if isinstance(game, SiegeGame) else None

    def _show_menu(self) -> None:
        """The war comes first for whoever has won anything."""
        bests, record = self.memory.read(), war_memory(self.host.warn).read()
        last = self._last_game.options if self._last_game else SiegeOptions()
        levels = LevelChoices(self.host, self.mode.rules, bests, last)
        unfinished = self.flow.way_to_continue(self.mode.name)
        about = f"{record.taken} taken, and {record.stars} stars" if record.villages else ""
        war = [Entry("The war", self._show_war, about or "Village after village, with your army")]

        def lines() -> Sequence[Entry | Dial]:
            others = levels.lines(self._start)
            is_new = bests.needs_lesson and not record.villages
            wars = war * self.mode.rules.has_war
            return (*unfinished, *((*others, *wars) if is_new else (*wars, *others)))

        self.show_choices(
            "Siege", lines, lambda: self.preview(_setup(levels.options, seed=0)), Place.HEAD
        )

    def _show_war(self, number: int | None = None) -> None:
        self.flow.end_game()
        stage = WarMap(
            self.host, self.mode, war_memory(self.host.warn), self._raid, self._show_menu
        )
        if number:
            stage.choose(number)
        self.host.show(stage)
        self.host.sound.tune(self.pictures.tune)

    def _start(self, options: SiegeOptions, skill: Skill) -> None:
        self.start(_setup(options, skill))

    def _raid(self, number: int, skill: Skill) -> None:
        """A person's raid is saved only once the army has marched."""
        if skill is not Skill.HUMAN:
            self._start(SiegeOptions(village=number), skill)
            return
        session = Session(self.mode, _setup(self._raid_options(number)), self.host.content)
        self.flow.play(Rematch(session, lambda begun: not begun.game.is_mustering))

    def _raid_options(self, number: int) -> SiegeOptions:
        """With the last game's hero. Another try at a village has its army and entry too."""
        camp, last = war_memory(self.host.warn).read().camp, self._last_game
        options = SiegeOptions(village=number, camp=camp)
        if not (last and last.people):
            return options
        options = replace(options, hero=Hero(last.battle.hero.kind.value))
        if last.options.village == number and raid_of(self.mode.rules, options).can_hire(last.army):
            army = {ware: count for ware, count in last.army.items() if count}
            return replace(options, army=army, entry=last.entry + 1)
        return options

    def _sum_up_level(self, title: str, live: LiveGame[SiegeGame]) -> None:
        game, bests = live.game, self.record(live)
        choices = [Entry("Again", partial(self.start_again, live))]
        if game.is_won and (level := game.options.level + 1) in self.mode.rules.levels:
            choices.insert(0, Entry(f"Level {level}", partial(self.start_again, live, level=level)))
        if game.is_won and self.mode.rules.has_war and not self.flow.way_back:
            choices.append(Entry("To war", self._show_war))
        self.sum_up(title, results.of_level(game, bests), *choices)

    def _sum_up_raid(self, title: str, live: LiveGame[SiegeGame]) -> None:
        game, memory = live.game, war_memory(self.host.warn)
        assert game.raid
        is_own, before = bool(self.seats_that_count(live)), memory.read()
        counts = is_own and before.counts(game)
        after = memory.update(lambda record: record.after(game)) if counts else None
        choices = [Entry("The war", self.flow.leave)]
        if game.raid.number <= before.last_open(self.mode.rules.war):
            label = "Again" if is_own else "Try it"
            again = Entry(label, partial(self._raid, game.raid.number, Skill.HUMAN))
            choices.insert(game.is_won and is_own, again)
        self.show_result(title, results.of_raid(game, before, after), choices)


def _setup(
    options: SiegeOptions, skill: Skill = Skill.HUMAN, seed: int | None = None
) -> SiegeSetup:
    player = Contender(skill, "You" if skill is Skill.HUMAN else "")
    return SiegeSetup((player,), fresh_seed() if seed is None else seed, options)
