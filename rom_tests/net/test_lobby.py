import json
from dataclasses import replace

import pytest
from net_moves import agree, ask, match, play

from atari_port.content import built_in
from atari_port.net import limits, messages
from atari_port.net.client.client import Client
from atari_port.net.invite import fresh_secret
from atari_port.net.messages import Arrange, Choose, Kick, Limit, Ready, Say, Sit, Stand, Start
from rom_tests.support.online_wires import Network, Wire

ORIGINAL = replace(built_in(), name="original", lines=built_in().lines[::-1])


@pytest.fixture
def pair(network):
    return network.host(match(), at_once=False), network.join("Bob")


def test_the_lobby_becomes_the_match(network, pair):
    ann, bob = pair
    for request in (Arrange(2, "cyborg"), Arrange(3, "human"), Choose(None, "wind", "9B")):
        assert ask(network, ann, request) is None
    assert ask(network, ann, Start()) == "Bob is not ready"
    ask(network, bob, Ready(True))
    ask(network, bob, Sit(3, "Zoë.800", "", {}))
    assert ask(network, ann, Start()) is None
    setup = bob.replica.agreed.setup
    assert [player.name for player in setup.players] == ["Ann", "Bob", "", "Zoe800"]
    assert (setup.options.wind, setup.players[2].level.name, bob.seats) == ("9B", "CYBORG", [1, 3])
    play(network, ann, bob)
    assert agree(network, ann, bob)


@pytest.mark.parametrize(
    "request_", [Start(), Kick(1), Limit(30), Arrange(2, "moron"), Choose(None, "wind", "9B")]
)
def test_only_the_owner_runs_the_room(network, pair, request_):
    assert ask(network, pair[1], request_) == "only the room's owner may do that"


@pytest.mark.parametrize(
    ("request_", "reason"),
    [
        (Sit(1, "x", "", {}), "that seat is taken"),
        (Sit(9, "x", "", {}), "there is no such seat"),
        (Sit(0, "x", "", {"inventory": {"Nuke": 99}}), "that cannot be brought into this game"),
        (Stand(1), "that seat is not yours"),
        (Arrange(1, "moron"), "somebody is sitting there"),
        (Arrange(2, "god"), "there is no such level"),
        (Choose(None, "rounds", True), "the lobby does not offer that"),
        (Choose(None, "seed", 1), "the lobby does not offer that"),
        (Limit(1), "the turn limit must be one of 0, 15, 30, 45, 60, 90, 120, 180, 300"),
    ],
)
def test_a_wrong_request_changes_nothing(network, pair, request_, reason):
    before = network.room.roster(network.now)
    assert ask(network, pair[0], request_) == reason
    assert network.room.roster(network.now) == before


def test_a_change_asks_everybody_again_and_the_mode_judges_the_match(network, pair):
    ann, bob = pair
    ask(network, bob, Ready(True))
    ask(network, ann, Choose(None, "teams", True))
    assert ask(network, ann, Start()) == "Bob is not ready"
    ask(network, bob, Ready(True))
    assert ask(network, ann, Start()) == "players: a team game needs 4 or 6, not 2"


def test_a_kick_frees_the_seat_and_bars_the_token(network, pair):
    ann, bob = pair
    ask(network, ann, Kick(bob.member))
    assert ann.roster.seats[1].member is None
    assert bob.ended == network.connect(Client(bob.ticket, bob.packs)).ended
    assert "sent you out" in bob.ended


def test_a_rematch_is_another_game_with_the_same_people(network):
    ann, bob = network.host(match()), network.join("Bob")
    play(network, ann, bob)
    first, latecomer = bob.replica, network.join("Cy")
    assert latecomer.replica is None
    for guest in (bob, latecomer):
        ask(network, guest, Ready(True))
    assert ask(network, ann, Start()) is None
    assert bob.replica.agreed.setup.seed != first.agreed.setup.seed
    play(network, ann, bob, latecomer)
    assert len(network.finished) == 2
    assert agree(network, ann, bob, latecomer)


def test_the_room_passes_to_the_next_player_while_its_owner_is_gone(network, pair):
    ann, bob = pair
    network.cut(ann)
    network.wait(limits.SEAT_SECONDS - 1)
    assert not bob.is_owner
    network.wait(1)
    assert bob.is_owner
    assert bob.roster.seats[0].member is None


def test_chat_reaches_everybody_at_a_limited_rate(network, pair):
    denials = [ask(network, pair[0], Say(f"{n} <b>")) for n in range(limits.LINE_BURST + 1)]
    assert [bool(denial) for denial in denials] == [False] * limits.LINE_BURST + [True]
    assert pair[1].chat[-1][1] == messages.Said("Ann", f"{limits.LINE_BURST - 1} <b>")


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"protocol": 2, "new": 1}, "the protocols differ: the server speaks version 1, and your"),
        ({"rules": {"classic": 2}}, "the rules differ: the room plays edition 1 of classic"),
        ({"rules": {}}, "does not know that mode"),
        ({"content": ["0" * 12]}, "the content differs: the server's built-in pack"),
        ({"room": fresh_secret()}, "there is no such room"),
        ({"token": "short"}, "a secret of 16 letters"),
        ({"name": "a\nb"}, "name: must be plain text of up to 16 letters"),
    ],
)
def test_the_handshake_names_what_differs(network, pair, change, named):
    client = Client(replace(pair[1].ticket, token=fresh_secret()), [built_in()])
    wire = Wire(network.hall, client)
    wire.up[0] = json.dumps(json.loads(wire.up[0]) | change)
    wire.carry()
    assert named in client.ended
    assert (client.roster, len(network.room.members), wire.is_open) == (None, 2, False)


@pytest.mark.parametrize("bobs", [[], [ORIGINAL]])
def test_the_originals_content_is_used_only_if_everybody_has_it(tmp_path, bobs):
    network = Network(tmp_path, [ORIGINAL])
    ann = network.join("Ann", [ORIGINAL], opening=messages.Opening(match(), 0, True))
    network.join("Bob", bobs)
    assert ann.replica.agreed.content.name == ("original" if bobs else "built-in")
    assert ("uses the original's" in (network.join("Cy").ended or "")) == bool(bobs)


def test_rooms_and_spectators_are_refused_past_their_limits(network, pair, monkeypatch):
    crowd = [network.join("fan", sits=False) for _ in range(limits.SPECTATORS + 1)]
    assert [fan.ended for fan in crowd[-2:]] == [None, "the room is full: it has 32 spectators"]
    network.cut(pair[1])
    assert network.connect(pair[1]).seats == [1]
    monkeypatch.setattr(limits, "ROOMS", 1)
    network.invite = f"127.0.0.1/{fresh_secret()}"
    assert network.host(match()).ended == "the server is full: it has 1 rooms"


def test_a_hosts_own_server_opens_no_room_for_anybody_else(network):
    network.hall.only = fresh_secret()
    assert "no such room" in network.host(match()).ended


def test_a_flood_ends_the_connection_and_no_other(network, pair):
    for _ in range(limits.MESSAGE_BURST):
        pair[1].request(Say("x"))
    network.settle()
    assert "past the limit of 120 messages" in pair[1].ended
    assert pair[0].connected


@pytest.mark.parametrize("how", ["left", "deserted", "idle"])
def test_a_room_closes_and_leaves_nothing(network, pair, how, tmp_path):
    for client in pair:
        {"left": Client.leave, "deserted": network.cut, "idle": id}[how](client)
    seconds = {"left": 0, "deserted": limits.DESERTED_SECONDS, "idle": limits.IDLE_SECONDS}[how]
    network.wait(seconds)
    assert bool(network.hall.rooms) == (how != "left")
    network.wait(1)
    assert (network.hall.rooms, list(tmp_path.iterdir())) == ({}, [])
