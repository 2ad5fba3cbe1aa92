import sys
from dataclasses import replace
from unittest.mock import Mock

import numpy as np
import pytest
from ui_desk import Desk, duel

from atari_port.audio import Tune
from atari_port.content import built_in
from atari_port.core import Phase
from atari_port.modes.classic.stages.options import OptionsStage
from atari_port.modes.classic.stages.shop import ShopStage


def continued():
    desk = Desk()
    assert desk.box.lines == ("Continue round 1 of 10", "New game")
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
    assert Desk().box is None


def test_declining_keeps_the_game_until_another_begins():
    Desk(duel()).skip_shops()
    desk = Desk()
    desk.choose("New game")
    assert desk.stage is OptionsStage
    desk.tap("escape")
    assert desk.box.title == "Unfinished game"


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
    desk.speaker.use.assert_called_with(built_in())
