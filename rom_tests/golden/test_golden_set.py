"""The fixtures are what the manifest says, take in the whole game, and can fail."""

import hashlib
import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from atari_port.content import ORIGINAL_SHA256, built_in
from atari_port.core import CHOICES, DEFENCES, WEAPONS, Action, Game, Level
from rom_tests.support.golden import FIXTURES, manifest, matches, verdict
from rom_tests.support.golden.random_scenes import mover_of

FILES = [path for path in FIXTURES.rglob("*") if path.is_file()]


def cases_of(group):
    return manifest.cases(group).values()


def test_every_file_is_as_it_was_captured():
    digests = {
        path.relative_to(FIXTURES).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
        for path in FILES
        if path.name != manifest.NAME
    }
    assert digests == manifest.read()["files"]


def test_they_were_captured_with_this_game_and_content():
    inputs = manifest.read()
    assert (inputs["game_sha256"], inputs["content"]) == (ORIGINAL_SHA256, built_in().identity)


def test_they_are_under_15_megabytes():
    assert sum(path.stat().st_size for path in FILES) < 15_000_000


def test_every_weapon_goes_off_and_every_defence_is_used():
    assert {mover_of(case)["weapon"] for case in cases_of("shot")} == {i.name for i in WEAPONS}
    used = {re.search("ACTIVATE ([^,]+)", case["steps"])[1] for case in cases_of("defence")}
    assert used == {item.name for item in DEFENCES}


@pytest.mark.parametrize("group", ["aim", "shopping"])
def test_every_computer_level_is_there(group):
    levels = {Level[mover_of(case)["level"].upper()] for case in cases_of(group)}
    assert levels == set(Level) - {Level.HUMAN}


def test_shells_fly_between_every_kind_of_wall():
    assert {case["options"]["walls"] for case in cases_of("flight")} == set(CHOICES["walls"])


def test_people_give_every_command():
    games = [*manifest.matches().values(), *manifest.matches("films").values()]
    assert {command.action for game in games for command in game.commands} == set(Action)


def test_a_failure_names_the_turn_the_field_and_both_values_and_draws_them(tmp_path, monkeypatch):
    monkeypatch.setattr(verdict, "REPORTS", tmp_path)
    match = manifest.matches()["computers-00"]
    steps = list(matches.load(match))[:4]
    truth = steps[-1].state
    one_pixel_off = bytes([truth["playfield"][0] ^ 0x80]) + truth["playfield"][1:]
    steps[-1] = steps[-1]._replace(state=truth | {"wind": 12345, "playfield": one_pixel_off})
    with pytest.raises(verdict.DisagreementError) as failure:
        matches.check(match.name, Game(match.setup, built_in()), steps)
    where, wind, playfield, picture = map(str.strip, str(failure.value).splitlines())
    assert where.startswith("computers-00, turn 3,")
    assert wind == f"wind: original 12345, port {truth['wind']}"
    assert playfield.startswith("playfield at x 0 y 0: original")
    pixels = np.asarray(Image.open(Path(picture.removeprefix("picture: "))))
    assert (pixels == verdict.MISSING_SOIL).all(axis=2).sum() == 1
