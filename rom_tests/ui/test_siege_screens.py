import numpy as np
import pytest
from ui_desk import Desk

from atari_port.modes.siege.pictures.dashboard import Part
from atari_port.modes.siege.screens.main import SiegeScreens
from atari_port.ui.input.controls import Control
from atari_port.video import Point, View, in_picture


def at_the_choices():
    desk = Desk()
    SiegeScreens(desk.host, desk.app.flow).set_up()
    return desk


def playing():
    desk = at_the_choices()
    desk.tap("return")
    return desk


def stocks(desk):
    """Of what a level's army has."""
    return desk.game.reserves[:3], desk.game.spells[:2], desk.game.shells[:3]


def test_the_keys():
    desk = playing()
    desk.tap("1", "kp_2", "tab", "3", "r", "h")
    assert [one.x for one in desk.game.battle.fighters[1:]] == pytest.approx([10, 130, 310], abs=4)
    desk.tap("i", "tab", "left", "up")
    ticks = desk.game.battle.tick
    desk.wait(20)
    assert (desk.game.battle.tick, desk.game.gun[:2]) == (ticks, (56, 402))
    desk.tap("space")
    assert stocks(desk) == ((4, 5, 2), (0, 0), (3, 0, 1))


@pytest.mark.parametrize("phase", [0, 1])
def test_a_key_shows_within_two_frames(phase):
    desk = playing()
    desk.wait(10 + phase)
    before = desk.app.paint()[170:200]
    desk.tap("2")  # a frame down, and a frame up
    assert not np.array_equal(desk.app.paint()[170:200], before)


def test_a_one_button_stick_can_do_it_all():
    desk = playing()
    desk.hold("right", 20, pad=0)
    assert desk.game.battle.hero.x > 10
    desk.tap("down", "a", "down", "down", "down", "right", "up", "a", "down", "down", "a", pad=0)
    desk.tap("down", "up", "up", "up", "a", "a", pad=0)
    assert stocks(desk) == ((5, 5, 2), (0, 1), (3, 1, 0))


@pytest.mark.parametrize("view", View)
def test_the_mouse_can_do_it_all(view):
    desk = playing()
    desk.settings.view = view
    desk.click(
        Part("troop", 2), Part("entry", 2), Part("spell", 0), in_picture(Point(76, 145), view)
    )
    desk.wait(150)
    assert desk.game.battle.buildings[0].health < desk.game.edition.figures.buildings["hut"].health
    desk.click(Part("gun"))
    with desk.dragging(in_picture(Point(*desk.game.muzzle), view)):
        desk.hover(in_picture(Point(10, 100), view))
    assert desk.game.gun.angle == 90
    desk.click(Control.PICK)
    assert stocks(desk) == ((6, 6, 1), (0, 1), (2, 1, 1))


def test_the_key_that_chose_the_game_is_no_attack():
    """Or the lesson would take it for one, and skip that step."""
    assert playing().game.battle.hero.ready == 0


def test_a_volley_that_is_asked_for_while_the_queen_attacks_is_her_next_shot():
    desk = at_the_choices()
    desk.tap("down", "down", "right", "up", "up", "return")
    with desk.holding("space"):
        desk.tap("up")
        desk.until(lambda: desk.game.battle.tick > 101)
    assert desk.game.battle.quiver == 5


def test_the_levels_follow_one_another_and_the_best_result_lasts():
    desk = playing()
    assert desk.host.services[-1].overlays()  # the first game has a lesson
    for number in range(len(desk.game.battle.buildings)):
        desk.game.battle.hurt(number, 10_000)
    desk.until(lambda: desk.box)
    score = desk.game.score
    desk.wait(30)
    desk.tap("return")
    assert desk.game.options.level == 2

    desk = at_the_choices()
    desk.tap("down", "down")  # the war has come first
    assert "← 2 →" in desk.host.stage.overlays()[0].lines[2]
    desk.tap("left")
    assert f"best {score}" in desk.host.stage.topic().text


def test_the_help_gives_no_key_a_meaning_that_belongs_to_another():
    desk = playing()
    desk.tap("f1")
    [line] = (line for line in desk.box.lines if "clip" in line)
    assert line.split() == ["{C}", "{F12}", "clip,", "picture"]  # R is rage here


def test_a_one_button_stick_reaches_the_pause_menu():
    desk = playing()
    desk.tap("down", "up", "up", "a", pad=0)
    assert [dialog.box().title for dialog in desk.host.dialogs] == ["Paused"]


def test_a_pads_help_names_no_keys():
    desk = playing()
    desk.tap("back", pad=0)
    assert not [line for line in desk.box.lines if "{1}" in line or "{H}" in line]


def test_a_kind_that_has_run_out_gives_way_to_one_that_has_not():
    desk = playing()
    desk.tap(*"111111", "tab", "tab", "2")
    assert stocks(desk)[0] == (0, 5, 2)
