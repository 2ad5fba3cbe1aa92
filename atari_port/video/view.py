"""The two sizes of picture."""

from enum import Enum
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

Frame = NDArray[np.uint8]  # rows of Atari palette indexes: hue in the top 4 bits, then luminance


class View(Enum):
    NATIVE = "336x240"  # what the Atari shows, with its border
    SMALL = "160x192"

    @cached_property
    def width(self) -> int:
        return 336 if self is View.NATIVE else 160

    @cached_property
    def height(self) -> int:
        return 240 if self is View.NATIVE else 192

    @cached_property
    def pixel_width(self) -> int:
        """As a multiple of a pixel's height, on the Atari."""
        return 1 if self is View.NATIVE else 2
