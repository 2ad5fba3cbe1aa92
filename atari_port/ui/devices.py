"""Reads the keyboard and the pads from pyxel, by name."""

from collections.abc import Iterator
from typing import NamedTuple

import pyxel

_MODIFIERS = ("ctrl", "shift", "alt", "gui")
_NOT_KEYS = {"none", "unknown"} | {side + key for side in ("", "l", "r") for key in _MODIFIERS}


def _constants(prefix: str) -> dict[str, int]:
    named = ((name, code) for name, code in vars(pyxel).items() if name.startswith(prefix))
    return {name.removeprefix(prefix).removeprefix("DPAD_").lower(): code for name, code in named}


KEYS = {name: code for name, code in _constants("KEY_").items() if name not in _NOT_KEYS}
_KEY_NAMES = {code: name for name, code in KEYS.items()}
_BUTTONS = _constants("GAMEPAD1_BUTTON_")
_TRIGGERS = {
    "triggerleft": pyxel.GAMEPAD1_AXIS_TRIGGERLEFT,
    "triggerright": pyxel.GAMEPAD1_AXIS_TRIGGERRIGHT,
}
BUTTONS = (*_BUTTONS, *_TRIGGERS)

_SLOT_STRIDE = pyxel.GAMEPAD2_BUTTON_A - pyxel.GAMEPAD1_BUTTON_A
_SLOTS = 12  # pyxel gives two to each pad that is present at the start
_PUSHED, _LET_GO = 16_000, 10_000  # of 32,767; the gap stops a resting thumb from chattering


class Switch(NamedTuple):
    """A key, or a button or direction of the pad in one of pyxel's slots."""

    name: str
    slot: int | None = None


class Reading(NamedTuple):
    """The devices in one frame. A key that was tapped within it counts as held until the next."""

    pressed: tuple[Switch, ...] = ()
    held: frozenset[Switch] = frozenset()
    ctrl: bool = False


class Devices:
    def __init__(self) -> None:
        self._held: frozenset[Switch] = frozenset()

    def read(self) -> Reading:
        keys = [Switch(_KEY_NAMES[code]) for code in pyxel.input_keys if code in _KEY_NAMES]
        if _modifies(pyxel.KEY_ALT) or _modifies(pyxel.KEY_GUI):
            keys = []  # Alt+Tab and the like are meant for the desktop
        candidates = {*keys, *(switch for switch in self._held if switch.slot is None)}
        held_keys = (key for key in candidates if pyxel.btn(KEYS[key.name]))
        on_pads = [switch for slot in range(_SLOTS) for switch in self._read_pad(slot)]
        pressed = (*keys, *(switch for switch in on_pads if switch not in self._held))
        self._held = frozenset((*held_keys, *on_pads))
        return Reading(pressed, self._held, _modifies(pyxel.KEY_CTRL))

    def _read_pad(self, slot: int) -> Iterator[Switch]:
        offset = slot * _SLOT_STRIDE
        names = {name for name, code in _BUTTONS.items() if pyxel.btn(code + offset)}
        travel = {name: pyxel.btnv(code + offset) for name, code in _TRIGGERS.items()}
        x = pyxel.btnv(pyxel.GAMEPAD1_AXIS_LEFTX + offset)
        y = pyxel.btnv(pyxel.GAMEPAD1_AXIS_LEFTY + offset)
        travel |= {"left": -x, "right": x} if abs(x) > abs(y) else {"up": -y, "down": y}
        for name, distance in travel.items():
            if distance > _PUSHED or (distance > _LET_GO and Switch(name, slot) in self._held):
                names.add(name)
        return (Switch(name, slot) for name in sorted(names))


def _modifies(code: int) -> bool:
    return pyxel.btn(code) or pyxel.btnr(code)
