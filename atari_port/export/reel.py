"""A stretch of a film as pictures and samples."""

from collections.abc import Callable, Iterator
from itertools import islice

import numpy as np
from PIL import Image

from atari_port.audio import Samples, SoundEngine
from atari_port.audio.dispatch import send_cues
from atari_port.replay.film import Film, Moment
from atari_port.video import Frame, Painter, Scheme, Standard, View, palette

SAMPLE_RATE = 44_100
PALETTE = palette(Standard.PAL)


def indexed_image(picture: Frame) -> Image.Image:
    image = Image.fromarray(picture)
    image.putpalette(PALETTE.tobytes())
    return image


class Reel:
    """Go through it once, and ask each moment for its picture, its samples or both."""

    def __init__(
        self,
        film: Film,
        frames: range,
        view: View = View.NATIVE,
        scale: int = 1,
        on_frame: Callable[[], object] = tuple,
        scheme: Scheme = Scheme.GREYS,
    ) -> None:
        self.width, self.height = view.width * scale, view.height * scale
        self._film, self._frames, self._scale, self._on_frame = film, frames, scale, on_frame
        self._painter = Painter(film.content, view, scheme=scheme)
        self._painted: Frame = np.empty(0, np.uint8)
        self._engine = SoundEngine(film.content, SAMPLE_RATE)

    def __iter__(self) -> Iterator[Moment]:
        for moment in islice(self._film.play(self._frames.start), len(self._frames)):
            yield moment
            self._on_frame()

    def new_picture(self, moment: Moment) -> Frame | None:
        """None if it is the same as the last."""
        if not moment.changed:
            return None
        painted = self._painter.paint(moment.page)
        if np.array_equal(painted, self._painted):
            return None
        self._painted, scale = painted, self._scale
        return painted.repeat(scale, axis=1).repeat(scale, axis=0) if scale > 1 else painted

    def samples(self, moment: Moment) -> Samples:
        if moment.number == self._frames.start > 0:
            self._engine.tune(moment.tune)
        send_cues(moment.sounds, self._engine)
        return self._engine.render()
