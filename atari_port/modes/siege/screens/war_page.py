"""How the war is drawn: a stretch of its road, over the village that is chosen."""

import textwrap
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from atari_port.core import WIDTH, Screen
from atari_port.modes.siege.pictures.dashboard import OURS, Part
from atari_port.modes.siege.pictures.page import draw_stars, draw_village
from atari_port.modes.siege.rules.look import ARMY, SHEET, VILLAGE
from atari_port.modes.siege.screens.muster_page import draw_lines
from atari_port.video import BOX_COLUMNS, Point, Rect, in_picture
from atari_port.video.areas import field_of
from atari_port.video.canvas import Canvas
from atari_port.video.colours import BLACK, WHITE
from atari_port.video.dashboard import ROWS
from atari_port.video.marks import YELLOW, Marks
from atari_port.video.sprites import Sprite
from atari_port.video.vitals import draw_lettering

STOPS = 8  # in view at once

_PITCH = WIDTH // STOPS
_ROAD = 31  # its row
_GOLD, _GREY, _SHUT = 0x1A, 0x06, 0x02


class Stop(NamedTuple):
    number: int
    stars: int
    is_taken: bool
    is_open: bool


@dataclass(frozen=True)
class WarPage:
    screen: Screen
    stops: Sequence[Stop]
    chosen: int  # the number of a village
    report: str

    def draw(self, canvas: Canvas) -> None:
        draw_village(canvas, self.screen, lambda _: self._draw_panel(canvas))

    def _draw_panel(self, canvas: Canvas) -> None:
        _fill(canvas, Rect(0, 0, WIDTH, ROWS), BLACK)
        for place, stop in enumerate(self.stops):
            self._draw_stop(canvas, place * _PITCH, stop)
        lines = [*textwrap.wrap(self.report, BOX_COLUMNS), ""][:2]
        draw_lines(canvas, [(line, WHITE) for line in lines])

    def _draw_stop(self, canvas: Canvas, left: int, stop: Stop) -> None:
        middle, is_chosen = left + _PITCH // 2, stop.number == self.chosen
        frame = _fill(canvas, Rect(left, 0, _PITCH - 2, ROWS - 2), YELLOW if is_chosen else BLACK)
        canvas.mark(Part("village", stop.number), frame)
        paper = OURS + (4 if is_chosen else 2) if stop.is_open else _SHUT
        _fill(canvas, Rect(left + 2, 2, _PITCH - 6, ROWS - 6), paper)
        road = range(left, left + _PITCH, 1 if stop.is_open else 4)
        Marks(canvas).dots([(x, _ROAD) for x in road], _GOLD if stop.is_taken else _GREY + 2)
        draw_lettering(canvas, str(stop.number), middle - 1, 7, WHITE if stop.is_open else _GREY)
        if stop.is_taken:
            pictures = [("rubble", -5, _GREY + 2), ("flag", -2, ARMY[-1])]
        else:
            pictures = [("town hall", -7, VILLAGE[-1]) if stop.is_open else ("lock", -5, _GREY)]
        sprites = (
            Sprite(SHEET.number(name), middle + across, _ROAD - 1 - 3 * n, colour, False, True)
            for n, (name, across, colour) in enumerate(pictures)
        )
        SHEET.draw_each(field_of(canvas.frame, canvas.style.view), sprites, canvas.style.view)
        if stop.is_open:
            stars = [n < stop.stars for n in range(3)]
            draw_stars(canvas, stars, in_picture(Point(middle, ROWS - 10), canvas.style.view))


def _fill(canvas: Canvas, area: Rect, colour: int) -> Rect:
    """The area is the playfield's. Return it as the picture has it."""
    view = canvas.style.view
    left, top = in_picture(Point(area.left, area.top), view)
    right, bottom = in_picture(Point(area.left + area.width, area.top + area.height), view)
    canvas.frame[top:bottom, left:right] = colour
    return Rect(left, top, right - left, bottom - top)
