"""How a mission stands. game.py moves it on."""

from typing import NamedTuple, Self

from atari_port.content import ContentPack
from atari_port.modes.horde.rules.actors import Tank
from atari_port.modes.horde.rules.arena import Arena
from atari_port.modes.horde.rules.edition import HordeEdition
from atari_port.modes.horde.rules.figures import Difficulty
from atari_port.modes.horde.rules.gliding import GlidingGame
from atari_port.modes.horde.rules.missions import route_of
from atari_port.modes.horde.rules.phase import Phase
from atari_port.modes.horde.rules.setup import HordeSetup


class Haul(NamedTuple):
    """Of a wave that has been beaten."""

    collected: int
    dropped: int
    bonus: int = 0  # for leaving nothing behind


class HordeState(GlidingGame):
    arena: Arena

    def __init__(self, edition: HordeEdition, setup: HordeSetup, content: ContentPack) -> None:
        super().__init__(content, setup.seed, setup.players)
        self.edition = edition
        self.mission = setup.options.map or edition.first_mission
        self.difficulty: Difficulty = setup.options.difficulty
        self.phase = Phase.PREPARE
        self.field.paint_as(self.mission.map.shown_scenery)
        self.route = route_of(self.mission.map)
        self.hauls: tuple[Haul, ...] = ()
        self.failures = 0  # at this wave
        self.all_failures: int = 0

    def copy(self) -> Self:
        twin = super().copy()
        twin.arena = self.arena.copy(twin.field, twin.dice)
        return twin

    @property
    def tanks(self) -> list[Tank]:
        return self.arena.tanks

    @property
    def wave(self) -> int:
        """From 1."""
        return min(len(self.hauls) + 1, len(self.mission.waves))

    @property
    def is_won(self) -> bool:
        return len(self.hauls) == len(self.mission.waves)

    @property
    def winner_name(self) -> str:
        return "" if self.winner is None else "The team"

    @property
    def score(self) -> int:
        return sum(haul.collected + haul.bonus for haul in self.hauls)

    def purse(self, tank: Tank) -> int:
        """Everybody gets all that anybody collects. What a lost wave gave is taken back."""
        start = self.edition.figures.starting_credits
        return max(start + self.score + self.arena.collected - tank.spent, 0)

    @property
    def next_shooter(self) -> Tank | None:
        return next((one for one in self.tanks if one.will_fire or one.will_use_ability), None)
