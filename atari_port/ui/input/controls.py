"""What a player can ask for, and the keys and buttons that ask for it."""

from collections.abc import Callable, Mapping
from enum import Enum

from atari_port.ui.input.letters import CHARACTERS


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
    UNDO = "undo"
    LAST_SHOT = "last_shot"
    CLIP = "clip"
    SCREENSHOT = "screenshot"
    NEXT_KILL = "next_kill"
    BEST_SHOT = "best_shot"
    CHAT = "chat"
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
STEPS_RIGHT = {Control.LEFT: -1, Control.RIGHT: 1}
STEPS_DOWN = {Control.UP: -1, Control.DOWN: 1}
WITH_CTRL = {Control.NEXT: Control.PREVIOUS, Control.HELP: Control.DEBUG}
ALT_RETURN = "alt+return"  # always fullscreen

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
    "u": Control.UNDO,
    "r": Control.LAST_SHOT,
    "c": Control.CLIP,
    "f12": Control.SCREENSHOT,
    "k": Control.NEXT_KILL,
    "b": Control.BEST_SHOT,
    "t": Control.CHAT,
    "f1": Control.HELP,
    "f6": Control.HELP,
    "p": Control.PAUSE,
    "f7": Control.PAUSE,  # P is a letter where a name is typed
    "pause": Control.PAUSE,
    "m": Control.MUSIC,
    "s": Control.EFFECTS,
    "minus": Control.QUIETER,
    "equals": Control.LOUDER,
    "plus": Control.LOUDER,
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
    "triggerleft": Control.UNDO,
    "back": Control.HELP,
    "start": Control.PAUSE,
}

# Without these the menus could not be reached and worked.
ESSENTIAL_ON_PADS = (*DIRECTIONS, Control.FIRE)
ESSENTIAL_ON_KEYS = (*ESSENTIAL_ON_PADS, Control.BACK, Control.PAUSE)

# The keys that every keyboard has. A laptop has no keypad, and may have no Pause or Home.
COMMON_KEYS = {
    *(name for name in CHARACTERS if not name.startswith("kp_")),
    *(f"f{number}" for number in range(1, 13)),
    *("up", "down", "left", "right", "return", "escape", "tab", "backspace"),
}

_NAMES = {
    Control.FIRE: "Fire, go on",
    Control.PICK: "Fire, buy",
    Control.NEXT: "Next weapon",
    Control.PREVIOUS: "Previous weapon",
    Control.INVERSE: "Shape (INVERSE)",
    Control.OPTION: "Shape (OPTION)",
    Control.START: "Speed up (START)",
    Control.BACK: "Leave",
    Control.LAST_SHOT: "Last shot again",
    Control.CLIP: "Save a clip",
    Control.DEBUG: "Visual debug",
}
_LABELS = {
    "up": "↑",
    "down": "↓",
    "left": "←",
    "right": "→",
    "escape": "Esc",
    "minus": "-",
    "equals": "=",
    "plus": "+",
    "kp_enter": "Enter",
    "leftshoulder": "LB",
    "rightshoulder": "RB",
    "triggerleft": "LT",
    "triggerright": "RT",
}


def title(control: Control) -> str:
    return _NAMES.get(control, control.value.replace("_", " ").capitalize())


def label(name: str) -> str:
    """A key or button, as a player would call it."""
    return _LABELS.get(name, name.replace("_", " ").capitalize())


def labels(control: Control, bindings: Bindings) -> list[str]:
    """Of the keys or buttons of a control. Keys that every keyboard has come first."""
    names = [name for name, bound in bindings.items() if bound is control]
    return [label(name) for name in sorted(names, key=lambda name: name not in COMMON_KEYS)]


def lost_on_keys(keys: Bindings) -> list[Control]:
    """The essential controls that some keyboard would have no key for."""
    kept = {control for name, control in keys.items() if name in COMMON_KEYS}
    return [control for control in ESSENTIAL_ON_KEYS if control not in kept]


def lost_on_pads(buttons: Bindings) -> list[Control]:
    return [control for control in ESSENTIAL_ON_PADS if control not in buttons.values()]


def usable(
    defaults: Bindings, changes: Bindings, lost: Callable[[Bindings], list[Control]]
) -> Bindings:
    """The defaults with the changes, except that a lost control takes its first default back."""
    if not changes:
        return defaults
    bindings = {**defaults, **changes}
    while missing := lost(bindings):
        bindings[next(name for name in defaults if defaults[name] is missing[0])] = missing[0]
    return bindings


def key_cap(label: str) -> str:
    """Marked up for an overlay. Arrows are hard to make out in inverse video."""
    return f"{{{label}}}" if label.isascii() else label
