"""What a player can ask for, and the keys and buttons that ask for it."""

from collections.abc import Mapping
from enum import Enum


class Control(Enum):
    """The values are the names in the settings file."""

    UP = "up"
    DOWN = "down"
    LEFT = "left"
    RIGHT = "right"
    FIRE = "fire"  # the Atari's Return, and the stick's button
    PICK = "pick"  # the Atari's space bar
    NEXT = "next"  # Tab, SELECT and the stick's second button
    PREVIOUS = "previous"
    INVENTORY = "inventory"
    DEFENCES = "defences"
    INVERSE = "inverse"
    OPTION = "option"
    START = "start"
    BACK = "back"
    END_GAME = "end_game"
    YES = "yes"
    ERASE = "erase"
    HELP = "help"
    DEBUG = "debug"
    PAUSE = "pause"
    MUSIC = "music"
    EFFECTS = "effects"
    QUIETER = "quieter"
    LOUDER = "louder"
    COLOURS = "colours"
    VIEW = "view"
    FULLSCREEN = "fullscreen"
    NOTHING = "nothing"


Bindings = Mapping[str, Control]  # by the name of a key or a button

DIRECTIONS = (Control.UP, Control.DOWN, Control.LEFT, Control.RIGHT)
WITH_CTRL = {Control.NEXT: Control.PREVIOUS, Control.HELP: Control.DEBUG}

# F2, F3, F4, F6 and the backquote are where atari800 has OPTION, SELECT, START, HELP and INVERSE.
DEFAULT_KEYS: Bindings = {
    "up": Control.UP,
    "down": Control.DOWN,
    "left": Control.LEFT,
    "right": Control.RIGHT,
    "return": Control.FIRE,
    "kp_enter": Control.FIRE,
    "space": Control.PICK,
    "tab": Control.NEXT,
    "f3": Control.NEXT,
    "i": Control.INVENTORY,
    "a": Control.DEFENCES,
    "backquote": Control.INVERSE,
    "f2": Control.OPTION,
    "f4": Control.START,
    "escape": Control.BACK,
    "o": Control.END_GAME,
    "y": Control.YES,
    "backspace": Control.ERASE,
    "f1": Control.HELP,
    "f6": Control.HELP,
    "p": Control.PAUSE,
    "f7": Control.PAUSE,  # P is a letter where a name is typed
    "pause": Control.PAUSE,
    "m": Control.MUSIC,
    "s": Control.EFFECTS,
    "minus": Control.QUIETER,
    "equals": Control.LOUDER,
    "g": Control.COLOURS,
    "f8": Control.VIEW,
    "f11": Control.FULLSCREEN,
}

DEFAULT_BUTTONS: Bindings = {
    "up": Control.UP,
    "down": Control.DOWN,
    "left": Control.LEFT,
    "right": Control.RIGHT,
    "a": Control.FIRE,
    "b": Control.NEXT,
    "x": Control.INVENTORY,
    "y": Control.INVERSE,
    "leftshoulder": Control.PREVIOUS,
    "rightshoulder": Control.START,
    "back": Control.HELP,
    "start": Control.PAUSE,
}

_LABELS = {
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "escape": "Esc",
    "minus": "-",
    "equals": "=",
    "kp_enter": "Enter",
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "triggerleft": "LT",
    "triggerright": "RT",
}


def labels(control: Control, bindings: Bindings) -> list[str]:
    """The keys or buttons of a control, as a player would call them."""
    names = (name for name, bound in bindings.items() if bound is control)
    return [_LABELS.get(name, name.replace("_", " ").capitalize()) for name in names]


def key_cap(label: str) -> str:
    """Marked up for an overlay. Arrows are hard to make out in inverse video."""
    return f"{{{label}}}" if label.isascii() else label
