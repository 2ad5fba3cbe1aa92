"""Every picture of the game, as arrays of Atari palette indexes."""

from atari_port.video.flickers import Flame, Meteors
from atari_port.video.overlays import last_offset
from atari_port.video.pages import (
    BOX_COLUMNS,
    BOX_ROWS,
    LIST_ROWS,
    OPTION_ROWS,
    BattlePage,
    Box,
    GameOverPage,
    Hint,
    Legend,
    MenuPage,
    OptionsPage,
    Overlay,
    Page,
    Place,
    PlayerPage,
    Scheme,
    ShopPage,
    TitlePage,
)
from atari_port.video.painter import Painter
from atari_port.video.palette import Standard, palette
from atari_port.video.view import Frame, View

__all__ = [
    "BOX_COLUMNS",
    "BOX_ROWS",
    "LIST_ROWS",
    "OPTION_ROWS",
    "BattlePage",
    "Box",
    "Flame",
    "Frame",
    "GameOverPage",
    "Hint",
    "Legend",
    "MenuPage",
    "Meteors",
    "OptionsPage",
    "Overlay",
    "Page",
    "Painter",
    "Place",
    "PlayerPage",
    "Scheme",
    "ShopPage",
    "Standard",
    "TitlePage",
    "View",
    "last_offset",
    "palette",
]
