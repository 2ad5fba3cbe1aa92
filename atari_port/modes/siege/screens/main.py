"""The screens around a siege: its choices, its lesson, its result and the next level."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Annotated, Any

from atari_port.core.setup_json import fresh_seed
from atari_port.errors import ScorchError
from atari_port.files.memory import Memory
from atari_port.files.records import Within
from atari_port.kit.rules.contenders import Contender, Skill
from atari_port.kit.rules.orders import Order
from atari_port.kit.screens.main import FieldScreens
from atari_port.modes.siege.mode import SIEGE
from atari_port.modes.siege.rules import game as orders
from atari_port.modes.siege.rules.figures import FIGURES
from atari_port.modes.siege.rules.game import SiegeGame
from atari_port.modes.siege.rules.setup import LEVELS, Hero, SiegeOptions, SiegeSetup, village_fault
from atari_port.modes.siege.screens.stage import SiegeStage
from atari_port.plans.arsenals import ArsenalPlan
from atari_port.plans.maps import MapPlan
from atari_port.ui.dialogs.plans import choose_map
from atari_port.ui.host import Callback, Entry
from atari_port.ui.play.lesson import Lesson, Step
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.widgets.form_page import Dial, FormStage
from atari_port.video import literal

_HEROES = {
    Hero.KING: "He is tough, and strikes what is near",
    Hero.QUEEN: "Her arrows land 8 or 16 tiles ahead",
}
_OWN_VILLAGE = "The level's own"
_LESSON_TOP = 32


@dataclass(frozen=True)
class Bests:
    """The best winning score in each level's own village, or 0."""

    scores: Annotated[
        tuple[Annotated[int, Within(0, 10**9)], ...], Within(len(LEVELS), len(LEVELS))
    ] = (0,) * len(LEVELS)

    def adding(self, level: int, score: int) -> "Bests":
        by_level = zip(LEVELS, self.scores, strict=True)
        return Bests(tuple(max(best, score * (each == level)) for each, best in by_level))


class SiegeScreens(FieldScreens[SiegeSetup, SiegeGame]):
    mode = SIEGE
    about = "Storm a village with a hero and troops"

    def set_up(self) -> None:
        self._bests = self._memory().read()
        unwon = (level for level in LEVELS if not self._bests.scores[level - 1])
        last = self.flow.live and self.flow.live.session.setup
        kept = last.options if isinstance(last, SiegeSetup) else SiegeOptions()
        self._options = replace(kept, level=next(unwon, LEVELS[-1]))
        self.host.show(
            FormStage(
                self.host,
                "Siege",
                self._lines,
                lambda: self.preview(_setup(self._options, 0)),
                self.flow.show_title,
            )
        )
        self.host.sound.tune(self.pictures.tune)

    def stage(self, live: LiveGame[SiegeGame]) -> SiegeStage:
        return SiegeStage(self, live)

    def play(self, live: LiveGame[SiegeGame]) -> None:
        super().play(live)
        if live.game.people and not any(self._memory().read().scores):
            self.host.services.append(Lesson(self.host, live.session, _lesson(live)))

    def trial(self, plan: MapPlan, arsenal: ArsenalPlan | None, on_done: Callback) -> None:
        """For the map editor, at the level that has the most defences."""
        if fault := village_fault(plan):
            raise ScorchError(fault)
        self.start(_setup(SiegeOptions(LEVELS[-1], map=plan), fresh_seed()))

    def game_over(self, live: LiveGame[SiegeGame]) -> None:
        game, setup = live.game, live.session.setup
        options, is_won = game.options, not game.battle.standing
        counts = is_won and not options.map and setup.players[0].level is Skill.HUMAN
        bests = self._memory().update(
            lambda bests: bests.adding(options.level, game.score * counts)
        )
        lines = [f"Score\t{game.score}", f"Buildings left\t{game.battle.standing}"]
        if not options.map and (best := bests.scores[options.level - 1]):
            lines.append(f"Best on level {options.level}  \t{best}")

        def start(level: int) -> None:
            self.start_again(
                replace(setup, seed=fresh_seed(), options=replace(options, level=level))
            )

        choices = [Entry("Again", partial(start, options.level))]
        if is_won and options.level + 1 in LEVELS:
            choices.insert(
                0, Entry(f"Level {options.level + 1}", partial(start, options.level + 1))
            )
        self.sum_up("The village is yours!" if is_won else "The village holds", lines, *choices)

    def demo(self) -> SiegeSetup:
        return _setup(SiegeOptions(level=2), fresh_seed(), Skill.CYBORG)

    def progress(self, game: SiegeGame) -> str:
        return f"Siege, level {game.options.level}"

    def _memory(self) -> Memory[Bests]:
        return Memory("siege", Bests, self.host.warn)

    def _lines(self) -> Sequence[Entry | Dial]:
        options = self._options
        count, best = (
            FIGURES.defences_by_level[options.level - 1],
            self._bests.scores[options.level - 1],
        )
        about = f"{count} cannons and {count} towers" + (
            f"; best {best}" if best and not options.map else ""
        )

        def start(skill: Skill) -> None:
            self.start(_setup(options, fresh_seed(), skill))

        return (
            Entry("Play", partial(start, Skill.HUMAN), self.about),
            Dial(
                "Level", {n: str(n) for n in LEVELS}, options.level, self._chooser("level"), about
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

    def has_given(verb: str) -> Callable[[Sequence[Order]], bool]:
        return lambda given: not live.game.battle.hero.health or verb in (one.verb for one in given)

    def has_spent(stock: str, count: int = 1) -> Callable[[Sequence[Order]], bool]:
        left = max(sum(getattr(first, stock)) - count, 0)
        return lambda _: sum(getattr(live.game, stock)) <= left

    return (
        step("Walk to the village with <right>.", has_given(orders.GO), "Click where to walk."),
        step(
            "Send troops in with {1}, {2} and {3}, or from the list that <down> opens.",
            has_spent("reserves", 3),
            "Click the numbers 1, 2 and 3 to send troops in there.",
            by_stick="Push <down> for the list of orders, and send troops in.",
        ),
        step(
            "Hold <pick|fire> to attack.", has_given(orders.STRIKE), "Click a building to attack."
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
