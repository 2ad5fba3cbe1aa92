"""The plans among which the computer chooses: an army, a hero and the entries to use."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from itertools import product
from pathlib import Path
from typing import Annotated

from atari_port.files.json_input import read_json
from atari_port.files.records import Within, read_record
from atari_port.modes.siege.rules.army import Army, Ware
from atari_port.modes.siege.rules.figures import Structure
from atari_port.modes.siege.rules.raid import Raid
from atari_port.modes.siege.rules.setup import Hero
from atari_port.modes.siege.rules.village import Village

Name = Annotated[str, Within(1, 24)]


class Route(StrEnum):
    LEFT = "left"
    MIDDLE = "middle"
    RIGHT = "right"
    PINCER = "pincer"

    @property
    def entries(self) -> tuple[int, ...]:
        """The troops take turns at them, and the hero uses the first."""
        return (0, 2) if self is Route.PINCER else (list(Route).index(self),)


@dataclass(frozen=True)
class Plan:
    army: Name = "mixed"
    hero: Hero = Hero.KING
    route: Route = Route.LEFT


@dataclass(frozen=True)
class Recipe:
    shares: Army  # of a budget
    suits: Annotated[tuple[Structure, ...], Within(0, 9)] = ()  # the villages that have these


@dataclass(frozen=True)
class Book:
    armies: Annotated[Mapping[Name, Recipe], Within(1, 99)]
    plans: Annotated[Mapping[Name, Plan], Within(0, 99)]  # by village, from the balance tool


@cache
def book() -> Book:
    return read_record(Book, read_json(Path(__file__).with_name("book.json")))


def hired(shares: Army, raid: Raid) -> Army:
    """It buys whatever is furthest behind its share, until the budget is spent."""
    army = Counter[Ware]()
    while affordable := [one for one in shares if raid.can_hire({**army, one: army[one] + 1})]:
        prices = {one: raid.war.offers[one].price for one in affordable}
        army[min(affordable, key=lambda one: (2 * army[one] + 1) * prices[one] / shares[one])] += 1
    return army


def candidates(village: Village) -> list[Plan]:
    """All plans, with the most promising first."""
    counts, armies = Counter(site.kind for site in village.sites), book().armies

    def doubt(plan: Plan) -> int:
        return -sum(counts[kind] for kind in armies[plan.army].suits)

    choices = product(reversed(Hero), reversed(Route), armies)  # the queen's pincer wins most
    plans = (Plan(army, hero, route) for hero, route, army in choices)
    return sorted(plans, key=doubt)
