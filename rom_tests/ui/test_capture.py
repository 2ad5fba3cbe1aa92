"""The last shot again, clips and screenshots."""

import os
import subprocess
import sys
from itertools import islice
from pathlib import Path
from unittest.mock import Mock

import numpy as np
import pytest
from PIL import Image
from ui_desk import Desk, duel

from atari_port.content import built_in
from atari_port.core import Level, Phase
from atari_port.replay import replay_of
from atari_port.replay.film import Film
from atari_port.replay.saves import Save
from atari_port.replay.shelf import summaries
from atari_port.session import MODES, Session
from atari_port.ui import exports
from atari_port.ui.dialogs.shot_again import ShotAgain
from atari_port.ui.input.controls import Control
from atari_port.video import Scheme, Standard, View, palette
from rom_tests.support.balloons.mode import BALLOONS
from rom_tests.support.balloons.rules import (
    FLIGHT_TICKS,
    Party,
)


def after_a_shot(rival=Level.HUMAN):
    desk = Desk(duel(rival=rival)).skip_shops()
    desk.play("space")
    return desk


def caption(desk):
    return desk.host.front.take.shot.feat.caption


def whole_film(desk):
    return Film(replay_of(desk.app.flow.live.session), built_in())


def test_the_last_shot_is_shown_as_the_replay_has_it_and_the_game_is_left_alone():
    desk = after_a_shot()
    game, film = desk.game, whole_film(desk)
    screen = desk.app.flow.live.playback.screen.data.copy()  # the page's may have a meteor on it
    frames = film.frames_of(film.shots[-1])
    desk.tap("r")
    desk.speaker.tune.reset_mock()
    for moment in islice(film.play(frames.start + 2), len(frames) - 2):
        assert np.array_equal(desk.host.front.page.screen.data, moment.page.screen.data)
        desk.wait()
    desk.until(lambda: not desk.host.dialogs)
    assert desk.game is game
    assert np.array_equal(desk.app.flow.live.playback.screen.data, screen)
    desk.speaker.tune.assert_not_called()


def test_the_key_that_ends_the_showing_does_not_fire():
    desk = after_a_shot()
    game = desk.game
    desk.tap("r", "space")
    desk.wait(5)
    assert (desk.host.dialogs, desk.game) == ([], game)


def test_a_shot_that_has_hardly_been_shown_is_not_given_away():
    desk = Desk(duel()).skip_shops()
    desk.tap("space", "r")
    assert (desk.host.dialogs, desk.host.notice) == ([], "No shot has been fired yet")


def test_a_stick_goes_back_past_the_computers_shot_to_its_own():
    desk = after_a_shot(Level.MORON)
    desk.tap("start", pad=0)
    desk.tap(*["down"] * desk.box.lines.index("Show the last shot again"), "a", pad=0)
    assert caption(desk).startswith("Moron2")
    desk.tap("left", pad=0)
    assert caption(desk).startswith(desk.game.names[0])
    desk.tap("right", pad=0)
    assert caption(desk).startswith("Moron2")


def test_a_continued_game_has_its_last_shot_and_one_that_is_taken_back_is_forgotten():
    after_a_shot()
    desk = Desk(Save.resuming(summaries()[0].id, built_in()))
    desk.settle()
    live = desk.app.flow.live
    earlier = live.session.copy()
    desk.play("space")
    assert len(list(live.shots_seen())) == 2
    live.rewind(earlier)
    desk.play("space")
    assert len(list(live.shots_seen())) == 2


def test_a_game_that_does_not_pause_runs_on_under_the_shot(monkeypatch):
    monkeypatch.setitem(MODES, "balloons", "rom_tests.support.balloons")
    desk = Desk(Save(Session(BALLOONS, Party((True, False)), built_in())))
    desk.wait(FLIGHT_TICKS + 5)
    desk.tap("r")
    frame = desk.game.frame
    desk.wait(10)
    assert (type(desk.host.front), desk.game.frame) == (ShotAgain, frame + 10)
    desk.tap("c")
    assert desk.host.notice.startswith("Saved clip-")


def test_a_clip_is_the_shot_in_the_colours_in_sight(home):
    desk = after_a_shot()
    desk.settings.colours, desk.settings.palette = Scheme.RAINBOW, Standard.NTSC
    desk.tap("p")
    desk.click("Save the last shot")
    [path], film = (home / "pictures").iterdir(), whole_film(desk)
    assert (path.name in desk.host.notice, desk.game.phase) == (True, Phase.AIM)
    frames = film.frames_of(film.shots[-1])
    with Image.open(path) as clip:
        for place, number in ((0, frames[0]), (clip.n_frames - 1, frames[-1])):
            clip.seek(place)
            expected = palette(Standard.NTSC)[
                desk.host.painter().paint(next(film.play(number)).page)
            ]
            assert np.array_equal(np.array(clip.convert("RGB"))[::2, ::2], expected)


@pytest.mark.parametrize(("square", "across"), [(False, 4), (True, 2)])
def test_a_screenshot_has_the_pixels_in_sight_but_not_the_pause_menu(home, square, across):
    desk = Desk(duel()).skip_shops()
    desk.settings.view, desk.settings.square_pixels = View.SMALL, square
    desk.tap("p", "f12")
    [path] = (home / "pictures").iterdir()
    expected = desk.host.painter().paint(desk.page).repeat(across, axis=1).repeat(2, axis=0)
    assert np.array_equal(Image.open(path), expected)


def test_nothing_is_written_over(home, monkeypatch):
    monkeypatch.setattr(exports.time, "strftime", lambda _: "now")
    (mine := home / "pictures" / "picture-now.png").parent.mkdir()
    mine.write_text("mine")
    Desk(duel()).tap("f12", "f12")
    names = sorted(path.name for path in mine.parent.iterdir())
    assert names == ["picture-now-2.png", "picture-now-3.png", "picture-now.png"]
    assert mine.read_text() == "mine"


def test_a_folder_that_cannot_be_written_is_named(home):
    (home / "pictures").write_text("in the way")
    desk = after_a_shot()
    for control in (Control.CLIP, Control.SCREENSHOT):
        desk.host.tell("")
        desk.tap(next(key for key, bound in desk.settings.all_keys.items() if bound is control))
        assert desk.host.notice.startswith(f"Not saved: {home / 'pictures'}: cannot be written")


def test_only_so_many_files_are_written_at_once():
    desk = Desk(duel())
    desk.host.platform.export = lambda order: Mock(done=False)
    desk.tap(*["f12"] * 9)
    assert len(desk.app.flow.exports.jobs) == 8
    assert desk.host.notice.startswith("Not saved: 8 files are still being written")
    desk.app.flow.exports.jobs.clear()


_DYING_WINDOW = """
import os, subprocess, sys
from unittest.mock import Mock
from atari_port.desktop.platform import Desktop
from ui_desk import Desk, duel
start = subprocess.Popen
subprocess.Popen = lambda *a, pass_fds, **k: start(*a, pass_fds=[*pass_fds, int(sys.argv[1])], **k)
desk = Desk(duel(), platform=Desktop(Mock(meter=0))).skip_shops()
desk.play("space")
desk.tap("c")
os.killpg(0, 9)
"""


@pytest.mark.skipif(sys.platform == "win32", reason="needs process groups")
def test_a_clip_is_finished_after_the_window_has_gone(home):
    """The pipe ends when the last process that holds it does."""
    reading, writing = os.pipe()
    paths = os.pathsep.join([str(Path(__file__).parent), *sys.path])
    window = subprocess.run(
        [sys.executable, "-c", _DYING_WINDOW, str(writing)],
        env=os.environ | {"PYTHONPATH": paths},
        pass_fds=[writing],
        start_new_session=True,
        check=False,
    )
    os.close(writing)
    with os.fdopen(reading) as pipe:
        pipe.read()
    [path] = (home / "pictures").iterdir()
    with Image.open(path) as clip:
        assert (window.returncode, clip.n_frames > 20, path.read_bytes()[-1:]) == (-9, True, b";")
