"""The form on which a game is chosen, and the lists behind it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from functools import partial

from atari_port.core.setup_json import fresh_seed
from atari_port.errors import ScorchError
from atari_port.kit.rules.contenders import Skill
from atari_port.modes.horde.rules import mission_files, words
from atari_port.modes.horde.rules.edition import HordeEdition
from atari_port.modes.horde.rules.figures import MAX_TANKS, Difficulty, Role
from atari_port.modes.horde.rules.honours import ACHIEVEMENTS
from atari_port.modes.horde.rules.missions import Mission, map_fault
from atari_port.modes.horde.rules.setup import Defender, HordeOptions, HordeSetup, Waves, daily
from atari_port.modes.horde.screens.summary import run_in_words
from atari_port.modes.horde.storage.bests import Run, memory_of_bests
from atari_port.modes.horde.storage.progress import HordeProgress
from atari_port.ui.dialogs.plans import choose_map
from atari_port.ui.files.reports import hand_out
from atari_port.ui.host import Entry, Host
from atari_port.ui.widgets.form_page import Dial, Form
from atari_port.ui.widgets.menu import Menu
from atari_port.ui.widgets.notice import Notice
from atari_port.video import literal

ABOUT = "Stop waves of robots, side by side"

_COMPUTERS = {
    Skill.ALLY: "Light tanks that take your orders, and cannot win without you",
    Skill.CYBORG: "Whole tanks that take no orders, and may win without you",
}


class Choices:
    def __init__(
        self,
        host: Host,
        edition: HordeEdition,
        progress: HordeProgress,
        start: Callable[[HordeSetup], None],
    ) -> None:
        self._host, self._edition, self._progress, self._start = host, edition, progress, start
        self._bests = memory_of_bests(host.warn).read()
        unwon = (one for name, one in edition.missions.items() if name not in progress.wins)
        self._mission = next(unwon, edition.first_mission)
        self._difficulty, self._waves, self._role = Difficulty.NORMAL, Waves.MISSION, Role.SOLDIER
        self._people, self._computers, self._level = 1, 3, Skill.ALLY

    def setup(self, seed: int = 0, *, is_watched: bool = False) -> HordeSetup:
        """If it is only watched, cyborgs take the people's seats."""
        names = ["You"] if self._people == 1 else [f"Player {n + 1}" for n in range(self._people)]
        people = [
            Defender(Skill.CYBORG) if is_watched else Defender(Skill.HUMAN, name) for name in names
        ]
        people[0] = replace(people[0], class_=self._role)
        options = HordeOptions(self._mission, self._difficulty, self._waves)
        setup = HordeSetup((*people, *[Defender(self._level)] * self._computers), seed, options)
        return daily(self._edition, setup, date.today()) if self._waves is Waves.DAILY else setup

    def lines(self) -> Sequence[Entry | Dial]:
        people = {count: str(count) for count in range(1, MAX_TANKS + 1)}
        computers = {count: str(count) for count in range(MAX_TANKS + 1 - self._people)}
        return (
            Entry("Play", self._play, self._record() or ABOUT),
            self._dial("Waves", Waves, "_waves", words.ABOUT_WAVES[self._waves]),
            *self._field_lines(),
            self._dial("Class", Role, "_role", self._edition.figures.roles[self._role].about),
            Dial("People", people, self._people, self._choose_people, "They take turns to aim"),
            Dial(
                "Allies" if self._level is Skill.ALLY else "Cyborgs",
                computers,
                self._computers,
                partial(setattr, self, "_computers"),
                _COMPUTERS[self._level],
            ),
            Entry("More", self._open_more, "Best scores, achievements, and your own maps"),
        )

    def _play(self, *, is_watched: bool = False) -> None:
        self._start(self.setup(fresh_seed(), is_watched=is_watched))

    def _dial(
        self, label: str, kind: type[Waves | Role | Difficulty], member: str, about: str
    ) -> Dial:
        values = {value: value.capitalize() for value in kind}
        return Dial(label, values, getattr(self, member), partial(setattr, self, member), about)

    def _field_lines(self) -> Iterator[Entry | Dial]:
        if self._waves is Waves.DAILY:
            options, about = self.setup().options, "The day settles it"
            assert options.map
            yield Entry(f"Map\t{options.map.name}", lambda: None, about)
            yield Entry(f"Difficulty\t{options.difficulty.capitalize()}", lambda: None, about)
            return
        mission, missions = (
            self._mission,
            {one: one.name for one in self._edition.missions.values()},
        )
        missions.setdefault(mission, literal(mission.name[:16]))
        yield Dial("Map", missions, mission, self._choose_mission, self._record() or self._length())
        about = words.about_difficulty(self._edition.figures, self._difficulty)
        yield self._dial("Difficulty", Difficulty, "_difficulty", about)

    def _length(self) -> str:
        return (
            f"{len(self._mission.waves)} waves" if self._waves is Waves.MISSION else "No best yet"
        )

    def _record(self) -> str:
        """What there is to beat in the game as it is chosen."""
        name = self._edition.name_of(self._mission)
        if self._waves is Waves.MISSION:
            won = self._progress.wins.get(name or "")
            return f"{self._length()}; won on {won}" if won else ""
        if self._waves is Waves.DAILY:
            best = self._bests.on_day(date.today())
            return f"Your best today: {run_in_words(best)}" if best else ""
        best = self._bests.on_map(name, self._difficulty)
        return f"Your best: {run_in_words(best)}" if best else ""

    def _choose_mission(self, mission: Mission) -> None:
        self._mission = mission
        self._waves = Waves.ENDLESS if self._waves is Waves.DAILY else self._waves

    def _choose_people(self, count: int) -> None:
        self._people, self._computers = count, min(self._computers, MAX_TANKS - count)

    def _open_more(self) -> None:
        def lines() -> Sequence[Entry | Dial]:
            levels = {Skill.ALLY: "Allies", Skill.CYBORG: "Cyborgs"}
            choose = partial(setattr, self, "_level")
            return (
                Entry("Best scores", self._list_bests, "Of the endless and the daily waves"),
                Entry("Achievements", self._list_achievements),
                Entry("Your own maps and missions", self._list_own),
                Dial("Computers", levels, self._level, choose, _COMPUTERS[self._level]),
                Entry("Watch the computer", partial(self._play, is_watched=True)),
                Entry("Back", self._host.close),
            )

        self._host.open(Form(self._host, "Horde", lines))

    def _list_bests(self) -> None:
        def line(label: str, run: Run) -> str:
            return f"{literal(label)}\t{run.waves:5}{run.score:7}"

        lines = [
            line(f"{name.capitalize()}, {difficulty}", run)
            for name, runs in self._bests.best_by_map.items()
            for difficulty, run in runs.items()
        ]
        lines += (line(*each) for each in sorted(self._bests.best_by_day.items(), reverse=True))
        advice = ["There are none yet. Choose the endless or the daily waves."]
        lines = ["\tWaves  Score", *lines] if lines else advice
        self._host.open(Notice(self._host, "Best scores", lines))

    def _list_own(self) -> None:
        self._host.close()
        choose_map(
            self._host,
            lambda plan: self._choose_mission(mission_files.mission_on(self._edition, plan)),
            suits=lambda plan: not map_fault(plan),
            first=list(self._own_missions()),
            title="Missions and maps",
        )

    def _own_missions(self) -> Iterator[Entry]:
        for label, mission in mission_files.own_missions(self._edition, self._host.warn):
            about = f"Your mission, {len(mission.waves)} waves"
            yield Entry(literal(label), partial(self._choose_mission, mission), about)
        if name := self._edition.name_of(self._mission):
            label = f"Copy {self._mission.name} for editing"
            copy = self._copy if self._host.platform.has_folders else self._hand_out
            yield Entry(label, partial(copy, name), "Its waves, as a text file")

    def _hand_out(self, name: str) -> None:
        advice = "Edit it, and then take it in under Files."
        hand_out(self._host, f"my-{name}.json", self._edition.file_of(name).read_bytes, advice)

    def _copy(self, name: str) -> None:
        try:
            path = mission_files.copy_for_editing(self._edition, name)
        except ScorchError as error:
            self._host.warn(str(error))
        else:
            lines = ["Edit this file, and then choose it in the same list:", literal(str(path))]
            self._host.open(Notice(self._host, "Copied", lines))

    def _list_achievements(self) -> None:
        earned = self._progress.achievements
        entries = [
            Entry(f"{name}\t{'earned' if name in earned else '-'}", self._host.close, about)
            for name, about, _ in ACHIEVEMENTS
        ]
        self._host.open(Menu(self._host, "Achievements", entries))
