"""One battlefield in all the colour schemes, side by side."""

from dataclasses import dataclass

from atari_port.core import HEIGHT, Point, Screen
from atari_port.video.areas import Rect
from atari_port.video.canvas import Canvas, coloured, padded
from atari_port.video.colours import BLACK, SKY_LUMINANCES, WHITE, Scheme, ground_colours
from atari_port.video.playfield import Playfield, tints

_TOP_ROW, _SMALL_HEIGHT = 76, 88  # of the playfield; and of the pictures in the small view
_CHOSEN, _MARGIN = 0x1C, 2


@dataclass(frozen=True)
class SchemeSamples:
    """Each sample's target is its Scheme. It covers the page."""

    battlefield: Screen
    chosen: Scheme

    def draw(self, canvas: Canvas) -> None:
        canvas.frame[:] = BLACK
        style, patches = canvas.style, list(tints(self.battlefield, teams=False))
        cell = style.view.width // len(Scheme)
        width = cell - 4 * _MARGIN // style.view.pixel_width
        for scheme in Scheme:
            ground = ground_colours(scheme, style.standard)
            playfield = Playfield.of(self.battlefield, ground, SKY_LUMINANCES, patches)
            playfield = playfield.rows(_TOP_ROW, HEIGHT)
            hills = playfield.shrunk(_SMALL_HEIGHT) if canvas.small else playfield.in_full()
            paper, ink = (_CHOSEN, BLACK) if scheme is self.chosen else (BLACK, WHITE)
            edge = (_MARGIN // style.view.pixel_width,) * 2
            first = scheme * (hills.shape[1] - width) // (len(Scheme) - 1)
            name = style.font.set(scheme.name.capitalize())
            sample = padded(hills[:, first : first + width], (_MARGIN, len(name) + 2), edge, paper)
            corner = Point(scheme * cell + edge[0], 2 * _MARGIN)
            canvas.put(sample, corner)
            left = corner.x + (sample.shape[1] - name.shape[1]) // 2
            top = corner.y + len(sample) - len(name) - 1
            canvas.put(coloured(name, paper, ink), Point(left, top))
            canvas.mark(scheme, Rect(*corner, sample.shape[1], len(sample)))
