"""The best runs of the endless mission."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Annotated, Self, TypeVar

from atari_port.files.memory import Memory
from atari_port.files.records import Within
from atari_port.modes.horde.rules.figures import MAX_TANKS, Difficulty
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.setup import day_of
from atari_port.modes.horde.storage.progress import Name

K = TypeVar("K")

FILE_NAME = "horde-endless"
MOST_MAPS, MOST_DAYS = 50, 60


@dataclass(frozen=True, order=True)
class Run:
    score: Annotated[int, Within(0, 10**9)]
    waves: Annotated[int, Within(0, 999)]  # that were beaten
    tanks: Annotated[int, Within(1, MAX_TANKS)]


@dataclass(frozen=True)
class Bests:
    best_by_map: Annotated[Mapping[Name, Mapping[Difficulty, Run]], Within(0, MOST_MAPS)] = field(
        default_factory=dict
    )
    best_by_day: Annotated[Mapping[Name, Run], Within(0, MOST_DAYS)] = field(default_factory=dict)

    def __post_init__(self) -> None:
        for day in self.best_by_day:
            if not _is_a_date(day):
                raise ValueError(f'best_by_day: "{day}" is not a date such as 2027-01-31')

    @classmethod
    def of(cls, game: HordeGame) -> Self:
        """That game alone. Only built-in maps count, as any other could be made easy."""
        name, day = game.edition.name_of(game.mission), day_of(game.seed)
        if not (game.endless and name and game.hauls):
            return cls()
        run = Run(game.score, len(game.hauls), len(game.tanks))
        return cls({name: {game.difficulty: run}}, {str(day): run} if game.is_daily else {})

    def on_map(self, name: str | None, difficulty: Difficulty) -> Run | None:
        return self.best_by_map.get(name or "", {}).get(difficulty)

    def on_day(self, day: date | None) -> Run | None:
        return self.best_by_day.get(str(day))

    def joined(self, other: Self) -> Self:
        """The better of each. Of the days, only the latest are kept."""
        ours, theirs = self.best_by_map, other.best_by_map
        maps = {
            name: _better(ours.get(name, {}), theirs.get(name, {})) for name in {**ours, **theirs}
        }
        days = sorted(_better(self.best_by_day, other.best_by_day).items())
        return type(self)(maps, dict(days[-MOST_DAYS:]))


def memory_of_bests(warn: Callable[[str], None]) -> Memory[Bests]:
    return Memory(FILE_NAME, Bests, warn)


def _better(ours: Mapping[K, Run], theirs: Mapping[K, Run]) -> dict[K, Run]:
    return {key: max(run, ours.get(key, run)) for key, run in {**ours, **theirs}.items()}


def _is_a_date(text: str) -> bool:
    try:
        return str(date.fromisoformat(text)) == text
    except ValueError:
        return False
