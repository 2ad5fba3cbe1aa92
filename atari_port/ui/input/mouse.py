"""Turns readings of the mouse into gestures on what the picture shows."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from atari_port.ui.input.controls import Control
from atari_port.ui.input.reading import MouseReading
from atari_port.video import Area, Point, View, on_playfield

_MOVES_TO_WAKE = 6  # a window that opens or changes its size makes the pointer jump a few times


class Gesture(Enum):
    HOVER = auto()  # it moved with no button down
    CLICK = auto()  # the left button went down
    DRAG = auto()  # on every later frame for which that button stays down
    DROP = auto()  # it came up
    RIGHT_CLICK = auto()
    WHEEL_UP = auto()
    WHEEL_DOWN = auto()


_USUAL = {
    Gesture.RIGHT_CLICK: Control.BACK,
    Gesture.WHEEL_UP: Control.UP,
    Gesture.WHEEL_DOWN: Control.DOWN,
}


@dataclass(frozen=True)
class Pointing:
    gesture: Gesture
    place: Point  # a pixel of the picture
    view: View
    area: Area | None  # the foremost that is under the pointer
    start: Point  # where the left button last went down

    @property
    def target(self) -> Hashable:
        return self.area.target if self.area else None

    @property
    def clicked(self) -> bool:
        return self.gesture is Gesture.CLICK

    @property
    def selects(self) -> bool:
        """Whether a list's cursor should go to the target."""
        return self.gesture in (Gesture.HOVER, Gesture.CLICK)

    @property
    def on_playfield(self) -> Point:
        return on_playfield(self.place, self.view)

    @property
    def usual_control(self) -> Control | None:
        """The right button goes back, and the wheel goes up and down."""
        return _USUAL.get(self.gesture)


class Mouse:
    def __init__(self) -> None:
        self.place = self._start = Point(0, 0)
        self.is_down = False
        self.is_finger = False  # and the thumbs are shown
        self._last: MouseReading | None = None
        self._moves = 0

    @property
    def in_use(self) -> bool:
        """From when it is moved until a key or a pad is next pressed. A finger always is."""
        return self.is_finger or self._moves >= _MOVES_TO_WAKE

    def advance(
        self, reading: MouseReading | None, view: View, areas: Callable[[], Sequence[Area]]
    ) -> Iterator[Pointing]:
        """Let one frame pass. Each gesture may change the picture, and so the next one's areas."""
        if reading is None:
            return
        self.place = _in_picture(reading, view)
        for gesture in self._gestures(reading):
            under = (area for area in reversed(areas()) if area.rect.holds(self.place))
            yield Pointing(gesture, self.place, view, next(under, None), self._start)

    def forget(self) -> None:
        """The button went down on something that has gone: it makes no drag and no drop."""
        self.is_down = False

    def rest(self) -> None:
        if not self.is_down:
            self._moves = 0

    def _gestures(self, now: MouseReading) -> Iterator[Gesture]:
        last, self._last = self._last or now, now
        has_moved = (now.x, now.y) != (last.x, last.y) and 0 <= now.x < 1 and 0 <= now.y < 1
        self._moves += _MOVES_TO_WAKE if now.clicked or now.right_clicked else has_moved
        if self.is_down:
            self.is_down = now.held and not now.clicked
            yield Gesture.DRAG if self.is_down else Gesture.DROP
        elif has_moved and self.in_use and not (now.held or self.is_finger):
            yield Gesture.HOVER
        if now.clicked:
            self.is_down, self._start = True, self.place
            yield Gesture.CLICK
        if now.right_clicked:
            yield Gesture.RIGHT_CLICK
        if now.wheel:
            self._moves += _MOVES_TO_WAKE
            yield Gesture.WHEEL_UP if now.wheel > 0 else Gesture.WHEEL_DOWN


def _in_picture(reading: MouseReading, view: View) -> Point:
    """The nearest pixel of the picture, whatever shape the window gives to its pixels."""
    x, y = int(reading.x * view.width), int(reading.y * view.height)
    return Point(min(max(x, 0), view.width - 1), min(max(y, 0), view.height - 1))
