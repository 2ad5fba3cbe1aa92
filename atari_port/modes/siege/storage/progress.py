"""The best score on each level."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from atari_port.files.records import Within
from atari_port.kit.progress import Progress
from atari_port.modes.siege.rules.game import SiegeGame
from atari_port.modes.siege.rules.setup import LEVELS


@dataclass(frozen=True)
class SiegeProgress(Progress[SiegeGame]):
    """The best winning score in each level's own village, or 0."""

    scores: Annotated[
        tuple[Annotated[int, Within(0, 10**9)], ...], Within(len(LEVELS), len(LEVELS))
    ] = (0,) * len(LEVELS)

    counts_takeovers = False

    @property
    def needs_lesson(self) -> bool:
        return not any(self.scores)

    def after(self, game: SiegeGame, seats: tuple[int, ...]) -> Self:
        counts = not (game.battle.standing or game.options.map)
        return self.adding(game.options.level, game.score) if counts else self

    def adding(self, level: int, score: int) -> Self:
        by_level = zip(LEVELS, self.scores, strict=True)
        scores = tuple(max(best, score * (each == level)) for each, best in by_level)
        return replace(self, scores=scores)
