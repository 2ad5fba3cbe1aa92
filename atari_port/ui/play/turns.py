"""Keeps what was meant for one turn, or for the wait before it, from acting in the next."""

from collections.abc import Hashable
from dataclasses import dataclass

from atari_port.ui.input.controls import DIRECTIONS, Control
from atari_port.ui.input.presses import Press
from atari_port.video import Button, Point
from atari_port.video.buttons import gap

QUIET_FRAMES = 35  # longer than the gap between the presses of somebody who hurries
WAITING = "waiting"  # a stage's turn while nobody at this window has one
# Clear of the place where Fire will appear.
WAITING_BUTTONS = (gap(5), Button("Hold to speed up", Control.START))

_HARMLESS = (*DIRECTIONS, Control.BACK)
_HARMLESS_THUMBS = (*DIRECTIONS, Control.START, Control.HELP, Control.PAUSE)
_SAME_PLACE = 12  # pixels
_MOUSE, _THUMBS = "mouse", "thumbs"


@dataclass
class _Run:
    turn: Hashable  # in which it began
    frame: int  # of its latest press or release


class TurnGuard:
    """A run of presses belongs to the turn in which it began, until there is a pause in it.

    A run is of one control on one device, of clicks on one place, or of taps on any thumbs,
    since one thumb may come to lie where another was.
    """

    def __init__(self) -> None:
        self._frame = 0
        self._turn: Hashable = None  # the latest, which lasts through its menus
        self._played: Hashable = None  # the latest that was somebody's
        self._is_open = False  # whether presses are that turn's moves now
        self._runs: dict[Hashable, _Run] = {}
        self._clicked = Point(0, 0)
        self._refused_at = -QUIET_FRAMES

    @property
    def is_refusing(self) -> bool:
        return self._is_open and self._frame - self._refused_at < QUIET_FRAMES

    def advance(self, turn: Hashable, held: list[Press], is_mouse_held: bool) -> bool:
        """Let one frame pass, in a `Stage.open_turn`. Return whether a turn has just begun."""
        self._frame += 1
        for source in [*map(_source, held), *[_MOUSE] * is_mouse_held]:
            if (run := self._runs.get(source)) and not self._has_paused(run):
                run.frame = self._frame
        self._turn = self._turn if turn is None else turn
        self._is_open = turn not in (None, WAITING)
        is_new = self._is_open and turn != self._played
        if is_new:
            self._played = turn
        return is_new

    def admits_press(self, press: Press) -> bool:
        """Of a key or a pad's button that has just gone down."""
        return press.control in _HARMLESS or self._admits(_source(press))

    def admits_thumb(self, target: Hashable) -> bool:
        """A harmless tap begins a run too."""
        if target in _HARMLESS_THUMBS:
            self._runs[_THUMBS] = _Run(self._turn, self._frame)
            return True
        return self._admits(_THUMBS)

    def admits_click(self, place: Point) -> bool:
        last, self._clicked = self._clicked, place
        if max(abs(place.x - last.x), abs(place.y - last.y)) > _SAME_PLACE:
            self._runs.pop(_MOUSE, None)
        return self._admits(_MOUSE)

    def _admits(self, source: Hashable) -> bool:
        run = self._runs.get(source)
        if self._is_open and run and run.turn != self._turn and not self._has_paused(run):
            run.frame = self._refused_at = self._frame
            return False
        self._runs[source] = _Run(self._turn, self._frame)
        return True

    def _has_paused(self, run: _Run) -> bool:
        return self._frame - run.frame >= QUIET_FRAMES


def _source(press: Press) -> Hashable:
    return press.port, press.control
