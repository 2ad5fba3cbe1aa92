"""Frames as programs want them: arrays of red, green and blue."""

from functools import cache
from typing import Any, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from atari_port.files.json_input import Field
from atari_port.replay.projection import pictures_of
from atari_port.session import Session
from atari_port.video import Painter, Standard, View, palette
from atari_port.video.view import Frame

Picture: TypeAlias = NDArray[np.uint8]
ViewName: TypeAlias = Literal["native", "160x192"]

VIEWS = {"native": View.NATIVE, "160x192": View.SMALL}


def picture_of(session: Session[Any], view: ViewName) -> Picture:
    painter = Painter(session.content, Field(view, "view").choice(VIEWS))
    game = session.game
    return in_colour(painter.paint(pictures_of(session.mode).page(game, game.screen, tick=0)))


def in_colour(frame: Frame) -> Picture:
    """It looks up two pixels at a time, which is twice as fast."""
    pairs = np.ascontiguousarray(frame).view("<u2")
    return _colours_of_pairs().take(pairs, axis=0).reshape(*frame.shape, 3)


@cache
def _colours_of_pairs() -> Picture:
    pairs = np.arange(2**16, dtype="<u2").view(np.uint8)
    return palette(Standard.PAL).take(pairs, axis=0).reshape(-1, 6)
