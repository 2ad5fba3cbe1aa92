"""The pictures and films that the App asks its platform for."""

from pathlib import Path
from typing import Literal, NamedTuple

from atari_port.content import ContentPack
from atari_port.export.rendition import Rendition
from atari_port.replay import Replay
from atari_port.video import Frame

Part = int | Literal["highlights", "whole"]  # a number is a place in `Film.shots`


class FilmOrder(NamedTuple):
    replay: Replay
    content: ContentPack
    part: Part
    rendition: Rendition
    wanted: Path


class PictureOrder(NamedTuple):
    frame: Frame
    rendition: Rendition
    wanted: Path


Order = FilmOrder | PictureOrder
