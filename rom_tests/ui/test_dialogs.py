import re
import textwrap

import numpy as np
import pytest
from ui_desk import Desk, duel

from atari_port.core import ITEMS, Phase
from atari_port.modes.classic.screens.battle import BattleStage
from atari_port.modes.classic.screens.game_over import GameOverStage
from atari_port.modes.classic.screens.help.descriptions import DESCRIPTIONS
from atari_port.modes.classic.screens.options import OptionsStage
from atari_port.ui.input.controls import Control
from atari_port.video import BOX_COLUMNS, BOX_ROWS, Hint, Standard, View


def open_prompt(desk, control):
    desk.tap("p")
    desk.choose("Keys")
    desk.choose(control)


def test_pause_stops_a_shot_until_it_is_pressed_again():
    desk = Desk(duel()).skip_shops()
    desk.tap("space", "p")
    still = desk.page.screen.data.copy()
    desk.wait(500)
    assert np.array_equal(desk.page.screen.data, still)
    desk.choose("Settings")
    desk.tap("p")
    assert desk.box is None
    assert desk.settle() > 20


def test_closing_a_menu_with_fire_does_not_shoot():
    desk = Desk(duel()).skip_shops()
    draws = desk.game.draws
    desk.tap("start", pad=0)
    desk.hold("a", 5, pad=0)
    assert (desk.box, desk.game.phase, desk.game.draws) == (None, Phase.AIM, draws)


def test_a_pad_can_end_the_game_and_quit():
    desk = Desk(duel()).skip_shops()
    desk.tap("start", pad=0)
    downs = ["down"] * desk.box.lines.index("End the game now")
    desk.tap(*downs, "a", "down", "a", pad=0)
    assert desk.stage is GameOverStage
    desk.tap("start", "up", "a", pad=0)
    assert not desk.host.running


def test_the_settings_menu_changes_settings():
    desk = Desk()
    desk.tap("escape")
    desk.choose("Settings")
    desk.choose("Palette")
    desk.tap("down", "down", "right")
    assert (desk.settings.palette, desk.settings.reduced_flashing) == (Standard.NTSC, True)


def test_a_demo_starts_from_the_menu():
    desk = Desk()
    desk.choose("Demo")
    assert (desk.stage, desk.game.setup.has_humans) == (BattleStage, False)


def test_the_help_describes_the_selected_weapon_and_fits_its_box():
    desk = Desk(duel({item.name: 1 for item in ITEMS})).skip_shops()
    for item in ITEMS[:32]:
        desk.tap("f1")
        assert (desk.box.title, desk.box.lines[0]) == (item.name, DESCRIPTIONS[item.name])
        rows = [
            textwrap.wrap(re.sub("[{}]", "", line), BOX_COLUMNS) or [""] for line in desk.box.lines
        ]
        assert sum(map(len, rows)) <= BOX_ROWS
        desk.play("f6", "tab")


@pytest.mark.parametrize("view", View)
def test_every_line_of_the_longest_menu_can_be_shown(view):
    desk = Desk(duel()).skip_shops()
    desk.settings.view = view
    desk.tap("p")
    desk.choose("Keys")
    pictures = set()
    for _ in desk.box.lines:
        pictures.add(desk.app.paint().tobytes())
        desk.tap("down")
    assert len(pictures) == len(desk.box.lines) > BOX_ROWS


def test_every_item_has_a_description():
    assert list(DESCRIPTIONS) == [item.name for item in ITEMS]


def test_on_a_pad_the_help_names_its_buttons_and_its_port():
    desk = Desk(duel()).skip_shops()
    desk.tap("back", pad=3)
    assert ["{B}", "next", "weapon"] in [line.split() for line in desk.box.lines]
    assert desk.box.footer == "This pad is in port 1"


def test_the_one_hint_goes_with_the_first_shot_and_for_good_once_help_is_found():
    desk = Desk(duel()).skip_shops()
    assert desk.app.overlays() == [Hint("{F1} help")]
    desk.play("space")
    assert desk.app.overlays() == []
    desk.tap("f1")
    assert Desk(duel()).app.overlays() == []


@pytest.mark.parametrize(("name", "pad"), [("f11", None), ("triggerright", 0)])
def test_a_remapped_key_or_button_works_in_the_next_run(name, pad):
    desk = Desk()
    open_prompt(desk, "Fire, go on")
    desk.tap(name, pad=pad)
    if pad is None:
        desk.choose("Yes")
    desk = Desk()
    desk.tap("down")
    desk.tap(name, pad=pad)
    assert desk.stage is OptionsStage
    desk.tap(name, pad=pad)
    assert (desk.page.seat, desk.settings.fullscreen) == (0, False)


def test_remapping_cannot_take_the_last_key_that_works_the_menus_and_can_be_undone():
    desk = Desk()
    open_prompt(desk, "Music")
    desk.tap("down")
    assert desk.box.lines == ('"Down" needs ↓. Give it another key first.',)
    desk.tap("escape", "return", "z")
    assert desk.settings.keys == {"z": Control.MUSIC}
    desk.tap("escape", "return")
    desk.choose("Restore")
    assert desk.settings.keys == {}


def test_a_letter_that_is_the_only_fire_key_still_accepts_a_name(home):
    keys = '{"keys": {"z": "fire", "return": "nothing", "kp_enter": "nothing"}}'
    (home / "settings.json").write_text(keys)
    desk = Desk()
    desk.tap("down", "z", "z", "z")
    assert desk.page.seat == 1


def test_where_letters_are_a_name_the_help_offers_other_keys():
    desk = Desk()
    desk.choose("Play")
    desk.tap("return", "f1")
    assert ["{F7}", "pause,", "settings,", "quit"] in [line.split() for line in desk.box.lines]
    assert not any("music" in line for line in desk.box.lines)


def test_return_pressed_twice_does_not_become_up():
    desk = Desk()
    open_prompt(desk, "Up")
    desk.tap("return")
    assert "needs {Return}" in desk.box.lines[0]
    assert desk.settings.keys == {}


@pytest.mark.parametrize("button", ["a", "up", "down", "left", "right", "start"])
def test_a_pad_keeps_what_works_the_menus_and_can_leave_the_refusal(button):
    desk = Desk()
    open_prompt(desk, "Music")
    desk.tap(button, pad=0)
    assert desk.settings.buttons == {}
    desk.tap("a", pad=0)
    assert desk.box.title == "Keys and buttons"


@pytest.mark.parametrize(("answer", "keys"), [("No", {}), ("Yes", {"i": Control.MUSIC})])
def test_taking_a_key_from_another_control_is_asked_about(answer, keys):
    desk = Desk()
    open_prompt(desk, "Music")
    desk.tap("i")
    assert desk.box.title == 'Take {I} from "Inventory"?'
    desk.choose(answer)
    assert (desk.settings.keys, desk.box.title) == (keys, "Keys and buttons")


def test_n_answers_no_unless_it_works_the_menus():
    desk = Desk()
    desk.settings.keys = {"n": Control.DOWN, "down": Control.NOTHING}
    desk.tap("p", "n", "n", "n", "return", "return", "i", "n", "return")
    assert desk.settings.keys["i"] is Control.UP


def test_the_hint_goes_when_help_has_no_key():
    desk = Desk()
    desk.settings.keys = {"f1": Control.NOTHING, "f6": Control.NOTHING}
    assert desk.app.overlays() == []


def test_the_are_you_sure_box_gets_a_hint_only_if_y_is_not_yes():
    desk = Desk(duel()).skip_shops()
    desk.play("escape")
    assert desk.app.overlays() == [Hint("{F1} help")]
    desk.settings.keys = {"y": Control.MUSIC, "j": Control.YES}
    assert desk.app.overlays() == [Hint("{J} is yes")]
