"""Saving clips, films and screenshots from the window, and saying where they went."""

import atexit
import time
from pathlib import Path

from atari_port.content import ContentPack
from atari_port.errors import ScorchError
from atari_port.export.orders import FilmOrder, Order, Part, PictureOrder
from atari_port.export.rendition import Rendition
from atari_port.files.storage import pictures_folder
from atari_port.replay import Replay
from atari_port.terminal import warn
from atari_port.ui.host import Host, Service
from atari_port.ui.platform import Job
from atari_port.video import Frame, View

_SCALE = 2  # viewers blur a picture that they have to enlarge
_MOST_JOBS = 8


class Exports(Service):
    def __init__(self, host: Host) -> None:
        self._host = host
        self.jobs: dict[Job[Path], Order] = {}

    def save_film(self, replay: Replay, content: ContentPack, part: Part, suffix: str) -> None:
        kind = "clip" if isinstance(part, int) else "game" if part == "whole" else part
        self._start(kind, FilmOrder(replay, content, part, self._rendition, _wanted(kind, suffix)))

    def save_picture(self, frame: Frame) -> None:
        self._start("picture", PictureOrder(frame, self._rendition, _wanted("picture", ".png")))

    def tick(self) -> None:
        for job in [job for job in self.jobs if job.done]:
            del self.jobs[job]
            if not self.jobs:
                atexit.unregister(self._take_leave)
            self._collect(job)

    @property
    def _rendition(self) -> Rendition:
        settings = self._host.settings
        view = settings.shown_view
        wide = view is View.SMALL and not settings.square_pixels
        return Rendition(
            view, settings.shown.colours, _SCALE, wide, settings.palette, settings.reduced_flashing
        )

    def _start(self, kind: str, order: Order) -> None:
        try:
            if len(self.jobs) >= _MOST_JOBS:
                raise ScorchError(f"{_MOST_JOBS} files are still being written; try again soon")
            self.jobs[self._host.platform.export(order)] = order
        except ScorchError as error:
            self._failed(error)
            return
        if len(self.jobs) == 1:
            atexit.register(self._take_leave)
        self._host.tell(f"Saving the {kind} in {self._host.platform.place_of(order.wanted)}")

    def _collect(self, job: Job[Path]) -> None:
        try:
            path = job.result()
        except ScorchError as error:
            self._failed(error)
            return
        self._host.tell(f"Saved {path.name} in {self._host.platform.place_of(path)}")
        warn(f"saved {path}")

    def _failed(self, error: ScorchError) -> None:
        self._host.tell(f"Not saved: {error}")
        warn(f"not saved: {error}")

    def _take_leave(self) -> None:
        for job, order in self.jobs.items():
            if job.done:
                self._collect(job)
            else:
                warn(f"{order.wanted} is still being written, and will appear when it is whole")


def _wanted(kind: str, suffix: str) -> Path:
    return pictures_folder() / f"{kind}-{time.strftime('%Y%m%d-%H%M%S')}{suffix}"
