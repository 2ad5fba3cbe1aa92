"""What classic does not use: deciding at once, computers' seats, latecomers and belongings."""

import pytest
from net_moves import agree, ask
from race.mode import Order

from atari_port.net.messages import Choose, Ready, Start
from atari_port.session.modes import MODES


@pytest.fixture
def race(network, monkeypatch):
    monkeypatch.setitem(MODES, "race", "race")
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
