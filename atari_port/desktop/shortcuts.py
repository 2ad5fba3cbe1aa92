"""Keeps pyxel's own shortcuts from the player.

pyxel restarts the program, writes pictures and changes the screen on Alt with R, Return or a digit,
and on A, B, X and Y held with Back or the d-pad. It has no switch to turn them off.
"""

import contextlib
import sys
from collections.abc import Iterator

import pyxel

from atari_port.children import own_command
from atari_port.desktop import sdl

_FACE_BUTTONS = (
    pyxel.GAMEPAD1_BUTTON_A,
    pyxel.GAMEPAD1_BUTTON_B,
    pyxel.GAMEPAD1_BUTTON_X,
    pyxel.GAMEPAD1_BUTTON_Y,
)
_SDL_FACE_BUTTONS = range(4)


class ShortcutFilter:
    """Where SDL can be reached, pyxel never sees Alt, nor a pad's fourth face button."""

    def __init__(self) -> None:
        self._held: set[tuple[int, int]] = set()  # pads and their buttons

    def passes(self, event: sdl.Event) -> bool:
        if event.type in (sdl.KEY_DOWN, sdl.KEY_UP):
            if event.key.code in (pyxel.KEY_LALT, pyxel.KEY_RALT):
                event.key.code = sdl.HIDDEN_ALT
        elif event.type == sdl.PAD_BUTTON_UP:
            self._held.discard((event.device.which, event.device.part))
        elif event.type == sdl.PAD_BUTTON_DOWN:
            pad = event.device.which
            held = self._held | {(pad, event.device.part)}
            if all((pad, button) in held for button in _SDL_FACE_BUTTONS):
                return False
            self._held = held
        return True


def disarm() -> None:
    """Each frame, tell pyxel that the start of a shortcut has been let go.

    Where SDL cannot be reached this is the only guard, and a shortcut that is pressed whole within
    one frame gets past it. What that did to the screen is undone here.
    """
    if pyxel.btn(pyxel.KEY_ALT):
        pyxel.set_btn(pyxel.KEY_ALT, False)
    if all(map(pyxel.btn, _FACE_BUTTONS)):
        pyxel.set_btn(pyxel.GAMEPAD1_BUTTON_Y, False)
    pyxel.perf_monitor(False)
    pyxel.screen_mode(0)


@contextlib.contextmanager
def restarting_at_the_title() -> Iterator[None]:
    """`pyxel.init` notes the command to restart with. The title offers the game that was saved."""
    command = sys.orig_argv
    sys.orig_argv = own_command()
    try:
        yield
    finally:
        sys.orig_argv = command
