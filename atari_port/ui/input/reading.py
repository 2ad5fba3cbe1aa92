"""What the keyboard, the pads, the mouse and the fingers did in one frame."""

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


class TouchReading(NamedTuple):
    """Of the thumbs, by their places in a layout. A finger on the picture is read as the mouse."""

    pressed: tuple[str, ...] = ()
    held: frozenset[str] = frozenset()
    text: str | None = None  # all that the field holds, if that has changed


class Reading(NamedTuple):
    """A key that was tapped within the frame counts as held until the next."""

    pressed: tuple[Switch, ...] = ()
    held: frozenset[Switch] = frozenset()
    ctrl: bool = False
    mouse: MouseReading | None = None
    touch: TouchReading | None = None  # while fingers are in use
    asks_to_paste: bool = False  # by its keys, where the platform is to be asked for the text
    pasted: str = ""
