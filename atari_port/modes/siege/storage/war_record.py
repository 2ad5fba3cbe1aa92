"""How the player's war stands: the best of each village, and what its loot has bought."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import Annotated, Self

from atari_port.files.memory import Memory
from atari_port.files.records import Within
from atari_port.modes.siege.rules.army import Camp
from atari_port.modes.siege.rules.figures import TICKS_A_SECOND, Count
from atari_port.modes.siege.rules.game import SiegeGame
from atari_port.modes.siege.rules.war import MAX_VILLAGES, War

NAME = "siege-war"
_LONGEST = 10_000  # seconds


@dataclass(frozen=True)
class Best:
    """Of one village. Each member may be from another raid."""

    stars: Annotated[int, Within(0, 3)] = 0
    loot: Count = 0
    seconds: Annotated[int, Within(0, _LONGEST)] = 0  # of the quickest win, if there is one

    @property
    def is_taken(self) -> bool:
        return self.stars >= 2

    def merged(self, other: "Best") -> "Best":
        seconds = min((one.seconds for one in (self, other) if one.is_taken), default=0)
        return Best(max(self.stars, other.stars), max(self.loot, other.loot), seconds)


@dataclass(frozen=True)
class WarRecord:
    villages: Annotated[tuple[Best, ...], Within(0, MAX_VILLAGES)] = ()  # from the first
    camp: Camp = field(default_factory=Camp)

    @property
    def stars(self) -> int:
        return sum(best.stars for best in self.villages)

    @property
    def loot(self) -> int:
        """Only a village's best haul counts, so nothing is gained by raiding an easy one again."""
        return sum(best.loot for best in self.villages)

    @property
    def taken(self) -> int:
        return sum(best.is_taken for best in self.villages)

    @property
    def next_village(self) -> int:
        numbers = range(1, MAX_VILLAGES + 1)
        return next((number for number in numbers if not self.of(number).is_taken), MAX_VILLAGES)

    def of(self, number: int) -> Best:
        return self.villages[number - 1] if number <= len(self.villages) else Best()

    def last_open(self, war: War) -> int:
        return min(self.taken + war.open_at_once, MAX_VILLAGES)

    def unspent(self, war: War) -> int:
        return max(self.loot - war.worth(self.camp), 0)

    def with_camp(self, war: War, camp: Camp) -> Self:
        """Unchanged, if the loot does not pay for it."""
        is_paid = war.worth(camp) <= max(self.loot, war.worth(self.camp))
        return replace(self, camp=camp) if is_paid else self

    def counts(self, game: SiegeGame) -> bool:
        """A match file can skip villages and name any camp, and such a raid does not count."""
        raid = game.raid
        if not raid or raid.number > self.last_open(raid.war):
            return False
        used = tuple(ware for ware, count in game.army.items() if count)
        paid = max(self.loot, raid.war.worth(self.camp))
        return raid.war.worth(Camp(used, raid.camp.wagons)) <= paid

    def after(self, game: SiegeGame) -> Self:
        if not (game.raid and self.counts(game)):
            return self
        raid, battle = game.raid, game.battle
        seconds = min(battle.last_ruin // TICKS_A_SECOND, _LONGEST)
        best = Best(sum(raid.stars(battle)), raid.loot(battle), seconds)
        return self.merged(WarRecord((*[Best()] * (raid.number - 1), best)))

    def merged(self, other: "WarRecord") -> Self:
        """With the better of each figure. The other's camp is taken only if this has none."""
        pairs = zip_longest(self.villages, other.villages, fillvalue=Best())
        villages = tuple(ours.merged(theirs) for ours, theirs in pairs)
        return replace(
            self, villages=villages, camp=other.camp if self.camp == Camp() else self.camp
        )


def war_memory(warn: Callable[[str], None]) -> Memory[WarRecord]:
    return Memory(NAME, WarRecord, warn)
