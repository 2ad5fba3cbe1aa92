"""The pyxel window."""

import contextlib
import ctypes
import os
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import pyxel

from atari_port.errors import ScorchError
from atari_port.ui.app import App
from atari_port.ui.devices import Devices
from atari_port.ui.host import FRAME_RATE
from atari_port.ui.settings import Settings
from atari_port.video import palette

_MAPPINGS_VARIABLE = "SDL_GAMECONTROLLERCONFIG"
# SDL uses the mapping named "default" for any stick that it does not know.
_PLAIN_STICK = (
    "default,Joystick,a:b0,b:b1,leftx:a0,lefty:a1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,"
)
_INVISIBLE_DRIVERS = (b"offscreen", b"dummy", b"evdev")
_NO_WINDOW = "cannot open a window: a display with OpenGL is needed (`scorch simulate` needs none)"


class Window:
    """There can be one in a process."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._devices = Devices()
        self._applied: dict[str, object] = {}
        _map_sticks(settings.sdl_mappings)
        view = settings.shown_view
        try:
            with contextlib.chdir(Path.cwd()), _muted():  # pyxel changes the working directory
                pyxel.init(
                    view.width, view.height, "Scorch", FRAME_RATE, pyxel.KEY_NONE, capture_sec=0
                )
        except BaseException as error:
            if type(error).__name__ != "PanicException":  # which cannot be imported
                raise
            raise ScorchError(f"{_NO_WINDOW}: {str(error).splitlines()[0]}") from None
        if _is_invisible():
            raise ScorchError(_NO_WINDOW)

    def run(self, app: App) -> None:
        """This ends with the process."""

        def update() -> None:
            if pyxel.btn(pyxel.KEY_ALT) and pyxel.KEY_RETURN in pyxel.input_keys:
                self._settings.step("fullscreen", 1)  # to keep up with pyxel's own shortcut
            app.update(self._devices.read())
            if not app.host.running:
                pyxel.quit()

        def draw() -> None:
            frame = app.paint()
            self._follow_settings()
            np.ctypeslib.as_array(pyxel.screen.data_ptr())[:] = frame.ravel()

        pyxel.run(update, draw)

    def _follow_settings(self) -> None:
        settings = self._settings
        view = settings.shown_view
        if (pyxel.width, pyxel.height) != (view.width, view.height):
            pyxel.resize(view.width, view.height)
        if self._changed("palette"):
            colours = palette(settings.palette).tolist()
            pyxel.colors[:] = [red << 16 | green << 8 | blue for red, green, blue in colours]
        if self._changed("whole_number_scaling"):
            pyxel.integer_scale(settings.whole_number_scaling)
        if self._changed("fullscreen"):
            pyxel.fullscreen(settings.fullscreen)

    def _changed(self, name: str) -> bool:
        before, self._applied[name] = self._applied.get(name), getattr(self._settings, name)
        return before != self._applied[name]


def _map_sticks(mappings: Sequence[str]) -> None:
    """Of two mappings for the same stick, SDL takes the later."""
    lines = (_PLAIN_STICK, os.environ.get(_MAPPINGS_VARIABLE, ""), *mappings)
    os.environ[_MAPPINGS_VARIABLE] = "\n".join(line for line in lines if line)


def _is_invisible() -> bool:
    """With no display, SDL on Linux falls back to a driver that shows nothing."""
    if sys.platform != "linux" or os.environ.get("SDL_VIDEODRIVER"):
        return False
    current_driver = ctypes.CDLL(None).SDL_GetCurrentVideoDriver  # pyxel has loaded SDL
    current_driver.restype = ctypes.c_char_p
    return current_driver() in _INVISIBLE_DRIVERS


@contextlib.contextmanager
def _muted() -> Iterator[None]:
    """Keep Rust's panic and the sound and graphics drivers' chatter off the terminal."""
    originals = {stream: os.dup(stream) for stream in (1, 2)}
    with Path(os.devnull).open("wb") as nowhere:
        for stream in originals:
            os.dup2(nowhere.fileno(), stream)
    try:
        yield
    finally:
        for stream, original in originals.items():
            os.dup2(original, stream)
            os.close(original)
