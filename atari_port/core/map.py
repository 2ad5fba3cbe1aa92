"""The hills and the tanks' places that a game is started with."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import Any

from atari_port.core._native import lib
from atari_port.core.limits import require_within
from atari_port.core.screen import HEIGHT, WIDTH
from atari_port.errors import ScorchError

MAP_TOP: int = lib.SCORCH_MAP_TOP
FIRST_PLACE: int = lib.SCORCH_FIRST_PLACE
LAST_PLACE: int = lib.SCORCH_LAST_PLACE
TANK_WIDTH: int = lib.SCORCH_TANK_WIDTH


def check_heights(name: str, heights: Sequence[int], top: int) -> None:
    require_within(f"the number of {name}", len(heights), WIDTH, WIDTH)
    for x, height in enumerate(heights):
        require_within(f"{name}[{x}]", height, top, HEIGHT)


@dataclass(frozen=True)
class Map:
    """The same for every round. What is left empty is drawn at random, as in the original."""

    heights: Sequence[int] = ()  # the y of each column's top, so HEIGHT is bare
    places: Sequence[int] = ()  # the x of each seat's tank

    def __post_init__(self) -> None:
        if len(self.heights):
            check_heights("map.heights", self.heights, MAP_TOP)
        require_within("the number of map.places", len(self.places), 0, lib.SCORCH_MAX_PLAYERS)
        for seat, x in enumerate(self.places):
            require_within(f"map.places[{seat}]", x, FIRST_PLACE, LAST_PLACE)
        object.__setattr__(self, "heights", tuple(map(int, self.heights)))
        object.__setattr__(self, "places", tuple(map(int, self.places)))
        for (first, x), (second, other) in combinations(enumerate(self.places), 2):
            if abs(x - other) < TANK_WIDTH:
                raise ScorchError(
                    f"map.places[{first}] and map.places[{second}] must be at least "
                    f"{TANK_WIDTH} apart, not {abs(x - other)}"
                )


def native_map(chosen: Map, players: int) -> dict[str, Any]:
    if 0 < len(chosen.places) < players:
        raise ScorchError(
            f"map.places must have a place for each of {players} players, not {len(chosen.places)}"
        )
    return {
        "has_heights": bool(chosen.heights),
        "heights": chosen.heights,
        "place_count": len(chosen.places),
        "places": chosen.places,
    }
