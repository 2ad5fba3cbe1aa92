import json
from random import Random

import pytest
from net_moves import FIRE, LEAVE, LEFT, agree, give, match, play, to_battle

from atari_port.core import CONTINUE, Action, Command, Phase
from atari_port.core.items import ITEMS_BY_NAME
from atari_port.library.match import _ALL_COMMANDS
from atari_port.modes.classic.online import ClassicOnline, StandIn
from atari_port.net import limits
from atari_port.net.client.client import Client
from atari_port.net.messages import Give, Ready
from atari_port.session.online import OWNER

MISSILE = Command(Action.BUY, ITEMS_BY_NAME["Missile"].number)
GIFT = Command(Action.BUY, ITEMS_BY_NAME["Best F...g Gifts"].number)


@pytest.fixture
def battle(network):
    """The one whose turn it is, and the other."""
    return to_battle(network, network.host(match()), network.join("Bob"))


def test_the_server_refuses_what_is_illegal_late_or_anothers(network, battle):
    mover, other = battle
    guest = next(client for client in battle if not client.is_owner)
    fan, before = network.join("Fan", sits=False), list(network.room.referee.words)
    for client, words in ((other, "f"), (fan, "f"), (fan, "Q"), (guest, "Q")):
        give(network, client, words)
    for words in ("b1", "c", "q", "t", "nonsense", "l " * (limits.WORDS_AT_ONCE + 1)):
        give(network, mover, words)
    mover.request(Give(mover.replica.begin.game, mover.replica.turn - 1, "f"))
    mover.request(Give("another", mover.replica.turn, "f"))
    network.settle()
    assert network.room.referee.words == before
    give(network, next(client for client in battle if client.is_owner), "Q")
    assert network.game.over


def test_what_a_spectator_asks_is_not_passed_on_to_the_players(network, battle):
    fan, roster = network.join("Fan"), battle[0].roster
    fan.request(Ready(True))
    fan.sit(None, "Fan")
    network.settle()
    assert battle[0].roster is roster


def test_the_results_wait_for_the_owner_but_not_for_ever(network):
    ann, bob = network.host(match(rounds=3)), network.join("Bob")
    play(network, ann, bob, until=lambda: network.game.phase is Phase.RESULTS)
    give(network, bob, "c")
    network.wait(ann.deadline - network.now - 1)
    assert network.game.phase is Phase.RESULTS
    network.wait(1)
    assert network.game.round == 2
    play(network, ann, bob, until=lambda: network.game.phase is Phase.RESULTS)
    ann.replica.catch_up()
    ann.replica.ask(OWNER, CONTINUE)
    network.settle()
    assert network.game.round == 3


def test_aiming_shows_at_once_and_a_shot_only_when_the_server_agrees(network, battle):
    mover, other = battle
    replica, [seat] = mover.replica, mover.seats
    angle, jumps = replica.shown.game.moving_tank.angle, replica.jumps
    assert replica.ask(seat, LEFT) is not None
    assert replica.ask(seat, FIRE) is None
    assert (replica.shown.game.moving_tank.angle, replica.waiting) == (angle + 1, True)
    network.settle()
    shot = replica.step()
    assert shot.end - shot.start > 20
    assert (replica.waiting, replica.jumps) == (False, jumps)
    assert agree(network, mover, other)


@pytest.mark.parametrize("arrived", [False, True])
def test_commands_caught_in_a_cut_are_given_exactly_once(network, battle, arrived):
    mover, _ = battle
    count = len(network.room.referee.words)
    for _ in range(3):
        mover.replica.ask(mover.seats[0], LEFT)
    text = mover.outgoing()
    if arrived:
        network.hall.receive(network.wires[mover].visit, text)
    network.cut(mover)
    network.connect(mover).replica.settle()
    network.settle()
    assert network.room.referee.words[count:] == ["l"] * 3
    assert agree(network, *battle)


def test_people_shop_at_once_and_the_game_is_as_if_they_took_turns(network):
    ann = network.host(match("human", "cyborg", "human", cash="20K"))
    replica = network.join("Bob").replica
    replica.catch_up()
    replica.decide_ahead([2])
    assert (replica.shown.game.phase, replica.shown.game.mover) == (Phase.SHOP, 2)
    shown = [replica.ask(2, command) is not None for command in (MISSILE, GIFT)]
    assert shown == [True, False]
    money = replica.shown.game.moving_tank.money
    for words in (f"b{GIFT.item} x", "x"):
        give(network, ann, words)
        replica.settle()
        assert replica.shown.game.moving_tank.money == money
    network.settle()
    assert network.room.referee.words == f"c b{GIFT.item} x x b1 b{GIFT.item}".split()
    replica.step()
    assert replica.settled
    assert replica.shown.game.tanks == network.game.tanks


def test_a_seat_is_kept_for_three_minutes_and_then_played_until_its_owner_returns(network, battle):
    mover, other = battle
    [seat], turn = mover.seats, other.replica.turn
    network.cut(mover)
    assert network.join(mover.ticket.name).seats == []
    network.wait(179)
    assert network.game.mover == seat
    network.wait(1)
    assert network.game.mover != seat
    reborn = network.connect(Client(mover.ticket, mover.packs))
    assert (reborn.seats, reborn.replica.turn, reborn.replica.behind) == ([seat], turn + 1, False)
    give(network, other, "f")
    network.wait(600)
    assert network.game.deciders == (seat,)


def test_a_game_is_not_played_away_while_all_its_players_are_cut_off(network, battle):
    fan, count = network.join("Fan", sits=False), len(network.room.referee.words)
    for client in battle:
        network.cut(client)
    network.wait(600)
    assert fan.replica.received == count


def test_the_turn_limit_runs_from_when_the_turn_can_be_seen(network):
    mover, other = to_battle(network, network.host(match(), limit=30), network.join("Bob"))
    network.wait(mover.deadline - network.now - 1)
    frame = network.game.frame
    give(network, other, "")
    give(network, mover, "f")
    showing = (network.game.frame - frame) / 50
    assert showing > 0.5
    other.replica.catch_up()
    network.wires[other].is_stalled = True
    other.replica.ask(other.seats[0], LEFT)
    network.wait(30 + showing - 0.1)
    assert network.game.mover in other.seats
    network.wait(0.2)
    assert network.game.mover in mover.seats
    count, network.wires[other].is_stalled = len(network.room.referee.words), False
    network.settle()
    assert len(network.room.referee.words) == count
    assert agree(network, mover, other)


def test_a_client_that_differs_rebuilds_and_keeps_a_report(network, battle, home):
    mover, other = battle
    other.replica.agreed.game.native.field.conditions.walls = 2  # which the checksum leaves out
    give(network, mover, "l")
    other.replica.step()
    network.settle()
    [report] = (home / "online/reports").iterdir()
    assert "digest" in json.loads(report.read_text())["fault"]
    assert str(report) in other.notices.pop()
    assert other.replica.shown.game.native.field.conditions.walls == 0
    assert agree(network, mover, other)


def test_a_client_that_always_differs_gives_up(network, battle):
    fan = network.join("Fan", sits=False)
    fan.replica.online.digest = lambda game: 0
    give(network, battle[0], "l")
    fan.replica.step()
    network.settle()
    assert "keeps differing" in fan.ended


@pytest.mark.parametrize("lost_bytes", [0, 5])
def test_a_restart_resumes_the_room(network, battle, tmp_path, lost_bytes):
    give(network, battle[0], "l l")
    before = list(network.room.referee.words)
    give(network, battle[0], "r")
    [journal] = tmp_path.iterdir()
    journal.write_bytes(journal.read_bytes()[: -lost_bytes or None])
    network.restart()
    assert network.room.referee.words == before + ["r"] * (not lost_bytes)
    for client in battle:
        network.connect(client)
    assert agree(network, *battle)
    play(network, *battle)
    network.restart()
    assert network.game.over
    assert len(network.finished) == 1


def test_play_goes_on_when_the_journal_cannot_be_written(network, battle, tmp_path, caplog):
    [journal] = tmp_path.iterdir()
    journal.unlink()
    journal.mkdir()
    give(network, battle[0], "l")
    give(network, battle[0], "l")
    assert caplog.text.count("could not be resumed") == 1
    journal.rmdir()
    give(network, battle[0], "l")
    network.restart()
    assert network.room.referee.words[-3:] == ["l"] * 3


def test_a_fault_in_a_game_closes_only_its_room(network, battle, monkeypatch):
    monkeypatch.setattr(StandIn, "decide", lambda *_: 1 / 0)
    battle[0].leave()
    network.settle()
    assert "a fault in Scorch" in battle[1].ended
    assert network.host(match()).connected


@pytest.mark.parametrize("seed", range(2))
def test_whatever_is_asked_and_whenever_it_arrives_all_end_alike(network, seed):
    rng = Random(seed)
    levels = ("human", "tosser", "human", "human")
    clients = [network.host(match(*levels, seed=seed, rounds=3, cash="20K"), limit=15)]
    clients += [network.join("Bob"), network.join("Cy")]
    for _ in range(1000):
        client = rng.choice(clients)
        replica, [seat] = client.replica, client.seats
        replica.decide_ahead([seat])
        game = replica.shown.game
        if seat in game.deciders and not replica.waiting:
            own = [each for each in _ALL_COMMANDS if game.allows(each)]
            own = [each for each in own if replica.online.giver(game, each) == seat]
            replica.ask(seat, rng.choice(own + [LEAVE] * 9 * game.allows(LEAVE)))
        for _ in range(rng.randrange(4)):
            replica.step()
        network.wires[client].is_stalled = rng.random() < 0.4
        if rng.random() < 0.02:
            network.cut(client)
            network.connect(client)
        network.wait(rng.choice([0.02] * 30 + [10]))
    for wire in network.wires.values():
        wire.is_stalled = False
    play(network, *clients)
    assert agree(network, *clients)
    assert not any(client.ended for client in clients)
    heard = {said.text for client in clients for _, said in client.chat}
    assert heard <= {"Bob has joined", "Cy has joined"}


def test_the_digest_notices_what_the_checksum_does_not(network, battle):
    game, digest = network.game, ClassicOnline(None).digest
    for member in ("mover", "order_position", "shots_since_death", "pending_aid", "deaths"):
        other = game.copy()
        setattr(other.native, member, getattr(other.native, member) ^ 1)
        assert other.checksum() == game.checksum()
        assert digest(other) != digest(game)
