"""The screens around a game of Sums: its title with the choices, its lesson and its game over."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import combinations
from string import ascii_letters, digits
from typing import Any

from atari_port.core.setup_json import fresh_seed
from atari_port.kit.rules.contenders import MAX_NAME, Contender, Skill
from atari_port.kit.screens.progress import ProgressScreens, has_given
from atari_port.modes.sums.mode import SUMS
from atari_port.modes.sums.pictures.page import SumsTitlePage
from atari_port.modes.sums.rules.figures import Operation, Size
from atari_port.modes.sums.rules.game import DIGIT, SumsGame
from atari_port.modes.sums.rules.scene import GROUND
from atari_port.modes.sums.rules.setup import SumsSetup
from atari_port.modes.sums.screens.stage import SumsStage
from atari_port.modes.sums.storage.progress import HighScore, SumsProgress
from atari_port.ui.host import Entry
from atari_port.ui.play.lesson import Step
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.widgets.form_page import Dial
from atari_port.ui.widgets.notice import Notice
from atari_port.ui.widgets.text import TextPrompt

_OPERATIONS = {
    chosen: " ".join(operation.value for operation in chosen)
    for count in (1, 2, 3)
    for chosen in combinations(Operation, count)
}
_NAME_LETTERS = f"{ascii_letters}{digits} .-"


class SumsScreens(ProgressScreens[SumsSetup, SumsGame, SumsProgress]):
    mode = SUMS
    progress_type = SumsProgress
    about = "Answer sums before they pile up"

    def set_up(self) -> None:
        self._kept = self.memory.read()
        page = SumsTitlePage(self.mode.start(self._setup(0), self.host.content).screen)
        self.show_choices("", self._lines, lambda: page)

    def stage(self, live: LiveGame[SumsGame]) -> SumsStage:
        return SumsStage(self, live)

    def lesson(self, live: LiveGame[SumsGame]) -> Sequence[Step]:
        return _lesson(live)

    def game_over(self, live: LiveGame[SumsGame]) -> None:
        game = live.game
        before = self.memory.read().of(game.options)
        scores = self.record(live).of(game.options)
        place = sum(one.points >= game.score for one in before) + 1 if scores != before else None
        title = "A new best score!" if place == 1 else "Game over"
        tally = f"{game.score} points: {game.right} right, {game.wrong} wrong"
        again = Entry("Play again", partial(self.start_again, live))
        self.sum_up(title, (tally, "", *_table(scores, place)) if scores else (tally,), again)

    def demo(self) -> SumsSetup:
        return SumsSetup((Contender(Skill.CYBORG),), fresh_seed())

    def progress(self, game: SumsGame) -> str:
        return f"Sums at {game.score} points"

    def _setup(self, seed: int) -> SumsSetup:
        name = self._kept.name if self._kept.name.isascii() else ""
        return SumsSetup((Contender(Skill.HUMAN, name or "You"),), seed, self._kept.options)

    def _lines(self) -> Sequence[Entry | Dial]:
        options, host, figures = self._kept.options, self.host, self.mode.rules.figures
        scores = self._kept.of(options)
        tables = f"Times tables up to {figures.sizes[options.size].tables}"
        table = partial(Notice, host, "High scores for these sums", _table(scores) or ["None yet"])
        return (
            Entry("Play", lambda: self.start(self._setup(fresh_seed())), self.about),
            Dial(
                "Operations",
                _OPERATIONS,
                options.operations,
                lambda chosen: self._choose(options=options.choosing(chosen)),
                "+ is worth {}, - is worth {} and x {}".format(*map(figures.points.get, Operation)),
            ),
            Dial(
                "Numbers",
                {size: f"up to {figures.sizes[size].largest}" for size in Size},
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
        self._kept = replace(self.memory.update(lambda kept: replace(kept, **changes)), **changes)


def _table(scores: Sequence[HighScore], latest: int | None = None) -> list[str]:
    """`latest` is the place, from 1, that gets an arrow."""
    return [
        f"{'→' if place == latest else ' '}{place} {score.name:{MAX_NAME}}\t{score.points}"
        for place, score in enumerate(scores, start=1)
    ]


def _lesson(live: LiveGame[SumsGame]) -> Sequence[Step]:
    step = partial(Step, top=GROUND)
    return (
        step(
            "Type the answer to a sum.",
            has_given(DIGIT, seats=live.game.people),
            "Click the answer to a sum.",
            by_stick="Pick an answer's keys with the stick.",
            by_touch="Type the answer to a sum.",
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
