"""A mode that the shell has never heard of is played, saved, shown and exported by it."""

import json
from itertools import islice

import numpy as np
import pytest
from PIL import Image
from ui_desk import Desk

from atari_port import Match, ScorchError
from atari_port.audio import Effect
from atari_port.content import built_in
from atari_port.replay import read_replay, session_of
from atari_port.replay.film import Film
from atari_port.replay.saves import Save
from atari_port.replay.shelf import summaries
from atari_port.session import Session
from atari_port.session.modes import MODES
from atari_port.ui.input.reading import Reading, Switch
from atari_port.video import Painter
from rom_tests.support.balloons.mode import BALLOONS
from rom_tests.support.balloons.rules import (
    FLIGHT_TICKS,
    FLIGHTS,
    Party,
)
from rom_tests.support.balloons.screens.main import BalloonsScreens

RED = 0x36


@pytest.fixture(autouse=True)
def _one_line_in_the_table(monkeypatch):
    monkeypatch.setitem(MODES, "balloons", "rom_tests.support.balloons")


def begun():
    return Desk(Save(Session(BALLOONS, Party((True, False)), built_in())))


@pytest.fixture
def played():
    """A whole game, and each of its frames."""
    desk, frames = begun(), []
    desk.host.hinting = False
    for frame in range(FLIGHTS * FLIGHT_TICKS):
        desk.app.update(Reading((Switch("return"),) if frame == 40 else ()))
        frames.append(desk.app.paint())
    desk.speaker.effect.assert_called_with(Effect.BLAST)
    return desk.game, frames


def test_it_is_recorded_with_its_ticks_as_counts(played):
    [summary] = summaries()
    assert summary.path.read_text().splitlines()[1].split()[1:] == ["40t", "p", "40t"]
    assert session_of(read_replay(summary.path), built_in()).game.scores == (160, 0)
    assert (summary.players, summary.can_continue) == (("Guest", "Guest"), False)
    with pytest.raises(ScorchError, match="is a game of balloons"):
        Match.from_replay(summary.path)


def test_its_film_has_the_windows_frames_from_wherever_it_is_entered(played):
    _, frames = played
    film, painter = Film(read_replay(summaries()[0].path), built_in()), Painter(built_in())
    assert film.frames == len(frames)
    for first in range(0, film.frames, 13):
        for moment in islice(film.play(first), 3):
            assert np.array_equal(painter.paint(moment.page), frames[moment.number])


@pytest.mark.parametrize("view", ["native", "160x192"])
def test_its_sprites_are_exported(played, scorch, tmp_path, view):
    assert scorch("export", "last", "frames", "--view", view).status == 0
    pictures = (np.array(Image.open(tmp_path / "frames" / f"{n:06}.png")) for n in (9, 29, 50))
    early, late, popped = (np.argwhere(picture == RED)[:, 1] for picture in pictures)
    assert late.min() - early.min() == (80 if view == "native" else 40)
    assert len(popped) == 0


def test_it_is_continued_from_its_last_checkpoint():
    begun().wait(FLIGHT_TICKS + 5)
    desk = Desk()
    assert desk.page.about == "Your last game: balloon 2"
    desk.tap("return")
    assert desk.game.frame == FLIGHT_TICKS + 2


def test_it_has_a_line_in_the_title_menu(monkeypatch):
    monkeypatch.setattr(BalloonsScreens, "set_up", lambda self: self.flow.start(self.demo()))
    desk = Desk()
    desk.click("Balloons")
    assert desk.app.flow.live.session.mode is BALLOONS


def test_a_stage_can_run_on_under_a_dialog():
    desk = begun()
    desk.tap("f1")
    desk.wait(10)
    assert (desk.box.title, desk.game.frame) == ("Help", 12)


def test_it_is_simulated_from_a_match_file(scorch, tmp_path):
    (tmp_path / "m.json").write_text('{"mode": "Balloons", "people": [false]}')
    line = json.loads(scorch("simulate", "m.json", "--json", "--record", "game").out)
    assert line == {"event": "end", "mode": "balloons", "score": 0}
    assert read_replay(tmp_path / "game").command_count == FLIGHTS * FLIGHT_TICKS
    assert "not the original's game" in scorch("verify", "game").refusal
