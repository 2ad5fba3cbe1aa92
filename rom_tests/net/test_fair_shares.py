"""No room keeps another waiting. Time is counted in commands here; the benchmark has a clock."""

import asyncio

import pytest
from net_moves import match

from atari_port.net.invite import fresh_secret
from atari_port.net.messages import Say, Start
from atari_port.net.server.hall import Visit
from atari_port.net.server.memory import Collector
from atari_port.net.server.referee import Referee
from atari_port.net.server.sockets import Server

COMMAND_SECONDS = 0.001


@pytest.fixture
def crowd(network, monkeypatch):
    """The owners of rooms in which only computers play."""

    def slowly(self, command, now, give=Referee.give):
        network.now += COMMAND_SECONDS
        give(self, command, now)

    monkeypatch.setattr(Referee, "give", slowly)
    owners = []
    for _ in range(20):
        network.invite = f"127.0.0.1:1/{fresh_secret()}"
        owners.append(network.host(match("cyborg", "cyborg", rounds=50), at_once=False))
        owners[-1].request(Start())
    network.settle()
    return owners


def test_the_server_is_never_held_for_long_and_every_room_gets_on(network, crowd):
    def chatter():
        for owner in crowd:
            owner.request(Say("hello"))
        network.settle()

    for duty in (network.hall.tick, chatter, network.restart, lambda: network.wait(0)):
        before = network.now
        duty()
        assert network.now - before < 5 * COMMAND_SECONDS
    for _ in range(60):
        before = network.now
        network.hall.work()
        assert network.now - before < 5 * COMMAND_SECONDS
    assert min(len(room.referee.words) for room in network.hall.rooms.values()) >= 4


def test_what_a_person_waits_for_comes_first(network, crowd):
    for _ in range(100):
        network.hall.work()
    network.invite = f"127.0.0.1:1/{fresh_secret()}"
    ann = network.host(match("human", "cyborg"))
    referee = list(network.hall.rooms.values())[-1].referee
    network.hall.work()
    assert (ann.seats, referee.session.game.deciders) == ([0], (0,))


def test_a_full_collection_waits_until_it_is_short_or_cannot_wait():
    collector = Collector()
    moments = [(200, 200_000, 200), (90, 90_000, 200), (9, 9_000, 200), (9, 9_000, 200)]
    moments += [(200, 200_000, accepted) for accepted in (2_199, 2_200, 2_201)]
    assert [n for n, moment in enumerate(moments) if collector.tick(*moment)] == [2, 5]


def test_rooms_that_open_together_let_other_messages_between_them(tmp_path):
    heard = []

    async def scene():
        server = Server(tmp_path, [])
        server.hall.receive = lambda _, text: heard.append(text)
        arrivals = [(Visit(None), "hello")] * 5 + [(Visit(None, member=1), '{"type":"leave"}')]
        await asyncio.gather(*(server._receive(*arrival) for arrival in arrivals))

    asyncio.run(scene())
    assert (len(heard), heard[1]) == (6, '{"type":"leave"}')
