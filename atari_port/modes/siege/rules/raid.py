"""A siege in the war: the army that is hired for it, and the stars and loot that it earns."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from atari_port.modes.siege.rules.army import Army, Camp, Ware
from atari_port.modes.siege.rules.battle import Battle
from atari_port.modes.siege.rules.edition import SiegeEdition
from atari_port.modes.siege.rules.figures import TICKS_A_SECOND, Structure
from atari_port.modes.siege.rules.objective import Objective
from atari_port.modes.siege.rules.setup import SiegeOptions
from atari_port.modes.siege.rules.war import War


class Stars(NamedTuple):
    """Each needs those before it."""

    hall: bool
    village: bool
    in_time: bool


@dataclass(frozen=True)
class Raid:
    war: War
    number: int
    objective: Objective
    camp: Camp
    is_mustering: bool = True  # until the army marches, time stands still

    @property
    def budget(self) -> int:
        return self.war.budget(self.objective, self.camp)

    def can_hire(self, army: Army) -> bool:
        return not self.war.army_fault(army, self.camp, self.budget)

    def most(self, ware: Ware) -> int:
        return self.war.most(ware, self.camp)

    def marching(self) -> Self:
        return replace(self, is_mustering=False)

    def stars(self, battle: Battle) -> Stars:
        is_taken = not battle.standing
        return Stars(
            not any(one.health for one in battle.buildings if one.kind is Structure.TOWN_HALL),
            is_taken,
            is_taken and battle.last_ruin // TICKS_A_SECOND <= self.objective.par,
        )

    def loot(self, battle: Battle) -> int:
        percents = self.war.loot_percents
        percent = sum(percents.get(one.kind, 0) for one in battle.buildings if not one.health)
        return self.objective.loot * percent // 100


def raid_of(edition: SiegeEdition, options: SiegeOptions) -> Raid:
    assert options.village
    war, number = edition.war, options.village
    return Raid(war, number, war.objective(number), options.camp or war.usual_camp)
