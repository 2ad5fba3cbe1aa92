"""Makes pads of the joysticks that SDL does not know, since pyxel reads only pads.

SDL's `default` mapping is meant for that, but SDL 2.26 prefers it to its own, better ones. So where
SDL can be reached, each such device is given a mapping as it appears. Elsewhere the SDL is pyxel's
own, which is newer, and `default` serves.
"""

import ctypes
import os
import re
from collections.abc import Sequence

from atari_port.desktop import sdl

_VARIABLE = "SDL_GAMECONTROLLERCONFIG"
_DEFAULT = "default,"
_PLAIN = "Joystick,a:b0,b:b1,dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,"
_PUSHED, _CENTRED = 16_000, 4_000  # of 32,767
_SETTLING = 50  # frames for which an axis must stay centred to show that it is a stick's after all


def map_sticks_unseen(mappings: Sequence[str]) -> None:
    """Call it before `pyxel.init`. The axes go to the right stick, which `Devices` is wary of."""
    plain = f"{_DEFAULT}{_PLAIN}rightx:a0,righty:a1,"
    os.environ[_VARIABLE] = "\n".join((plain, *_with_environment(mappings)))


class Sticks:
    """Make it before `pyxel.init`, and call `update` once a frame."""

    def __init__(self, library: ctypes.CDLL, mappings: Sequence[str]) -> None:
        self._sdl = library
        lines = _with_environment(mappings)
        defaults = [line for line in lines if line.lower().startswith(_DEFAULT)]
        self._own_default = defaults[-1][len(_DEFAULT) :] if defaults else None
        self._mapped: set[str] = set()  # GUIDs
        # By the number of each device seen: its ignored axes, and how long each has been centred.
        self._pedals: dict[int, dict[int, int]] = {}
        os.environ[_VARIABLE] = "\n".join(_portable(line) for line in lines if line not in defaults)

    def update(self) -> None:
        library = self._sdl
        indexes = range(library.SDL_NumJoysticks())
        devices = {index: library.SDL_JoystickGetDeviceInstanceID(index) for index in indexes}
        for device in devices.values():
            self._watch_pedals(device)
        new = {index: device for index, device in devices.items() if device not in self._pedals}
        if not new:
            return
        for index, device in new.items():
            self._pedals[device] = dict.fromkeys(self._adopt(index), 0)
        # Only some versions of SDL announce a device that has just become a pad.
        library.SDL_FlushEvent(sdl.PAD_ADDED)
        for index, device in devices.items():
            if not library.SDL_GameControllerFromInstanceID(device):
                event = sdl.Event(type=sdl.PAD_ADDED)
                event.device.which = index
                library.SDL_PushEvent(ctypes.byref(event))

    def passes(self, event: sdl.Event) -> bool:
        if event.type != sdl.JOYSTICK_AXIS:
            return True
        pedals = self._pedals.get(event.device.which)
        return pedals is not None and event.device.part not in pedals

    def _adopt(self, index: int) -> Sequence[int]:
        """Map the device if SDL has not, and return the axes of it that are not a stick's."""
        guid = bytes(self._sdl.SDL_JoystickGetDeviceGUID(index)).hex()
        if self._sdl.SDL_IsGameController(index) and guid not in self._mapped:
            return ()
        ignored = () if self._own_default else self._off_centre(index)
        parts = self._own_default or f"{_PLAIN}leftx:a0,lefty:a1,"
        self._sdl.SDL_GameControllerAddMapping(_portable(f"{guid},{parts}").encode())
        self._mapped.add(guid)
        return ignored

    def _off_centre(self, index: int) -> list[int]:
        joystick = ctypes.c_void_p(self._sdl.SDL_JoystickOpen(index))
        self._sdl.SDL_JoystickUpdate()
        rests = [self._sdl.SDL_JoystickGetAxis(joystick, axis) for axis in (0, 1)]
        self._sdl.SDL_JoystickClose(joystick)
        return [axis for axis, rest in enumerate(rests) if abs(rest) > _PUSHED]

    def _watch_pedals(self, device: int) -> None:
        """A stick may have been held as it was plugged in, or not have reported yet."""
        pedals = self._pedals.get(device, {})
        for axis in list(pedals):
            joystick = ctypes.c_void_p(self._sdl.SDL_JoystickFromInstanceID(device))
            is_centred = joystick and abs(self._sdl.SDL_JoystickGetAxis(joystick, axis)) < _CENTRED
            pedals[axis] = pedals[axis] + 1 if is_centred else 0
            if pedals[axis] == _SETTLING:
                del pedals[axis]


def _with_environment(mappings: Sequence[str]) -> list[str]:
    """Of two mappings for the same stick, SDL takes the later."""
    return [*os.environ.get(_VARIABLE, "").splitlines(), *mappings]


def _portable(line: str) -> str:
    """SDL prints a checksum of the name inside a GUID, but 2.26 finds it only as a field."""
    found = re.fullmatch(r"(\w{4})(?!0000)(\w\w)(\w\w)(\w{24},.*?),?", line)
    if not found:
        return line
    bus, low, high, rest = found.groups()
    return f"{bus}0000{rest}," + ("" if ",crc:" in rest else f"crc:{high}{low},")
