"""What a tournament must know of the game that it is a tournament of."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, ClassVar

from atari_port.core import Level, Options, Player, Setup
from atari_port.core.setup import MAX_PLAYERS
from atari_port.core.setup_json import options_from_json
from atari_port.errors import ScorchError
from atari_port.files.json_input import Field, read_json
from atari_port.kit.mode import FieldMode
from atari_port.kit.rules.contenders import USUAL_LEVELS, Skill
from atari_port.kit.rules.game import FieldGame
from atari_port.library.bot import Bot, ModeBot
from atari_port.library.bot_seat import BotSeat, ModeBotSeat
from atari_port.modes.classic.mode import CLASSIC
from atari_port.modes.classic.rules.simulation import ClassicGame
from atari_port.session import Mode, mode_named
from atari_port.session.modes import MODES


class Contest(ABC):
    levels: ClassVar[Sequence[Level]]  # of the computers
    most_seats: ClassVar[int]
    bot_kind: ClassVar[type[Bot | ModeBot]]
    seat: ClassVar[type[BotSeat | ModeBotSeat]]

    @property
    @abstractmethod
    def mode(self) -> Mode[Any, Any]: ...

    @abstractmethod
    def setup(self, seed: int, levels: Sequence[Level]) -> Any: ...

    @abstractmethod
    def winner(self, game: Any, rivals: Sequence[int]) -> int | None:
        """Among the seats that have not forfeited."""


@dataclass(frozen=True)
class ClassicContest(Contest):
    options: Options

    levels = tuple(level for level in Level if level is not Level.HUMAN)
    most_seats, bot_kind, seat = MAX_PLAYERS, Bot, BotSeat

    @property
    def mode(self) -> Mode[Any, Any]:
        return CLASSIC

    def setup(self, seed: int, levels: Sequence[Level]) -> Setup:
        return Setup(seed, self.options, tuple(map(Player, levels)))

    def winner(self, game: ClassicGame, rivals: Sequence[int]) -> int | None:
        ranking = [side for side in game.ranking if side.number in rivals]
        merits = [(side.points, side.hits, side.earned) for side in ranking]
        return ranking[0].number if merits and merits.count(merits[0]) == 1 else None


@dataclass(frozen=True)
class ModeContest(Contest):
    name: str
    options: Field

    levels = tuple(Level[skill.name] for skill in USUAL_LEVELS if skill is not Skill.HUMAN)
    most_seats, bot_kind, seat = 2, ModeBot, ModeBotSeat

    @property
    def mode(self) -> Mode[Any, Any]:
        return mode_named(self.name)

    def setup(self, seed: int, levels: Sequence[Level]) -> Any:
        players = [{"level": level.name.lower()} for level in levels]
        match = {"seed": seed, "players": players, "options": self.options.value}
        return self.mode.read_setup(replace(self.options, value=match))

    def winner(self, game: FieldGame, rivals: Sequence[int]) -> int | None:
        if len(rivals) == 1:
            return rivals[0]
        return game.verdict.winner if game.verdict else None


def contest_of(mode: Field, options: Path | None) -> Contest:
    name = mode.choice({name: name for name in MODES})
    given = read_json(options) if options else _NO_OPTIONS
    if not isinstance(mode_named(name), FieldMode):
        contest = ClassicContest(options_from_json(given))
        if contest.options.teams:
            raise ScorchError(f"{options}: teams: must be false in a tournament")
        return contest
    if not _has_two_sides(name):
        allowed = ", ".join(filter(_has_two_sides, MODES))
        mode.fail(f"{name} does not have two sides; allowed: {allowed}")
    ModeContest(name, given).setup(0, [Level.MORON] * 2)  # a mistake in the options is told now
    return ModeContest(name, given)


_NO_OPTIONS = Field({}, "")


def _has_two_sides(name: str) -> bool:
    mode = mode_named(name)
    return not isinstance(mode, FieldMode) or mode.sides == ModeContest.most_seats
