"""The screens around a game of Sums: its title with the choices, its lesson and its game over."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial

from atari_port.core.setup_json import fresh_seed
from atari_port.errors import ScorchError
from atari_port.files.memory import Memory
from atari_port.kit.rules.contenders import Contender, Skill
from atari_port.kit.screens.progress import ProgressScreens, has_given
from atari_port.modes.sums.mode import SUMS
from atari_port.modes.sums.pictures.backdrops import SumsTitlePage
from atari_port.modes.sums.rules.game import DIGIT, SumsGame
from atari_port.modes.sums.rules.scene import GROUND
from atari_port.modes.sums.rules.setup import SumsOptions, SumsSetup
from atari_port.modes.sums.screens import result
from atari_port.modes.sums.screens.choices import Choices
from atari_port.modes.sums.screens.players import PlayersMenu, facts_known
from atari_port.modes.sums.screens.record import RecordStage
from atari_port.modes.sums.screens.stage import SumsStage
from atari_port.modes.sums.storage.facts import to_practise
from atari_port.modes.sums.storage.pupil import Pupil
from atari_port.modes.sums.storage.register import NAMELESS, Register
from atari_port.ui.host import Entry
from atari_port.ui.play.lesson import Step
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.widgets.form_page import Dial
from atari_port.ui.widgets.notice import Notice
from atari_port.video import literal


class SumsScreens(ProgressScreens[SumsSetup, SumsGame, Pupil]):
    mode = SUMS
    progress_type = Pupil
    about = "Answer sums before they pile up"

    _pupil: Pupil  # who is chosen on the title, or is playing

    @cached_property
    def _register(self) -> Register:
        return Register(self.host.warn)

    @property
    def memory(self) -> Memory[Pupil]:
        return self._register.memory(self._pupil.name)

    def set_up(self) -> None:
        self._take_current_player()
        page = SumsTitlePage(self.mode.start(self.demo(), self.host.content).screen)
        self.show_choices("", self._lines, lambda: page)

    def play(self, live: LiveGame[SumsGame]) -> None:
        self._pupil = self._register.named(live.session.setup.players[0].name or NAMELESS)
        super().play(live)

    def stage(self, live: LiveGame[SumsGame]) -> SumsStage:
        best = self._register.best_of(self._pupil.name, live.game.options)
        return SumsStage(self, live, best if _counts(live) else 0)

    def lesson(self, live: LiveGame[SumsGame]) -> Sequence[Step]:
        return _lesson(live)

    def record(self, live: LiveGame[SumsGame]) -> Pupil:
        if _counts(live):
            self._change(lambda pupil: pupil.after(live.game, (0,)))
        return self._pupil

    def game_over(self, live: LiveGame[SumsGame]) -> None:
        game, before = live.game, self._pupil
        best = self._register.best_of(before.name, game.options)
        lines = [result.tally(game), result.encouragement(before, self.record(live))]
        title = "A new best score!" if _counts(live) and game.score > best else "Game over"
        choices = [Entry("Play again", partial(self._play_again, live))]
        if _counts(live):
            choices.append(Entry("Record", self._show_record))
            if best > game.score:
                lines.append(f"Your best is {best}.")
        choices.append(Entry("Menu", self.flow.leave))
        asides = [*self.flow.looks_back(live), self._high_scores(game.options)]
        self.host.open(result.ResultBox(self.host, title, [*filter(None, lines)], choices, asides))

    def demo(self) -> SumsSetup:
        return SumsSetup((Contender(Skill.CYBORG),), fresh_seed())

    def progress(self, game: SumsGame) -> str:
        return f"Sums at {game.score} points"

    def _take_current_player(self) -> None:
        self._pupil = self._register.current()
        self._choices = Choices(self.host, self.mode.rules.figures, self._pupil.options, self._keep)
        self._scores = self._register.high_scores(self._pupil.options)

    def _keep(self, options: SumsOptions) -> None:
        self._change(lambda pupil: replace(pupil, options=options))
        self._scores = self._register.high_scores(options)

    def _change(self, change: Callable[[Pupil], Pupil]) -> None:
        try:
            self._pupil = self._register.update(self._pupil.name, change)
        except ScorchError as error:
            self.host.warn(f"{error}, so {self._pupil.name} has no record")

    def _lines(self) -> Sequence[Entry | Dial]:
        pupil, options = self._pupil, self._choices.options
        scores = self._high_scores(options)
        best = self._scores[0].points if self._scores else ""
        return (
            Entry("Play", lambda: self.start(self._setup(options)), self.about),
            Entry(f"Player\t{literal(pupil.name)}", self._ask_who, "Each has a record"),
            *self._choices.lines(),
            Entry(f"Record \t{facts_known(pupil)}", self._show_record, "Facts, and latest games"),
            Entry(f"High scores\t{best}", scores.choose, "Each pace and choice has its own"),
            Entry("Watch the computer", lambda: self.start(replace(self.demo(), options=options))),
        )

    def _setup(self, options: SumsOptions) -> SumsSetup:
        seed, pupil = fresh_seed(), self._pupil
        practice = to_practise(pupil.facts, self.mode.rules.figures, options, seed)
        return SumsSetup((Contender(Skill.HUMAN, pupil.name),), seed, options, practice)

    def _play_again(self, live: LiveGame[SumsGame]) -> None:
        if _counts(live):
            self.start_rematch(self._setup(live.game.options))
        else:
            self.start_again(live)

    def _ask_who(self) -> None:
        self.host.open(PlayersMenu(self.host, self._register, self._take_current_player))

    def _show_record(self) -> None:
        self.flow.end_game()
        self.host.show(RecordStage(self._pupil, self.set_up))

    def _high_scores(self, options: SumsOptions) -> Entry:
        def show() -> None:
            lines = result.score_lines(self._register.high_scores(options))
            self.host.open(Notice(self.host, "High scores for these sums", lines))

        return Entry("High scores", show)


def _counts(live: LiveGame[SumsGame]) -> bool:
    """A game that the computer began is no part of anybody's record."""
    return live.session.setup.players[0].level is Skill.HUMAN


def _lesson(live: LiveGame[SumsGame]) -> Sequence[Step]:
    step = partial(Step, top=GROUND)
    steps = [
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
        step("Equal answers score extra together.", lambda _: live.game.right > 4),
    ]
    if live.game.edition.figures.crates:
        steps += (
            step("Right answers open more crates.", lambda _: live.game.right > 6),
            step("A slip is free. Guessing adds crates.", lambda _: live.game.right > 8),
        )
    return steps
