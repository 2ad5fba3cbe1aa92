"""The large controls that a stage or a dialog wants beside the picture, on a touch screen."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from atari_port.ui.input.controls import Control
from atari_port.video import Button, Row

_PER_ROW = 2


class Thumb(NamedTuple):
    """Its texts are marked up as in a Box.

    A target that is a Control is held for as long as the thumb is. A function is called, and any
    other target is clicked on, as if it were in the picture. Either may give a Control to press.
    """

    label: str
    target: Hashable
    lit: bool = False
    about: str = ""  # under a line's label
    turn: Callable[[int], object] | None = None  # makes a line a dial, and is given -1 or 1


class TextField(NamedTuple):
    """To be typed with the device's own keyboard."""

    text: str
    set: Callable[[str], None]  # is given all of the text after each change
    is_number: bool = False
    is_prose: bool = False  # which the keyboard may correct


@dataclass(frozen=True)
class Thumbs:
    """Back, Help and Menu are always there too, and Chat in a room."""

    main: Thumb | None = None
    arrows: Mapping[Control, str] = field(default_factory=dict)  # what each direction does
    keys: Sequence[Sequence[Thumb]] = ()  # in rows
    lines: Sequence[Thumb] = ()  # of a list, which scrolls
    text: TextField | None = None
    note: str = ""  # over them all
    figures: Sequence[str] = ()  # there too, and large, so that no finger hides them
    advice: str = ""  # for the help
    is_waiting: bool = False

    def waiting(self) -> "Thumbs":
        """While others move. The main button stays, so that a run of taps on it is seen as one."""
        hurry = Thumb("Hold to speed up", Control.START)
        return replace(self, keys=((hurry,),), note="", figures=(), is_waiting=True)


def across(text: str) -> dict[Control, str]:
    return {Control.LEFT: text, Control.RIGHT: text}


def along(text: str) -> dict[Control, str]:
    return {Control.UP: text, Control.DOWN: text}


AIMING = across("Angle") | along("Force")
AIMING_ADVICE = (
    "Drag anywhere on the picture to aim. Tap an arrow for one degree or one unit of force, "
    "and hold it for more."
)


def sideways(step: int) -> Control:
    """For a dial that left and right turn."""
    return Control.RIGHT if step > 0 else Control.LEFT


def keys_of(buttons: Iterable[Button | Thumb]) -> list[list[Thumb]]:
    thumbs = [Thumb(one.label, one.target, one.lit) for one in buttons if one.label.strip()]
    return [thumbs[first : first + _PER_ROW] for first in range(0, len(thumbs), _PER_ROW)]


def lines_of(lines: Iterable[tuple[str, str]], cursor: int | None) -> list[Thumb]:
    """For a list that the picture marks as Rows, from each one's label and what is said of it."""
    return [
        Thumb(label, Row(number), number == cursor, about)
        for number, (label, about) in enumerate(lines)
    ]
