"""The figures of the game, from figures.json. Times are in ticks."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from typing import Annotated

from atari_port.files.records import Within

TICK_FRAMES = 2

Count = Annotated[int, Within(1, 10_000)]
Percent = Annotated[int, Within(0, 100)]


class Operation(Enum):
    ADD = "+"
    SUBTRACT = "-"
    MULTIPLY = "x"


class Size(Enum):
    SMALL = "small"
    MEDIUM = "medium"
    LARGE = "large"
    HUGE = "huge"


@dataclass(frozen=True)
class Numbers:
    largest: Count  # in an addition or a subtraction, its answer included
    tables: Count  # the largest factor


@dataclass(frozen=True)
class Figures:
    points: Mapping[Operation, Count]
    answers_per_multiplier: Count
    highest_multiplier: Count
    points_per_speed: Count
    points_per_bomb: Count
    tower_height: Count  # in sums
    first_interval: Count  # between two sums
    interval_percent: Percent  # that is left of it at each higher speed
    shortest_interval: Count
    twin_percent: Percent  # of sums that try for the answer of one in the tower
    sizes: Mapping[Size, Numbers]
