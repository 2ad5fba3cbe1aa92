"""What a battle is fought for, as its set-up holds it. goals.py applies it."""

from dataclasses import dataclass
from enum import Enum
from typing import Annotated, NamedTuple

from atari_port.core import WIDTH
from atari_port.files.records import Within
from atari_port.modes.campaign.rules.figures import MAX_TANKS, SQUARE

_SQUARES = WIDTH // SQUARE


class Task(Enum):
    DESTROY = "destroy"
    HOLD = "hold"  # either side wins by beginning `count` turns alone in the squares
    BREAK_THROUGH = "break through"  # bring `count` tanks to the squares
    SEIZE = "seize"  # end a turn on `count` of the squares
    HUNT = "hunt"  # the other side's leader
    ESCORT = "escort"  # its own leader, to the squares


_PLACELESS = (Task.DESTROY, Task.HUNT)
_RAIDS = (Task.BREAK_THROUGH, Task.SEIZE, Task.ESCORT)


@dataclass(frozen=True)
class Objective:
    """The seat that has it loses when the turns run out. To leave no enemy always wins."""

    task: Task
    seat: Annotated[int, Within(0, 1)] = 0
    squares: Annotated[
        tuple[Annotated[int, Within(0, _SQUARES - 1)], ...], Within(0, _SQUARES)
    ] = ()
    count: Annotated[int, Within(1, MAX_TANKS)] = 1

    def __post_init__(self) -> None:
        if bool(self.squares) == (self.task in _PLACELESS):
            need = "must be left out" if self.squares else "must name at least one"
            raise ValueError(f'squares: {need} for the task "{self.task.value}"')
        if self.task is Task.SEIZE and self.count > len(set(self.squares)):
            raise ValueError(f"count: there are only {len(set(self.squares))} squares to seize")

    def lets_pass(self, side: int) -> bool:
        """Whether that side may drive past enemies, as it could otherwise only destroy them."""
        return self.task in _RAIDS and side == self.seat

    @property
    def led_side(self) -> int | None:
        """The one whose leader must live."""
        return {Task.HUNT: 1 - self.seat, Task.ESCORT: self.seat}.get(self.task)


class Standing(NamedTuple):
    """How far an objective has come."""

    scores: tuple[int, ...] = (0, 0)  # by side: turns held, tanks through or crates seized
    squares: tuple[int, ...] = ()  # that are still marked
    leader: int | None = None  # a unit's number
