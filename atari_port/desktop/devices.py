"""Reads the keyboard, the pads and the mouse from pyxel, by name."""

from collections.abc import Iterator

import pyxel

from atari_port.desktop.keyboard import Keyboard
from atari_port.ui.input.reading import MouseReading, Reading, Switch

_BUTTONS = {
    name.removeprefix("GAMEPAD1_BUTTON_").removeprefix("DPAD_").lower(): code
    for name, code in vars(pyxel).items()
    if name.startswith("GAMEPAD1_BUTTON_")
}
_TRIGGERS = {
    "triggerleft": pyxel.GAMEPAD1_AXIS_TRIGGERLEFT,
    "triggerright": pyxel.GAMEPAD1_AXIS_TRIGGERRIGHT,
}

_LEFT_STICK = (pyxel.GAMEPAD1_AXIS_LEFTX, pyxel.GAMEPAD1_AXIS_LEFTY)
_RIGHT_STICK = (pyxel.GAMEPAD1_AXIS_RIGHTX, pyxel.GAMEPAD1_AXIS_RIGHTY)
_AXES = (*_TRIGGERS.values(), *_LEFT_STICK, *_RIGHT_STICK)
_SLOT_STRIDE = pyxel.GAMEPAD2_BUTTON_A - pyxel.GAMEPAD1_BUTTON_A
_SLOTS = 12  # pyxel gives two to each pad that is present at the start
_PUSHED, _LET_GO = 16_000, 10_000  # of 32,767; the gap stops a resting thumb from chattering


class Devices:
    def __init__(self) -> None:
        self._keyboard = Keyboard()
        self._on_pads: frozenset[Switch] = frozenset()
        self._trusted: set[int] = set()  # the codes of the axes that count

    def read(self) -> Reading:
        keys = self._keyboard.read()
        on_pads = [switch for slot in range(_SLOTS) for switch in self._read_pad(slot)]
        pressed = (*keys, *(switch for switch in on_pads if switch not in self._on_pads))
        self._on_pads = frozenset(on_pads)
        held = self._keyboard.held | self._on_pads
        ctrl, asks_to_paste = self._keyboard.ctrl, self._keyboard.asks_to_paste
        return Reading(pressed, held, ctrl, _read_mouse(), asks_to_paste=asks_to_paste)

    def _read_pad(self, slot: int) -> Iterator[Switch]:
        offset = slot * _SLOT_STRIDE
        names = {name for name, code in _BUTTONS.items() if pyxel.btn(code + offset)}
        if not (names or any(pyxel.btnv(code + offset) for code in _AXES)):
            return iter(())  # as most slots are, in every frame
        travel = {name: pyxel.btnv(code + offset) for name, code in _TRIGGERS.items()}
        left = [pyxel.btnv(code + offset) for code in _LEFT_STICK]
        right = self._right_stick(slot, is_in_use=bool(names))
        x, y = (max(both, key=abs) for both in zip(left, right, strict=True))
        travel |= {"left": -x, "right": x} if abs(x) > abs(y) else {"up": -y, "down": y}
        for name, distance in travel.items():
            if distance > _PUSHED or (distance > _LET_GO and Switch(name, slot) in self._on_pads):
                names.add(name)
        return (Switch(name, slot) for name in sorted(names))

    def _right_stick(self, slot: int, is_in_use: bool) -> list[int]:
        """It may be the pedals of an unknown device: see `sticks.py`.

        So an axis counts only once it has been centred while a button of its pad was down.
        """
        codes = (code + slot * _SLOT_STRIDE for code in _RIGHT_STICK)
        values = {code: pyxel.btnv(code) for code in codes}
        if is_in_use:
            self._trusted |= {code for code in values if abs(values[code]) < _LET_GO}
        return [value if code in self._trusted else 0 for code, value in values.items()]


def _read_mouse() -> MouseReading:
    """The picture fills pyxel's screen, however many of the screen's pixels make one of its own."""
    return MouseReading(
        (pyxel.mouse_x + 0.5) / pyxel.width,
        (pyxel.mouse_y + 0.5) / pyxel.height,
        pyxel.btn(pyxel.MOUSE_BUTTON_LEFT),
        pyxel.btnp(pyxel.MOUSE_BUTTON_LEFT),
        pyxel.btnp(pyxel.MOUSE_BUTTON_RIGHT),
        pyxel.mouse_wheel,
    )
