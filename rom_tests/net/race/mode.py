import zlib
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from atari_port.core import Timeline
from atari_port.core.screen import EVENT
from atari_port.session import Person
from rom_tests.support.balloons.mode import BalloonMode


class Order(NamedTuple):
    verb: str  # step, done, join or next
    seat: int = 0


@dataclass
class Race:
    """In each heat all take steps at once, until they are done."""

    people: tuple[int, ...]
    steps: tuple[int, ...]
    done: frozenset[int] = frozenset()
    heat: int = 0
    at_checkpoint = over = False
    frame, unprompted = 0, None

    def copy(self):
        return replace(self)

    @property
    def deciders(self):
        return tuple(seat for seat in range(len(self.steps)) if seat not in self.done)

    def allows(self, order):
        return order.verb in "jn" or order.seat in self.deciders

    def apply(self, order):
        if order.verb == "s":
            self.steps = tuple(n + (seat == order.seat) for seat, n in enumerate(self.steps))
        elif order.verb == "d":
            self.done |= {order.seat}
        elif order.verb == "j":
            self.people, self.steps = (*self.people, len(self.steps)), (*self.steps, 0)
        else:
            self.heat, self.done = self.heat + 1, frozenset()

    def record(self, order):
        self.apply(order)
        return Timeline(np.array([], EVENT), 0, 0)

    def checksum(self):
        return zlib.crc32(repr((self.steps, sorted(self.done), self.heat)).encode())


class RaceMode(BalloonMode):
    name = "race"

    def start(self, setup, content):
        levels = [player["level"] for player in setup["players"]]
        return Race(
            tuple(n for n, each in enumerate(levels) if each == "human"), (0,) * len(levels)
        )

    def read_setup(self, match, *, needs_seed=False):
        return {"players": match.value["players"]}

    def write_setup(self, setup):
        return setup

    def read_command(self, word):
        return Order(word[0], int(word[1:]))

    def write_command(self, order):
        return f"{order.verb}{order.seat}"

    def computer(self, game, seat):
        return Person([Order("s", seat), Order("d", seat)])


RACE = RaceMode()
