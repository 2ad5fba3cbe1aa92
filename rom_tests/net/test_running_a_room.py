"""What an owner does in the course of an evening."""

import pytest
from net_moves import FIRE, agree, ask, give, heard, match, play, to_battle

from atari_port.core import Phase
from atari_port.modes.classic.computer.stand_in import StandIn
from atari_port.net import limits
from atari_port.net.client.client import Client
from atari_port.net.messages import (
    Adjourn,
    Choose,
    Hand,
    Limit,
    Lock,
    Pause,
    Ready,
    Rekey,
    Sit,
    Skip,
    Start,
    Switch,
)

DAY = 24 * 60 * 60


@pytest.fixture
def pair(network):
    """In the shop, which waits for Ann."""
    return network.host(match(rounds=3), limit=30), network.join("Bob")


def again(network, client):
    """As from a program that has been started afresh."""
    return network.connect(Client(client.ticket, client.packs, clock=network.clock))


@pytest.mark.parametrize(
    "request_",
    [Switch("horde", False), Pause(True), Skip(0), Hand(0, 2), Adjourn(), Lock(True), Rekey("")],
)
def test_a_guest_may_not(network, pair, request_):
    assert ask(network, pair[1], request_) == "only the room's owner may do that"


def test_the_room_changes_its_mode_and_everybody_stays(network):
    ann = network.host(match("human", "tosser", "human", wind="9B"), "Annabella", at_once=False)
    bob, cy = network.join("Bob"), network.join("Cy")
    ask(network, bob, Ready(True))
    assert ask(network, ann, Switch("campaign", False)) is None
    assert [place.name for place in cy.roster.seats] == ["Annabella", "Bob"]
    assert (cy.roster.mode, cy.roster.who(cy.member).awaits_seat) == ("campaign", True)
    assert ask(network, ann, Start()) == "Bob is not ready"
    network.restart()
    ann, bob, cy = (again(network, client) for client in (ann, bob, cy))
    ask(network, ann, Switch("classic", False))
    assert (cy.seats, cy.roster.options["wind"]) == ([2], "9B")
    assert ask(network, ann, Switch("sums", False)) == "sums cannot be played online"
    assert ask(network, ann, Switch("horde", True)) == "horde has no quick game"
    ask(network, ann, Switch("classic", True))
    assert (cy.roster.options["rounds"], cy.roster.turn_limit) == (3, 60)


def test_a_mode_that_a_member_lacks_is_denied(network):
    ann = network.host(match(), at_once=False)
    network.join("Bob", editions={"horde": 99})
    assert ask(network, ann, Switch("horde", False)) == "Bob's Scorch cannot play this horde"
    assert ann.roster.mode == "classic"


def test_the_table_runs_across_games_restarts_and_a_new_name(network):
    ann, bob = network.host(match()), network.join("Bob")
    play(network, ann, bob)
    winner, loser = (side.name for side in network.game.ranking)
    table = [(row.name, row.games, row.wins, row.points) for row in bob.roster.evening]
    assert table == [(winner, 1, 1, 2), (loser, 1, 0, 0)]
    network.restart()
    ann, bob = again(network, ann), again(network, bob)
    bob.sit(1, "Rob")
    ask(network, bob, Ready(True))
    ask(network, ann, Choose(None, "rounds", 1))
    ask(network, bob, Ready(True))
    ask(network, ann, Start())
    play(network, ann, bob)
    assert sorted((row.name, row.games) for row in ann.roster.evening) == [("Ann", 2), ("Rob", 2)]


def test_a_pause_stops_commands_and_clocks(network, pair):
    ann, bob = pair
    network.wait(25)
    ask(network, ann, Pause(True))
    given = len(network.room.referee.words)
    give(network, ann, "x")
    network.wait(600)
    assert (len(network.room.referee.words), bob.roster.is_paused) == (given, True)
    ask(network, ann, Pause(False))
    assert bob.deadline == network.now + 30
    network.wait(29)
    assert len(network.room.referee.words) == given
    ask(network, ann, Limit(0))
    network.wait(600)
    assert (len(network.room.referee.words), bob.deadline) == (given, None)
    ask(network, ann, Pause(True))
    give(network, ann, "Q")
    assert (ann.roster.playing, ann.roster.is_paused, ann.roster.evening) == (False, False, [])


def test_a_skip_is_of_one_turn_and_a_stand_in_stays_until_its_player_is_back(network, monkeypatch):
    monkeypatch.setattr(StandIn, "_aim", lambda *_: [FIRE])  # so that the round goes on
    ann, bob = network.host(match()), network.join("Bob")
    assert ask(network, ann, Skip(1)) == "the game is not waiting for that player"

    def round_to_ann():
        give(network, ann, "f")
        return network.game.mover

    if to_battle(network, ann, bob)[0] is ann:
        round_to_ann()
    assert ask(network, ann, Skip(1)) is None
    assert (network.game.mover, round_to_ann()) == (0, 1)
    ask(network, ann, Hand(1, None))
    assert (network.game.mover, round_to_ann(), bob.roster.seats[1].has_stand_in) == (0, 0, True)
    ask(network, bob, Sit(1, "", "", {}))
    assert (round_to_ann(), heard(ann)[-1]) == (1, "Bob is playing again")


def test_a_latecomer_is_given_an_absent_players_seat(network, pair):
    ann, bob = pair
    cy = network.join("Cy")
    denial = ask(network, ann, Hand(1, cy.member))
    assert denial == "Bob is here; let a stand-in play for them first"
    network.cut(bob)
    assert ask(network, ann, Hand(1, cy.member)) is None
    assert (cy.seats, network.connect(bob).seats) == ([1], [])
    play(network, ann, cy, bob)
    assert agree(network, ann, bob, cy)
    assert ({row.name for row in ann.roster.evening}, bob.seats) == ({"Ann", "Cy"}, [2])


@pytest.mark.parametrize("mode", ["classic", "horde", "campaign"])
def test_a_latecomer_is_given_a_computers_seat(network, mode):
    ann = network.host(match("human", "moron") | {"mode": mode, "options": {}})
    cy = network.join("Cy", sits=False)
    assert ask(network, ann, Hand(1, cy.member)) is None
    play(network, ann, cy, until=lambda: 1 in network.game.deciders and cy.seats)
    assert (network.game.people, cy.seats) == ((0, 1), [1])
    network.restart()
    ann, cy = again(network, ann), again(network, cy)
    assert agree(network, ann, cy)
    assert cy.seats == [1]


def test_an_adjourned_game_goes_on_when_its_players_are_back(network, pair):
    mover, _ = to_battle(network, *pair)
    give(network, mover, "l f")
    checksum = network.game.checksum()
    ask(network, pair[0], Adjourn())
    assert not network.hall.rooms
    assert all(each.ended.startswith("adjourned") and each.ticket.is_adjourned for each in pair)
    network.wait(10 * DAY)
    network.cut(again(network, pair[1]))  # who looks in, and goes again
    network.wait(limits.DESERTED_SECONDS + 1)
    network.restart()
    assert not network.hall.rooms
    network.wait(19.9 * DAY)
    bob = again(network, pair[1])
    network.wait(600)
    assert (bob.seats, bob.roster.is_paused, network.game.checksum()) == ([1], True, checksum)
    ann = again(network, pair[0])
    assert (ann.seats, ann.is_owner, ann.roster.is_paused) == ([0], True, False)
    assert ann.ticket.adjourned_until == bob.ticket.adjourned_until == 0
    play(network, ann, bob, until=lambda: network.game.phase is Phase.RESULTS)
    assert agree(network, ann, bob)


@pytest.mark.parametrize("is_down", [False, True])
def test_an_adjourned_room_is_kept_for_30_days(network, pair, is_down):
    ask(network, pair[0], Adjourn())
    network.now += 30 * DAY + 1
    (network.restart if is_down else network.hall.tick)()
    assert again(network, pair[1]).room_is_gone
    assert not list(network.hall.folder.glob("*.journal"))


def test_a_server_keeps_only_so_many_adjourned_rooms(network, pair, monkeypatch):
    monkeypatch.setattr(limits, "ADJOURNED_ROOMS", 0)
    assert ask(network, pair[0], Adjourn()) == "the server already keeps 0 adjourned rooms"
    assert network.room.playing


def test_a_game_that_is_left_paused_is_adjourned(network, pair):
    ask(network, pair[0], Pause(True))
    network.wait(limits.IDLE_SECONDS + 1)
    assert pair[1].ticket.is_adjourned
    assert again(network, pair[1]).seats == [1]


def test_an_evening_is_adjourned_between_games_with_its_table(network):
    ann, bob = network.host(match()), network.join("Bob")
    play(network, ann, bob)
    ask(network, ann, Adjourn())
    network.wait(DAY)
    again(network, bob).leave()
    network.wait(limits.DESERTED_SECONDS + 1)
    network.wait(DAY)
    ann = again(network, ann)
    assert (ann.roster.evening, ann.ticket.is_adjourned) == (bob.roster.evening, True)
    assert ann.roster.evening
    again(network, bob)
    assert not ann.ticket.is_adjourned


@pytest.fixture
def duel(network):
    """Bob has staked a squad."""
    ann = network.host(match() | {"mode": "campaign", "options": {}})
    bob = network.join("Bob", sits=False)
    ask(
        network,
        bob,
        Sit(None, "", "Wolves", {"squad": {"name": "Wolves", "tanks": [{"name": "A"}]}}),
    )
    return ann, bob


def test_an_owner_cannot_take_a_staked_squad_out_of_its_players_hands(network, duel):
    ann, bob = duel
    for request in (Skip(1), Hand(1, None)):
        assert "has a stake" in ask(network, ann, request)
    network.cut(bob)
    assert "theirs alone" in ask(network, ann, Hand(1, network.join("Cy").member))
    assert ask(network, ann, Hand(1, None)) is None


def test_a_change_of_mode_keeps_the_result_for_a_player_who_was_away(network, duel):
    ann, bob = duel
    network.cut(bob)
    network.wait(limits.SEAT_SECONDS)
    play(network, ann)
    ask(network, ann, Switch("classic", False))
    network.wait(1)
    assert again(network, bob).replica.whole().game.over
