"""The figures of the game, from figures.json. Times are in ticks."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import Annotated

from atari_port.audio import FRAME_RATE
from atari_port.files.records import Within

TICK_FRAMES = 2
TICKS_PER_SECOND = FRAME_RATE // TICK_FRAMES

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


class Pace(Enum):
    ADAPTIVE = "adaptive"
    GENTLE = "gentle"
    STEADY = "steady"
    BRISK = "brisk"  # which every edition has
    FAST = "fast"


@dataclass(frozen=True)
class Numbers:
    largest: Count  # in an addition or a subtraction, its answer included
    tables: Count  # the largest factor
    has_even_answers: bool = False  # each is as likely as the next, so that none is a good guess


@dataclass(frozen=True)
class Adapting:
    """The interval moves towards the time that each right answer took, unless that was told."""

    spare_percent: Percent  # that is added to that time, for each block in the tower
    step_percent: Percent  # of the way
    longest_interval: Count

    def after(self, interval: int, taken: int, blocks: int) -> int:
        wanted = min(taken * (100 + self.spare_percent * blocks) // 100, self.longest_interval)
        return interval + (wanted - interval) * self.step_percent // 100


@dataclass(frozen=True)
class Timing:
    first_interval: Count  # between two sums
    interval_percent: Percent  # that is left of it at each higher speed
    adapting: Adapting | None = None


@dataclass(frozen=True)
class Crates:
    """Sums arrive shut, so that a guess has few to hit. One is open, and a streak opens more."""

    answers_per_opening: Count
    free_misses: Annotated[int, Within(0, 100)]  # in a row. Each further one drops a crate.


@dataclass(frozen=True)
class Coaching:
    """A player who is stuck is told an answer, and a sum that was missed comes back."""

    misses_to_tell: Count  # in a row
    ticks_to_tell: Count  # with no right answer
    sums_to_return: Count
    streak_to_return: Count  # so that a guesser does not meet an answer that it has just found


@dataclass(frozen=True)
class Figures:
    points: Mapping[Operation, Count]
    answers_per_multiplier: Count
    highest_multiplier: Count
    points_per_speed: Count
    points_per_bomb: Count
    tower_height: Count  # in sums
    first_interval: Count  # this and the next are the timing of the brisk pace
    interval_percent: Percent
    shortest_interval: Count
    twin_percent: Percent  # of sums that try for the answer of one in the tower
    sizes: Mapping[Size, Numbers]
    other_paces: Mapping[Pace, Timing] = field(default_factory=dict)
    minute_percent: Percent = 100  # of the interval, that is left after each minute
    fewest_blocks: Annotated[int, Within(0, 100)] = 0  # with fewer, the next one comes at once
    crates: Crates | None = None
    coaching: Coaching | None = None
    surrenders: bool = False  # the tank does at the end, and is not blown up
    avoids_repeats: bool = False  # of a sum that is waiting, or was the last to come
    table_length: Count | None = None  # of a single times table, if those can be chosen

    @property
    def paces(self) -> Mapping[Pace, Timing]:
        return {Pace.BRISK: Timing(self.first_interval, self.interval_percent), **self.other_paces}
