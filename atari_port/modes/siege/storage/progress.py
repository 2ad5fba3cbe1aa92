"""The best score on each level."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from atari_port.files.records import Within
from atari_port.kit.progress import Progress
from atari_port.modes.siege.rules.figures import MAX_LEVELS
from atari_port.modes.siege.rules.game import SiegeGame

Score = Annotated[int, Within(0, 10**9)]


@dataclass(frozen=True)
class SiegeProgress(Progress[SiegeGame]):
    """The best winning score in each level's own village, or 0."""

    # It starts with three levels, and grows when a later one is won.
    scores: Annotated[tuple[Score, ...], Within(3, MAX_LEVELS)] = (0, 0, 0)

    counts_takeovers = False

    @property
    def needs_lesson(self) -> bool:
        return not any(self.scores)

    def after(self, game: SiegeGame, seats: tuple[int, ...]) -> Self:
        counts = game.is_won and not (game.options.map or game.raid)
        return self.adding(game.options.level, game.score) if counts else self

    def of(self, level: int) -> int:
        return self.scores[level - 1] if level <= len(self.scores) else 0

    def adding(self, level: int, score: int) -> Self:
        levels = range(1, max(len(self.scores), level) + 1)
        scores = tuple(max(self.of(each), score * (each == level)) for each in levels)
        return replace(self, scores=scores)
