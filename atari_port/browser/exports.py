"""Screenshots and GIFs. The page has the encoders, and there are no threads to run them on."""

import time
from collections.abc import Iterator
from pathlib import Path

from atari_port.audio import FRAME_RATE
from atari_port.browser.page import Files
from atari_port.errors import ScorchError
from atari_port.export.orders import Order, PictureOrder
from atari_port.export.reel import holds_of, reel_for

_SLICE_SECONDS = 0.006


class Download:
    """Each look at `done` makes a little more of it."""

    def __init__(self, order: Order, files: Files) -> None:
        self._name = order.wanted.name
        self._work = _steps(order, files)
        self._error: ScorchError | None = None

    @property
    def done(self) -> bool:
        until = time.perf_counter() + _SLICE_SECONDS
        try:
            return all(time.perf_counter() < until for _ in self._work)
        except ScorchError as error:
            self._error = error
            return True

    def result(self) -> Path:
        while not self.done:
            pass
        if self._error:
            raise self._error
        return Path(self._name)


def _steps(order: Order, files: Files) -> Iterator[None]:
    name, palette = order.wanted.name, order.rendition.palette.tobytes()
    if isinstance(order, PictureOrder):
        files.png(name, order.rendition.enlarge(order.frame), palette)
        return
    film = files.gif(palette)
    for picture, frames in holds_of(reel_for(order)):
        film.add(picture, frames * 1000 // FRAME_RATE)
        yield
    film.download(name)
