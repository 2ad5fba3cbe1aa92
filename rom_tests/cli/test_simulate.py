import gzip
import json
import subprocess
import sys
from dataclasses import asdict

import pytest

from atari_port import Match
from atari_port.core.setup_json import setup_to_json
from atari_port.files.json_input import MAX_BYTES
from atari_port.session import read_match
from rom_tests.support.golden import manifest, matches

GOLDEN = next(match for match in manifest.matches().values() if not match.setup.has_humans)
PLAIN = """{
  "seed": 5,
  "options": {"rounds": 20, "cash": "8K", "fast_soil": true},
  "players": [{"level": "moron", "inventory": {"Death's Head": 2}}, {"level": "cyborg"}]
}"""
TWO = [{"level": "moron"}] * 2


@pytest.fixture
def path(tmp_path):
    path = tmp_path / "Zoë's first match.json"
    path.write_text(PLAIN)
    return path


def test_the_turn_log_is_the_emulators(scorch, path):
    path.write_text(json.dumps(setup_to_json(GOLDEN.setup)))
    lines = map(json.loads, scorch("simulate", path, "--json").out.splitlines())
    logged = [(line["draws"], line["energy"]) for line in lines if line["event"] == "turn"]
    states = (step.state for step in matches.load(GOLDEN) if step.state["phase"] == "TURN")
    assert logged == [(state["draws"], state["energy"]) for state in states]


def test_the_table_and_the_recording_hold_the_same_result(scorch, path):
    about, heading, *rows = scorch("simulate", path, "--record", "game").out.splitlines()
    assert about == f"{path}: seed 5, 20 rounds, built-in content"
    assert heading.split() == ["Place", "Name", "Level", "Points", "Hits", "Earned"]
    for row, side in zip(rows, Match.from_replay("game").ranking, strict=True):
        _, name, _, *figures = row.split()
        assert [name, *map(int, figures)] == [side.name, side.points, side.hits, side.earned]


def test_a_recording_overwrites_nothing_unasked(scorch, path):
    assert "exists already" in scorch("simulate", path, "--record", path).refusal
    assert path.read_text() == PLAIN
    assert scorch("simulate", path, "--record", path, "--force").status == 0
    assert Match.from_replay(path).over


def test_one_bad_file_stops_all_before_any_is_played(scorch, path):
    outcome = scorch("simulate", path, "absent.json")
    assert outcome.refusal.startswith("scorch: absent.json: cannot be read")
    assert not outcome.out


@pytest.mark.parametrize(
    "data",
    [
        PLAIN.encode("utf-8-sig"),
        PLAIN.encode("utf-16"),
        PLAIN.encode("utf-16-be"),
        PLAIN.replace("\n", "\r\n").encode(),
        PLAIN.upper().replace("TRUE", "true").encode(),
        PLAIN.replace('"moron"', '" Moron "').replace("fast_soil", "Fast soil").encode(),
        PLAIN.replace("20", '"20"').replace(": 2}", ": 2.0}").replace("true", '"True"').encode(),
        PLAIN.replace("'", "\N{RIGHT SINGLE QUOTATION MARK}").encode(),
    ],
    ids=range(8),
)
def test_ordinary_spellings_mean_the_same(path, data):
    path.write_bytes(data)
    _, setup = read_match(path)
    chosen = (
        asdict(setup.options).items() >= {"rounds": 20, "cash": "8K", "fast_soil": True}.items()
    )
    assert (setup.seed, chosen, setup.players[0].inventory) == (5, True, {"Death's Head": 2})


@pytest.mark.parametrize(
    ("match", "message"),
    [
        ({"player": TWO}, '"player" is not known (did you mean "players"?)'),
        ({}, '"players" is missing'),
        ({"players": TWO[:1] * 7}, "players: there must be 2 to 6, not 7"),
        ({"players": TWO[:1] * 3, "options": {"teams": True}}, "a team game needs 4 or 6, not 3"),
        ({"players": TWO * 2, "options": {"teams": True, "rounds": 30}}, "10 or 20 in a team"),
        ({"players": [*TWO, {"level": "human"}]}, "players[3].level: simulate needs a computer"),
        (
            {"players": TWO, "options": {"wind": 4}},
            "wind: 4 is not known; allowed: 1B (calm), 3B (breezy), 5B (windy)",
        ),
        ({"players": TWO, "options": {"rounds": 15}}, "rounds: 15 is not known; allowed: 1"),
        ({"players": TWO, "options": {"cash": 8}}, 'did you mean "8K"'),
        ({"players": TWO, "seed": -1}, "seed: must be a whole number from 0"),
        ({"players": TWO, "version": 2, "new": 1}, "up to version 1; update it"),
        ([], "must be an object in { }, not a list"),
    ],
)
def test_a_bad_match_is_refused_in_one_line(scorch, path, match, message):
    path.write_text(json.dumps(match))
    refusal = scorch("simulate", path).refusal
    assert refusal.startswith(f"scorch: {path}: ")
    assert message in refusal


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ({"inventory": {"Nuek": 1}}, 'inventory: "Nuek" is not known (did you mean "Nuke"?)'),
        ({"inventory": {"Nuke": 100}}, "inventory.Nuke: must be a whole number from 0 to 99"),
        ({"inventory": {"Nuke": 1, "nuke": 2}}, 'inventory: "Nuke" is given twice'),
        ({"name": "=1+1"}, "name: must be up to 8 of a-z, 0-9, dot and space"),
        ({"name": "\x1b[2J"}, "name: must be up to 8"),
        ({"name": "\N{KELVIN SIGN}ß"}, "name: must be up to 8"),
    ],
)
def test_a_bad_player_is_refused_in_one_line(scorch, path, more, message):
    path.write_text(json.dumps({"players": [TWO[0], TWO[1] | more]}))
    assert f"{path}: players[2].{message}" in scorch("simulate", path).refusal


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"", "is empty"),
        (PLAIN[:60].encode(), "is cut off"),
        (b'{"seed": 1,}', "remove the comma"),
        (b"{'seed': 1}", "straight double quotes"),
        (b'{"seed": 1 // lucky\n}', "JSON has no comments"),
        (b'{"seed": "\xe9"}', "is not text in UTF-8 or UTF-16"),
        (b'{"seed": ' + b"9" * 5000 + b"}", "too many digits"),
        (b"[" * 10_000, "nested more than 8 levels"),
        (b" " * (MAX_BYTES + 1), "larger than the limit of 65,536 bytes"),
        (gzip.compress(PLAIN.encode()), "is compressed"),
    ],
    ids=range(10),
)
def test_a_bad_file_is_refused_in_one_line(scorch, path, data, message):
    path.write_bytes(data)
    assert message in scorch("simulate", path).refusal


def test_a_reader_that_stops_early_causes_no_traceback(path):
    command = [sys.executable, "-m", "atari_port", "simulate", "--json", *[path] * 20]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert json.loads(process.stdout.readline())["match"] == str(path)
        process.stdout.close()
        assert process.stderr.read() == b""
