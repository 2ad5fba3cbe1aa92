"""A mission, which is a map and a list of waves."""

from dataclasses import dataclass, field, replace
from typing import Annotated, NamedTuple

from atari_port.files.records import UNSTORED, Within
from atari_port.modes.horde.rules.figures import Kind, Role
from atari_port.plans.maps import MapPlan, PieceKind

GATE_WIDTH = 16
SHORTEST_ROUTE = 100

_UNLISTED = {
    Kind.BUSTER: "a buster comes by itself, when a sentry has done well",
    Kind.SENTRY: "only an engineer can build a sentry",
    Kind.TELEPORTER: "only an engineer can build a teleporter",
}


@dataclass(frozen=True)
class Group:
    kind: Kind
    count: Annotated[int, Within(1, 99)] = 1  # for four tanks
    giant: bool = False
    critical: bool = False

    def __post_init__(self) -> None:
        if self.kind in _UNLISTED:
            raise ValueError(f"kind: {_UNLISTED[self.kind]}")
        if self.giant and self.kind.name not in Role.__members__:
            raise ValueError(f"giant: a {self.kind} has only one size")

    @property
    def is_big(self) -> bool:
        return self.giant or self.kind is Kind.JUGGERNAUT


@dataclass(frozen=True)
class Wave:
    robots: Annotated[tuple[Group, ...], Within(1, 8)]  # in the order in which they come
    support: Annotated[tuple[Group, ...], Within(0, 3)] = ()  # so many are kept on the field
    pace: Annotated[int, Within(1, 30)] = 5  # robots that come in a march
    credits: Annotated[int, Within(0, 10_000)] = 500
    health: int = field(default=100, metadata=UNSTORED)  # percent; generated waves have more

    def __post_init__(self) -> None:
        if any(group.kind is Kind.JUGGERNAUT for group in self.support):
            raise ValueError("support: a juggernaut can only be one of the robots")


@dataclass(frozen=True)
class Mission:
    name: Annotated[str, Within(1, 24)]
    map: MapPlan
    waves: Annotated[tuple[Wave, ...], Within(1, 20)]
    wind: Annotated[int, Within(0, 99)] = 10  # at its strongest

    def __post_init__(self) -> None:
        if fault := map_fault(self.map):
            raise ValueError(f"map: {fault}")


class Route(NamedTuple):
    """A map as it is played. The robots always march to the left, so it may be mirrored."""

    heights: tuple[int, ...]
    hatch: int
    entry: int
    places: tuple[int, ...]

    @property
    def gate(self) -> int:
        """A robot has entered once it is here."""
        return self.entry - GATE_WIDTH


def route_of(plan: MapPlan) -> Route:
    last = plan.width - 1
    middles = {piece.kind: min(piece.x + 4, last) for piece in plan.pieces}
    hatch = middles.get(PieceKind.HATCH)
    entry = middles.get(PieceKind.ENTRY, 4 if hatch and hatch > last // 2 else last - 4)
    hatch = hatch or (12 if entry > last // 2 else last - 12)
    places = [min(place.x + 4, last) for place in plan.places if place.side == 1]
    if hatch > entry:
        plan, hatch, entry = replace(plan, heights=plan.heights[::-1]), last - hatch, last - entry
        places = [last - x for x in places]
    return Route(plan.all_heights, hatch, entry, tuple(places))


def map_fault(plan: MapPlan) -> str | None:
    """Why that map cannot be defended."""
    route = route_of(plan)
    if (length := route.entry - route.hatch) < SHORTEST_ROUTE:
        return f"the entry must be at least {SHORTEST_ROUTE} pixels from the hatch, not {length}"
    return None
