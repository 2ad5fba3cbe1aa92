import json

import pytest

from atari_port.modes.campaign.storage.store import SquadStore

pytestmark = pytest.mark.window


def test_a_stored_squad_fights_a_whole_battle_and_is_paid(launch, tmp_path):
    store = SquadStore(pytest.fail)
    store.folder.mkdir()
    rammer = {"name": "Ram", "experience": 99, "left": "lance", "pack": {"lance": 1}}
    (store.folder / "mine.json").write_text(json.dumps({"name": "Mine", "tanks": [rammer]}))
    places = [{"side": 1, "x": 80}, {"side": 2, "x": 96}]
    damage = {"hull": 80, "turret": 40, "tracks": 40, "left mount": 30, "right mount": 30}
    victim = {"name": "Theirs", "tanks": [{"name": "Dent", "damage": damage}]}
    match = {
        "mode": "campaign",
        "seed": 0,
        "map": {"name": "Flat", "heights": [160] * 160, "places": places},
        "players": [{"level": "human", "squad": "Mine"}, {"level": "moron", "squad": victim}],
    }
    (tmp_path / "match.json").write_text(json.dumps(match))
    game = launch("play", tmp_path / "match.json")
    for key in ("e", "e", "Right", "Right"):  # it deploys where it is, drives up, and rams
        game.wait(deciding=[0], busy=False)
        game.tap(key)
    game.wait(over=True, dialog="Victory for Mine")
    [squad] = store.squads()
    assert (squad.money, squad.tanks[0].rank_name) == (30_000, "Trooper")
