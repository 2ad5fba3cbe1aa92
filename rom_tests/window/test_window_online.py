"""Two real windows, one of them with the server, on loopback."""

import json

import pytest
from window_moves import WHITE_FLAG, leave_list

from atari_port.replay import read_replay

pytestmark = pytest.mark.window


def test_two_windows_play_to_the_end_and_all_three_replays_are_one_game(launch, home, tmp_path):
    match = tmp_path / "match.json"
    options = {"rounds": 1, "missiles": "hare"}
    players = [{"level": "human", "inventory": {"White Flag": 1}}] * 2
    match.write_text(json.dumps({"seed": 4, "options": options, "players": players}))
    ann = launch("host", match, "--listen", "127.0.0.1:0", "--name", "Ann")
    ann.wait(status="Waiting for 1 more player")
    bob = launch("join", ann.printed[0], "--name", "Bob")
    bob.wait(status="Waiting for you to be ready")
    bob.tap("Return")
    ann.focus()
    ann.wait(status="Waiting for you to start")
    ann.tap("Return")

    for game in (bob, ann):  # so Bob shops before his turn
        game.focus()
        game.wait(stage="Shop", phase="SHOP")
        leave_list(game, game)
        game.tap("Return")
    first = ann.wait(phase="AIM", busy=False)["mover"]
    first, second = (bob, ann) if first else (ann, bob)
    first.focus()
    first.wait(phase="AIM", busy=False)
    first.tap("Left", "Up")
    first.wait(lambda state: state["force"] > 350, busy=False)
    first.tap("Return")
    second.focus()
    second.wait(lambda state: state["status"].startswith("Your turn"), phase="AIM", busy=False)
    second.tap("a")
    second.wait(stage="Shop", item="White Flag")
    second.tap("Right", "Down", "Return")
    second.wait(stage="Battle", busy=False, defence=WHITE_FLAG)
    second.tap("Return")
    ann.focus()
    ann.wait(phase="RESULTS", busy=False)
    ann.tap("Return")

    for game in (ann, bob):
        game.wait(stage="GameOver", names=["Ann", "Bob"])
        game.let_pass(2)
    assert any(ann.let_pass(5) and [*home.glob("online/replays/*.scorch")] for _ in range(600))
    replays = [read_replay(path) for path in home.rglob("*.scorch")]
    assert len(replays) == 3
    assert len({(repr(replay.setup), replay.stretches) for replay in replays}) == 1
    assert len(replays[0].stretches) == 3


def test_an_invite_goes_from_one_window_to_another_by_the_clipboard(launch):
    ann = launch("host", "--listen", "127.0.0.1:0", "--name", "Ann")
    ann.wait(status="Waiting for 1 more player")
    ann.tap("Down", "Return", "Return")  # Invite friends, and Copy
    bob = launch()
    for keys in ("ctrl+v", "shift+Insert"):
        bob.wait(stage="Title")
        bob.xdotool("key", keys)
        bob.wait(status="Waiting for you to be ready")
        bob.tap("Escape")
