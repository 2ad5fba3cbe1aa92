"""What the keyboard and the pads did in one frame."""

from typing import NamedTuple


class Switch(NamedTuple):
    """A key, or a button or direction of the pad in one of pyxel's slots."""

    name: str  # empty for a key that has none, such as ß, and for text that came with no key
    slot: int | None = None
    text: str = ""  # the character that the key typed


class Reading(NamedTuple):
    """A key that was tapped within the frame counts as held until the next."""

    pressed: tuple[Switch, ...] = ()
    held: frozenset[Switch] = frozenset()
    ctrl: bool = False
