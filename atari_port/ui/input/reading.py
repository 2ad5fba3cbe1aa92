"""What the keyboard, the pads and the mouse did in one frame."""

from typing import NamedTuple


class Switch(NamedTuple):
    """A key, or a button or direction of the pad in one of pyxel's slots."""

    name: str  # empty for a key that has none, such as ß, and for text that came with no key
    slot: int | None = None
    text: str = ""  # the character that the key typed


class MouseReading(NamedTuple):
    x: float  # as a share of the picture's width, which is from 0 to 1 inside it
    y: float
    held: bool = False  # the left button
    clicked: bool = False
    right_clicked: bool = False
    wheel: int = 0  # upwards


class Reading(NamedTuple):
    """A key that was tapped within the frame counts as held until the next."""

    pressed: tuple[Switch, ...] = ()
    held: frozenset[Switch] = frozenset()
    ctrl: bool = False
    mouse: MouseReading | None = None
