"""What the keys do on the playfield (`BeforeFire`, `SpyHard`, `TankFlying`)."""

from collections.abc import Mapping

from atari_port.core import Action, Phase
from atari_port.ui.host import Guide
from atari_port.ui.input.controls import Control
from atari_port.ui.input.presses import LONG_PRESS, Press, Stroke

_TIMER_FRAMES = 128  # `pressTimer` then starts again, so a held key is slow for another half second

# For as long as a direction is held: its first steps, and its later ones.
_HELD = {
    (Phase.AIM, Control.LEFT): (Action.ANGLE_LEFT, Action.ANGLE_LEFT_FAST),
    (Phase.AIM, Control.RIGHT): (Action.ANGLE_RIGHT, Action.ANGLE_RIGHT_FAST),
    (Phase.AIM, Control.UP): (Action.FORCE_UP, Action.FORCE_UP_FAST),
    (Phase.AIM, Control.DOWN): (Action.FORCE_DOWN, Action.FORCE_DOWN_FAST),
    (Phase.HOVER, Control.LEFT): (Action.HOVER_LEFT, Action.HOVER_LEFT),
    (Phase.HOVER, Control.RIGHT): (Action.HOVER_RIGHT, Action.HOVER_RIGHT),
}
_TRIGGERS = (Control.FIRE, Control.PICK)
_DEFENCE_KEYS = (Control.DEFENCES, Control.INVERSE, Control.OPTION)
_ONCE = (Stroke.DOWN,)
_REPEATING = (Stroke.DOWN, Stroke.REPEAT)
_PRESSED = (
    (Phase.AIM, _TRIGGERS, (Stroke.TAP,), Action.FIRE),
    (Phase.AIM, _TRIGGERS, (Stroke.LONG,), Action.OPEN_INVENTORY),
    (Phase.AIM, (Control.INVENTORY, *_DEFENCE_KEYS), _ONCE, Action.OPEN_INVENTORY),
    (Phase.AIM, (Control.NEXT,), _REPEATING, Action.NEXT_WEAPON),
    (Phase.AIM, (Control.PREVIOUS,), _REPEATING, Action.PREVIOUS_WEAPON),
    (Phase.AIM, (Control.DEBUG,), _ONCE, Action.TOGGLE_DEBUG),
    (Phase.HOVER, _TRIGGERS, _ONCE, Action.LAND),
    (Phase.SPY, (Control.LEFT, Control.RIGHT), _REPEATING, Action.SPY_NEXT),
    (Phase.SPY, (*_TRIGGERS, Control.BACK), _ONCE, Action.LEAVE),
    (Phase.CONFIRM, tuple(Control), _ONCE, Action.LEAVE),
    (Phase.RESULTS, tuple(Control), _ONCE, Action.CONTINUE),
)

WATCHING_GUIDE: Guide = (
    ((Control.START,), "hold to speed up"),
    ((Control.BACK,), "leave the game"),
    ((Control.END_GAME,), "end the game"),
)
GUIDES: Mapping[Phase | None, Guide] = {
    Phase.AIM: (
        ((Control.LEFT, Control.RIGHT), "angle"),
        ((Control.UP, Control.DOWN), "force"),
        ((Control.PICK, Control.FIRE), "fire"),
        ((Control.NEXT,), "next weapon"),
        ((Control.INVENTORY,), "inventory (or hold fire)"),
        (_DEFENCE_KEYS[:2], "defences"),
        *WATCHING_GUIDE,
    ),
    Phase.HOVER: (((Control.LEFT, Control.RIGHT), "fly"), ((Control.PICK, Control.FIRE), "land")),
    Phase.SPY: (
        ((Control.LEFT, Control.RIGHT), "next rival"),
        ((Control.PICK, Control.FIRE), "stop spying"),
    ),
    Phase.CONFIRM: (((Control.YES,), "yes; any other key is no"),),
    Phase.RESULTS: (((Control.FIRE,), "go on"),),
}


DRAG_GUIDE: Guide = (((), "Drag to aim. The wheel trims force."),)


def action_for(phase: Phase, press: Press, held_frames: int) -> Action | None:
    if (phase, press.control) in _HELD:
        is_new = press.stroke is Stroke.DOWN
        return held_action(phase, press.control, held_frames) if is_new else None
    if phase is Phase.AIM and press.from_mouse and press.control in _TRIGGERS:
        return Action.FIRE if press.stroke is Stroke.DOWN else None  # however slow the click
    for when, controls, strokes, action in _PRESSED:
        if when is phase and press.control in controls and press.stroke in strokes:
            return action
    return None


def held_action(phase: Phase, direction: Control, held_frames: int) -> Action | None:
    if (phase, direction) not in _HELD:
        return None
    slow, fast = _HELD[phase, direction]
    return fast if held_frames % _TIMER_FRAMES >= LONG_PRESS else slow


def opens_defences(press: Press) -> bool:
    return press.control in _DEFENCE_KEYS
