import pytest
from fake_page import down, news, up

from atari_port.browser.devices import Devices
from atari_port.browser.keys import switch_for
from atari_port.ui.input.controls import ALT_RETURN, DEFAULT_KEYS
from atari_port.ui.input.reading import MouseReading, Reading, Switch, TouchReading


@pytest.mark.parametrize(
    ("place", "meaning", "name", "text"),
    [
        ("KeyA", "A", "a", "A"),
        ("KeyQ", "a", "a", "a"),  # French
        ("KeyM", ",", "comma", ","),
        ("Semicolon", "m", "m", "m"),
        ("Digit1", "&", "1", "&"),
        ("KeyP", "з", "p", "з"),  # Russian
        ("BracketLeft", "Dead", "leftbracket", ""),
        ("IntlBackslash", "<", "", "<"),  # which a US keyboard lacks
        ("Numpad4", "ArrowLeft", "kp_4", ""),
        ("NumpadSubtract", "-", "kp_minus", "-"),
        ("", "é", "", "é"),
    ],
)
def test_a_key_is_named_by_its_latin_letter_or_else_by_its_place(place, meaning, name, text):
    assert switch_for(place, meaning) == Switch(name, text=text)
    assert switch_for(place, meaning).text == text


@pytest.mark.parametrize("key", [("ShiftLeft", "Shift"), ("AltRight", "AltGraph"), ("", "Process")])
def test_a_key_that_only_changes_others_is_no_press(key):
    assert switch_for(*key) is None


def test_every_usual_key_has_a_place():
    places = """ArrowUp ArrowDown ArrowLeft ArrowRight Enter NumpadEnter Space Tab Backquote Escape
        Backspace Pause Minus Equal""".split()  # noqa: SIM905
    places += [f"F{number}" for number in range(1, 13)] + [f"Key{c}" for c in "IAOYURCKBTPMSG"]
    names = {switch_for(place, "Unidentified").name for place in places}
    assert DEFAULT_KEYS.keys() - names == {"plus"}  # which is found by the mark that it types


def test_a_key_is_held_until_its_place_is_let_go():
    devices, key = Devices(), Switch("a", text="a")
    assert devices.read(news(down("KeyQ", "a"))) == Reading((key,), frozenset([key]))
    assert devices.read("") == Reading(held=frozenset([key]))
    assert devices.read(news(up("KeyQ"))) == Reading()


def test_a_tap_between_two_frames_is_held_for_one():
    devices, key = Devices(), Switch("left")
    tap = news(down("ArrowLeft"), up("ArrowLeft"))
    assert devices.read(tap) == Reading((key,), frozenset([key]))
    assert devices.read("") == Reading()


def test_shift_and_tab_stand_for_ctrl_and_tab_in_that_press_alone():
    devices = Devices()
    assert devices.read(news(down("Tab", shift=True), up("Tab"))).ctrl
    assert not devices.read(news(pads=[["b", 0]])).ctrl
    assert not devices.read(news(down("F1", shift=True))).ctrl


def test_alt_and_return_are_one_key():
    assert Devices().read(news(down("Enter", alt=True))).pressed == (Switch(ALT_RETURN),)


def test_what_is_pasted_comes_whole_and_presses_no_key():
    assert Devices().read(news(pasted="hé\nho")) == Reading(pasted="hé\nho")


def test_each_pads_buttons_are_pressed_once_and_held():
    devices, first, second = Devices(), Switch("a", 0), Switch("a", 1)
    assert devices.read(news(pads=[["a", 0]])).pressed == (first,)
    assert devices.read("") == Reading(held=frozenset([first]))
    both = devices.read(news(pads=[["a", 0], ["a", 1]]))
    assert both == Reading((second,), frozenset([first, second]))
    assert devices.read(news(pads=[])) == Reading()


def test_the_mouse_stays_where_it_is_and_clicks_once():
    devices = Devices()
    click = {"x": 0.5, "y": 0.25, "held": True, "clicked": True, "right_clicked": True, "wheel": 1}
    assert devices.read(news(mouse=click)).mouse == MouseReading(**click)
    assert devices.read("").mouse == MouseReading(0.5, 0.25, held=True)


def test_thumbs_are_pressed_once_and_held_while_fingers_are_in_use():
    devices, held = Devices(), frozenset(["main"])
    touch = news(fingers=True, thumbs=["main"], held_thumbs=["main"], text="Zoe")
    assert devices.read(touch).touch == TouchReading(("main",), held, "Zoe")
    assert devices.read("").touch == TouchReading((), held)
    assert devices.read(news(fingers=False)).touch is None
