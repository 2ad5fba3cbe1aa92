"""Tanks, barrels and shields are too fine for the small view, and are drawn again there.

A picture is made from the screen alone, where they are only pixels. So they are recognised beside
each tank's tint, by the lines that the rules draw (`DrawBarrel`, `DrawTankShield`).
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from atari_port.core import HEIGHT, WIDTH
from atari_port.video.areas import PLAYFIELD
from atari_port.video.colours import HUE, WHITE
from atari_port.video.font import Bits
from atari_port.video.playfield import Patch
from atari_port.video.view import Frame, View

Pixels: TypeAlias = NDArray[np.intp]  # each an x and a y, from a tank's lower left corner

_REACH = 28  # from that corner, past the longest barrel
_SIDE = 2 * _REACH
_SCALE = PLAYFIELD[View.SMALL].width / WIDTH, PLAYFIELD[View.SMALL].height / HEIGHT
_STANDARD_BARREL, _LONG_BARREL = 6, 20
_DARKEST_HULL, _TRACKS_SHADE, _SHIELD_LIGHT = 0x08, 0x04, 0x0C  # luminances


def _pixels(points: Iterable[tuple[int, int]]) -> Pixels:
    return np.array(list(points), np.intp).reshape(-1, 2)


def _mirrored(*left_half: tuple[int, int], width: int) -> Pixels:
    return _pixels([*left_half, *((width - 1 - x, y) for x, y in left_half)])


def _barrels() -> Pixels:
    """For each angle, its pixels from the pivot outwards."""
    angles = np.radians(np.arange(181))[:, np.newaxis]
    steps = np.arange(1, _LONG_BARREL + 1)
    # In whole 256ths, as the original's table of sines has them.
    sines = np.trunc(np.round(256 * np.array([np.cos(angles), np.sin(angles)]), 6)).clip(-255, 255)
    across, up = sines / 256 * steps
    pivots = np.where(angles > np.pi / 2, 4.5, 3.5)
    return np.asarray(np.floor(np.dstack([pivots + across, -2.5 - up])), np.intp)


_NOTHING = _pixels([])
BARRELS = _barrels()
_BODY = _pixels((x, y) for x in range(8) for y in (-2, -1, 0))
# The parts of a shield: the playfield's pixels, and the small view's. All have the dome.
_DOME = (
    _mirrored(
        *((-3, -y) for y in range(8)), (-2, -8), (-1, -9), *((x, -10) for x in range(4)), width=8
    ),
    _mirrored(*((-2, -y) for y in range(7)), (-1, -7), (0, -8), (1, -8), width=4),
)
_HORNS = _mirrored((-3, -11), (-2, -10), width=8), _mirrored((-2, -9), (-1, -8), width=4)
_CREST = _mirrored((1, -11), (2, -11), (3, -11), width=8), _mirrored((0, -9), (1, -9), width=4)
_SMALL_HULL = _mirrored((0, -1), (1, -1), (1, -2), width=4)
_TURRET_COLUMNS = (1, 2)
_SMALL_TRACKS = _mirrored((0, 0), (1, 0), width=4)


class _Looks(NamedTuple):
    barrel: Pixels  # in the small view, as is the shield
    shield: Pixels
    lines: Pixels  # the playfield's pixels of both that stand clear of the soil


class TankMark(NamedTuple):
    x: int  # of its tint, which is the tank's own or one less
    y: int
    colour: int
    looks: _Looks

    def rub_out(self, sky: Bits) -> None:
        _plot(sky, self.looks.lines, self.x, self.y, 1)

    def draw(self, field: Frame) -> None:
        """On a playfield that has been shrunk."""
        x, y = self.x // 2, ((self.y + 1) * len(field) - 1) // HEIGHT
        hue, hull = self.colour & HUE, max(self.colour, self.colour & HUE | _DARKEST_HULL)
        _plot(field, self.looks.shield, x, y, hue | _SHIELD_LIGHT)
        _plot(field, self.looks.barrel, x, y, WHITE)
        _plot(field, _SMALL_HULL, x, y, hull)
        _plot(field, _SMALL_TRACKS, x, y, hull - _TRACKS_SHADE)


def marks_on(sky: Bits, tints: Iterable[Patch]) -> Iterator[TankMark]:
    """A tank that is rubbed out for a moment, as when it flashes, has none."""
    around = np.ones((HEIGHT + _SIDE, WIDTH + _SIDE), np.uint8)
    around[_REACH:-_REACH, _REACH:-_REACH] = sky
    for tint in tints:
        x, y = tint.left, tint.bottom - 1
        is_in_view = 0 <= x < WIDTH and 0 <= y < HEIGHT
        if is_in_view and (looks := _recognise(around[y : y + _SIDE, x : x + _SIDE].tobytes())):
            yield TankMark(x, y, tint.colour, looks)


@lru_cache(maxsize=32)
def _recognise(surroundings: bytes) -> _Looks | None:
    ink = np.frombuffer(surroundings, np.uint8).reshape(_SIDE, _SIDE) == 0
    if _at(ink, _BODY).mean() < 1 / 3:
        return None
    thin = _thin(ink)
    guesses = [_read(ink, thin, np.array([odd, 0])) for odd in (0, 1)]
    return max(guesses, key=lambda looks: len(looks.lines))


def _read(ink: NDArray[np.bool_], thin: NDArray[np.bool_], corner: Pixels) -> _Looks:
    """What is there if the tank's corner is."""
    parts = []
    for part in (_DOME, _HORNS, _CREST):
        if _at(ink, part[0] + corner).mean() > 0.85 and _at(thin, part[0] + corner).mean() > 0.2:
            parts.append(part)
        elif part is _DOME:
            break
    barrel = _barrel(ink, thin, BARRELS + corner)
    lines = np.vstack([barrel, *(native + corner for native, _ in parts)])
    shield = np.vstack([_NOTHING, *(small for _, small in parts)])
    return _Looks(_shrunk(barrel - corner), shield, lines[_at(thin, lines)])


def _barrel(ink: NDArray[np.bool_], thin: NDArray[np.bool_], candidates: Pixels) -> Pixels:
    """The unbroken one that stands clearest of the soil. A buried barrel has no mark."""
    for length in (_LONG_BARREL, _STANDARD_BARREL):
        rays = candidates[:, :length]
        clear = _at(thin, rays).sum(axis=1) * _at(ink, rays).all(axis=1)
        if clear.max() >= length // 2:
            best = np.flatnonzero(clear == clear.max())
            return np.asarray(rays[best[len(best) // 2]])
    return _NOTHING


def _thin(ink: NDArray[np.bool_]) -> NDArray[np.bool_]:
    """The ink that is part of no solid square of three by three, as soil is."""
    squares = ink[:-2] & ink[1:-1] & ink[2:]
    squares = np.pad(squares[:, :-2] & squares[:, 1:-1] & squares[:, 2:], 2)
    solid = squares[:-2] | squares[1:-1] | squares[2:]
    return ink & ~(solid[:, :-2] | solid[:, 1:-1] | solid[:, 2:])


def _at(surroundings: NDArray[np.bool_], pixels: Pixels) -> NDArray[np.bool_]:
    return surroundings[pixels[..., 1] + _REACH, pixels[..., 0] + _REACH]


def _shrunk(barrel: Pixels) -> Pixels:
    """One pixel thick, at the barrel's slope."""
    if not len(barrel):
        return barrel
    ends = barrel[[0, -1]] * _SCALE + (-0.25, 0)
    first, last = ends = np.rint(ends)
    if last[0] in _TURRET_COLUMNS:  # where it would pass for upright, however it leans
        ends[:, 0] += last[0] - first[0]
    steps = int(abs(last - first).max()) + 1
    return np.rint(np.linspace(first, last, steps)).astype(np.intp)


def _plot(picture: Frame, pixels: Pixels, left: int, bottom: int, value: int) -> None:
    height, width = picture.shape
    for right, down in pixels.tolist():  # so few that numpy's calls would cost more
        x, y = left + right, bottom + down
        if 0 <= x < width and 0 <= y < height:
            picture[y, x] = value
