import json

import pytest

from atari_port.content import built_in
from atari_port.replay import read_replay, session_of
from atari_port.replay.shelf import find_replay

pytestmark = [pytest.mark.window, pytest.mark.usefixtures("true_speed")]


def test_a_siege_with_pauses_and_stalls_replays_to_the_same_score(launch, tmp_path):
    (tmp_path / "m.json").write_text(json.dumps({"mode": "siege", "players": [{"level": "human"}]}))
    game = launch("play", tmp_path / "m.json")
    game.tap(*"1" * 22, "r", "p")
    game.wait(dialog="Paused")
    game.tap("p", "i", "space")
    game.stall()
    with game.holding("F4"), game.holding("Right"), game.holding("space"):
        score = game.wait(over=True)["score"]
    replayed = session_of(read_replay(find_replay("last")), built_in()).game
    assert (replayed.verdict.score, sum(replayed.reserves)) == (score, 0)
