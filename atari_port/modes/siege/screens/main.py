"""The screens around a siege: its choices, its lesson, its result and the next level."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from atari_port.core.setup_json import fresh_seed
from atari_port.errors import ScorchError
from atari_port.kit.rules.contenders import Contender, Skill
from atari_port.kit.rules.orders import Order
from atari_port.kit.screens.progress import ProgressScreens, has_given
from atari_port.modes.siege.mode import SIEGE
from atari_port.modes.siege.rules import game as orders
from atari_port.modes.siege.rules.game import SiegeGame
from atari_port.modes.siege.rules.setup import Hero, SiegeOptions, SiegeSetup, village_fault
from atari_port.modes.siege.screens.stage import SiegeStage
from atari_port.modes.siege.storage.progress import SiegeProgress
from atari_port.plans.maps import PieceKind
from atari_port.ui.dialogs.plans import choose_map
from atari_port.ui.host import Entry
from atari_port.ui.play.lesson import Step
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.trials import Fit, Trial, TrialScreens
from atari_port.ui.widgets.form_page import Dial
from atari_port.video import literal

_HEROES = {
    Hero.KING: "He is tough, and strikes what is near",
    Hero.QUEEN: "Her arrows land 8 or 16 tiles ahead",
}
_OWN_VILLAGE = "The level's own"
_LESSON_TOP = 69


class SiegeScreens(ProgressScreens[SiegeSetup, SiegeGame, SiegeProgress], TrialScreens):
    mode = SIEGE
    progress_type = SiegeProgress
    about = "Storm a village with a hero and troops"

    def set_up(self) -> None:
        self._bests = self.memory.read()
        unwon = (level for level in self.mode.rules.levels if not self._bests.of(level))
        last = self.flow.live and self.flow.live.session.setup
        kept = last.options if isinstance(last, SiegeSetup) else SiegeOptions()
        self._options = replace(kept, level=next(unwon, self.mode.rules.levels[-1]))
        self.show_choices("Siege", self._lines, lambda: self.preview(_setup(self._options, 0)))

    def stage(self, live: LiveGame[SiegeGame]) -> SiegeStage:
        return SiegeStage(self, live)

    def lesson(self, live: LiveGame[SiegeGame]) -> Sequence[Step]:
        return _lesson(live)

    def fit_for(self, trial: Trial) -> Fit:
        if trial.has_piece(PieceKind.TOWN_HALL):
            return Fit.MADE_FOR_IT
        return Fit.POSSIBLE if trial.map else Fit.NONE

    def start_trial(self, trial: Trial) -> None:
        """At the level that has the most defences."""
        assert trial.map
        if fault := village_fault(trial.map):
            raise ScorchError(fault)
        self.start(_setup(SiegeOptions(self.mode.rules.levels[-1], map=trial.map), fresh_seed()))

    def game_over(self, live: LiveGame[SiegeGame]) -> None:
        game = live.game
        options, is_won = game.options, not game.battle.standing
        bests = self.record(live)
        lines = [f"Score\t{game.score}", f"Buildings left\t{game.battle.standing}"]
        if not options.map and (best := bests.of(options.level)):
            lines.append(f"Best on level {options.level}  \t{best}")
        choices = [Entry("Again", partial(self.start_again, live))]
        if is_won and (level := options.level + 1) in self.mode.rules.levels:
            choices.insert(0, Entry(f"Level {level}", partial(self.start_again, live, level=level)))
        self.sum_up("The village is yours!" if is_won else "The village holds", lines, *choices)

    def demo(self) -> SiegeSetup:
        return _setup(SiegeOptions(level=2), fresh_seed(), Skill.CYBORG)

    def progress(self, game: SiegeGame) -> str:
        return f"Siege, level {game.options.level}"

    def _lines(self) -> Sequence[Entry | Dial]:
        options = self._options
        count, best = (
            self.mode.rules.figures.defences_by_level[options.level - 1],
            self._bests.of(options.level),
        )
        about = f"{count} cannons and {count} towers" + (
            f"; best {best}" if best and not options.map else ""
        )

        def start(skill: Skill) -> None:
            self.start(_setup(options, fresh_seed(), skill))

        return (
            Entry("Play", partial(start, Skill.HUMAN), self.about),
            Dial(
                "Level",
                {n: str(n) for n in self.mode.rules.levels},
                options.level,
                self._chooser("level"),
                about,
            ),
            Dial(
                "Hero",
                {hero: hero.value.capitalize() for hero in Hero},
                options.hero,
                self._chooser("hero"),
                _HEROES[options.hero],
            ),
            Entry(
                f"Village \t{literal(options.map.name) if options.map else _OWN_VILLAGE}",
                self._choose_village,
                "Make more in the map editor",
            ),
            Entry("Watch the computer", partial(start, Skill.CYBORG)),
        )

    def _choose_village(self) -> None:
        take = self._chooser("map")
        own = Entry(_OWN_VILLAGE, partial(take, None), "Yours need a town hall and 3 entries")
        choose_map(
            self.host,
            take,
            suits=lambda plan: not village_fault(plan),
            first=(own,),
            title="Village",
        )

    def _chooser(self, name: str) -> Callable[[Any], None]:
        def choose(value: Any) -> None:
            self._options = replace(self._options, **{name: value})

        return choose


def _setup(options: SiegeOptions, seed: int, skill: Skill = Skill.HUMAN) -> SiegeSetup:
    return SiegeSetup((Contender(skill, "You" if skill is Skill.HUMAN else ""),), seed, options)


def _lesson(live: LiveGame[SiegeGame]) -> Sequence[Step]:
    """What has been used up counts as learnt, as it could not be done again."""
    first, step = live.game, partial(Step, top=_LESSON_TOP)

    def hero_did(verb: str) -> Callable[[Sequence[Order]], bool]:
        did = has_given(verb, seats=first.people)
        return lambda given: not live.game.battle.hero.health or did(given)

    def has_spent(stock: str, count: int = 1) -> Callable[[Sequence[Order]], bool]:
        left = max(sum(getattr(first, stock)) - count, 0)
        return lambda _: sum(getattr(live.game, stock)) <= left

    return (
        step(
            "Walk to the village with <right>.",
            hero_did(orders.GO),
            "Click where to walk.",
            by_touch="Hold Walk → to go to the village.",
        ),
        step(
            "Send troops in with {1}, {2} and {3}, or from the list that <down> opens.",
            has_spent("reserves", 3),
            "Click the numbers 1, 2 and 3 to send troops in there.",
            by_stick="Push <down> for the list of orders, and send troops in.",
            by_touch="Tap Send a few times, to send troops in at the flags 1, 2 and 3.",
        ),
        step(
            "Hold <pick|fire> to attack.",
            hero_did(orders.STRIKE),
            "Click a building to attack.",
            by_touch="Walk up to a building, and hold Attack.",
        ),
        step(
            "Cast rage with {R}, and heal with {H}.",
            has_spent("spells"),
            "Click Rage or Heal.",
            by_stick="Cast rage or heal from the list.",
        ),
        step(
            "<inventory> mans the siege gun and stops time. Dig under a tower!",
            has_spent("shells"),
            "Click Gun, which stops time. Drag to aim, and dig under a tower!",
            by_stick="The list has the siege gun too. Dig under a tower!",
        ),
    )
