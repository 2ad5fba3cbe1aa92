"""The screens around a game of Sums: its title with the choices, its lesson and its game over."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations
from string import ascii_letters, digits
from typing import Any

from atari_port.core.setup_json import fresh_seed
from atari_port.files.memory import Memory
from atari_port.kit.rules.contenders import MAX_NAME, Contender, Skill
from atari_port.kit.rules.orders import Order
from atari_port.kit.screens.main import FieldScreens
from atari_port.modes.sums.mode import SUMS
from atari_port.modes.sums.pictures.page import SumsTitlePage
from atari_port.modes.sums.rules.figures import FIGURES, Operation, Size
from atari_port.modes.sums.rules.game import DIGIT, SumsGame
from atari_port.modes.sums.rules.scene import GROUND
from atari_port.modes.sums.rules.setup import SumsSetup
from atari_port.modes.sums.screens.stage import SumsStage
from atari_port.modes.sums.storage.high_scores import HighScore, HighScores
from atari_port.ui.host import Entry
from atari_port.ui.play.lesson import Lesson, Step
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.widgets.form_page import Dial, FormStage
from atari_port.ui.widgets.notice import Notice
from atari_port.ui.widgets.text import TextPrompt

_OPERATIONS = {
    chosen: " ".join(operation.value for operation in chosen)
    for count in (1, 2, 3)
    for chosen in combinations(Operation, count)
}
_SIZES = {size: f"up to {FIGURES.sizes[size].largest}" for size in Size}
_NAME_LETTERS = f"{ascii_letters}{digits} .-"


class SumsScreens(FieldScreens[SumsSetup, SumsGame]):
    mode = SUMS
    about = "Answer sums before they pile up"

    def set_up(self) -> None:
        self._kept = self._memory().read()
        page = SumsTitlePage(self.mode.start(self._setup(0), self.host.content).screen)
        self.host.show(FormStage(self.host, "", self._lines, lambda: page, self.flow.show_title))
        self.host.sound.tune(self.pictures.tune)

    def stage(self, live: LiveGame[SumsGame]) -> SumsStage:
        return SumsStage(self, live)

    def play(self, live: LiveGame[SumsGame]) -> None:
        super().play(live)
        if live.game.people and not self._memory().read().tables:
            self.host.services.append(Lesson(self.host, live.session, _lesson(live)))

    def game_over(self, live: LiveGame[SumsGame]) -> None:
        """A game that was taken over from a computer is no high score."""
        game, setup = live.game, live.session.setup
        score = HighScore(setup.players[0].name, game.score)
        counts = setup.players[0].level is Skill.HUMAN and game.score > 0
        kept = self._memory().update(
            lambda kept: kept.adding(game.options, score) if counts else kept
        )
        scores = kept.of(game.options)
        title = "A new best score!" if scores and scores[0] is score else "Game over"
        tally = f"{game.score} points: {game.right} right, {game.wrong} wrong"
        again = Entry("Play again", lambda: self.start_again(replace(setup, seed=fresh_seed())))
        self.sum_up(title, (tally, "", *_table(scores, score)) if scores else (tally,), again)

    def demo(self) -> SumsSetup:
        return SumsSetup((Contender(Skill.CYBORG),), fresh_seed())

    def progress(self, game: SumsGame) -> str:
        return f"Sums at {game.score} points"

    def _memory(self) -> Memory[HighScores]:
        return Memory("sums", HighScores, self.host.warn)

    def _setup(self, seed: int) -> SumsSetup:
        name = self._kept.name if self._kept.name.isascii() else ""
        return SumsSetup((Contender(Skill.HUMAN, name or "You"),), seed, self._kept.options)

    def _lines(self) -> Sequence[Entry | Dial]:
        options, host = self._kept.options, self.host
        scores = self._kept.of(options)
        tables = f"Times tables up to {FIGURES.sizes[options.size].tables}"
        table = partial(Notice, host, "High scores for these sums", _table(scores) or ["None yet"])
        return (
            Entry("Play", lambda: self.start(self._setup(fresh_seed())), self.about),
            Dial(
                "Operations",
                _OPERATIONS,
                options.operations,
                lambda chosen: self._choose(options=options.choosing(chosen)),
                "+ is worth 3, - is worth 6 and x 10",
            ),
            Dial(
                "Numbers",
                _SIZES,
                options.size,
                lambda size: self._choose(options=replace(options, size=size)),
                tables,
            ),
            Entry(f"Name\t{self._setup(0).players[0].name}", self._ask_name, "For the high scores"),
            Entry(
                f"High scores\t{scores[0].points if scores else ''}",
                lambda: host.open(table()),
                "Each choice of sums has its own",
            ),
            Entry("Watch the computer", lambda: self.start(replace(self.demo(), options=options))),
        )

    def _ask_name(self) -> None:
        def choose(name: str) -> None:
            self._choose(name=name.strip())

        name = self._kept.name
        self.host.open(
            TextPrompt(self.host, "Name", choose, name, limit=MAX_NAME, letters=_NAME_LETTERS)
        )

    def _choose(self, **changes: Any) -> None:
        self._kept = replace(
            self._memory().update(lambda kept: replace(kept, **changes)), **changes
        )


def _table(scores: Sequence[HighScore], latest: HighScore | None = None) -> list[str]:
    return [
        f"{'→' if score is latest else ' '}{place} {score.name:{MAX_NAME}}\t{score.points}"
        for place, score in enumerate(scores, start=1)
    ]


def _lesson(live: LiveGame[SumsGame]) -> Sequence[Step]:
    def has_typed(orders: Sequence[Order]) -> bool:
        return any(order.verb == DIGIT for order in orders)

    step = partial(Step, top=GROUND)
    return (
        step(
            "Type the answer to a sum.",
            has_typed,
            "Click the answer to a sum.",
            by_stick="Pick an answer's keys with the stick.",
        ),
        step(
            "Shoot it with <fire>.",
            lambda _: live.game.right > 0,
            "Click OK to shoot it.",
            by_stick="Go to OK, and shoot with <fire>.",
        ),
        step("Keep them under the red line!", lambda _: live.game.right > 2),
        step("Equal answers score extra together.", lambda _: live.game.right > 5),
    )
