"""What Horde has stored must go on opening, whole."""

from pathlib import Path

from atari_port.content import built_in
from atari_port.files.memory import read_versioned
from atari_port.modes.horde.rules.figures import Difficulty
from atari_port.modes.horde.storage.bests import Bests, Run
from atari_port.modes.horde.storage.progress import HordeProgress
from atari_port.replay import read_replay, session_of
from atari_port.session import read_match

HERE = Path(__file__).parent


def test_the_replay_plays_the_match_file_and_its_mission_to_the_same_end():
    session = session_of(read_replay(HERE / "replay-2-horde.scorch"), built_in())
    assert session.game.verdict == (0, 619)
    assert session.setup == read_match(HERE / "match-1-horde.json")[1]


def test_career_1():
    career = read_versioned(HERE / "horde-1.json", HordeProgress, 1)
    assert career == HordeProgress(True, ("Pitfall",), {"quarry": Difficulty.EXPERT})


def test_best_scores_1():
    bests = read_versioned(HERE / "horde-endless-1.json", Bests, 1)
    assert bests == Bests(
        {"quarry": {"normal": Run(16420, 12, 4)}}, {"2027-01-04": Run(3900, 3, 1)}
    )
