"""What classic does not use: deciding at once, computers' seats, latecomers and belongings."""

import zlib
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
import pytest
from net_moves import agree, ask

from atari_port.core import Timeline
from atari_port.core.screen import EVENT
from atari_port.net.messages import Choose, Ready, Start
from atari_port.session import Person
from atari_port.session.mode import MODES
from atari_port.session.online import Choice, Countdown, Online
from rom_tests.support.toy_mode import BalloonMode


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


class RaceOnline(Online):
    player_options = {"colour": Choice(("red", "blue"), "red")}  # noqa: RUF012
    brought = ("car",)

    def belongings(self):
        return {"old": {"car": [1]}, "new": {"car": [2]}}

    def giver(self, game, order):
        return order.seat if order.verb in "sd" else None

    def predicts(self, game, order):
        return order.verb == "s"

    def countdown(self, game):
        done = len(game.done & set(game.people))
        return Countdown({1: 150, 2: 10}[done], Order("n")) if done else None

    def admit(self, game, player):
        return Order("j") if game.heat else None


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

    def online(self):
        return RaceOnline(self)


RACE = RaceMode()


@pytest.fixture
def race(network, monkeypatch):
    monkeypatch.setitem(MODES, "race", f"{__name__}:RACE")
    players = [{"level": level} for level in ("human", "human", "cyborg")]
    ann = network.host({"mode": "race", "players": players}, at_once=False)
    bob = network.join("Bob")
    ask(network, bob, Choose(1, "colour", "blue"))
    bob.sit(1, "Bob", "new")
    ask(network, bob, Ready(True))
    ask(network, ann, Start())
    assert agree(network, ann, bob)
    return ann, bob


def test_people_bring_their_own_and_the_server_plays_the_computers(network, race):
    ann, bob, _ = race[0].replica.agreed.setup["players"]
    assert ann == {"level": "human", "name": "Ann", "car": [1]}
    assert bob == {"level": "human", "name": "Bob", "car": [2], "colour": "blue"}
    assert network.game.steps == (0, 0, 1)


def test_steps_that_cross_on_the_way_need_no_jump(network, race):
    jumps = [client.replica.jumps for client in race]
    for seat, client in enumerate(race):
        for _ in range(seat + 2):
            client.replica.ask(seat, Order("s", seat))
    network.settle()
    for client in race:
        while client.replica.behind:
            client.replica.step()
        assert client.replica.shown.game.steps == (2, 3, 1)
    assert [client.replica.jumps for client in race] == jumps


def test_a_countdown_only_gets_shorter_and_then_a_latecomer_is_seated(network, race):
    latecomer = network.join("Cy")
    for seat, (client, left) in enumerate(zip(race, (150, 5), strict=True)):
        client.replica.ask(seat, Order("d", seat))
        network.settle()
        assert (client.deadline - network.now, latecomer.seats) == (left, [])
        network.wait(145 if seat == 0 else 5)
    assert (network.game.heat, latecomer.seats) == (1, [3])
    network.restart()
    assert network.connect(latecomer).seats == [3]
