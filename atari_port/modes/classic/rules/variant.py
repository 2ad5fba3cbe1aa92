"""A classic game on a map, or with an arsenal, that is not the original's."""

from dataclasses import dataclass
from itertools import chain, zip_longest
from typing import NamedTuple

from atari_port.core import WIDTH, Arsenal, Map, Setup
from atari_port.core.map import FIRST_PLACE, LAST_PLACE, TANK_WIDTH
from atari_port.files.json_input import Field
from atari_port.files.records import write_record
from atari_port.plans.arsenals import ArsenalPlan
from atari_port.plans.catalogues import ARSENALS, MAPS
from atari_port.plans.maps import MapPlan, without_scenery
from atari_port.plans.shipped import SHIPPED

NOT_THE_ORIGINAL = "not the original's game"

# The classic game has one edition, so a name in its match file means the same for ever.
_MAPS, _ARSENALS = MAPS.with_shipped(SHIPPED[1]), ARSENALS.with_shipped(SHIPPED[1])


class Variant(NamedTuple):
    """Its members have the names of a match file's keys. None is the original's."""

    map: MapPlan | None = None
    arsenal: ArsenalPlan | None = None

    @classmethod
    def of(cls, setup: object) -> "Variant":
        return setup.variant if isinstance(setup, _VariedSetup) else cls()

    @classmethod
    def read(cls, match: Field, *, opens_files: bool) -> "Variant":
        hills, wares = (_given(match, key) for key in cls._fields)
        return cls(
            _MAPS.read(hills, opens_files=opens_files) if hills else None,
            _ARSENALS.read(wares, opens_files=opens_files) if wares else None,
        )

    def write(self) -> dict[str, object]:
        plans = self._asdict().items()
        return {key: write_record(without_scenery(plan)) for key, plan in plans if plan}

    @property
    def is_original(self) -> bool:
        """An arsenal may differ only in what the campaign alone has."""
        return not self.map and (not self.arsenal or self.arsenal.classic == Arsenal())

    @property
    def names(self) -> str:
        return ", ".join(f"{key} {plan.name}" for key, plan in self._asdict().items() if plan)

    def applied(self, setup: Setup) -> Setup:
        if self.is_original:
            return setup
        hills = Map()
        if self.map:
            hills = Map(self.map.all_heights, seat_places(self.map, len(setup.players)))
        arsenal = self.arsenal.classic if self.arsenal else Arsenal()
        return _VariedSetup(setup.seed, setup.options, setup.players, hills, arsenal, self)


@dataclass(frozen=True)
class _VariedSetup(Setup):
    """It keeps the plans whole, for its replay and for a room that more players join."""

    variant: Variant = Variant()  # noqa: RUF009 - it is immutable


def seat_places(plan: MapPlan, seats: int) -> list[int]:
    """The seats take turns at the two sides' places, as they do at the two teams.

    A seat that is left over goes as far as it can from the others. None at all means at random.
    """
    if not plan.places and plan.width == WIDTH:
        return []
    ground = range(FIRST_PLACE, min(plan.width - TANK_WIDTH, LAST_PLACE) + 1)
    sides = ([place.x for place in plan.places if place.side == side] for side in (1, 2))
    taken: list[int] = []

    def room_at(x: int) -> int:
        return min((abs(x - other) for other in taken), default=WIDTH)

    for wanted in chain.from_iterable(zip_longest(*sides)):
        if (
            wanted is not None
            and room_at(x := min(max(wanted, ground[0]), ground[-1])) >= TANK_WIDTH
        ):
            taken.append(x)
    while len(taken) < seats:
        taken.append(max(ground, key=room_at))
    return taken[:seats]


def _given(match: Field, key: str) -> Field | None:
    member = match.peek(key)
    return member if member and member.value is not None else None
