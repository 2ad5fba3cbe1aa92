"""The screens around a mission: its choices, its lesson and its result."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise

from atari_port.core.setup_json import fresh_seed
from atari_port.errors import ScorchError
from atari_port.kit.rules.contenders import Skill
from atari_port.kit.rules.orders import Order
from atari_port.kit.screens.progress import ProgressScreens, has_given
from atari_port.modes.horde.mode import HORDE
from atari_port.modes.horde.pictures.page import HordePage
from atari_port.modes.horde.rules import mission_files, orders
from atari_port.modes.horde.rules.figures import MAX_TANKS, Difficulty, Role
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.honours import ACHIEVEMENTS
from atari_port.modes.horde.rules.missions import Mission, map_fault
from atari_port.modes.horde.rules.phase import Phase
from atari_port.modes.horde.rules.setup import Defender, HordeOptions, HordeSetup
from atari_port.modes.horde.screens.stage import HordeStage
from atari_port.modes.horde.screens.summary import summary
from atari_port.modes.horde.storage.progress import HordeProgress
from atari_port.plans.maps import PieceKind
from atari_port.ui.dialogs.plans import choose_map
from atari_port.ui.files.reports import hand_out
from atari_port.ui.host import Entry
from atari_port.ui.play.lesson import Step
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.trials import Fit, Trial, TrialScreens
from atari_port.ui.widgets.form_page import Dial
from atari_port.ui.widgets.menu import Menu
from atari_port.ui.widgets.notice import Notice
from atari_port.video import literal

_LESSON_TOP = 78


class HordeScreens(ProgressScreens[HordeSetup, HordeGame, HordeProgress], TrialScreens):
    mode = HORDE
    progress_type = HordeProgress
    about = "Stop waves of robots, side by side"

    def set_up(self) -> None:
        self._progress = self.memory.read()
        missions = self.mode.rules.missions
        unwon = (mission for name, mission in missions.items() if name not in self._progress.wins)
        self._mission = next(unwon, self.mode.rules.first_mission)
        self._difficulty = Difficulty.NORMAL
        self._people, self._allies, self._role = 1, 3, Role.SOLDIER
        self.show_choices("Horde", self._lines, self._backdrop)

    def fit_for(self, trial: Trial) -> Fit:
        if trial.has_piece(PieceKind.HATCH) and not trial.has_piece(PieceKind.TOWN_HALL):
            return Fit.MADE_FOR_IT
        return Fit.POSSIBLE if trial.map else Fit.NONE

    def start_trial(self, trial: Trial) -> None:
        assert trial.map
        options = HordeOptions(mission_files.mission_on(self.mode.rules, trial.map))
        players = Defender(Skill.HUMAN, "You"), *[Defender(Skill.CYBORG)] * 3
        self.start(HordeSetup(players, fresh_seed(), options))

    def stage(self, live: LiveGame[HordeGame]) -> HordeStage:
        return HordeStage(self, live)

    def lesson(self, live: LiveGame[HordeGame]) -> Sequence[Step]:
        return () if live.game.hauls else _lesson(live)

    def game_over(self, live: LiveGame[HordeGame]) -> None:
        game = live.game
        self.record(live)
        choices = [Entry("Again", partial(self.start_again, live))]
        missions, name = self.mode.rules.missions, game.edition.name_of(game.mission) or ""
        if game.is_won and (next_name := dict(pairwise(missions)).get(name)):
            following = missions[next_name]
            go_on = partial(self.start_again, live, map=following)
            choices.insert(0, Entry(f"On to {following.name}", go_on))
        title = "The hatch holds!" if game.is_won else "The robots win"
        self.sum_up(title, summary(game), *choices)

    def demo(self) -> HordeSetup:
        return HordeSetup((Defender(Skill.CYBORG),) * 4, fresh_seed())

    def progress(self, game: HordeGame) -> str:
        return f"Horde, wave {game.wave} of {len(game.mission.waves)}"

    def _backdrop(self) -> HordePage:
        page = self.preview(self._setup(0, self._people))
        assert isinstance(page, HordePage)
        return replace(page, briefs=False)

    def _setup(self, seed: int, people: int) -> HordeSetup:
        """With no people, computers take their seats."""
        first = Defender(Skill.HUMAN if people else Skill.CYBORG, "You" * (people == 1), self._role)
        others = [Defender(Skill.HUMAN, f"Player {n + 1}") for n in range(1, people)]
        allies = [Defender(Skill.CYBORG)] * (self._people + self._allies - 1 - len(others))
        options = HordeOptions(self._mission, self._difficulty)
        return HordeSetup((first, *others, *allies), seed, options)

    def _lines(self) -> Sequence[Entry | Dial]:
        mission, difficulty = self._mission, self._difficulty
        missions = {one: one.name for one in self.mode.rules.missions.values()}
        won = self._progress.wins.get(self.mode.rules.name_of(mission) or "")
        about = f"{len(mission.waves)} waves" + (f"; won on {won}" if won else "")
        missions.setdefault(mission, literal(mission.name[:16]))
        people = {count: str(count) for count in range(1, MAX_TANKS + 1)}
        allies = {count: str(count) for count in range(MAX_TANKS + 1 - self._people)}

        def start(people: int) -> None:
            self.start(self._setup(fresh_seed(), people))

        return (
            Entry("Play", partial(start, self._people), self.about),
            Dial("Map", missions, mission, self._choose_mission, about),
            Dial("Difficulty", _labelled(Difficulty), difficulty, self._choose_difficulty),
            Dial("Class", _labelled(Role), self._role, self._setter("_role"), self._about_role),
            Dial("People", people, self._people, self._choose_people, "They take turns to aim"),
            Dial("Computers", allies, self._allies, self._setter("_allies"), "Your allies"),
            Entry("Your own maps and missions", self._list_own),
            Entry("Achievements", self._list_achievements),
            Entry("Watch the computer", partial(start, 0)),
        )

    @property
    def _about_role(self) -> str:
        return self.mode.rules.figures.roles[self._role].about

    def _setter(self, name: str) -> Callable[[object], None]:
        return partial(setattr, self, name)

    def _choose_mission(self, mission: Mission) -> None:
        self._mission = mission

    def _choose_difficulty(self, difficulty: Difficulty) -> None:
        self._difficulty = difficulty

    def _choose_people(self, count: int) -> None:
        self._people, self._allies = count, min(self._allies, MAX_TANKS - count)

    def _list_own(self) -> None:
        choose_map(
            self.host,
            lambda plan: self._choose_mission(mission_files.mission_on(self.mode.rules, plan)),
            suits=lambda plan: not map_fault(plan),
            first=list(self._own_missions()),
            title="Missions and maps",
        )

    def _own_missions(self) -> Iterator[Entry]:
        for label, mission in mission_files.own_missions(self.mode.rules, self.host.warn):
            about = f"Your mission, {len(mission.waves)} waves"
            yield Entry(literal(label), partial(self._choose_mission, mission), about)
        if name := self.mode.rules.name_of(self._mission):
            label = f"Copy {self._mission.name} for editing"
            copy = self._copy if self.host.platform.has_folders else self._hand_out
            yield Entry(label, partial(copy, name), "Its waves, as a text file")

    def _hand_out(self, name: str) -> None:
        advice = "Edit it, and then take it in under Files."
        hand_out(self.host, f"my-{name}.json", self.mode.rules.file_of(name).read_bytes, advice)

    def _copy(self, name: str) -> None:
        try:
            path = mission_files.copy_for_editing(self.mode.rules, name)
        except ScorchError as error:
            self.host.warn(str(error))
        else:
            lines = ["Edit this file, and then choose it in the same list:", literal(str(path))]
            self.host.open(Notice(self.host, "Copied", lines))

    def _list_achievements(self) -> None:
        earned = self._progress.achievements
        entries = [
            Entry(f"{name}\t{'earned' if name in earned else '-'}", self.host.close, about)
            for name, about, _ in ACHIEVEMENTS
        ]
        self.host.open(Menu(self.host, "Achievements", entries))


def _labelled(kind: type[Role | Difficulty]) -> dict[str, str]:
    return {member: member.capitalize() for member in kind}


def _lesson(live: LiveGame[HordeGame]) -> Sequence[Step]:
    def step(text: str, verb: str, by_mouse: str, phase: Phase = Phase.AIM) -> Step:
        def is_done(given: Sequence[Order]) -> bool:
            is_past = phase is Phase.PREPARE and live.game.phase is not phase
            return is_past or has_given(verb, seats=live.game.people)(given)

        def is_due() -> bool:
            return live.game.phase is phase and bool(live.deciding_here)

        return Step(text, is_done, by_mouse, is_due, _LESSON_TOP + 10 * (phase is Phase.PREPARE))

    return (
        step(
            "Robots will carry the bomb to your hatch, on the left. Press <pick|fire>, buy an "
            "upgrade, and take Ready.",
            orders.READY,
            "Robots will carry the bomb to your hatch, on the left. Buy an upgrade, then Ready.",
            Phase.PREPARE,
        ),
        step(
            "Put the red cross on a robot with the arrows, and fire with <pick|fire>.",
            orders.FIRE,
            "Drag until the red cross is on a robot, and click Fire.",
        ),
        step(
            "Drive to the green credits before they fade, with {A} and {D} or from the orders "
            "(hold <fire>). Then fire.",
            orders.FIRE,
            "Click Drive, and fetch the green credits before they fade. Then fire.",
        ),
        step(
            "<next> changes your weapon. Dig a pit in front of the bomb, or bury its carrier.",
            orders.FIRE,
            "Click Weapon. Dig a pit in front of the bomb, or bury its carrier.",
        ),
    )
