import json

import pytest

from atari_port.core import Level, Options, Player, Setup
from atari_port.desktop import launch
from atari_port.library.bot_names import with_bots
from atari_port.replay.shelf import summaries


def names(specs, *given):
    setup = Setup(1, Options(), tuple(Player(Level.MORON, name=name) for name in given))
    return [player.name for player in with_bots(setup, specs).players]


@pytest.mark.parametrize(
    ("spec", "name"),
    [
        ("example", "Example"),
        ("my.bots/lobber.PY", "Lobber"),
        ("bots.py:Sniper", "Sniper"),
        ("club.bots.high_lobber", "Highlobb"),
        ("Zoë.py", "Zoe"),
        ("ロボ.py", "Bot"),
        ("t.800.py", "T800"),
    ],
)
def test_a_bot_is_named_in_the_games_own_letters(spec, name):
    assert names({1: spec}, "", "") == ["", name]


def test_namesakes_get_their_seats_numbers_and_a_given_name_stays():
    specs = {0: "example", 1: "example", 2: "example", 3: "ann.py"}
    assert names(specs, "", "", "ann", "") == ["Example1", "Example2", "ann", "Ann4"]


def test_play_shows_and_stores_the_name(scorch, tmp_path, monkeypatch):
    saves = []
    monkeypatch.setattr(launch, "run", lambda content, save, view: saves.append(save))
    (tmp_path / "match.json").write_text(json.dumps({"players": [{"level": "moron"}] * 2}))
    assert scorch("play", "match.json", "--bot", "2=example").status == 0
    [save] = saves
    save.session.give(save.session.next_command())
    save.write()
    assert save.session.game.names == ("Moron1", "Example")
    assert summaries()[0].players[1] == "Example"
