"""An unofficial, exact port of Scorch, the Atari 8-bit artillery game.

The names below are the public API, which docs/library.md describes. The modules of this package
are private and may change.
"""

from atari_port.core import ITEMS, Action, Command, Item, Phase, Side, Tank
from atari_port.errors import IllegalCommandError, ScorchError
from atari_port.library.bot import Bot
from atari_port.library.match import Match, Shot

__all__ = [
    "ITEMS",
    "Action",
    "Bot",
    "Command",
    "IllegalCommandError",
    "Item",
    "Match",
    "Phase",
    "ScorchError",
    "Shot",
    "Side",
    "Tank",
]
