"""Rooms of two editions on one server, and a protocol that grows."""

import json
from dataclasses import dataclass

import pytest
from net_moves import agree, ask, match, play

from atari_port.net import messages
from atari_port.net.invite import fresh_secret
from atari_port.net.messages import REVISION, Leave, Ready, Say
from atari_port.net.shapes import added
from rom_tests.support.editions import made_up_edition

HORDE = {"mode": "horde", "players": [{"level": "human"}] * 2}
OLD = {"editions": {"horde": 1}}


def edition_of(client):
    return client.replica.agreed.edition


def test_one_server_plays_both_editions_and_resumes_each_as_it_was(network):
    rooms = []
    for guest in ({}, OLD):
        network.invite = f"127.0.0.1:1/{fresh_secret()}"
        rooms.append((network.host(HORDE), network.join("Bob", **guest)))
    everybody = [client for room in rooms for client in room]
    for goal in (20, 60):
        play(network, *everybody, until=lambda: min(c.replica.received for c in everybody) > goal)  # noqa: B023
        network.restart()
        for client in everybody:
            network.connect(client)
    assert [edition_of(client) for client in everybody] == [2, 2, 1, 1]
    assert not any(client.ended or client.replica.fault or client.notices for client in everybody)


def test_a_lobby_follows_whoever_is_in_it(network):
    ann = network.host(HORDE, at_once=False)
    assert ann.roster.edition == 2
    bob = network.join("Bob", **OLD)
    assert ann.roster.edition == bob.roster.edition == 1
    ask(network, bob, Leave())
    assert ann.online.mode.edition == 2


def test_a_lobby_gives_up_the_level_and_the_option_that_an_older_guest_lacks(network):
    players = [*HORDE["players"], {"level": "ally"}]
    ann = network.host(HORDE | {"players": players, "options": {"waves": "endless"}})
    network.join("Bob", **OLD)
    assert (edition_of(ann), network.game.names[2], network.game.endless) == (1, "Cyborg3", None)


def test_a_game_refuses_one_who_lacks_its_edition(network):
    ann, bob = network.host(HORDE), network.join("Bob")
    refusal = network.join("Cy", **OLD).ended
    assert "the room plays edition 2 of horde, and your Scorch has edition 1" in refusal
    assert agree(network, ann, bob)


def test_a_journal_of_an_unknown_edition_waits_for_the_newer_server(network):
    with made_up_edition():
        ann, _ = network.host(HORDE), network.join("Bob")
    [journal] = network.hall.folder.iterdir()
    before = journal.read_bytes()
    network.restart()
    assert "made by a newer Scorch" in network.host(HORDE).ended
    assert (list(network.hall.folder.iterdir()), journal.read_bytes()) == ([journal], before)
    with made_up_edition():
        network.restart()
        assert network.connect(ann).seats == [0]


@dataclass
class Wave:
    """A message from a later Scorch."""

    first_revision = REVISION + 1


@dataclass
class Said(messages.Said):
    """And a member."""

    colour: str = added(REVISION + 1, "")


@pytest.mark.parametrize(
    ("revision", "is_told"), [(1, False), (REVISION, False), (REVISION + 1, True)]
)
def test_what_is_added_reaches_only_those_who_know_it(network, revision, is_told):
    network.host(match())
    [member], sent = network.room.members.values(), []
    member.revision, member.peer.send = revision, lambda text: sent.append(json.loads(text))
    member.tell(Said("Ann", "hi", "red"))
    member.tell(Wave())
    plain = {"type": "said", "name": "Ann", "text": "hi"}
    assert sent == ([plain | {"colour": "red"}, {"type": "wave"}] if is_told else [plain])


def test_a_client_keeps_from_a_server_what_it_would_not_know(network):
    ann = network.host(match())
    assert ask(network, ann, Wave()) == "the server's Scorch is too old for that"
    assert ann.connected


def test_both_ends_outlive_what_they_do_not_know(network):
    ann = network.host(match(), at_once=False)
    ann.revision += 1
    assert ask(network, ann, Wave()) == "the server's Scorch is too old for that"
    ann.receive('{"type": "wave"}')
    ann.receive('{"type": "said", "name": "Bob", "text": "hi", "colour": "red"}')
    assert ann.chat[-1][1] == messages.Said("Bob", "hi")
    assert ask(network, ann, Ready(True)) is ask(network, ann, Say("still here")) is None
    assert ann.chat[-1][1].text == "still here"
