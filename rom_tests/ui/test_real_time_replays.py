"""Replays of games that have a clock and no turns, in the lists and in the player."""

import pytest
from ui_desk import Desk

from atari_port.content import built_in
from atari_port.kit.rules.orders import CURTAIN, STOP, TICK
from atari_port.replay import replay_of, write_replay
from atari_port.replay.film import Film
from atari_port.replay.shelf import path_of
from atari_port.ui.host import FRAME_RATE
from rom_tests.support.mode_games import computer_game


@pytest.fixture
def film():
    session = computer_game("sums")
    while session.game.right < 2:
        session.give(session.next_command())
    session.give(*[TICK] * 300, STOP, CURTAIN)
    write_replay(replay := replay_of(session), path_of("abc234"))
    return Film(replay, built_in())


def test_the_lists_name_the_mode_and_give_the_score(film, scorch):
    score = str(film.game_at(film.turns + 1).score)
    desk = Desk()
    desk.choose("Replays")
    desk.until(lambda: "..." not in desk.box.lines[0])
    assert desk.box.lines[0].split()[:-1] == ["Sums:", "Cyborg1", score, "points"]
    assert "turn" not in desk.box.footer
    row = scorch("replays", "--all").out.splitlines()[1]
    assert row.split()[4:] == ["built-in", "sums", "Cyborg1", score, "points"]


def test_the_player_seeks_by_time(film):
    desk = Desk(film)
    desk.tap("space")
    start = desk.host.stage.frame
    desk.tap("right", "right", "left")
    assert desk.host.stage.frame == start + 5 * FRAME_RATE
    assert desk.host.stage.overlays()[0].status[1] == "Sums"


def test_the_player_offers_only_the_jumps_that_there_are(film):
    desk = Desk(film)
    assert desk.host.stage.overlays()[0].caption == "{B} best shot  {F1} help"
    desk.tap("k")
    assert desk.host.stage.overlays()[0].caption == "There is no combo in this game"


def test_a_caption_names_the_speed_of_sums_and_no_round(film):
    film.round_starts.append(film.frames - 1)
    assert film.caption_of(film.shots[0]).startswith("Speed 1: ")
