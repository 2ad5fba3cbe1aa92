"""Everybody aims at once, a count starts each wave, and people come and go."""

import asyncio

from net_moves import agree, give, play

from atari_port.modes.horde.rules.figures import Duty, Role, Upgrade
from atari_port.modes.horde.rules.phase import Phase
from rom_tests.support.online_games import play_through_proxy


def match(people, *others, **more):
    players = [{"level": level} for level in (*["human"] * people, *others)]
    return {"mode": "horde", "seed": 4, "players": players, **more}


def team(network, people, *others):
    first = network.host(match(people, *others))
    return [first, *(network.join(f"Guest{n}") for n in range(1, people))]


def get_ready(network, client):
    give(network, client, f"ready{client.seats[0]}")


def seconds_left(network, client):
    return round(client.deadline - network.now)


def test_the_count_starts_at_150_is_cut_to_no_less_than_30_and_by_all_to_10(network):
    clients, counts = team(network, 5, "cyborg"), []
    network.wait(500)
    assert network.game.phase is Phase.PREPARE
    for client in clients:
        get_ready(network, client)
        counts.append(seconds_left(network, client))
    assert counts == [150, 90, 30, 30, 10]
    network.wait(9)
    assert network.game.phase is Phase.PREPARE
    network.wait(1)
    assert network.game.phase is Phase.AIM


def test_the_wave_comes_when_the_count_ends_whoever_is_not_ready(network):
    ann, _ = team(network, 2)
    get_ready(network, ann)
    network.wait(150)
    assert (network.game.phase, network.game.deciders) == (Phase.AIM, (0, 1))


def test_everybody_aims_at_once_and_only_for_their_own_tank(network):
    ann, bob = team(network, 2)
    get_ready(network, ann)
    network.wait(150)
    give(network, bob, "f0,0,45,400")
    give(network, bob, "d1,5 f1,0,45,400")
    assert network.game.deciders == (0,)
    give(network, ann, "f0,0,45,400")
    assert network.game.arena.step == 20


def test_a_latecomer_joins_between_waves_and_never_lengthens_the_count(network):
    [ann] = team(network, 1, "cyborg")
    get_ready(network, ann)
    network.wait(4)
    late = network.join("Latecomer")
    assert (late.seats, network.game.names[2]) == ([2], "Latecomer")
    assert (network.game.tanks[2].role, seconds_left(network, ann)) == (Role.ENGINEER, 6)
    network.wait(6)
    later = network.join("Later")
    assert not later.seats
    play(network, ann, late, later, until=lambda: later.seats)
    assert (network.game.wave, network.game.people) == (2, (0, 2, 3))
    assert agree(network, ann, late, later)


def test_allies_take_anybodys_orders_and_follow_all_the_people_in_an_endless_game(network):
    ann = network.host(match(2, "ally", options={"waves": "endless"}))
    bob = network.join("Bob")
    for client in (ann, bob):
        get_ready(network, client)
    network.wait(15)
    give(network, ann, "f0,0,45,400")
    give(network, bob, "tell1,3")
    ally = network.game.tanks[2]
    assert (ally.duty, ally.leader, ally.is_ready) == (Duty.FOCUS, 1, False)
    give(network, bob, "f1,0,45,400")
    assert (network.game.arena.step, network.game.lives) == (20, 3)
    assert agree(network, ann, bob)


def test_one_who_reconnects_has_all_their_upgrades(network):
    ann, bob = team(network, 2)
    give(network, bob, "buy1,0")
    network.cut(bob)
    network.wait(20)
    network.connect(bob)
    assert agree(network, ann, bob)
    assert (bob.seats, bob.replica.agreed.game.tanks[1].level(Upgrade.DAMAGE, 0)) == ([1], 1)


def test_three_clients_finish_a_mission_through_the_proxy(tmp_path, monkeypatch):
    monkeypatch.setattr("atari_port.modes.horde.online.LAST_COUNT", 0)
    waves = [{"robots": [{"kind": kind, "count": 12}]} for kind in ("scout", "soldier")]
    options = {"map": {"name": "Short", "map": "Quarry", "waves": waves}}
    games = play_through_proxy(
        tmp_path, [match(3, options=options)], delay=0.002, jitter=0.002, cut_chance=0.05
    )
    assert asyncio.run(asyncio.wait_for(games, 120)).cuts
