import sys
from dataclasses import replace
from unittest.mock import Mock

import numpy as np
import pytest
from ui_desk import Desk, duel

from atari_port import Match
from atari_port.audio import Tune
from atari_port.content import built_in
from atari_port.core import Phase
from atari_port.modes.classic.screens.options import OptionsStage
from atari_port.modes.classic.screens.shop import ShopStage
from atari_port.replay.saves import Save, last_game
from atari_port.replay.shelf import summaries
from rom_tests.support.mode_games import computer_game


def continued():
    desk = Desk()
    assert desk.page.about == "Your last game: round 1 of 10"
    desk.play("a", pad=0)
    return desk


def test_a_purchase_is_saved_at_once():
    desk = Desk(duel())
    desk.settle()
    desk.tap("down", "space")
    desk = continued()
    assert (desk.stage, desk.page.money) == (ShopStage, 1040)
    desk.speaker.tune.assert_called_with(Tune.SHOP)


def test_a_shot_is_saved_before_it_is_shown():
    first = Desk(duel()).skip_shops()
    first.tap("left", "space")
    second = continued()
    first.settle()
    assert np.array_equal(second.game.screen.data, first.game.screen.data)


@pytest.mark.parametrize("keys", [["escape"], ["escape", "y"]])
def test_a_game_that_stopped_at_the_question_or_was_left_goes_on_with_its_aim(keys):
    desk = Desk(duel()).skip_shops()
    desk.play("up", *keys)
    desk = continued()
    assert (desk.game.phase, desk.tank.force) == (Phase.AIM, 351)


def test_a_game_that_is_over_is_not_offered():
    Desk(duel()).skip_shops().play("o", "y")
    assert Desk().page.cursor == 0


def test_declining_keeps_the_game():
    Desk(duel()).skip_shops()
    desk = Desk()
    desk.choose("Play")
    assert desk.stage is OptionsStage
    desk.tap("escape")
    assert desk.page.menu[desk.page.cursor] == "Continue"


def test_a_warning_is_shown_even_if_the_terminals_disk_is_full(monkeypatch):
    desk = Desk()
    monkeypatch.setattr(sys, "stderr", Mock(**{"write.side_effect": OSError("disk full")}))
    desk.host.warn("The game is not being saved.")
    assert desk.host.warning == "The game is not being saved."


def test_a_game_is_continued_with_its_own_picture_and_sound():
    Desk(duel()).skip_shops()
    desk = Desk(content=replace(built_in(), name="original", small_font=bytes(128)))
    desk.play("return")
    assert (desk.game.phase, desk.host.content) == (Phase.AIM, built_in())
    assert desk.speaker.told["pack"] == built_in()


def test_a_game_that_another_has_displaced_goes_on_under_its_own_id():
    first = Desk(duel(seed=1)).skip_shops()
    first.play("up", "escape", "y")
    [displaced] = summaries()
    Desk(duel(seed=2)).skip_shops().play("o", "y")

    desk = Desk()
    desk.choose("Unfinished games")
    assert (len(desk.box.lines), displaced.id in desk.box.footer) == (2, True)
    desk.tap("return")
    assert (desk.game.setup.seed, desk.game.phase, desk.tank.force) == (1, Phase.AIM, 351)
    desk.play("o", "y")
    assert [game.can_continue for game in summaries()] == [False, False]


def test_two_windows_on_one_game_are_told_and_lose_nothing():
    Desk(duel()).skip_shops()
    first, second = continued(), continued()
    first.play("left", "space")
    second.play("right", "space")
    first.play("space")
    assert first.host.warning is None
    assert "Another window has played on" in second.host.warning
    saved = {Match.from_replay(game.path).tanks for game in summaries()}
    assert saved == {first.game.tanks, second.game.tanks}


def test_an_offer_that_has_waited_continues_from_the_latest_save():
    Desk(duel()).skip_shops()
    waiting, playing = Desk(), continued()
    playing.play("space")
    waiting.play("return")
    assert waiting.game.tanks == playing.game.tanks


@pytest.mark.parametrize(("keys", "games"), [([], 1), (["up"], 2)])
def test_a_rematch_is_kept_only_once_somebody_has_played_in_it(keys, games):
    desk = Desk(duel()).skip_shops()
    desk.play("o", "y")
    desk.hands_off()
    desk.tap("right", "return")
    desk.skip_shops().play(*keys, "escape", "y")
    assert (len(summaries()), bool(last_game(built_in()))) == (games, games == 2)


@pytest.mark.parametrize(("keys", "games"), [([], 1), (["1"], 2)])
def test_so_is_another_game_of_a_mode(keys, games):
    desk = Desk(Save(computer_game("sums", "human")))
    desk.tap("o", "y")
    desk.until(lambda: desk.box)
    desk.hands_off()
    desk.tap("return")
    desk.wait(300)
    desk.tap(*keys)
    desk.app.flow.leave()
    assert len(summaries()) == games
