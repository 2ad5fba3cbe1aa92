"""Stretches of a film as pictures and samples."""

from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np

from atari_port.audio import FRAME_RATE, Effect, Samples, SoundEngine
from atari_port.audio.dispatch import send_cues
from atari_port.errors import ScorchError
from atari_port.export.orders import FilmOrder
from atari_port.export.rendition import Rendition
from atari_port.replay.film import Film, FilmedShot, Moment
from atari_port.video import Frame
from atari_port.video.panels import Subtitle

SAMPLE_RATE = 44_100
_REST = FRAME_RATE * 3 // 4
_FADE = np.linspace(1, 0, SAMPLE_RATE // FRAME_RATE)
_LONGEST_HOLD = 30_000  # frames, as a GIF's delay has 16 bits
_USUAL = Rendition()


class Cut(NamedTuple):
    frames: range
    caption: str = ""
    rest: int = 0  # frames for which its last picture stays, so that the eye can take it in


def clip_of(film: Film, shot: FilmedShot, caption: str = "") -> Cut:
    return Cut(film.frames_of(shot), caption, _REST)


def highlights_of(film: Film) -> list[Cut]:
    if not film.highlights:
        raise ScorchError(f"{film.replay.source}: has no highlights, as no shot did any harm")
    return [clip_of(film, shot, film.caption_of(shot)) for shot in film.highlights]


class Reel:
    """Go through it once, and ask each moment for its picture, its samples or both."""

    def __init__(
        self,
        film: Film,
        cuts: Sequence[Cut],
        rendition: Rendition = _USUAL,
        on_frame: Callable[[], object] = tuple,
    ) -> None:
        self.rendition = rendition
        self._film, self._cuts, self._on_frame = film, cuts, on_frame
        self._painter = rendition.painter(film.content)
        self._painted: Frame = np.empty(0, np.uint8)
        self._engine = SoundEngine(film.content, SAMPLE_RATE)
        self._captions: list[Subtitle] = []
        self._tune: int | None = None
        self._frames_left = sum(len(cut.frames) + cut.rest for cut in cuts)

    def __iter__(self) -> Iterator[Moment]:
        for frames, caption, rest in self._cuts:
            self._captions = [Subtitle(caption)] if caption else []
            for moment in islice(self._film.play(frames.start), len(frames)):
                if moment.number == frames.start > 0:
                    self._come_in(moment.tune)
                self._frames_left -= 1
                yield moment
                self._on_frame()
            for still in [moment._replace(changed=False, sounds=moment.sounds[:0])] * rest:
                self._frames_left -= 1
                yield still

    def new_picture(self, moment: Moment) -> Frame | None:
        """None if it is the same as the last."""
        if not moment.changed:
            return None
        painted = self._painter.paint(moment.page, *self._captions)
        if np.array_equal(painted, self._painted):
            return None
        self._painted = painted
        return self.rendition.enlarge(painted)

    def samples(self, moment: Moment) -> Samples:
        """Those of the last frame fade out, as a sound that is cut off would click."""
        send_cues(moment.sounds, self._engine)
        samples = self._engine.render()
        return samples if self._frames_left else (samples * _FADE).astype(samples.dtype)

    def _come_in(self, tune: int) -> None:
        """The music runs on from one cut to the next, and an effect does not."""
        if tune == self._tune:
            self._engine.effect(Effect.SILENCE)
        else:
            self._engine.tune(tune)
        self._tune = tune


def reel_for(order: FilmOrder) -> Reel:
    film = Film.with_frames(order.replay, order.content)
    if isinstance(order.part, int):
        cuts = [clip_of(film, film.shots[order.part])]
    elif film.damage:
        raise ScorchError(film.damage)
    else:
        cuts = highlights_of(film) if order.part == "highlights" else [Cut(range(film.frames))]
    return Reel(film, cuts, order.rendition)


def holds_of(reel: Reel) -> Iterator[tuple[Frame, int]]:
    """Each picture, and for how many frames it stands."""
    held, frames = None, 0
    for moment in reel:
        picture = reel.new_picture(moment)
        if held is not None and (picture is not None or frames == _LONGEST_HOLD):
            yield held, frames
            frames = 0
        held, frames = held if picture is None else picture, frames + 1
    if held is not None:
        yield held, frames
