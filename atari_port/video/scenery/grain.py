"""A view's pixels as places on the playfield, with the patterns that shade them."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from atari_port.core import HEIGHT, WIDTH
from atari_port.video.areas import PLAYFIELD
from atari_port.video.view import View

Numbers = NDArray[np.float64]

_BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16
_LINES = np.array([0.125, 0.625, 0.375, 0.875])


class Grain(NamedTuple):
    """The patterns run from 0 to 1, in pixels as wide as those of the Atari's colour modes."""

    x: Numbers  # one row
    y: Numbers  # one column
    lines: Numbers  # an ordered dither of whole rows
    dither: Numbers
    noise: Numbers


@cache
def grain_of(view: View) -> Grain:
    _, _, width, height = PLAYFIELD[view]
    rows, clocks = np.arange(height)[:, None], np.arange(width) * view.pixel_width // 2
    return Grain(
        np.arange(width) * WIDTH / width,
        rows * HEIGHT / height,
        _LINES[rows % 4],
        _BAYER[rows % 4, clocks % 4],
        scatter(rows * WIDTH + np.arange(WIDTH // 2))[:, clocks],
    )


def scatter(numbers: NDArray[np.generic], seed: int = 0) -> Numbers:
    """For each whole number, one from 0 to 1 that looks random and is the same on any machine."""
    mixed = numbers.astype(np.int32).view(np.uint32) + np.uint32(seed * 7919 + 1)
    for factor in (0x9E3779B1, 0x85EBCA6B, 0xC2B2AE35):
        mixed = (mixed ^ mixed >> 15) * np.uint32(factor)
    return np.asarray(mixed / 2**32)


def waves(x: Numbers, length: float, seed: int) -> Numbers:
    """A smooth line between 0 and 1, which turns about once in that length."""
    step, part = np.divmod(x / length, 1)
    start, end = scatter(step, seed), scatter(step + 1, seed)
    return np.asarray(start + (end - start) * part * part * (3 - 2 * part))
