"""A playfield in its scenery. Each layer is kept until what it is made from changes."""

from functools import cache, lru_cache

import numpy as np
from numpy.typing import NDArray

from atari_port.core import HEIGHT, Screen
from atari_port.video.colours import BLACK, HUE, LUMINANCE, WHITE
from atari_port.video.palette import Standard
from atari_port.video.scenery import soil
from atari_port.video.scenery.backdrop import backdrop
from atari_port.video.scenery.designs import scenery_named
from atari_port.video.scenery.grain import grain_of
from atari_port.video.scenery.land import Land
from atari_port.video.view import Frame, View

Mask = NDArray[np.bool_]

_FLAME = 0xEE
# For each hue of PAL, the nearest of NTSC, whose hues are further round the wheel.
_NTSC_HUES = np.array([0, 3, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 14, 1, 2, 3], np.uint8) << 4
_INDEXES = np.arange(256)
_COLOURS = {
    Standard.PAL: _INDEXES.astype(np.uint8),
    Standard.NTSC: (_NTSC_HUES[(_INDEXES & HUE) >> 4] | _INDEXES & LUMINANCE).astype(np.uint8),
}


def painted(name: str, land: Land, screen: Screen, view: View, standard: Standard) -> Frame:
    """The playfield in the size of that view."""
    return _painted(name, land, screen.playfield.tobytes(), view, standard).copy()


@lru_cache(maxsize=2)
def before_battle(name: str, heights: tuple[int, ...], view: View, standard: Standard) -> Frame:
    """A map's playfield, for a preview."""
    ground, is_air = _ground(name, Land().laid_out(heights), view, standard)
    return np.where(is_air, _backdrop(name, view, standard), ground)


@lru_cache(maxsize=1)
def _painted(name: str, land: Land, playfield: bytes, view: View, standard: Standard) -> Frame:
    bits = np.frombuffer(playfield, np.uint8).reshape(HEIGHT, -1)
    solid = _in_view(np.unpackbits(~bits, axis=1).view(bool), view)
    ground, is_air = _ground(name, land._replace(is_dirt_flying=False), view, standard)
    picture = _backdrop(name, view, standard).copy()
    np.copyto(picture, ground, where=solid)
    flying = solid & is_air
    if len(rows := np.flatnonzero(flying.any(axis=1))):
        band = slice(max(rows[0] - 2, 0), rows[-1] + 2)
        fill = ground[band] if land.is_dirt_flying else _COLOURS[standard][_FLAME]
        _draw_flying(picture[band], flying[band], is_air[band], fill, view)
    return picture


def _draw_flying(picture: Frame, flying: Mask, is_air: Mask, fill: Frame, view: View) -> None:
    """A shell is fattened and edged with black, so that no star looks like one."""
    fat = flying.copy()
    fat[:-1] |= flying[1:]
    if view is View.NATIVE:
        fat[:, :-1] |= fat[:, 1:]
    picture[_grown(fat) & is_air] = BLACK
    picture[fat] = WHITE
    np.copyto(picture, fill, where=~_grown(~fat & is_air) & fat)


def _grown(mask: Mask) -> Mask:
    grown = mask.copy()
    grown[1:] |= mask[:-1]
    grown[:-1] |= mask[1:]
    grown[:, 1:] |= mask[:, :-1]
    grown[:, :-1] |= mask[:, 1:]
    return grown


def _in_view(solid: Mask, view: View) -> Mask:
    """A small pixel is solid if any that it stands for is, so nothing drops out."""
    if view is View.NATIVE:
        return solid
    rows = len(grain_of(view).y)
    edges, pairs = np.arange(rows + 1) * HEIGHT // rows, solid[:, ::2] | solid[:, 1::2]
    return np.asarray(pairs[edges[:-1]] | pairs[edges[1:] - 1])


@cache
def _backdrop(name: str, view: View, standard: Standard) -> Frame:
    return np.asarray(_COLOURS[standard].take(backdrop(scenery_named(name), grain_of(view))))


@lru_cache(maxsize=2)
def _untouched(name: str, laid: bytes, view: View) -> Frame:
    return soil.untouched(scenery_named(name).ground, laid, view)


@lru_cache(maxsize=2)
def _ground(name: str, land: Land, view: View, standard: Standard) -> tuple[Frame, Mask]:
    """The colour of each pixel, were it soil, and which are above the ground."""
    first = _untouched(name, land.laid, view)
    picture = soil.battered(first, scenery_named(name).ground, land, grain_of(view))
    is_air = np.arange(len(picture))[:, None] < soil.top_rows(land.heights, picture.shape)
    return _COLOURS[standard].take(picture), is_air
