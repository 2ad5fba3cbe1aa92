"""The line by which the mouse aims."""

from dataclasses import dataclass

import numpy as np

from atari_port.core import WIDTH, Point
from atari_port.video.canvas import Canvas
from atari_port.video.colours import WHITE
from atari_port.video.marks import YELLOW, Marks

_HANDLE = np.pad(np.zeros((3, 3), np.uint8), 1, constant_values=1)
_NARROW_HANDLE = _HANDLE[:, ::2]
_LABEL_LIFT = 10
_CLEAR_OF_THE_GUN = 30


@dataclass(frozen=True)
class AimLine:
    """Its ends are in the playfield's pixels."""

    pivot: Point
    tip: Point
    label: str
    is_held: bool
    is_label_high: bool = False  # at the top of the sky, and so not under a finger

    def draw(self, canvas: Canvas) -> None:
        marks, colour = Marks(canvas), YELLOW if self.is_held else WHITE
        tip = marks.dotted_line(self.pivot, self.tip, colour)
        marks.shape(_NARROW_HANDLE if canvas.small else _HANDLE, tip, colour)
        y = min(tip[1] - _LABEL_LIFT, self.pivot.y - _CLEAR_OF_THE_GUN)
        if self.is_label_high:
            marks.text(self.label, (WIDTH // 2, _LABEL_LIFT), colour)
        elif self.label:
            marks.text(
                self.label, (tip[0], y if y > 0 else self.pivot.y + _CLEAR_OF_THE_GUN), colour
            )
