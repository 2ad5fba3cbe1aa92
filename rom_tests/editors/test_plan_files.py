"""The files of maps and arsenals, the user's folders of them, and their place in match files."""

import json
from dataclasses import replace

import pytest

from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.files.records import write_record
from atari_port.plans.arsenals import ArsenalPlan, ItemKind, ItemPlan, WeaponKind, WeaponPlan
from atari_port.plans.catalogues import ARSENALS, MAPS, MAX_BYTES
from atari_port.plans.maps import MAX_PIECES, MapPlan, Piece, PieceKind
from atari_port.plans.text import format_plan
from atari_port.replay import read_replay
from atari_port.session import read_match
from atari_port.session.match_file import match_from_json, match_to_json

VILLAGE = (Piece(PieceKind.TOWN_HALL, 200), *(Piece(PieceKind.ENTRY, x) for x in (0, 16, 300)))
FLAT = MapPlan("Flat", (150,) * 320, VILLAGE)


def store(name, data):
    MAPS.folder.mkdir(exist_ok=True)
    (MAPS.folder / name).write_bytes(data)
    return MAPS.folder / name


def siege(village):
    return {
        "mode": "siege",
        "seed": 1,
        "players": [{"level": "moron"}],
        "options": {"map": village},
    }


@pytest.mark.parametrize("catalogue", [MAPS, ARSENALS])
def test_every_built_in_one_comes_back_from_its_text(catalogue, tmp_path):
    for plan in catalogue.built_in():
        assert catalogue.parse(format_plan(plan), tmp_path) == plan


def test_the_largest_ones_fit_in_their_files_and_in_a_replay(tmp_path, scorch):
    wide = "\N{COLLISION SYMBOL}"
    weapons = [
        WeaponPlan(f"{wide * 17}{n}", wide * 16, WeaponKind.GUN, 655_350) for n in range(100)
    ]
    items = [ItemPlan(f"{n}{wide * 18}", wide * 16, ItemKind.CLIP, 10) for n in range(40)]
    arsenal = ArsenalPlan("Huge", tuple(weapons), tuple(items))
    full = replace(FLAT, pieces=(Piece(PieceKind.TOWN_HALL, 100),) * MAX_PIECES)
    for name, plan in (("map", full), ("arsenal", arsenal)):
        (tmp_path / f"{name}.json").write_bytes(format_plan(plan))
    match = {"map": "map.json", "arsenal": "arsenal.json", "options": {"rounds": 1}}
    (tmp_path / "match.json").write_text(json.dumps(match | {"players": [{"level": "cyborg"}] * 2}))
    assert scorch("simulate", "match.json", "--record", "game.scorch").status == 0
    assert len(read_replay(tmp_path / "game.scorch").setup.variant.arsenal.wares) == 140


@pytest.mark.parametrize("village", [" flat", "maps/far.json", write_record(FLAT)])
def test_a_modes_map_may_be_a_stored_name_a_path_or_an_object(village, tmp_path):
    store("mine.json", format_plan(FLAT))
    (tmp_path / "maps").mkdir()
    (tmp_path / "maps" / "far.json").write_bytes(format_plan(FLAT))
    (tmp_path / "match.json").write_text(json.dumps(siege(village)))
    mode, setup = read_match(tmp_path / "match.json")
    assert setup.options.map == FLAT
    assert match_to_json(mode, setup)["options"]["map"] == write_record(FLAT)


@pytest.mark.parametrize(
    "match", [siege, lambda map_: {"seed": 1, "players": [{"level": "moron"}] * 2, "map": map_}]
)
def test_a_replay_or_a_room_opens_no_file(match):
    path = store("flat.json", format_plan(FLAT))
    for text in ("Flat", str(path)):
        assert match_from_json(Field(match(text), "a file"))
        with pytest.raises(ScorchError, match="is not known; allowed: Badlands"):
            match_from_json(Field(match(text), "a room"), needs_seed=True)


def test_a_damaged_file_is_set_aside_and_a_wrong_or_newer_one_is_only_named():
    text, warnings = format_plan(FLAT), []
    store("a.json", text[:100])
    store("b.json", text.replace(b'"x": 200', b'"x": 320'))
    store("c.json", text.replace(b'"version": 1', b'"version": 3'))
    store("d.json", text + b" " * MAX_BYTES)
    store("e.json", text)
    store("f.json", text)
    own = [found.label for found in MAPS.listed(warnings.append) if found.path]
    assert own == ["Flat", "Flat (f)"]
    assert [line.removeprefix(f"{MAPS.folder}/") for line in warnings] == [
        "a.json: is cut off: the JSON ends unfinished at line 5. "
        "It was set aside as a.json.damaged-1.",
        "b.json: pieces[1].x: must be a whole number from 0 to 319, not 320",
        "c.json: is from a newer Scorch; update this one",
        "d.json: is larger than the limit of 262,144 bytes",
    ]
    assert (MAPS.folder / "a.json.damaged-1").read_bytes() == text[:100]
    assert len(list(MAPS.folder.glob("*.json"))) == 5


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (("map", "cut.json"), "cut.json: is cut off"),
        (("arsenal", "flat.json"), '"heights" is not known; allowed: version, name, weapons'),
        (("map", "nowhere/new.json"), "there is no folder nowhere"),
        (("map", "Medow"), "is no file and no map's name"),
    ],
)
def test_the_editor_refuses_a_bad_file_and_leaves_it_alone(scorch, tmp_path, words, message):
    (tmp_path / "flat.json").write_bytes(format_plan(FLAT))
    (tmp_path / "cut.json").write_bytes(format_plan(FLAT)[:100])
    assert message in scorch("edit", *words).refusal
    assert sorted(file.name for file in tmp_path.iterdir()) == ["cut.json", "flat.json"]


def test_an_arsenal_as_people_type_it_is_read_or_the_slip_is_named():
    def read(**members):
        weapon = {"id": "nuke", "name": "Big\xa0One", "kind": "Shell", "price": "50", "size": 9}
        arsenal = {"name": "Mine", "weapons": [weapon | members]}
        return ARSENALS.read_whole(Field(arsenal, "mine.json")).weapons[0]

    weapon = read(effect="Deaths Head")
    assert (weapon.name, weapon.effect, weapon.price) == ("Big One", "deaths-head", 50)
    with pytest.raises(ScorchError, match="'Baby Nuke' must be written 'baby-nuke'"):
        read(id="Baby Nuke")
    with pytest.raises(ScorchError, match="the price of Nuke must be a multiple of 10, not 55"):
        read(price=55)
