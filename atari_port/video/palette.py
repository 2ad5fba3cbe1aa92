"""The Atari's 256 colours, computed from how its video chip makes them."""

from enum import Enum

import numpy as np
from numpy.typing import NDArray


class Standard(Enum):
    PAL = "pal"
    NTSC = "ntsc"


def palette(standard: Standard) -> NDArray[np.uint8]:
    """256 rows of red, green and blue."""
    hue, luminance = np.divmod(np.arange(256), 16)
    angle = np.radians(167 - (hue - 1) * (24 if standard is Standard.PAL else 25.7))
    chroma = np.where(hue == 0, 0, 0.18)
    y, u, v = luminance / 15, chroma * np.cos(angle), chroma * np.sin(angle)
    rgb = np.stack([y + 1.14 * v, y - 0.395 * u - 0.581 * v, y + 2.032 * u], axis=1)
    return np.array(np.rint(rgb.clip(0, 1) * 255), np.uint8)
