"""Rooms on the disk, whole and damaged."""

import json
from functools import reduce
from operator import getitem

import pytest
from net_moves import agree, give, match, to_battle

from atari_port.net import limits
from atari_port.net.messages import Start

KINDS = (None, True, 7, 1.5, "x", [], {})


@pytest.fixture
def players(network):
    return to_battle(network, network.host(match()), network.join("Bob"))


def places(value, path=()):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield (*path, key)
            yield from places(value[key], (*path, key))


def damaged(text):
    """With each value in turn replaced by one of each other kind."""
    lines = [json.loads(line) for line in text.splitlines()]
    for *path, last in list(places(lines)):
        holder = reduce(getitem, path, lines)
        right = holder[last]
        for holder[last] in (kind for kind in KINDS if type(kind) is not type(right)):
            yield "".join(f"{json.dumps(line)}\n" for line in lines)
        holder[last] = right


@pytest.mark.parametrize("has_begun", [False, True])
def test_a_value_of_the_wrong_kind_never_stops_the_server_or_loses_the_file(
    network, tmp_path, caplog, has_begun
):
    ann = network.host(match("human", "cyborg"), at_once=has_begun)
    network.room.rewrite_journal(network.now)
    [journal] = tmp_path.iterdir()
    outcomes = set()
    for text in damaged(journal.read_text()):
        journal.write_text(text)
        network.restart()
        outcomes.add(bool(network.hall.rooms))
        if network.hall.rooms:
            ann.ended = ann.replica = None
            network.connect(ann).request(Start())
            network.wait(1)
            assert network.hall.rooms, text
        else:
            [aside] = tmp_path.iterdir()
            assert (aside.suffix, aside.read_text()) == (".damaged-1", text)
            aside.unlink()
    assert outcomes == {False, True}
    assert "object has no attribute" not in caplog.text


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [('"words":"x"', '"words":"f"', "resumed"), ('"words":"l"', '"words":"r"', "digest")],
)
def test_a_journal_of_another_game_is_set_aside(
    network, players, tmp_path, caplog, right, wrong, said
):
    for word in "lr":
        give(network, players[0], word)
    [journal] = tmp_path.iterdir()
    journal.write_text(journal.read_text().replace(right, wrong))
    network.restart()
    assert network.hall.rooms == {}
    assert [path.suffix for path in tmp_path.iterdir()] == [".damaged-1"]
    assert said in caplog.text


def test_a_game_that_all_have_left_waits_as_if_they_had_been_cut_off(network, players, tmp_path):
    for client in players:
        client.leave()
    network.settle()
    words = list(network.room.referee.words)
    network.wait(limits.DESERTED_SECONDS)
    assert network.room.referee.words == words
    network.restart()
    ann = players[1]
    ann.ended, ann.leaving = None, False
    assert network.connect(ann).seats
    assert agree(network, ann)
    ann.leave()
    network.settle()
    network.wait(limits.DESERTED_SECONDS + 1)
    assert (network.hall.rooms, list(tmp_path.iterdir())) == ({}, [])
