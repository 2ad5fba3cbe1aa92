"""The pyxel window."""

import contextlib
import ctypes
import os
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import pyxel
from numpy.typing import NDArray

from atari_port.desktop import sdl, shortcuts
from atari_port.desktop.devices import Devices
from atari_port.desktop.sticks import Sticks, map_sticks_unseen
from atari_port.errors import ScorchError
from atari_port.files.storage import read_limited
from atari_port.ui.app import App
from atari_port.ui.files import intake
from atari_port.ui.files.reports import report
from atari_port.ui.host import FRAME_RATE
from atari_port.ui.input.reading import Reading
from atari_port.ui.settings.values import Settings
from atari_port.video import Frame, Standard, View, palette
from atari_port.video.colours import BLACK
from atari_port.video.icon import ICON

_INVISIBLE_DRIVERS = (b"offscreen", b"dummy", b"evdev")
# The window is made for this and keeps its size, so that no view has to shrink to fit it.
_LARGEST_SCREEN = View.NATIVE.width, View.NATIVE.height
_ICON_SCALE = 4
_NO_WINDOW = "cannot open a window: a display with OpenGL is needed (`scorch simulate` needs none)"


class Window:
    """There can be one in a process."""

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._devices = Devices()
        self._applied: dict[str, object] = {}
        library = self._library = sdl.load()
        self._sticks = Sticks(library, settings.sdl_mappings) if library else None
        if not library:
            map_sticks_unseen(settings.sdl_mappings)
        try:
            # pyxel changes the working directory.
            with contextlib.chdir(Path.cwd()), _muted(), shortcuts.restarting_at_the_title():
                pyxel.init(*_LARGEST_SCREEN, "Scorch", FRAME_RATE, pyxel.KEY_NONE, capture_sec=0)
        except BaseException as error:
            if type(error).__name__ != "PanicException":  # which cannot be imported
                raise
            raise ScorchError(f"{_NO_WINDOW}: {str(error).splitlines()[0]}") from None
        if library and self._sticks:
            if _is_invisible(library):
                raise ScorchError(_NO_WINDOW)
            _filter_events(library, self._sticks)
        _show_icon(settings.palette)
        self._fit_screen()

    def run(self, app: App) -> None:
        """This ends with the process."""

        def update() -> None:
            shortcuts.disarm()
            if self._sticks:
                self._sticks.update()
            for path in map(Path, pyxel.dropped_files):
                _take(app, path)
            app.update(self._read_devices())
            if not app.host.running:
                pyxel.quit()

        def draw() -> None:
            frame = app.paint()
            self._follow_settings()
            self._show(frame)

        pyxel.run(update, draw)

    @property
    def _picture_size(self) -> tuple[int, int]:
        """In pyxel's pixels. They are square, so a wide one takes two."""
        view = self._settings.shown_view
        return view.width * (1 if self._settings.square_pixels else view.pixel_width), view.height

    @property
    def _screen_size(self) -> tuple[int, int]:
        """A new one resizes the window. Only SDL can undo that, so without it there is a border."""
        return self._picture_size if self._library else _LARGEST_SCREEN

    def _show(self, frame: Frame) -> None:
        width, height = self._picture_size
        left, top = (pyxel.width - width) // 2, (pyxel.height - height) // 2
        screen = np.ctypeslib.as_array(pyxel.screen.data_ptr()).reshape(pyxel.height, pyxel.width)
        screen[:] = BLACK
        picture, step = screen[top : top + height, left : left + width], width // frame.shape[1]
        for column in range(step):
            picture[:, column::step] = frame

    def _read_devices(self) -> Reading:
        """The mouse's place is given within the picture, which is in the middle of the screen."""
        reading, (width, height) = self._devices.read(), self._picture_size
        if not reading.mouse:
            return reading
        x = 0.5 + (reading.mouse.x - 0.5) * pyxel.width / width
        y = 0.5 + (reading.mouse.y - 0.5) * pyxel.height / height
        return reading._replace(mouse=reading.mouse._replace(x=x, y=y))

    def _fit_screen(self) -> None:
        if self._library and (pyxel.width, pyxel.height) != self._screen_size:
            with sdl.keeping_window_size(self._library):
                pyxel.resize(*self._screen_size)

    def _follow_settings(self) -> None:
        settings = self._settings
        self._fit_screen()
        if self._changed("palette"):
            _use_colours(palette(settings.palette))
        pyxel.integer_scale(settings.whole_number_scaling)
        if self._changed("fullscreen"):
            pyxel.fullscreen(settings.fullscreen)

    def _changed(self, name: str) -> bool:
        before, self._applied[name] = self._applied.get(name), getattr(self._settings, name)
        return before != self._applied[name]


def _use_colours(colours: NDArray[np.uint8]) -> None:
    pyxel.colors[:] = [red << 16 | green << 8 | blue for red, green, blue in colours.tolist()]


def _show_icon(standard: Standard) -> None:
    """pyxel takes a digit for each pixel, so the icon's colours must be its first sixteen."""
    used, digits = np.unique(ICON, return_inverse=True)
    _use_colours(palette(standard)[used])
    pyxel.icon(["".join(f"{digit:x}" for digit in row) for row in digits], _ICON_SCALE)


def _take(app: App, path: Path) -> None:
    try:
        if not os.path.isfile(path):  # noqa: PTH113 - which never raises
            raise ScorchError(f"{path.name}: is not a file; drop the files themselves")
        app.take_file(path.name, read_limited(path, intake.MAX_BYTES))
    except ScorchError as error:
        report(app.host, str(error))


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
