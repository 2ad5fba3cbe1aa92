"""Samples of what Siege and Sums store. A change to their rules must still play these."""

import shutil
from pathlib import Path

import pytest

from atari_port.content import built_in
from atari_port.files.memory import Memory
from atari_port.modes.siege.rules.army import Camp, Ware
from atari_port.modes.siege.storage.progress import SiegeProgress
from atari_port.modes.siege.storage.war_record import Best, WarRecord, war_memory
from atari_port.modes.sums.rules.setup import SumsOptions
from atari_port.modes.sums.storage.progress import HighScore, SumsProgress
from atari_port.replay import read_replay, session_of
from atari_port.session import read_match

HERE = Path(__file__).parent


@pytest.mark.parametrize(("mode", "verdict"), [("siege", (0, 11_261)), ("sums", (None, 10_923))])
def test_a_match_and_its_replay(mode, verdict):
    replay = read_replay(HERE / f"replay-2-{mode}.scorch")
    newest, setup = read_match(HERE / f"match-1-{mode}.json")
    assert (newest.in_edition(replay.mode.edition), setup) == (replay.mode, replay.setup)
    assert session_of(replay, built_in()).game.verdict == verdict


def test_the_best_scores_1(home):
    for mode in ("siege", "sums"):
        shutil.copy(HERE / f"{mode}-1.json", home / f"{mode}.json")
    assert Memory("siege", SiegeProgress, pytest.fail).read() == SiegeProgress((9000, 0, 0))
    kept = Memory("sums", SumsProgress, pytest.fail).read()
    assert kept.of(SumsOptions(multiply=False)) == (HighScore("Amy", 116),)


def test_the_war_1(home):
    shutil.copy(HERE / "siege-war-1.json", home / "siege-war.json")
    record = WarRecord((Best(3, 100, 48), Best(1, 120)), Camp((Ware.GIANT,), 1))
    assert war_memory(pytest.fail).read() == record
