"""Files, lists, the player and bots, with two editions of Horde."""

import json
import pickle

import pytest
from ui_desk import Desk

from atari_port import ModeMatch
from atari_port.replay import read_replay
from atari_port.replay.shelf import path_of, summaries
from rom_tests.support.editions import made_up_edition

PLAYERS = [{"level": "human"}]


def saved(name, home, **members):
    match = ModeMatch("horde", PLAYERS, seed=1, **members)
    match.advance()
    match.apply("ready0")
    match.advance()
    match.save_replay(path_of(name))
    (home / "last-game.txt").write_text(f"{name}\n")
    return match


@pytest.mark.parametrize(
    ("members", "edition"), [({}, 2), ({"edition": 1}, 1), ({"Edition": 2}, 2)]
)
def test_a_match_takes_the_newest_unless_it_names_one(home, members, edition):
    pickle.loads(pickle.dumps(saved("game", home, **members))).save_replay(path_of("again"))
    for name in ("game", "again"):
        header = json.loads(path_of(name).read_text().splitlines()[0])
        assert (header["rules"], "edition" in header["match"]) == (edition, False)
        assert read_replay(path_of(name)).mode.edition == edition


@pytest.mark.parametrize(
    ("mode", "edition", "said"),
    [
        ("horde", 3, "was made by a newer Scorch (edition 3 of horde; this one has 2)"),
        ("classic", 2, "was made by a newer Scorch (edition 2 of classic"),
        ("horde", 0, "edition"),
        ("horde", "first", "edition"),
    ],
)
def test_a_match_file_with_an_unknown_edition_is_refused(scorch, tmp_path, mode, edition, said):
    match = {"mode": mode, "edition": edition, "players": [{"level": "cyborg"}] * 2}
    (tmp_path / "match.json").write_text(json.dumps(match))
    assert said in scorch("simulate", "match.json").refusal


def test_a_classic_match_may_name_its_only_edition(scorch, tmp_path):
    match = {"seed": 1, "options": {"rounds": 1}, "players": [{"level": "cyborg"}] * 2}
    for name, members in (("plain", {}), ("named", {"edition": 1})):
        (tmp_path / name).write_text(json.dumps(match | members))
    assert scorch("simulate", "named", "--json") == scorch("simulate", "plain", "--json")


def test_lists_and_the_player_say_which_games_are_older(home, scorch):
    saved("new", home)
    saved("old", home, edition=1)
    assert {game.id: game.remark for game in summaries()} == {"old": "edition 1", "new": ""}
    assert scorch("replays").out.count("edition 1") == 1

    desk = Desk()
    desk.choose("Continue")
    assert desk.host.notice == "This game has the older rules of edition 1"
    assert desk.app.flow.live.session.edition == 1
    desk.app.flow.leave()
    desk.app.flow.start(desk.app.flow.screens_of(desk.app.flow.mode).demo())
    assert desk.app.flow.live.session.edition == 2


def test_a_game_of_an_unknown_edition_is_left_as_it_is(home):
    with made_up_edition():
        saved("game", home)
    before = path_of("game").read_bytes()
    assert "made by a newer Scorch" in Desk().host.warning
    assert "made by a newer Scorch" in summaries()[0].note
    assert path_of("game").read_bytes() == before
    assert (home / "last-game.txt").read_text() == "game\n"
