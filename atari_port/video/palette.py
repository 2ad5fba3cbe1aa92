"""The Atari's 256 colours, computed from how its video chip makes them.

The chip sends one of 16 levels of brightness and, for every hue but grey, a colour carrier of
fixed strength that is delayed by so many steps from the colour burst.
"""

from enum import Enum

import numpy as np
from numpy.typing import NDArray

_BLACK, _WHITE = 16 / 255, 235 / 255
_LEVEL_GROWTH = 1.045  # each step of brightness is this much bigger than the one below
_CHROMA = 0.175
_TUBE_GAMMA = 2.35
_YUV_TO_RGB = np.array([[1, 1, 1], [0, -0.395, 2.032], [1.140, -0.581, 0]])


class Standard(Enum):
    PAL = "pal"
    NTSC = "ntsc"


def palette(standard: Standard) -> NDArray[np.uint8]:
    """256 rows of red, green and blue, in sRGB."""
    hue, level = np.divmod(np.arange(256), 16)
    brightness = (_LEVEL_GROWTH**level - 1) / (_LEVEL_GROWTH**15 - 1)
    phases = np.radians([_phase(number, standard) for number in range(16)])
    chroma = np.where(hue == 0, 0, _CHROMA * np.exp(1j * phases[hue]))
    yuv = np.stack([_BLACK + (_WHITE - _BLACK) * brightness, chroma.real, chroma.imag], axis=1)
    light = (yuv @ _YUV_TO_RGB).clip(0, 1) ** _TUBE_GAMMA
    srgb = np.where(light <= 0.0031308, 12.92 * light, 1.055 * light ** (1 / 2.4) - 0.055)
    return np.array(np.rint(255 * srgb), np.uint8)


def _phase(hue: int, standard: Standard) -> float:
    """In degrees on the UV plane. Hue 1 is the burst's."""
    if standard is Standard.NTSC:
        return 180 - 26.8 * (hue - 1)
    # The PAL chip goes once round in 16 steps, two of which have no hue.
    return 135 - 22.5 * (hue - 1 + (hue >= 7) + (hue >= 11))
