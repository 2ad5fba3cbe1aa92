"""The colours of the ground. Its edge is always light, so that it is never taken for a far hill."""

from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from atari_port.core import HEIGHT, WIDTH
from atari_port.video.colours import LUMINANCE
from atari_port.video.scenery.designs import Ground
from atari_port.video.scenery.grain import Grain, grain_of, waves
from atari_port.video.scenery.land import Land
from atari_port.video.view import Frame, View

_STONES = 0.012  # of the pixels
_BLEND = 4  # rows over which two strata mix
_THICKEST_SOOT = 0.8
_SHADE = 22  # how deep the shadow goes on a slope of 45 degrees that faces right


def untouched(ground: Ground, laid: bytes, view: View) -> Frame:
    """Strata and crust as the map began. Above them is the colour of soil that is heaped there."""
    grain, textures = grain_of(view), _textures(view)
    heights, columns = np.frombuffer(laid, np.uint8).astype(float), grain.x.astype(int)
    top = heights.min() + (_smoothed(heights, 21)[columns] - heights.min()) * ground.drape / 100
    beds = np.array([one.colour for one in ground.strata], np.uint8)
    beds = beds.repeat([one.thickness for one in ground.strata])
    picture: Frame = beds.take(textures.level - top.astype(np.int16), mode="clip")
    np.copyto(picture, np.uint8(ground.stones), where=textures.is_stone)

    tops = top_rows(laid, picture.shape)
    depth = np.arange(len(picture), dtype=np.int16)[:, None] - tops
    slope = np.gradient(_smoothed(heights, 13))[columns].clip(0, 1.5)
    is_shaded = (depth < slope.astype(np.float32) * textures.shade) & (picture & LUMINANCE > 2)
    picture -= is_shaded * np.uint8(2)
    thickness = len(ground.crust) + (3 * grain.noise[0]).astype(int)
    for row in range(thickness.max()):
        crusted = np.flatnonzero((row < thickness) & (tops + row < len(picture)))
        picture[tops[crusted] + row, crusted] = ground.crust[min(row, len(ground.crust) - 1)]
    np.copyto(picture, np.uint8(ground.loose) - textures.clods, where=depth < 0)
    return picture


def battered(picture: Frame, ground: Ground, land: Land, grain: Grain) -> Frame:
    """That picture with the edge that the ground has now, and its scorch marks."""
    picture, rows = picture.copy(), np.arange(len(picture), dtype=np.int16)[:, None]
    tops = top_rows(land.heights, picture.shape)
    # The face of a cliff is edge too, down to the lower of its neighbours.
    beside = np.pad(tops, 1, "edge")
    feet = np.maximum(np.maximum(beside[:-2], beside[2:]) - 1, tops)
    scorch = np.frombuffer(land.scorch, np.uint8)[grain.x.astype(int)]
    depth, column = np.nonzero(np.arange(scorch.max())[:, None] < scorch)
    row = np.minimum(feet[column] + depth, len(picture) - 1)
    # Solid soot would look like a hole, so some of the soil always shows through it.
    is_soot = grain.noise[row, column] < (1.5 - 1.5 * depth / scorch[column]).clip(
        0, _THICKEST_SOOT
    )
    sooty = np.where(is_soot, ground.soot, picture[row, column])
    picture[row, column] = np.where(depth == 1, ground.ember - 4, sooty)
    is_moved = tops != top_rows(land.laid, picture.shape)
    edge = np.select([scorch > 0, is_moved], [ground.ember, ground.loose + 2], ground.crust[0])
    np.copyto(picture, edge.astype(np.uint8), where=(rows >= tops) & (rows <= feet))
    return picture


def top_rows(heights: bytes, shape: tuple[int, ...]) -> NDArray[np.int16]:
    """For each column of a picture of that shape, the first row that has any ground."""
    rows, columns = shape
    tops = np.frombuffer(heights, np.uint8).reshape(columns, WIDTH // columns).min(axis=1)
    first = ((tops.astype(int) + 1) * rows - 1) // HEIGHT
    return np.asarray(first, np.int16)


def _smoothed(heights: NDArray[np.float64], span: int) -> NDArray[np.float64]:
    return np.convolve(np.pad(heights, span // 2, "edge"), np.ones(span), "valid") / span


class _Textures(NamedTuple):
    level: NDArray[np.int16]  # y, made wavy and dithered
    shade: NDArray[np.float32]
    is_stone: NDArray[np.bool_]
    clods: Frame  # how much darker each pixel of loose soil is


@cache  # the editor lays new ground on every frame of a stroke
def _textures(view: View) -> _Textures:
    grain = grain_of(view)
    return _Textures(
        (grain.y + 4 * waves(grain.x, 23, 1) + _BLEND * (grain.dither - 1)).astype(np.int16),
        (_SHADE * (0.3 + grain.dither)).astype(np.float32),
        grain.noise < _STONES,
        (grain.noise < 0.35) * np.uint8(2),
    )
