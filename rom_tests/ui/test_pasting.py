import pytest
from ui_desk import Desk

from atari_port.modes.classic.screens.player import PlayerStage
from atari_port.ui.input.reading import Reading
from atari_port.ui.widgets.text import TextPrompt


def prompting(text="", **how):
    desk, answers = Desk(), []
    desk.host.open(TextPrompt(desk.host, "Say", answers.append, text, **how))
    return desk, answers


@pytest.mark.parametrize("way", ["keys", "page", "mouse", "stick"])
def test_a_box_takes_a_paste_as_one_line(way):
    desk, answers = prompting("A")
    text = desk.host.platform.clipboard = "b\u2019c\r\n d\n"
    if way == "mouse":
        desk.click("Paste")
    elif way == "stick":
        desk.tap("down", "up", "right", "right", "right", "a", pad=0)
    else:
        desk.app.update(Reading(pasted=text) if way == "page" else Reading(asks_to_paste=True))
    desk.tap("return")
    assert answers == ["Ab'c d"]


def test_a_typo_is_mended_in_its_place_and_a_long_paste_says_what_is_kept():
    desk, answers = prompting("axd", limit=5)
    desk.tap("left", "backspace")
    desk.app.update(Reading(pasted="bccccc"))
    assert desk.box.footer == "Only the first 5 letters are kept"
    desk.tap("return")
    assert answers == ["abccd"]


def test_an_empty_clipboard_is_said_to_be():
    desk, _ = prompting()
    desk.click("Paste")
    assert desk.host.notice.startswith("There is no text")


def test_the_originals_name_screen_takes_a_paste():
    desk = Desk()
    desk.host.show(PlayerStage(desk.host, 0, None, None))
    desk.app.update(Reading(pasted="Zo\u00eb 2 the Great\n"))
    assert desk.page.name == "Zoe 2 th"
