import pytest

from atari_port.ui.input.controls import DEFAULT_BUTTONS, DEFAULT_KEYS, Control
from atari_port.ui.input.names import BUTTONS, KEYS
from atari_port.ui.input.presses import Presses, Stroke
from atari_port.ui.input.reading import Reading, Switch

SPACE = Switch("space")


def advance(presses, pressed=(), held=(), ctrl=False):
    reading = Reading(tuple(pressed), frozenset(held), ctrl)
    return list(presses.advance(reading, DEFAULT_KEYS, DEFAULT_BUTTONS))


def strokes_of_hold(frames):
    presses = Presses()
    by_frame = [advance(presses, [SPACE], [SPACE])]
    by_frame += [advance(presses, held=[SPACE]) for _ in range(frames - 1)] + [advance(presses)]
    return [(frame, press.stroke) for frame, found in enumerate(by_frame) for press in found]


def test_a_held_key_repeats_after_16_frames_and_then_every_8():
    repeats = [frame for frame, stroke in strokes_of_hold(45) if stroke is Stroke.REPEAT]
    assert repeats == [16, 24, 32, 40]


@pytest.mark.parametrize(
    ("frames", "verdict"), [(1, "TAP"), (25, "TAP"), (26, "LONG"), (300, "LONG")]
)
def test_a_press_is_either_a_tap_or_long(frames, verdict):
    names = [stroke.name for _, stroke in strokes_of_hold(frames)]
    assert [name for name in names if name != "REPEAT"] == ["DOWN", verdict]


def test_a_release_between_two_frames_is_not_lost():
    presses = Presses()
    advance(presses, [SPACE], [SPACE])
    assert [press.stroke for press in advance(presses, [SPACE], [SPACE])] == [
        Stroke.TAP,
        Stroke.DOWN,
    ]


def test_a_forgotten_key_is_still_held_but_does_nothing_more():
    presses = Presses()
    advance(presses, [SPACE], [SPACE])
    presses.forget()
    assert not any(advance(presses, held=[SPACE]) for _ in range(20))
    assert presses.is_held(Control.PICK)
    assert advance(presses) == []


def test_only_the_latest_key_repeats_and_start_does_not_count():
    presses, held = Presses(), []
    for name in ("up", "tab", "f4"):
        held.append(Switch(name))
        advance(presses, held[-1:], held)
    later = [press for _ in range(20) for press in advance(presses, held=held)]
    assert [press.name for press in later] == ["tab"]


def test_ctrl_changes_tab_and_help_only():
    found = advance(Presses(), map(Switch, ("tab", "f6", "up")), ctrl=True)
    assert [press.control for press in found] == [Control.PREVIOUS, Control.DEBUG, Control.UP]


def test_pads_take_ports_as_they_are_first_used_and_a_fifth_shares():
    presses = Presses()
    ports = [advance(presses, [Switch("a", slot)])[-1].port for slot in (4, 0, 4, 2, 1, 7)]
    assert ports == [1, 2, 1, 3, 4, 1]


def test_the_default_keys_and_buttons_exist():
    assert set(DEFAULT_KEYS) <= set(KEYS)
    assert set(DEFAULT_BUTTONS) <= set(BUTTONS)
