"""The corpus's checks can fail, and say where. Each test spoils a copy of one recorded file."""

import shutil

import pytest

from rom_tests.support.corpus import CORPUS
from rom_tests.support.corpus.checks import checks_of
from rom_tests.support.corpus.differences import DifferenceError


def spoil(path, old, new):
    """Return the number of the first line that had it."""
    text = path.read_text()
    path.write_text(text.replace(old, new, 1))
    return text[: text.index(old)].count("\n") + 1


def run(edition, name):
    [check] = (each for each in checks_of(edition) if each.name.endswith(name))
    check.run()


@pytest.fixture
def edition(tmp_path):
    return shutil.copytree(CORPUS / "campaign" / "1", tmp_path / "campaign" / "1")


@pytest.mark.parametrize(
    ("file", "old", "new", "check"),
    [
        ("handling.scorch", "go1,7,1", "turn1,7", "handling:replay"),
        ("handling.playthrough", "!go0,0,1", "go0,0,1", "handling:playthrough"),
        ("rung-02.scorch", '"price": 1200', '"price": 1300', "rung-02:set_up"),
        ("room.transcript", 'sends {"type":"say",', 'sends {"type":"say","to":1,', "room:client"),
    ],
)
def test_the_line_that_differs_is_named(edition, file, old, new, check):
    line = spoil(edition / file, old, new)
    with pytest.raises(DifferenceError, match=f"{file}, line {line}:"):
        run(edition, check)


def test_a_classic_replay_counts_its_lines_in_the_same_way(tmp_path):
    edition = shutil.copytree(CORPUS / "classic" / "1", tmp_path / "classic" / "1")
    replay = edition / "finished.scorch"
    line = spoil(replay, replay.read_text().splitlines()[3][:8], "00000000")
    with pytest.raises(DifferenceError, match=f"line {line}:"):
        run(edition, "/finished:replay")


def test_a_member_that_the_released_client_does_not_know_is_a_difference(edition):
    spoil(edition / "room.transcript", '"turn_limit":0,"games"', '"games"')
    with pytest.raises(DifferenceError, match="the list of members of roster"):
        run(edition, "room:server")
