"""Turns readings of the devices into presses, with the original's repeat and long press."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

from atari_port.core.setup import PORTS
from atari_port.ui.input.controls import ALT_RETURN, DIRECTIONS, WITH_CTRL, Bindings, Control
from atari_port.ui.input.letters import MARKS
from atari_port.ui.input.reading import Reading, Switch

# In frames, as in `WaitForKeyRelease` and `WaitForLongPress`.
FIRST_REPEAT = 16
NEXT_REPEAT = 8
LONG_PRESS = 25

# The keys that the mouse presses in the picture. No binding changes them.
MOUSE_KEYS = {control: Switch(f"mouse+{control.value}") for control in Control}
_FIXED = {ALT_RETURN: Control.FULLSCREEN} | {key.name: each for each, key in MOUSE_KEYS.items()}


class Stroke(Enum):
    DOWN = auto()
    REPEAT = auto()
    TAP = auto()  # let go before it became a long press
    LONG = auto()


@dataclass(frozen=True)
class Press:
    control: Control
    stroke: Stroke
    name: str  # of the key or button
    port: int | None = None  # from 1; None is the keyboard
    text: str = ""  # the character that the key typed
    digit: int | None = None  # that it typed, or else that its place has, as on a French keyboard

    @property
    def typed(self) -> bool:
        """Whether it counts where holding a key repeats it."""
        return self.stroke in (Stroke.DOWN, Stroke.REPEAT)

    @property
    def from_pad(self) -> bool:
        return self.port is not None

    @property
    def from_mouse(self) -> bool:
        return self.name == MOUSE_KEYS[self.control].name


@dataclass
class _Hold:
    press: Press
    frames: int = 0
    spent: bool = False


class Presses:
    def __init__(self) -> None:
        self._holds: dict[Switch, _Hold] = {}  # oldest first
        self._ports: dict[int, int] = {}  # by slot

    def advance(self, reading: Reading, keys: Bindings, buttons: Bindings) -> Iterator[Press]:
        """Let one frame pass. Presses come one by one, so that `forget` can stop the rest."""
        for switch in list(self._holds):
            if switch not in reading.held or switch in reading.pressed:
                hold = self._holds.pop(switch)
                if not hold.spent and hold.frames < LONG_PRESS:
                    yield replace(hold.press, stroke=Stroke.TAP)
        yield from self._age()
        for switch in reading.pressed:
            bindings = keys if switch.slot is None else buttons
            name = _bound_name(switch, bindings)
            control = bindings.get(name, _FIXED.get(name, Control.NOTHING))
            if reading.ctrl:
                control = WITH_CTRL.get(control, control)
            press = Press(
                control, Stroke.DOWN, name, self._port(switch), switch.text, _digit(switch)
            )
            self._holds[switch] = _Hold(press)
            yield self._holds[switch].press

    def forget(self) -> None:
        """What is held now was meant for something that has gone: it makes no more presses."""
        for hold in self._holds.values():
            hold.spent = True

    def drop(self) -> None:
        """As `forget`, and nothing but START counts as held any more."""
        holds = self._holds.items()
        self._holds = {key: hold for key, hold in holds if hold.press.control is Control.START}

    @property
    def held(self) -> list[Press]:
        return [hold.press for hold in self._holds.values()]

    def is_held(self, control: Control) -> bool:
        return any(hold.press.control is control for hold in self._holds.values())

    def direction(self, ignored_ports: Collection[int]) -> Control | None:
        """The latest of the directions that are held."""
        for hold in reversed(self._holds.values()):
            if hold.press.control in DIRECTIONS and hold.press.port not in ignored_ports:
                return hold.press.control
        return None

    def has_pad(self, port: int) -> bool:
        return port in self._ports.values()

    def move_pad(self, old: int, new: int) -> None:
        """The pad that had port `new` gets a free one when it is next used."""
        kept = ((slot, port) for slot, port in self._ports.items() if port != new)
        self._ports = {slot: new if port == old else port for slot, port in kept}
        self.forget()

    def _port(self, switch: Switch) -> int | None:
        if switch.slot is None:
            return None
        least_used = min(range(1, PORTS + 1), key=list(self._ports.values()).count)
        return self._ports.setdefault(switch.slot, least_used)

    def _age(self) -> Iterator[Press]:
        holds = [hold for hold in self._holds.values() if hold.press.control is not Control.START]
        latest = {hold.press.port: hold for hold in holds}  # as on the Atari, only this one repeats
        for hold in holds:
            hold.frames += 1
            overdue = hold.frames - FIRST_REPEAT
            is_due = overdue >= 0 and overdue % NEXT_REPEAT == 0
            if hold.spent:
                continue
            if hold.frames == LONG_PRESS:
                yield replace(hold.press, stroke=Stroke.LONG)
            elif is_due and latest[hold.press.port] is hold and _repeats(hold.press):
                yield replace(hold.press, stroke=Stroke.REPEAT)


def _digit(switch: Switch) -> int | None:
    spellings = (switch.text, switch.name.removeprefix("kp_"))
    return next((int(one) for one in spellings if len(one) == 1 and one.isdecimal()), None)


def _repeats(press: Press) -> bool:
    """A slow click on a switch must not switch it twice."""
    return not press.from_mouse or press.control in DIRECTIONS


def _bound_name(switch: Switch, bindings: Bindings) -> str:
    """A mark that has a control wins over the key that typed it, as = does on a German Shift+0."""
    mark = MARKS.get(switch.text, "")
    return mark if mark in bindings and not switch.name.startswith("kp_") else switch.name
