"""A map's hills and places, and an arsenal's figures, in an ordinary game of Scorch."""

import json
import pickle
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from atari_port import ITEMS, Action, Match, Phase
from atari_port.core import Level, Map
from atari_port.library.example_bot import Sharpshooter
from atari_port.modes.classic.pictures.pages.options import VARIANT_LINE
from atari_port.modes.classic.rules.variant import Variant, seat_places
from atari_port.modes.classic.screens.help.descriptions import describe
from atari_port.plans.maps import MapPlan, Place
from atari_port.plans.shipped import built_in_arsenal
from atari_port.plans.text import format_plan
from atari_port.replay import read_replay
from atari_port.replay.shelf import replay_folder
from atari_port.session import read_match
from atari_port.session.match_file import match_to_json
from rom_tests.support.online_wires import Network
from rom_tests.ui.ui_desk import Desk

VALLEY = MapPlan(
    "Valley", tuple(180 - abs(x - 160) // 2 for x in range(320)), (), (Place(2, 290), Place(1, 20))
)


def arsenal(**changes):
    standard = built_in_arsenal()
    weapons = (
        replace(each, **changes.get(each.id.replace("-", "_"), {})) for each in standard.weapons
    )
    return replace(standard, name="Mine", weapons=tuple(weapons))


CHEAP = arsenal(nuke={"price": 500, "pack": 3, "size": 60}, baby_nuke={"price": 655_350})


@pytest.fixture
def match_file(tmp_path):
    def write(*levels, **members):
        folder = tmp_path / "matches"
        folder.mkdir(exist_ok=True)
        (folder / "valley.json").write_bytes(format_plan(VALLEY))
        (folder / "cheap.json").write_bytes(format_plan(CHEAP))
        match = {"seed": 3, "options": {"rounds": 1, "cash": "8K"}}
        match |= {"players": [{"level": level} for level in levels]}
        match |= {"map": "valley.json", "arsenal": "cheap.json", **members}
        (folder / "match.json").write_text(json.dumps(match))
        return folder / "match.json"

    return write


def test_the_game_has_the_hills_places_prices_and_packs(match_file):
    match = Match.from_file(match_file("human", "human"))
    match.advance()
    Sharpshooter().shop(match)  # which cannot afford its Baby Nukes here
    money = match.tanks[0].money
    match.buy("Nuke")
    assert (money - match.tanks[0].money, match.tanks[0].stock[3]) == (500, 3)
    assert (match.items[3].price, ITEMS[3].price) == (500, 1440)
    while match.phase is not Phase.AIM:
        match.apply(Action.LEAVE)
        match.advance()
    assert [tank.x for tank in match.tanks] == [20, 290]
    assert describe(ITEMS[3], CHEAP.classic).text.startswith("Size 60. At 30: A blast of radius 30")


def test_every_computer_level_plays_it(match_file, scorch):
    levels = [level.name for level in Level if level is not Level.HUMAN]
    for some in (levels[:4], levels[4:]):
        outcome = scorch("simulate", match_file(*some))
        assert outcome.status == 0
        assert "not the original's game: map Valley, arsenal Mine" in outcome.out


def test_its_replay_and_pickle_need_no_other_file_and_are_marked(match_file, scorch):
    path = match_file("cyborg", "moron")
    match = Match.from_file(path)
    match.advance()
    replay_folder().mkdir()
    match.save_replay(replay_folder() / "abc234.scorch")
    for file in path.parent.iterdir():
        file.unlink()
    header = json.loads((replay_folder() / "abc234.scorch").read_text().splitlines()[0])
    assert (header["version"], header["original"]) == (2, False)
    assert Variant.of(read_replay(replay_folder() / "abc234.scorch").setup) == (VALLEY, CHEAP)
    assert pickle.loads(pickle.dumps(match)).tanks == match.tanks
    assert "not the original's game" in scorch("replays").out
    assert "not the original's game" in scorch("verify", "abc234").refusal


def test_an_arsenal_with_the_originals_figures_leaves_the_game_the_originals(match_file):
    mode, setup = read_match(match_file("moron", "moron", map=None, arsenal="standard"))
    assert setup.is_original
    assert set(match_to_json(mode, setup)) == {"version", "seed", "options", "players"}


def test_a_room_carries_both(match_file, tmp_path):
    match = match_to_json(*read_match(match_file("human", "human")))
    network = Network(tmp_path)
    network.host(match)
    bob = network.join("Bob")
    assert Variant.of(network.game.setup) == (VALLEY, CHEAP)
    assert bob.replica.shown.setup == network.game.setup


@settings(max_examples=40)
@given(
    st.integers(160, 320),
    st.lists(st.builds(Place, st.integers(1, 2), st.integers(0, 319)), min_size=1, max_size=12),
    st.integers(2, 6),
)
def test_any_map_has_room_for_any_number_of_seats(width, places, seats):
    xs = seat_places(MapPlan("Any", (150,) * width, (), tuple(places)), seats)
    assert len(Map(places=xs).places) == seats
    assert max(xs) <= width - 8
    assert all(abs(one - other) >= 8 for one, other in combinations(xs, 2))


def test_the_window_offers_them_and_keeps_them_for_the_next_game():
    desk = Desk()
    desk.choose("Play")
    assert not desk.page.variant
    desk.click(VARIANT_LINE, "Map", "Meadow", "Done")
    assert desk.page.variant == "map Meadow"
    while not desk.app.flow.playing:
        desk.tap("return")
    assert desk.host.notice == "This is not the original's game: map Meadow"
    desk.app.flow.leave()
    assert desk.page.variant == "map Meadow"
    desk.tap("i")
    desk.choose("Map")
    desk.choose("The original's")
    assert not desk.page.variant


def test_the_samples_of_the_formats_still_give_one_game():
    samples = Path(__file__).parents[1] / "formats"
    recorded = Match.from_replay(samples / "replay-2.scorch")
    played = Match.from_file(samples / "match-1-variant.json")  # with map-1 and arsenal-1
    played.advance()
    assert recorded.tanks == played.tanks
    assert [side.points for side in recorded.ranking] == [6, 3, 0]
    assert Variant.of(read_replay(samples / "replay-2.scorch").setup) == Variant.of(
        read_match(samples / "match-1-variant.json")[1]
    )
