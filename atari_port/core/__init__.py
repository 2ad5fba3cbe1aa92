"""A typed wrapper of the C core, and the only importer of its cffi module."""

from atari_port.core.arsenal import Arsenal, Figures, figure_limits
from atari_port.core.art import Art
from atari_port.core.battlefield import Battlefield, Recording
from atari_port.core.commands import CONTINUE, Action, Command, Phase
from atari_port.core.game import Game, Scene, Side, Tank
from atari_port.core.items import DEFENCES, ITEMS, WEAPONS, Item
from atari_port.core.map import Map
from atari_port.core.outcome import Ending, Mark, MarkKind, Outcome, Touch
from atari_port.core.screen import HEIGHT, WIDTH, EventKind, Screen, Timeline
from atari_port.core.setup import CHOICES, TOGGLES, Level, Options, Player, Setup
from atari_port.core.shot import Conditions, Hitbox, Hitboxes, Launch, Point, Walls, Weapon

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
    "Arsenal",
    "Art",
    "Battlefield",
    "Command",
    "Conditions",
    "Ending",
    "EventKind",
    "Figures",
    "Game",
    "Hitbox",
    "Hitboxes",
    "Item",
    "Launch",
    "Level",
    "Map",
    "Mark",
    "MarkKind",
    "Options",
    "Outcome",
    "Phase",
    "Player",
    "Point",
    "Recording",
    "Scene",
    "Screen",
    "Setup",
    "Side",
    "Tank",
    "Timeline",
    "Touch",
    "Walls",
    "Weapon",
    "figure_limits",
]
