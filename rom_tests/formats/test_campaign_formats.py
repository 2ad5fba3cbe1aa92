"""The campaign's files, as their first versions were written. Later ones must open them whole."""

import json
import shutil
from pathlib import Path

import pytest

from atari_port.content import built_in
from atari_port.files.memory import Memory
from atari_port.files.records import write_record
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.storage.postings import Posting
from atari_port.modes.campaign.storage.progress import CampaignProgress
from atari_port.modes.campaign.storage.store import VERSION, SquadStore, read_squad
from atari_port.replay import read_replay, session_of
from atari_port.session import read_match

HERE = Path(__file__).parent


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_a_squad_keeps_all_that_its_file_holds(version):
    path = HERE / f"squad-{version}.json"
    assert {"version": version, **write_record(read_squad(path))} == json.loads(path.read_text())


def test_a_posting():
    store = SquadStore(pytest.fail)
    store.folder.mkdir()
    shutil.copy(HERE / "posting-1.away", store.folder / "0123456789abcdef1.away")
    assert store.postings.of("0123456789abcdef-1") == Posting("abc234", file="squad-wolves.json")


@pytest.mark.parametrize(("version", "missions"), [(1, ()), (2, ()), (3, ("noise-complaint",))])
def test_a_receipt_is_carried_out(version, missions):
    store = SquadStore(pytest.fail)
    store.add(Squad("Wolves", away="0123456789abcdef-1"))
    shutil.copy(HERE / f"squad-{version}.receipt", store.folder)
    assert store.squads() == [Squad("Wolves", money=30_000, wins=1, missions=missions)]


def test_what_is_remembered(home):
    shutil.copy(HERE / "campaign-1.json", home / "campaign.json")
    assert Memory("campaign", CampaignProgress, pytest.fail).read() == CampaignProgress(
        True, "Mine"
    )


def test_a_match_file():
    _, setup = read_match(HERE / "campaign-match-1.json")
    assert (setup.seed, setup.map.name, setup.options.turns) == (7, "Two Forts", 40)
    assert [(one.squad.name, one.rung) for one in setup.players] == [
        ("Wolves", 0),
        ("Rainmakers", 4),
    ]


def test_a_replay_gives_the_same_battle():
    replay = read_replay(HERE / "campaign-replay-2.scorch")
    battle = session_of(replay, built_in()).game
    assert (battle.verdict, battle.turn) == ((1, 40_000), 8)
    assert replay.setup.fingerprint == "2272f16d3a7f737c"  # squads that are away in it hold this
