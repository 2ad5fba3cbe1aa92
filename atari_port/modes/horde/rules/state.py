"""How a mission stands. game.py moves it on."""

from typing import NamedTuple, Self

from atari_port.content import ContentPack
from atari_port.modes.horde.rules.actors import Tank
from atari_port.modes.horde.rules.arena import Arena
from atari_port.modes.horde.rules.edition import HordeEdition
from atari_port.modes.horde.rules.endless import generated_wave
from atari_port.modes.horde.rules.figures import Difficulty
from atari_port.modes.horde.rules.gliding import GlidingGame
from atari_port.modes.horde.rules.missions import Wave, route_of
from atari_port.modes.horde.rules.phase import Phase
from atari_port.modes.horde.rules.setup import HordeSetup, Waves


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
        self.endless = None if setup.options.waves is Waves.MISSION else edition.figures.endless
        self.is_daily = setup.options.waves is Waves.DAILY
        self.phase = Phase.PREPARE
        self.field.paint_as(self.mission.map.shown_scenery)
        self.route = route_of(self.mission.map)
        self.hauls: tuple[Haul, ...] = ()
        self.kept = 0  # credits from the lost tries at this wave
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
    def waves(self) -> int:
        return self.endless.waves if self.endless else len(self.mission.waves)

    @property
    def wave(self) -> int:
        """From 1."""
        return min(len(self.hauls) + 1, self.waves)

    @property
    def this_wave(self) -> Wave:
        if self.endless:
            return generated_wave(self.endless, self.seed, self.wave)
        return self.mission.waves[self.wave - 1]

    @property
    def lives(self) -> int | None:
        """Only the endless mission counts them."""
        return self.endless.lives - self.all_failures if self.endless else None

    @property
    def is_won(self) -> bool:
        return len(self.hauls) == self.waves

    @property
    def winner_name(self) -> str:
        return "" if self.winner is None else "The team"

    @property
    def earnings(self) -> int:
        return sum(haul.collected + haul.bonus for haul in self.hauls)

    @property
    def score(self) -> int:
        return self.earnings + (self.endless.wave_score * len(self.hauls) if self.endless else 0)

    def balance(self, tank: Tank) -> int:
        """Everybody gets all that anybody collects.

        Where a lost wave's credits are taken back, a tank that has spent them is in debt.
        """
        start = self.edition.figures.starting_credits
        return start + self.earnings + self.arena.collected - tank.spent

    def purse(self, tank: Tank) -> int:
        return max(self.balance(tank), 0)

    @property
    def next_shooter(self) -> Tank | None:
        return next((one for one in self.tanks if one.will_fire or one.will_use_ability), None)
