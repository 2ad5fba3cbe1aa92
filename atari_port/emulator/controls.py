"""What is held down during a frame."""

import ctypes
from dataclasses import dataclass
from enum import IntEnum


class Key(IntEnum):
    """POKEY's key codes, for keys that type no letter."""

    LEFT = 0x06
    RIGHT = 0x07
    RETURN = 0x0C
    UP = 0x0E
    DOWN = 0x0F
    ESCAPE = 0x1C
    SPACE = 0x21
    INVERSE = 0x27
    TAB = 0x2C
    BACKSPACE = 0x34
    CONTROL_HELP = 0x91
    CONTROL_TAB = 0xAC


_STICK_BITS = {Key.UP: 1, Key.DOWN: 2, Key.LEFT: 4, Key.RIGHT: 8}
_INPUT_BYTES = 20


@dataclass(frozen=True)
class Controls:
    key: Key | str | None = None
    stick: Key | None = None  # one of the four arrows
    fire: bool = False
    port: int = 1  # an XL has two, and shows them again as 3 and 4
    start: bool = False
    select: bool = False
    option: bool = False

    def by_joystick(self, port: int) -> "Controls":
        """The same from a one-button stick, if it can be said with one."""
        if isinstance(self.key, Key) and self.key in _STICK_BITS:
            return Controls(stick=self.key, port=port)
        return Controls(fire=True, port=port) if self.key is Key.RETURN else self

    def pack(self) -> ctypes.Array[ctypes.c_char]:
        """As libatari800's input_template_t."""
        letter = ord(self.key) if isinstance(self.key, str) else 0
        code = self.key if isinstance(self.key, Key) else 0
        keyboard = [letter, code, 0, 0, 0, self.start, self.select, self.option]
        earlier_ports = [0, 0] * ((self.port - 1) % 2)
        stick = [_STICK_BITS[self.stick] if self.stick else 0, self.fire]
        return ctypes.create_string_buffer(bytes(keyboard + earlier_ports + stick), _INPUT_BYTES)


NOTHING = Controls()
