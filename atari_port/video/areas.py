"""Places in the picture, for the mouse."""

from collections.abc import Hashable
from typing import NamedTuple

from atari_port.core import HEIGHT, WIDTH, Point
from atari_port.video.view import Frame, View


class Rect(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    def holds(self, point: Point) -> bool:
        return 0 <= point.x - self.left < self.width and 0 <= point.y - self.top < self.height


class Area(NamedTuple):
    """Something that can be pointed at. Its target is any value by which its owner knows it."""

    target: Hashable
    rect: Rect


PLAYFIELD = {View.NATIVE: Rect(8, 34, WIDTH, HEIGHT), View.SMALL: Rect(0, 28, 160, 160)}


def field_of(frame: Frame, view: View) -> Frame:
    """The part of a battle's picture that shows the playfield."""
    left, top, width, height = PLAYFIELD[view]
    return frame[top : top + height, left : left + width]


def on_playfield(point: Point, view: View) -> Point:
    """The playfield's pixel that a battle shows at a pixel of the picture. It may lie outside."""
    left, top, width, height = PLAYFIELD[view]
    return Point((point.x - left) * WIDTH // width, (point.y - top) * HEIGHT // height)


def in_picture(point: Point, view: View) -> Point:
    """Where a battle shows a pixel of the playfield."""
    left, top, width, height = PLAYFIELD[view]
    return Point(left + point.x * width // WIDTH, top + ((point.y + 1) * height - 1) // HEIGHT)
