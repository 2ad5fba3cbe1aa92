import json

import pytest
from window_driver import Mouse

from atari_port.editors.maps.page import ICONS, Icon
from atari_port.modes.campaign.storage.store import SquadStore
from atari_port.plans.catalogues import ARSENALS, MAPS
from atari_port.plans.shipped import built_in_arsenal
from atari_port.video import Point, View, in_picture
from rom_tests.support.title import way_to

pytestmark = pytest.mark.window


def drag(mouse, tool, start, end):
    mouse.click(Icon(ICONS.index(tool)))
    with mouse.holding(*in_picture(Point(*start), mouse.view)):
        mouse.move(*in_picture(Point(*end), mouse.view))


def save_and_see(game, catalogue):
    game.tap("s")
    game.wait(dialog=f"Save the {catalogue.noun} as")
    game.tap("Return")
    game.wait(dialog=None)
    [plan] = [found.plan for found in catalogue.listed(pytest.fail) if found.path]
    return plan


def choose(game, label):
    for _ in range(20):
        if game.state["line"].startswith(label):
            return game.tap("Return")
        game.tap("Down")
    raise AssertionError(f"no line starts with {label}")


def test_a_squad_is_promoted_on_a_new_map_with_an_edited_weapon(launch, tmp_path):
    game = launch("edit", "map")
    choose(game, "A new map")
    mouse = Mouse(game, View.NATIVE)
    drag(mouse, "line", (1, 160), (200, 160))
    drag(mouse, "move", (300, 100), (36, 100))  # side 2's first place, to beside side 1's
    game.let_pass(2)
    game.kill()  # with nothing saved

    game = launch("edit", "map")
    choose(game, "Unsaved: New map")
    plan = save_and_see(game, MAPS)
    assert (set(plan.heights[1:200]), plan.places[3].x) == ({160}, 32)
    game.tap("Escape", "Up", "Up", "Return")
    game.wait(stage="Title")
    for label in (*way_to("Editors", ()), "Arsenal editor", "A new arsenal", "Spike", "Damage"):
        choose(game, label)
    game.tap("4", "0", "0", "Return")
    arsenal = save_and_see(game, ARSENALS)
    assert arsenal.by_id["spike"].damage == 400 > 3 * built_in_arsenal().by_id["spike"].damage
    game.kill()

    store = SquadStore(pytest.fail)
    store.folder.mkdir()
    rookie = {"name": "Ram", "left": "spike", "pack": {"spike": 1}}
    (store.folder / "mine.json").write_text(json.dumps({"name": "Mine", "tanks": [rookie]}))
    rival = {"level": "moron", "squad": {"name": "Theirs", "tanks": [{"name": "Dent"}]}}
    match = {"mode": "campaign", "seed": 0, "map": plan.name, "arsenal": arsenal.name}
    match["players"] = [{"level": "human", "squad": "Mine"}, rival]
    (tmp_path / "match.json").write_text(json.dumps(match))
    game = launch("play", tmp_path / "match.json")
    for key in ("e", "e", "Right", "Right"):  # it deploys where it is, drives up, and rams
        game.wait(deciding=[0], busy=False)
        game.tap(key)
    game.wait(over=True, dialog="Victory for Mine")
    game.kill()

    game = launch()
    for label in (*way_to("Campaign", ()), "Mine", "Tanks"):
        choose(game, label)
    assert game.state["line"].split()[:2] == ["Ram", "Trooper"]
