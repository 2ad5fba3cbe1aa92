"""The war, from war.json: its villages, the prices of an army, and what loot buys."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Annotated

from atari_port.files.records import Within
from atari_port.modes.siege.rules.army import MAX_WAGONS, Army, Camp, Ware
from atari_port.modes.siege.rules.figures import Count, Structure
from atari_port.modes.siege.rules.frontier import Frontier
from atari_port.modes.siege.rules.objective import Objective

MAX_VILLAGES = 500


@dataclass(frozen=True)
class Offer:
    price: Annotated[int, Within(1, 10_000)]  # out of a village's budget
    most: Count  # in one army
    unlocking: Count = 0  # the loot that must be paid before any can be hired


@dataclass(frozen=True)
class War:
    offers: Mapping[Ware, Offer]
    wagon_prices: Annotated[tuple[Count, ...], Within(MAX_WAGONS, MAX_WAGONS)]  # in loot
    wagon_percent: Count  # of a budget
    loot_percents: Mapping[Structure, Count]  # of its village's, that each building holds
    open_at_once: Count  # villages that are not yet taken
    villages: Annotated[tuple[Objective, ...], Within(1, MAX_VILLAGES)]
    frontier: Frontier  # from which those after them are generated

    def objective(self, number: int) -> Objective:
        if number <= len(self.villages):
            return self.villages[number - 1]
        return self.frontier.objective(number - len(self.villages))

    @property
    def usual_camp(self) -> Camp:
        """For a match file that names none: every ware, and no wagon."""
        return Camp(tuple(ware for ware, offer in self.offers.items() if offer.unlocking))

    def budget(self, objective: Objective, camp: Camp) -> int:
        return objective.budget * (100 + camp.wagons * self.wagon_percent) // 100

    def cost(self, army: Army) -> int:
        return sum(self.offers[ware].price * count for ware, count in army.items())

    def most(self, ware: Ware, camp: Camp) -> int:
        offer = self.offers[ware]
        return offer.most if ware in camp.unlocked or not offer.unlocking else 0

    def worth(self, camp: Camp) -> int:
        """In loot."""
        unlocking = sum(self.offers[ware].unlocking for ware in set(camp.unlocked))
        return unlocking + sum(self.wagon_prices[: camp.wagons])

    def army_fault(self, army: Army, camp: Camp, budget: int) -> str | None:
        """Why that army cannot be hired."""
        for ware, count in army.items():
            if count > (most := self.most(ware, camp)):
                return f"{ware}: may be at most {most}" if most else f"{ware}: is not unlocked"
        if (cost := self.cost(army)) > budget:
            return f"costs {cost}, and the budget is {budget}"
        return None
