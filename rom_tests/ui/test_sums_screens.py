from dataclasses import replace
from unittest.mock import call

import numpy as np
import pytest
from ui_desk import Desk

from atari_port.audio import Tune
from atari_port.content import built_in
from atari_port.kit.rules.contenders import Contender, Skill
from atari_port.kit.rules.orders import TAKE_SEAT, Order
from atari_port.modes.sums.mode import SUMS
from atari_port.modes.sums.pictures.brush import numerals
from atari_port.modes.sums.pictures.main import SumsPictures
from atari_port.modes.sums.pictures.page import KEYPAD
from atari_port.modes.sums.pictures.record import Cell
from atari_port.modes.sums.rules.figures import Pace, Size
from atari_port.modes.sums.rules.setup import SumsOptions, SumsSetup
from atari_port.modes.sums.screens.main import SumsScreens
from atari_port.modes.sums.storage.facts import Grasp
from atari_port.modes.sums.storage.progress import HighScore
from atari_port.modes.sums.storage.register import Register
from atari_port.replay import read_replay, session_of
from atari_port.replay.saves import Save
from atari_port.replay.shelf import find_replay
from atari_port.session import Session
from atari_port.ui.play.lesson import Lesson
from atari_port.video import View
from atari_port.video.colours import LUMINANCE, WHITE


@pytest.fixture(autouse=True)
def _the_same_sums(monkeypatch):
    monkeypatch.setattr("atari_port.modes.sums.screens.main.fresh_seed", lambda: 1)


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


def go_to(desk, start):
    form = desk.host.stage.overlays()[0]
    row = next(row for row, line in enumerate(form.lines) if line.startswith(start))
    desk.tap(*["down"] * ((row - form.cursor) % len(form.lines)))


def take(desk, start):
    go_to(desk, start)
    desk.tap("return")


def name(desk, way, text):
    take(desk, "Player")
    desk.choose(way)
    desk.type(text)
    desk.tap("return")


def end(desk):
    """And wait until the result takes keys."""
    desk.tap("o", "y")
    desk.until(lambda: desk.box)
    desk.wait(25)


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
    desk.tap(*answer, "return")
    end(desk)
    score = desk.game.score
    assert desk.box.title == "A new best score!"

    desk = at_the_title()
    assert f"High scores\t{score}" in lines(desk)
    go_to(desk, "Numbers")
    desk.tap("right")
    assert "High scores\t" in lines(desk)
    desk = at_the_title()
    desk.tap("return")
    assert desk.game.options == SumsOptions(size=Size.LARGE, pace=Pace.ADAPTIVE)


def test_each_player_has_their_own_choices_lesson_and_record():
    desk, answer = playing()
    desk.tap(*answer, "return")
    end(desk)
    desk.tap("escape")
    name(desk, "Give your name", "Amy")
    take(desk, "Times tables")
    for line in ("The 7", "The 3", "Done"):
        desk.choose(line)
    name(desk, "A new player", "amy")
    assert "called amy already" in desk.box.footer
    desk.tap("escape", "escape")
    name(desk, "A new player", "Ben")
    take(desk, "Play")
    assert (desk.game.names, desk.game.options.tables) == (("Ben",), ())
    assert isinstance(desk.host.services[-1], Lesson)

    desk = at_the_title()
    take(desk, "Player")
    desk.choose("Amy")
    take(desk, "Play")
    assert desk.game.options == SumsOptions(False, False, pace=Pace.ADAPTIVE, tables=(3, 7))
    assert not isinstance(desk.host.services[-1], Lesson)
    assert [len(one.games) for one in Register(pytest.fail).pupils()] == [1, 0]


def test_a_player_is_removed_only_after_a_question():
    desk, register = at_the_title(), Register(pytest.fail)
    name(desk, "A new player", "Amy")
    take(desk, "Player")
    for reply, left in (("No", 1), ("Yes", 0)):
        desk.choose("Remove Amy")
        desk.choose(reply)
        assert len(register.pupils()) == left
    assert (desk.box, lines(desk)[1]) == (None, "Player\tYou")


def test_game_over_shows_the_answers_and_the_missed_sum_opens_the_next_games_practice():
    desk, answer = playing()
    missed = desk.game.waiting[0]
    desk.tap("0", "return", *answer, "return")
    end(desk)
    assert list(desk.page.problems) == [*desk.game.waiting, missed]
    desk.tap("return")
    assert desk.app.flow.live.session.setup.practice[0] == str(missed.fact)
    assert desk.page.best == desk.game.edition.figures.points[missed.operation]


def test_a_game_that_is_left_is_in_the_record_and_counts_once_when_it_is_continued():
    (desk, answer), register = playing(), Register(pytest.fail)
    fact = str(desk.game.waiting[0].fact)
    desk.tap(*answer, "return", "escape")
    desk.choose("Leave the game")
    left = register.current()
    assert (left.facts, left.bests) == ({fact: Grasp.LEARNING}, ())

    name(desk, "Give your name", "Amy")
    desk.app.flow.resume(desk.app.flow.live.saved_as)
    desk.tap("0", "return")
    desk.wait(500)
    assert [(game.right, game.wrong) for game in register.current().games] == [(1, 1)]
    end(desk)
    [ended] = register.pupils()
    assert (ended.facts[fact], len(ended.games)) == (Grasp.LEARNING, 1)
    assert ended.scores(desk.game.options) == (desk.game.score,)


def test_a_game_of_the_first_edition_is_recorded_and_its_rematch_is_of_the_newest():
    setup = SumsSetup((Contender(Skill.HUMAN, "Amy"),), seed=1)
    desk = Desk(Save(Session(SUMS.in_edition(1), setup, built_in())))
    desk.until(lambda: desk.game.waiting)
    desk.tap(*str(desk.game.waiting[0].answer), "return")
    end(desk)
    assert Register(pytest.fail).high_scores(setup.options) == [HighScore("Amy", desk.game.score)]
    desk.tap("return")
    assert (desk.game.edition, desk.game.names) == (SUMS.rules, ("Amy",))


def test_a_game_that_the_computer_began_is_in_no_record():
    desk = at_the_title()
    take(desk, "Watch")
    desk.until(lambda: desk.game.right)
    desk.app.flow.live.ask(Order(TAKE_SEAT, 0))
    end(desk)
    assert (desk.box.title, Register(pytest.fail).pupils()) == ("Game over", [])


@pytest.mark.parametrize("view", View)
def test_the_chart_tells_each_grasp_by_its_shape(view):
    facts = {"1x2": Grasp.KNOWN, "1x3": Grasp.LEARNING, "1x4": Grasp.MISSED}
    Register(pytest.fail).update("You", lambda pupil: replace(pupil, facts=facts))
    desk = at_the_title()
    desk.settings.view = view
    take(desk, "Record")
    picture, places = desk.app.paint(), {area.target: area.rect for area in desk.app.areas()}

    def ink(*cell):
        left, top, width, height = places[cell]
        return int((picture[top : top + height, left : left + width] & LUMINANCE > 8).sum())

    assert len({ink(1, column) for column in (2, 3, 4, 5)}) == 4
    assert ink(2, 1) == ink(1, 2)


def test_a_one_button_stick_and_the_mouse_work_the_record():
    desk = at_the_title()
    take(desk, "Record")
    desk.tap("left", "down", "down", "right", pad=0)
    assert (desk.page.tab, desk.page.cursor) == ("-", Cell(2, 2))
    desk.tap("up", "up", "left", "left", "a", pad=0)
    take(desk, "Record")
    desk.click("+", Cell(3, 4))
    assert (desk.page.tab, desk.page.cursor) == ("+", Cell(3, 4))
    desk.click("Games", "Back")
    assert lines(desk)[0] == "Play"


def test_the_tune_plays_from_the_start_of_a_game_to_its_end():
    desk = at_the_title()
    desk.wait()
    desk.speaker.tune.reset_mock()
    desk.tap("return", *["0", "return"] * 7)
    assert desk.speaker.tune.mock_calls == [call(SumsPictures.tune)]
    desk.until(lambda: desk.box)
    assert desk.speaker.tune.mock_calls[1:] == [call(Tune.SILENCE)]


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


@pytest.mark.parametrize("view", View)
def test_a_plus_is_too_tall_to_be_taken_for_a_minus(view):
    plus, minus = (numerals(mark, view).any(axis=1).sum() for mark in "+-")
    assert plus >= 4 * minus


@pytest.mark.parametrize("view", View)
def test_the_large_8_is_as_strong_on_its_right_as_on_its_left_and_is_far_from_a_6(view):
    desk, _ = playing()
    desk.settings.view = view
    picture, places = desk.app.paint(), {area.target: area.rect for area in desk.app.areas()}

    def figure(key):
        left, top, width, height = places[key]
        rows, columns = np.nonzero(ink := picture[top : top + height, left : left + width] == WHITE)
        return ink[rows.min() : rows.max() + 1, columns.min() : columns.max() + 1]

    eight = figure("8")
    assert np.array_equal(eight, eight[:, ::-1])
    assert (eight != figure("6")).sum() > eight.sum() / 4


def test_a_game_that_is_left_for_later_is_at_the_top_of_the_menu():
    desk, answer = playing()
    desk.tap(*answer, "return", "escape")
    desk.choose("Leave the game for later")
    assert lines(desk)[0] == "Continue"
    desk.tap("return")
    assert desk.game.right == 1
