"""A typed wrapper of the C core, and the only importer of its cffi module."""

from atari_port.core.commands import CONTINUE, Action, Command, Phase
from atari_port.core.game import Art, Game, Scene, Side, Tank
from atari_port.core.items import DEFENCES, ITEMS, WEAPONS, Item
from atari_port.core.screen import HEIGHT, WIDTH, EventKind, Screen, Timeline
from atari_port.core.setup import CHOICES, TOGGLES, Level, Options, Player, Setup

__all__ = [
    "CHOICES",
    "CONTINUE",
    "DEFENCES",
    "HEIGHT",
    "ITEMS",
    "TOGGLES",
    "WEAPONS",
    "WIDTH",
    "Action",
    "Art",
    "Command",
    "EventKind",
    "Game",
    "Item",
    "Level",
    "Options",
    "Phase",
    "Player",
    "Scene",
    "Screen",
    "Setup",
    "Side",
    "Tank",
    "Timeline",
]
