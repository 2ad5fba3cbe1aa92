"""The screens around a game of Sums: its title with the choices, its lesson and its game over."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

from atari_port.core.setup_json import fresh_seed
from atari_port.errors import ScorchError
from atari_port.kit.rules.contenders import Contender, Skill
from atari_port.kit.screens.main import FieldScreens
from atari_port.kit.screens.progress import has_given
from atari_port.modes.sums.mode import SUMS
from atari_port.modes.sums.pictures.backdrops import SumsTitlePage
from atari_port.modes.sums.rules.game import DIGIT, SumsGame
from atari_port.modes.sums.rules.scene import GROUND
from atari_port.modes.sums.rules.setup import SumsOptions, SumsSetup
from atari_port.modes.sums.screens import result
from atari_port.modes.sums.screens.bookkeeper import Bookkeeper, id_of
from atari_port.modes.sums.screens.choices import Choices
from atari_port.modes.sums.screens.players import PlayersMenu, facts_known
from atari_port.modes.sums.screens.record import RecordStage
from atari_port.modes.sums.screens.stage import SumsStage
from atari_port.modes.sums.storage.facts import to_practise
from atari_port.modes.sums.storage.pupil import Pupil
from atari_port.modes.sums.storage.register import NAMELESS, Register
from atari_port.ui.host import Entry
from atari_port.ui.play.lesson import Lesson, Step
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.widgets.form_page import Dial
from atari_port.ui.widgets.notice import Notice
from atari_port.video import literal


class SumsScreens(FieldScreens[SumsSetup, SumsGame]):
    mode = SUMS
    about = "Answer sums before they pile up"

    _pupil: Pupil  # who is chosen on the title, or is playing
    _best = 0  # of that player, before this game
    _bookkeeper: Bookkeeper | None = None

    @cached_property
    def _register(self) -> Register:
        return Register(self.host.warn)

    def set_up(self) -> None:
        self._take_current_player()
        page = SumsTitlePage(self.mode.start(self.demo(), self.host.content).screen)
        unfinished = self.flow.way_to_continue(self.mode.name)
        self.show_choices("", lambda: (*unfinished, *self._lines()), lambda: page)

    def play(self, live: LiveGame[SumsGame]) -> None:
        name = live.session.setup.players[0].name or NAMELESS
        self._pupil = self._register.who_began(id_of(live)) or self._register.named(name)
        if _counts(live):
            self._best = self._register.best_of(self._pupil.name, live.game.options)
            self._bookkeeper = Bookkeeper(self.host, live, self._pupil.name)
            self.host.services.append(self._bookkeeper)
        super().play(live)
        if live.game.people and self._pupil.needs_lesson:
            self.host.services.append(Lesson(self.host, live.session, _lesson(live)))

    def stage(self, live: LiveGame[SumsGame]) -> SumsStage:
        return SumsStage(self, live, self._best)

    def game_over(self, live: LiveGame[SumsGame]) -> None:
        game, title, lines = live.game, "Game over", [result.tally(live.game)]
        choices = [Entry("Play again", partial(self.start_again, live))]
        if self._bookkeeper:
            self._bookkeeper.finish()
            before, self._pupil = self._pupil, self._register.named(self._pupil.name)
            title = "A new best score!" if game.score > self._best else title
            lines += result.encouragement(game, before, self._pupil, self._best)
            again = Entry("Play again", lambda: self.start_rematch(self._setup(game.options)))
            choices = [again, Entry("Record", self._show_record)]
        choices.append(Entry("Menu", self.flow.leave))
        asides = [*self.flow.looks_back(live), self._high_scores(game.options)]
        self.host.open(result.ResultBox(self.host, title, lines, choices, asides))

    def demo(self) -> SumsSetup:
        return SumsSetup((Contender(Skill.CYBORG),), fresh_seed())

    def progress(self, game: SumsGame) -> str:
        return f"Sums at {game.score} points"

    def _take_current_player(self) -> None:
        self._pupil = self._register.current()
        self._choices = Choices(self.host, self.mode.rules.figures, self._pupil.options, self._keep)
        self._scores = self._register.high_scores(self._pupil.options)

    def _keep(self, options: SumsOptions) -> None:
        self._scores = self._register.high_scores(options)
        self._pupil = replace(self._pupil, options=options)
        try:
            self._register.update(self._pupil.name, lambda pupil: replace(pupil, options=options))
        except ScorchError as error:
            self.host.warn(str(error))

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
