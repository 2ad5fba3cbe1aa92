"""Wares and squads are known however they are typed, but a recorded battle stays as it was."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

from atari_port.content import built_in
from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.campaign.online import CampaignOnline
from atari_port.modes.campaign.rules.spelling import id_of
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.storage.store import SquadStore
from atari_port.plans.arsenals import as_new
from atari_port.replay import read_replay, session_of
from rom_tests.support.campaign import ARSENAL, tank

FORMATS = Path(__file__).parents[2] / "formats"


def squad_of(squad):
    match = {"seed": 1, "players": [{"level": "cyborg", "squad": squad}, {"level": "cyborg"}]}
    return CAMPAIGN.read_setup(Field(match, "match")).players[0].squad


def wolves(left="popgun", gun="popgun", clip="spare-clip", plate="tin-plate"):
    bolt = {"name": "Bolt", "left": left, "pack": {gun: 1, clip: 2}, "armour": {"hull": plate}}
    return {"name": "Wolves", "tanks": [bolt], "stock": {gun: 1}}


@pytest.mark.parametrize("left", ["Popgun", "popgun", "POP GUN"])
def test_wares_are_known_however_they_are_spelled(left, capsys):
    assert squad_of(wolves(left, "Popgun", "Spare Clip", "Tin_Plate")) == squad_of(wolves())
    assert not capsys.readouterr().err


def test_a_stored_squad_is_read_and_offered_online_alike():
    folder = SquadStore(pytest.fail).folder
    folder.mkdir(parents=True)
    (folder / "Wolves.JSON").write_text(json.dumps(wolves("Popgun", "Popgun")))
    brought = CampaignOnline(CAMPAIGN).belongings()["Wolves"]["squad"]
    assert squad_of("wolves") == squad_of(wolves())
    assert brought["tanks"][0]["left"] == "popgun"


def test_what_cannot_be_used_is_kept_and_mentioned(capsys):
    assert "Popgnu" in squad_of(wolves("Popgnu", "Popgnu", plate="spike")).stock
    said = capsys.readouterr().err
    assert 'Wolves cannot use "Popgnu" (not in this arsenal), "spike" (no armour).' in said


def test_a_name_finds_a_ware_of_ones_own_but_never_displaces_a_standard_one():
    namesake = as_new(ARSENAL.by_id["popgun"])
    own = replace(as_new(namesake), name="Pea Shooter")
    arsenal = replace(ARSENAL, weapons=(namesake, own))
    assert (id_of(arsenal, "pea shooter"), id_of(arsenal, "popgun")) == (own.id, "popgun")


def test_squads_whose_names_are_read_alike_are_refused_and_old_ones_told_apart():
    store = SquadStore(pytest.fail)
    store.add(Squad("Red Fox", tanks=(tank(),)))
    with pytest.raises(ScorchError, match="already"):
        store.add(Squad("red_fox"))
    (store.folder / "old.json").write_text(json.dumps(wolves() | {"name": "RedFox"}))
    for name in ("Red Fox", "RedFox"):
        assert squad_of(name).name == store.named(name).name == name


def test_a_battle_that_was_recorded_with_capitals_plays_as_it_did():
    battle = session_of(read_replay(FORMATS / "campaign-capitals-2.scorch"), built_in()).game
    assert battle.over
    assert not battle.setup.players[0].squad.tanks[0].weapons(battle.arsenal)
