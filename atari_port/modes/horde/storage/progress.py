"""The missions that have been won, and the achievements."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from atari_port.files.records import Within
from atari_port.kit.progress import Progress
from atari_port.modes.horde.rules.figures import Difficulty
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.honours import earned_by

Name = Annotated[str, Within(1, 24)]


@dataclass(frozen=True)
class HordeProgress(Progress[HordeGame]):
    has_played: bool = False
    achievements: Annotated[tuple[Name, ...], Within(0, 200)] = ()
    # The hardest on which each built-in mission has been won.
    wins: Annotated[Mapping[Name, Difficulty], Within(0, 200)] = field(default_factory=dict)

    @property
    def needs_lesson(self) -> bool:
        return not self.has_played

    def after(self, game: HordeGame, seats: tuple[int, ...]) -> Self:
        """Only the built-in missions count, as any other could be made easy."""
        name, wins = game.edition.name_of(game.mission), dict(self.wins)
        earned = (one for seat in seats if name for one in earned_by(game, game.tanks[seat]))
        if game.is_won and name:
            both = game.difficulty, wins.get(name, game.difficulty)
            wins[name] = max(both, key=list(Difficulty).index)
        has_played = self.has_played or bool(game.hauls)
        achievements = tuple(dict.fromkeys((*self.achievements, *earned)))
        return replace(self, has_played=has_played, achievements=achievements, wins=wins)
