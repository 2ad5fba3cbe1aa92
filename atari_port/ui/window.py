"""The pyxel window."""

import contextlib
import ctypes
import os
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyxel

from atari_port.errors import ScorchError
from atari_port.ui import sdl, shortcuts
from atari_port.ui.app import App
from atari_port.ui.devices import Devices
from atari_port.ui.host import FRAME_RATE
from atari_port.ui.settings import Settings
from atari_port.ui.sticks import Sticks, map_sticks_unseen
from atari_port.video import palette

_INVISIBLE_DRIVERS = (b"offscreen", b"dummy", b"evdev")
_NO_WINDOW = "cannot open a window: a display with OpenGL is needed (`scorch simulate` needs none)"


class Window:
    """There can be one in a process."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._devices = Devices()
        self._applied: dict[str, object] = {}
        library = sdl.load()
        self._sticks = Sticks(library, settings.sdl_mappings) if library else None
        if not library:
            map_sticks_unseen(settings.sdl_mappings)
        view = settings.shown_view
        try:
            # pyxel changes the working directory.
            with contextlib.chdir(Path.cwd()), _muted(), shortcuts.restarting_at_the_title():
                pyxel.init(
                    view.width, view.height, "Scorch", FRAME_RATE, pyxel.KEY_NONE, capture_sec=0
                )
        except BaseException as error:
            if type(error).__name__ != "PanicException":  # which cannot be imported
                raise
            raise ScorchError(f"{_NO_WINDOW}: {str(error).splitlines()[0]}") from None
        if library and self._sticks:
            if _is_invisible(library):
                raise ScorchError(_NO_WINDOW)
            _filter_events(library, self._sticks)

    def run(self, app: App) -> None:
        """This ends with the process."""

        def update() -> None:
            shortcuts.disarm()
            if self._sticks:
                self._sticks.update()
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
        pyxel.integer_scale(settings.whole_number_scaling)
        if self._changed("fullscreen"):
            pyxel.fullscreen(settings.fullscreen)

    def _changed(self, name: str) -> bool:
        before, self._applied[name] = self._applied.get(name), getattr(self._settings, name)
        return before != self._applied[name]


def _filter_events(library: ctypes.CDLL, sticks: Sticks) -> None:
    guard = shortcuts.ShortcutFilter()

    def passes(event: sdl.Event) -> bool:
        sdl.name_by_place(library, event)
        return guard.passes(event) and sticks.passes(event)

    sdl.filter_events(library, passes)


def _is_invisible(library: ctypes.CDLL) -> bool:
    """With no display, SDL on Linux falls back to a driver that shows nothing."""
    is_chosen = bool(os.environ.get("SDL_VIDEODRIVER"))
    return not is_chosen and library.SDL_GetCurrentVideoDriver() in _INVISIBLE_DRIVERS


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
