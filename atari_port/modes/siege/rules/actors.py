"""Buildings, fighters and the marks that their blows leave. Places are in pixels."""

from dataclasses import dataclass
from enum import IntEnum
from typing import NamedTuple

from atari_port.core import Hitbox
from atari_port.modes.siege.rules.figures import Kind, Structure


class Building(NamedTuple):
    kind: Structure
    left: int
    right: int  # its last column
    foot: int  # its last row
    height: int
    health: int
    ready: int = 0  # the tick from which it can shoot

    @property
    def middle(self) -> int:
        return (self.left + self.right) // 2

    @property
    def top(self) -> int:
        return self.foot + 1 - self.height

    @property
    def hitbox(self) -> Hitbox:
        return Hitbox(self.left, self.top, self.right + 1 - self.left, self.height)

    def gap_to(self, x: int) -> int:
        """1 for a column next to it, and 0 for one of its own."""
        return self.left - x if x < self.left else x - self.right if x > self.right else 0


@dataclass(slots=True)
class Fighter:
    kind: Kind
    x: int  # of its middle
    y: int  # of its feet
    health: int
    facing: int = 1
    effort: int = 0  # earned toward its next step
    ready: int = 0  # the tick from which it can strike
    target: int = -1  # the number of a building

    def copy(self) -> "Fighter":
        """By hand, as it is done for every fighter on every tick."""
        return Fighter(
            self.kind,
            self.x,
            self.y,
            self.health,
            self.facing,
            self.effort,
            self.ready,
            self.target,
        )


class FlashKind(IntEnum):
    BLOW = 0
    ARROW = 1
    BOMB = 2
    BALL = 3
    BOLT = 4
    RUIN = 5
    GHOST = 6
    DAMAGE = 7  # to a building
    WOUND = 8  # to a fighter
    CLANG = 9  # of a blow that armour has blunted. Its amount is the building's number
    BURST = 10  # its amount is its radius
    MENDING = 11
    SPEAR = 12


class Flash(NamedTuple):
    """Something that is seen on its way for a few ticks. The rules do not read it."""

    kind: FlashKind
    tick: int
    start: tuple[int, int]
    end: tuple[int, int]
    amount: int = 0


class Lob(NamedTuple):
    """A mortar's shell, on its way to where its target stood."""

    lands: int  # the tick
    start: int
    end: int
    radius: int
    damage: int


class Shower(NamedTuple):
    """The queen's arrows, on their way to a square."""

    lands: int  # the tick
    left: int
    top: int
    side: int
    damage: int
    pinning: int  # ticks

    def covers(self, building: Building) -> bool:
        return (
            building.left < self.left + self.side
            and self.left <= building.right
            and building.top < self.top + self.side
            and self.top <= building.foot
        )
