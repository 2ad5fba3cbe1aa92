"""From the game's frames to pictures, all at one scale."""

from collections.abc import Sequence

import numpy as np
from PIL import Image

from atari_port.video import Frame, Standard, View, palette
from tools.pictures.desks import Desk

SCALE = 2


def enlarged(frame: Frame, view: View = View.NATIVE) -> Image.Image:
    large = frame.repeat(SCALE, axis=0).repeat(SCALE * view.pixel_width, axis=1)
    return Image.fromarray(palette(Standard.PAL)[large])


def photograph(desk: Desk) -> Image.Image:
    return enlarged(desk.app.paint(), desk.settings.shown_view)


def liveliest(frames: Sequence[Frame]) -> Frame:
    """The one that is least like both the first and the last, as the height of a blast is."""
    first, last = frames[0], frames[-1]
    return max(frames, key=lambda frame: np.count_nonzero((frame != first) & (frame != last)))


def sheet(pictures: Sequence[Image.Image], columns: int, gap: int = 0) -> Image.Image:
    width, height = (side + gap for side in pictures[0].size)
    whole = Image.new("RGB", (columns * width - gap, len(pictures) // columns * height - gap))
    for number, picture in enumerate(pictures):
        whole.paste(picture, (number % columns * width, number // columns * height))
    return whole
