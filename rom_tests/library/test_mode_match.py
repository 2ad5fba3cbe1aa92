import json
import pickle
from pathlib import Path

import numpy as np
import pytest

from atari_port import IllegalCommandError, Match, ModeMatch, ScorchError
from atari_port.session.modes import DEFAULT_MODE, MODES


def started(mode, level):
    """With the fewest players that the mode takes."""
    try:
        return ModeMatch(mode, [level], seed=3)
    except ScorchError:
        return ModeMatch(mode, [level, level], seed=3)


@pytest.mark.parametrize("mode", sorted(MODES.keys() - {DEFAULT_MODE}))
def test_a_person_can_repeat_a_computers_steps(mode, tmp_path):
    computer, person = started(mode, "cyborg"), started(mode, "human")
    opening, twin = computer.render(), computer.clone()
    for _ in range(120):
        command = computer.step()
        assert person.allows(command)
        person.apply(command)
    assert (person.mode, person.seed, person.score) == (mode, 3, computer.score)
    assert person.deciders == computer.deciders
    assert person.render("160x192").shape == (192, 160, 3)
    assert np.array_equal(twin.render(), opening)
    assert not np.array_equal(computer.render(), opening)
    computer.save_replay(tmp_path / "game.scorch")
    for copy in (
        ModeMatch.from_replay(tmp_path / "game.scorch"),
        pickle.loads(pickle.dumps(computer)),
    ):
        assert np.array_equal(copy.render(), computer.render())


def test_advance_stops_for_a_person_and_at_the_end(tmp_path):
    file = tmp_path / "match.json"
    players = [{"level": "moron"}, {"level": "human"}]
    file.write_text(json.dumps({"mode": "campaign", "seed": 1, "players": players}))
    match = ModeMatch.from_file(file)
    match.advance()
    assert (match.deciders, match.step(), match.winner) == ((1,), None, None)
    match.apply("yield1")
    match.advance()
    assert (match.over, match.winner, match.step()) == (True, 0, None)


@pytest.mark.parametrize("command", ["", "d0,10", "d1,5", "d0, 5", "nonsense0", None, 5])
def test_a_wrong_command_changes_nothing(command):
    match = started("sums", "human")
    before = match._session.history
    assert not match.allows(command)
    with pytest.raises(IllegalCommandError):
        match.apply(command)
    assert match._session.history is before


def test_each_class_sends_the_others_games_to_it(tmp_path):
    with pytest.raises(ScorchError, match="needs a Match"):
        ModeMatch("classic", ["human", "moron"])
    with pytest.raises(ScorchError, match='did you mean "sums"'):
        ModeMatch("sum", ["human"])
    started("sums", "human").save_replay(tmp_path / "sums.scorch")
    with pytest.raises(ScorchError, match="is a game of sums"):
        Match.from_replay(tmp_path / "sums.scorch")


def test_the_first_versions_pickle_opens():
    match = pickle.loads((Path(__file__).parents[1] / "formats/pickle-1-mode.pickle").read_bytes())
    assert (type(match), match.mode, match.seed, match.score) == (ModeMatch, "sums", 1, 6)
