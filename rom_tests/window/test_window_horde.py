import json

import pytest

from atari_port.content import built_in
from atari_port.replay import read_replay, session_of
from atari_port.replay.shelf import find_replay

pytestmark = pytest.mark.window


def test_a_short_mission_is_won_in_the_window_and_replays(launch, tmp_path):
    waves = [{"robots": [{"kind": "heavy", "count": 2}]}]
    players = [{"level": "human", "class": "medic"}, *[{"level": "cyborg", "class": "sniper"}] * 2]
    options = {"map": {"name": "Short", "map": "Causeway", "waves": waves}}
    match = {"mode": "horde", "seed": 1, "players": players, "options": options}
    (tmp_path / "m.json").write_text(json.dumps(match))
    game = launch("play", tmp_path / "m.json")
    with game.holding("F4"):
        while not (state := game.wait(lambda now: now["over"] or now["deciding"]))["over"]:
            game.tap("space")
    replayed = session_of(read_replay(find_replay("last")), built_in()).game
    assert replayed.verdict == (0, state["score"])
