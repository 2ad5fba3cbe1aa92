"""The original's colour tables, and how its high-resolution modes mix two colours."""

from enum import IntEnum

import numpy as np

from atari_port.video.palette import Standard
from atari_port.video.view import Frame

HUE, LUMINANCE = 0xF0, 0x0E  # the lowest bit of a colour register is not wired

BLACK = 0x00
TEXT_PAPER = 0x02
TEXT_INK = 0x0A
WHITE = 0x0E
BLUE_HEADING = 0x7A
GREEN_HEADING = 0xCA

_SEATS = (0x74, 0xC4, 0x24, 0xE4, 0x54, 0x94)
_TEAMS = (0x24, 0x74)

# The playfield's bands from the top down. Every second one has a darker sky.
_BAND_HEIGHTS = (78, 2, 13, 2, 11, 2, 9, 2, 8, 2, 7, 2, 6, 2, 5, 2, 4, 2, 3, 38)
BAND_TOPS = np.cumsum((0, *_BAND_HEIGHTS))  # the last is the line under the playfield
_UPPER_RAINBOW = "7a 7a 7a 6a 6a 5a 5a 4a 4a 3a 3a 1a 1a ea ea"
_RAINBOWS = {
    Standard.PAL: f"{_UPPER_RAINBOW} c8 c8 a8 a8 a8",
    Standard.NTSC: f"{_UPPER_RAINBOW} d8 d8 b8 b8 b8",
}
_GREYS = "0e 0c 0c 0c 0c 0a 0a 0a 0a 08 08 08 08 06 06 06 06 06 06 04"
_PLAIN = "0a" * len(_BAND_HEIGHTS)


class Scheme(IntEnum):
    """The colours of the hills, in the order that the G key goes through them."""

    PLAIN = 0
    GREYS = 1  # the default
    RAINBOW = 2


def side_colour(number: int, teams: bool) -> int:
    """Of the status line and the like, for a seat or, from 6 on, a team."""
    return _TEAMS[number % 2] if teams else _SEATS[number]


def ink_on(paper: int, ink: int) -> int:
    """A set pixel has only a luminance of its own: it takes the hue of what lies behind it."""
    return paper & HUE | ink & LUMINANCE


def ground_colours(scheme: Scheme, standard: Standard) -> Frame:
    """`DLIinterruptGraph`: for each row of the playfield."""
    bands = {Scheme.PLAIN: _PLAIN, Scheme.GREYS: _GREYS, Scheme.RAINBOW: _RAINBOWS[standard]}
    return np.frombuffer(bytes.fromhex(bands[scheme]), np.uint8).repeat(_BAND_HEIGHTS)


SKY_LUMINANCES = np.resize(np.array([2, 0], np.uint8), len(_BAND_HEIGHTS)).repeat(_BAND_HEIGHTS)


def flicker(tick: int) -> int:
    """A byte that looks random from frame to frame, and is the same for the same tick."""
    return (tick * tick * 0x9E3779B1 + tick * 0x85EBCA6B) >> 24 & 0xFF
