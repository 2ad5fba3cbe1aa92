from dataclasses import replace

import pytest
from ui_desk import Desk

from atari_port import Match
from atari_port.audio import Tune
from atari_port.content import built_in
from atari_port.core import Level, Phase
from atari_port.modes.classic.screens.battle import BattleStage
from atari_port.replay import read_replay, write_replay
from atari_port.replay.film import Film
from atari_port.replay.shelf import path_of, replay_folder
from atari_port.ui.stages.replay import ReplayStage
from atari_port.ui.stages.title import TitleStage
from atari_port.video import Point, View
from atari_port.video.panels import BarPart, Pin
from rom_tests.support.random_replays import random_game


@pytest.fixture
def film():
    match = Match(["tosser", "moron"], seed=1)
    match.advance()
    match.save_replay(path_of("abc234"))
    return Film(read_replay(path_of("abc234")), built_in())


def frames_played_in(desk, frames):
    start = desk.host.stage.frame
    desk.wait(frames)
    return desk.host.stage.frame - start


def test_speed_pause_and_frame_step(film):
    desk = Desk(film)
    assert frames_played_in(desk, 8) == 8
    desk.tap("up", "up")
    assert frames_played_in(desk, 8) == 32
    desk.tap("down", "down", "down")
    assert frames_played_in(desk, 8) == 4

    desk.tap("space")
    desk.speaker.tune.assert_called_with(Tune.SILENCE)
    paused_at = desk.host.stage.frame
    assert frames_played_in(desk, 8) == 0
    desk.tap("up", "down", "down")
    assert desk.host.stage.frame == paused_at - 1


def test_seeking_by_turn_with_a_stick(film):
    desk = Desk(film)
    desk.tap("a", "right", "right", "right", "left", pad=0)
    assert (desk.host.stage.turn, desk.host.stage.frame) == (3, film.start_of(3))
    desk.tap("left", "left", "left", pad=0)
    assert desk.host.stage.frame == 0


def test_it_stops_at_the_end_and_can_start_again(film):
    desk = Desk(film)
    desk.tap(*["right"] * film.turns)
    assert desk.host.stage.overlays()[0].caption == f"The end, at frame {film.frames - 1}"
    desk.tap("space")
    assert desk.host.stage.turn == 1


def test_taking_a_computers_seat_begins_a_new_game_there(film):
    recorded = path_of("abc234").read_bytes()
    desk = Desk(film)
    desk.tap("right", "right", "escape")
    desk.choose("Take over as")
    desk.settle()
    then = film.game_at(3)
    assert (desk.stage, desk.game.phase, desk.game.mover) == (BattleStage, Phase.AIM, then.mover)
    assert desk.game.setup.players[then.mover].level is Level.HUMAN
    assert [tank.energy for tank in desk.game.tanks] == [tank.energy for tank in then.tanks]

    desk.play("space")
    assert path_of("abc234").read_bytes() == recorded
    [new] = set(replay_folder().iterdir()) - {path_of("abc234")}
    assert Match.from_replay(new).tanks == desk.game.tanks


def test_taking_over_a_persons_game_from_a_turn():
    film = Film(random_game(3, built_in(), True, 6), built_in())
    desk = Desk(film)
    desk.tap("right", "escape")
    desk.choose("Take over from turn 2")
    assert desk.stage is BattleStage
    [saved] = map(read_replay, replay_folder().iterdir())
    assert saved.stretches[:2] == film.replay.stretches[:2]
    assert len(saved.stretches) <= 3


def test_the_list_opens_a_game_and_the_player_can_be_left(film):
    desk = Desk()
    desk.choose("Replays")
    assert desk.box.footer.split()[:3] == ["Tosser1,", "Moron2", "abc234"]
    desk.choose("Tosser1, Moron2")
    desk.choose("Watch")
    assert (desk.stage, desk.box) == (ReplayStage, None)
    desk.tap("escape")
    desk.choose("Leave the replay")
    assert desk.stage is TitleStage


def test_the_list_says_why_a_game_cannot_be_played():
    replay_folder().mkdir()
    path_of("broken").write_text("hello")
    desk = Desk()
    desk.choose("Replays")
    desk.choose("broken")
    desk.choose("Watch")
    assert "is not a Scorch replay" in desk.host.notice


def test_a_replay_that_is_cut_short_says_so(film):
    cut = replace(film.replay, stretches=film.replay.stretches[:4], cut_short=True)
    write_replay(cut, path_of("abc234"))
    desk = Desk(Film(read_replay(path_of("abc234")), built_in()))
    assert "is cut short, and plays as far as turn 3" in desk.host.warning


@pytest.mark.parametrize(("kill", "best", "pad"), [("k", "b", None), ("b", "x", 0)])
def test_jumping_to_kills_and_to_the_best_shot(film, kill, best, pad):
    desk = Desk(film)
    for key, shot in ((kill, film.kills[0]), (kill, film.kills[1]), (best, film.best_shot)):
        desk.tap(key, pad=pad)
        assert desk.host.stage.frame == film.frames_of(shot).start + 2
        assert shot.feat.caption in desk.host.stage.overlays()[0].caption
    desk.tap(*[kill] * len(film.kills), pad=pad)
    assert desk.host.stage.frame in film.best_shot.span


@pytest.mark.parametrize("view", View)
def test_the_bar_is_dragged_and_its_pins_are_clicked(film, view):
    desk = Desk(film)
    desk.settings.view = view
    desk.hover(Point(9, 60))
    middle = desk.place_of(BarPart.TRACK)
    with desk.dragging(middle):
        desk.wait(5)
        assert desk.host.stage.frame == pytest.approx(film.frames / 2, rel=0.02)
        desk.hover(Point(0, 50))
        desk.wait(5)
        assert desk.host.stage.frame == 0
    assert frames_played_in(desk, 8) == 8

    desk.click(Pin(film.best_shot.span.start, is_best=True))
    assert desk.host.stage.frame == film.frames_of(film.best_shot).start + 2
    desk.click(Point(80, 60))
    assert frames_played_in(desk, 8) == 0


def test_the_shot_in_view_is_shown_again(film):
    desk = Desk(film)
    desk.tap("b")
    desk.wait(30)
    desk.tap("r")
    assert desk.host.stage.frame == film.frames_of(film.best_shot).start + 2
