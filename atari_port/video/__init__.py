"""Pictures as arrays of Atari palette indexes. A mode's own pages are in its folder."""

from atari_port.core import Point
from atari_port.video.areas import Area, Rect, in_picture, on_playfield
from atari_port.video.battle import BattlePage
from atari_port.video.buttons import Arrow, Button, ButtonBar
from atari_port.video.colours import Scheme
from atari_port.video.flickers import Flame, Meteors
from atari_port.video.legend import Legend
from atari_port.video.overlays import (
    BOX_COLUMNS,
    BOX_ROWS,
    Box,
    BoxPart,
    Hint,
    Place,
    Row,
    last_offset,
    literal,
)
from atari_port.video.painter import Overlay, Page, Painter
from atari_port.video.palette import Standard, palette
from atari_port.video.title import TitlePage
from atari_port.video.view import Frame, View

__all__ = [
    "BOX_COLUMNS",
    "BOX_ROWS",
    "Area",
    "Arrow",
    "BattlePage",
    "Box",
    "BoxPart",
    "Button",
    "ButtonBar",
    "Flame",
    "Frame",
    "Hint",
    "Legend",
    "Meteors",
    "Overlay",
    "Page",
    "Painter",
    "Place",
    "Point",
    "Rect",
    "Row",
    "Scheme",
    "Standard",
    "TitlePage",
    "View",
    "in_picture",
    "last_offset",
    "literal",
    "on_playfield",
    "palette",
]
