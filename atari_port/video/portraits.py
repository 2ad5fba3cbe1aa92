"""Large pictures of actors, for the dashboard. They are built from shapes, to suit either view."""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

import numpy as np

from atari_port.content.sheet import read_lines
from atari_port.video.colours import BLACK, HUE, LUMINANCE, WHITE
from atari_port.video.sprites import Mask, edged
from atari_port.video.view import Frame, View

_WIDTH, _HEIGHT = 66, 42  # in the native view's pixels
_SMALL_ROW = 1.25  # of those
_PAINTS = {
    "iron": 0x06,
    "steel": 0x0A,
    "rubber": 0x04,
    "dark": BLACK,
    "white": WHITE,
    "lamp": 0xEE,
    "glass": 0xAE,
    "brass": 0x1A,
    "burnt": 0x14,
    "flame": 0x2C,
    "smoke": 0x08,
    "red": 0x38,
    "olive": 0xD6,
    "soil": 0x16,
}


class Shape(NamedTuple):
    """A `box` or an `oval` has two corners, and a `solid` has all of its own, clockwise."""

    form: str
    paint: str
    corners: tuple[float, ...]
    is_flat: bool = False  # it has no edge, light or shade

    def moved(self, across: float, down: float) -> "Shape":
        corners = (value + (across, down)[n % 2] for n, value in enumerate(self.corners))
        return self._replace(corners=tuple(corners))


class Drawings:
    """In their text, a drawing is a name and a colon, and then its shapes from back to front, one
    to a line: a form, a paint, the corners, and perhaps `flat`.
    """

    def __init__(self, text: str) -> None:
        self._shapes: dict[str, list[Shape]] = {}
        for line in read_lines(text):
            if line.endswith(":"):
                shapes = self._shapes[line[:-1]] = []
            else:
                form, paint, *rest = line.removesuffix(" flat").replace(",", " ").split()
                shapes.append(Shape(form, paint, tuple(map(float, rest)), line.endswith(" flat")))

    def __getitem__(self, name: str) -> list[Shape]:
        return self._shapes[name]


class Easel:
    """Paints shapes, each with a dark edge, a light top and a shaded foot."""

    def __init__(self, view: View) -> None:
        self._view = view
        down, across = _centres(view)
        self.pixels = np.zeros((len(down), len(across)), np.uint8)
        self.solid = np.zeros(self.pixels.shape, np.bool_)

    def paint(self, shapes: Iterable[Shape], **own: int) -> None:
        """With the common paints, and with those that are given."""
        paints = _PAINTS | own
        for shape in shapes:
            places, shades = _shaded(shape, self._view)
            self.pixels.flat[places] = _inks(paints[shape.paint])[shades]
            self.solid.flat[places] = True


class Drawn(NamedTuple):
    """A portrait that is some drawings, one over another."""

    drawings: Drawings
    names: tuple[str, ...]
    colour: int  # of the paint `body`

    def paint(self, view: View) -> tuple[Frame, Mask]:
        easel = Easel(view)
        for name in self.names:
            easel.paint(self.drawings[name], body=self.colour)
        return easel.pixels, easel.solid


@cache
def _centres(view: View) -> tuple[np.ndarray, np.ndarray]:
    row = _SMALL_ROW if view is View.SMALL else 1
    down = np.arange(row / 2, _HEIGHT, row)[:, np.newaxis]
    return down, np.arange(view.pixel_width / 2, _WIDTH, view.pixel_width)


@cache
def _inks(colour: int) -> Frame:
    """For the edge, the shade, the body and the light."""
    hue, luminance = colour & HUE, colour & LUMINANCE
    shades = max(luminance - 2, 0), luminance, min(luminance + 4, LUMINANCE)
    return np.array([BLACK, *(hue | shade for shade in shades)], np.uint8)


@cache
def _shaded(shape: Shape, view: View) -> tuple[np.ndarray, np.ndarray]:
    """The places that it covers, and the number of the ink at each."""
    inside = _covered(shape, view)
    shades = np.where(inside, 2, -1)
    if not shape.is_flat:
        _, grown = edged(inside.view(np.uint8), inside)
        shades[grown[1:-1, 1:-1] & ~inside] = 0
        depth = 2 if inside.sum(axis=0).max() > 5 else 1
        shades[:-depth][inside[:-depth] & ~inside[depth:]] = 1
        shades[1:][inside[1:] & ~inside[:-1]] = 3
    places = np.flatnonzero(shades >= 0)
    return places, shades.flat[places]


def _covered(shape: Shape, view: View) -> Mask:
    (down, across), xs, ys = _centres(view), shape.corners[::2], shape.corners[1::2]
    if shape.form == "box":
        return np.asarray((xs[0] < across) & (across <= xs[1]) & (ys[0] < down) & (down <= ys[1]))
    if shape.form == "oval":
        wide, high = ((2 * at - a - b) / (b - a) for at, (a, b) in ((across, xs), (down, ys)))
        return np.asarray(wide**2 + high**2 <= 1)
    inside = np.ones((len(down), len(across)), np.bool_)
    for n in range(len(xs)):
        x, y = xs[n - 1], ys[n - 1]
        inside &= (xs[n] - x) * (down - y) >= (ys[n] - y) * (across - x)
    return inside
