import numpy as np
import pytest
from ui_desk import Desk

from atari_port.content import built_in
from atari_port.modes.sums.pictures.page import KEYPAD
from atari_port.modes.sums.rules.figures import Size
from atari_port.modes.sums.screens.main import SumsScreens
from atari_port.replay import read_replay, session_of
from atari_port.replay.shelf import find_replay
from atari_port.video import View


def at_the_title():
    desk = Desk()
    SumsScreens(desk.host, desk.app.flow).set_up()
    return desk


def playing():
    desk = at_the_title()
    desk.tap("return")
    desk.until(lambda: desk.game.waiting)
    return desk, str(desk.game.waiting[0].answer)


def lines(desk):
    return desk.host.stage.overlays()[0].lines


@pytest.mark.parametrize(("confirm", "delete"), [("up", "down"), ("return", "backspace")])
@pytest.mark.parametrize("prefix", ["", "kp_"])
def test_keys_type_delete_and_confirm(confirm, delete, prefix):
    desk, answer = playing()
    desk.tap("9", delete, *(prefix + digit for digit in answer), confirm)
    assert (desk.game.right, desk.game.wrong) == (1, 0)


@pytest.mark.parametrize("phase", [0, 1])
def test_a_key_shows_within_two_frames(phase):
    (desk, _), bubble = playing(), np.s_[140:170, 24:88]
    desk.wait(phase)
    before = desk.app.paint()[bubble]
    desk.tap("7")  # a frame down, and a frame up
    assert not np.array_equal(desk.app.paint()[bubble], before)


def test_a_one_button_stick_works_the_keypad():
    desk, answer = playing()
    desk.tap("guide", pad=0)
    for key in (*answer, "OK"):
        while desk.page.cursor not in next(row for row in KEYPAD if key in row):
            desk.tap("down", pad=0)
        while desk.page.cursor != key:
            desk.tap("right", pad=0)
        desk.tap("a", pad=0)
    assert desk.game.right == 1


@pytest.mark.parametrize("view", View)
def test_the_mouse_works_the_keypad(view):
    desk, answer = playing()
    desk.settings.view = view
    desk.click("9", "Del", *answer, "OK")
    assert desk.game.right == 1


def test_a_pause_stops_the_sums_and_a_left_game_goes_on():
    desk, answer = playing()
    desk.tap(*answer, "escape")
    ticks = desk.game.ticks
    desk.wait(100)
    desk.choose("Leave the game")
    saved = session_of(read_replay(find_replay("last")), built_in()).game
    assert (saved.ticks, saved.typed) == (ticks, answer)


def test_high_scores_last_and_belong_to_their_choice():
    desk, answer = playing()
    assert desk.host.services[-1].overlays()  # the first game has a lesson
    desk.tap(*answer, "return", "o", "y")
    desk.until(lambda: desk.box)
    score = desk.game.score
    assert desk.box.title == "A new best score!"

    desk = at_the_title()
    assert f"High scores\t{score}" in lines(desk)
    desk.tap("down", "down", "right")
    assert "High scores\t" in lines(desk)
    desk = at_the_title()
    desk.tap("return")
    assert desk.game.options.size is Size.LARGE


def test_no_hint_lies_over_the_lesson():
    desk, _ = playing()
    assert desk.app.overlays() == list(desk.host.services[-1].overlays())


def test_a_one_button_stick_is_taught_and_can_pause():
    desk, _ = playing()
    desk.tap("down", "down", "down", pad=0)
    assert "stick" in desk.app.overlays()[0].text
    assert desk.page.cursor == "Bomb"
    desk.tap("right", "a", pad=0)
    assert desk.box.title == "Paused"


def test_a_plus_is_too_tall_to_be_taken_for_a_minus():
    font = Desk().host.painter().draw([], None).style.wide_font
    assert font.set("+").any(axis=1).sum() == 5
