"""The SDL library under pyxel, for what pyxel does not pass on.

Only Linux lets us reach it. On Windows and macOS it is linked into pyxel, with its names hidden.
"""

import ctypes
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from ctypes import byref, c_char_p, c_int, c_int16, c_int32, c_uint8, c_uint32, c_void_p

import pyxel

KEY_DOWN, KEY_UP = 0x300, 0x301
JOYSTICK_AXIS = 0x600
PAD_BUTTON_DOWN, PAD_BUTTON_UP, PAD_ADDED = 0x651, 0x652, 0x653
_AUDIO_DEVICE_EVENTS = (0x1100, 0x1101)

HIDDEN_ALT = 0x4000_0200  # a key code that SDL does not use, given to Alt to hide it from pyxel

# The US keyboard, by SDL's number for each place. The row of digits is the same everywhere.
_US_KEYS = dict(enumerate("abcdefghijklmnopqrstuvwxyz", start=4))
_US_KEYS |= dict(enumerate("-=[]\\", start=45)) | dict(enumerate(";'`,./", start=51))
_LETTERS = range(pyxel.KEY_A, pyxel.KEY_Z + 1)
_FIRM = (*_LETTERS, pyxel.KEY_BACKQUOTE)  # these take their places even from another ASCII mark


class _KeyEvent(ctypes.Structure):
    _fields_ = (("_head", c_uint32 * 4), ("place", c_int32), ("code", c_int32))


class _DeviceEvent(ctypes.Structure):
    _fields_ = (("_head", c_uint32 * 2), ("which", c_int32), ("part", c_uint8))


class Event(ctypes.Union):
    _fields_ = (
        ("type", c_uint32),
        ("key", _KeyEvent),
        ("device", _DeviceEvent),
        ("_size", c_uint8 * 56),
    )


class _Guid(ctypes.Structure):
    _fields_ = (("data", c_uint8 * 16),)


_Filter = ctypes.CFUNCTYPE(c_int, c_void_p, ctypes.POINTER(Event))
_filters: list[object] = []  # kept alive for as long as SDL may call them


def load() -> ctypes.CDLL | None:
    if sys.platform != "linux":
        return None
    sdl = ctypes.CDLL(None)  # importing pyxel has loaded it
    sdl.SDL_GetCurrentVideoDriver.restype = c_char_p
    sdl.SDL_GetClipboardText.restype = c_void_p
    sdl.SDL_GameControllerFromInstanceID.restype = c_void_p
    sdl.SDL_JoystickFromInstanceID.restype = c_void_p
    sdl.SDL_GL_GetCurrentWindow.restype = c_void_p
    sdl.SDL_JoystickOpen.restype = c_void_p
    sdl.SDL_JoystickGetDeviceGUID.restype = _Guid
    sdl.SDL_JoystickGetAxis.restype = c_int16
    return sdl


@contextmanager
def keeping_window_size(sdl: ctypes.CDLL) -> Iterator[None]:
    """pyxel resizes the window along with its screen."""
    window = c_void_p(sdl.SDL_GL_GetCurrentWindow())

    def size() -> tuple[int, int]:
        width, height = c_int(), c_int()
        sdl.SDL_GetWindowSize(window, byref(width), byref(height))
        return width.value, height.value

    before = size()
    yield
    if size() != before:  # in fullscreen it has not changed, and is not the one to come back to
        sdl.SDL_SetWindowSize(window, *before)


def filter_events(sdl: ctypes.CDLL, passes: Callable[[Event], bool]) -> None:
    """`passes` sees each event before pyxel does, and may change it or hold it back."""
    # These come from another thread, which would wait for Python's lock while pyxel holds it.
    for kind in _AUDIO_DEVICE_EVENTS:
        sdl.SDL_EventState(kind, 0)
    _filters.append(_Filter(lambda _, event: passes(event.contents)))
    sdl.SDL_SetEventFilter(_filters[-1], None)


def name_by_place(sdl: ctypes.CDLL, event: Event) -> None:
    """A key stands for the US keyboard's key in its place, if the layout has that one nowhere."""
    if event.type in (KEY_DOWN, KEY_UP) and event.key.place in _US_KEYS:
        us_code = ord(_US_KEYS[event.key.place])
        is_kept = event.key.code in _LETTERS or (event.key.code < 0x80 and us_code not in _FIRM)
        if not is_kept and not sdl.SDL_GetScancodeFromKey(us_code):
            event.key.code = us_code
