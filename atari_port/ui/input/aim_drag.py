"""Aiming by dragging: the mouse moves the tip of a line whose length is the force."""

import math
from typing import NamedTuple

from atari_port.ui.input.mouse import Gesture, Mouse, Pointing
from atari_port.video import Point, on_playfield
from atari_port.video.aim_line import AimLine

_LEVEL_RIGHT, _LEVEL_LEFT = 0, 180
_SLACK = 3  # pixels by which a click may slip and still change nothing
_GRIP = 12  # round the gun, within which the tip jumps to the pointer
_FINGER = 2  # times as much of both


class Aim(NamedTuple):
    angle: int  # 0 is right, 90 is up
    force: int

    @property
    def figures(self) -> tuple[str, str]:
        return f"Angle {min(self.angle, _LEVEL_LEFT - self.angle)}", f"Force {self.force}"


class Gun(NamedTuple):
    pivot: Point  # in the playfield
    aim: Aim
    max_force: int


class AimDrag:
    """A drag from the gun draws the line afresh. From anywhere else it shifts the present one.

    Nothing is decided until the button comes up, so a game hears of one aim however long the
    mouse wanders.
    """

    def __init__(self, mouse: Mouse, force_per_pixel: int = 8) -> None:
        self._mouse = mouse
        self._force_per_pixel = force_per_pixel
        self._is_gripped = False
        self._wanted: Aim | None = None
        self._has_been_used = False

    @property
    def wanted(self) -> Aim | None:
        """While a drag is under way."""
        return self._wanted if self._mouse.is_down else None

    def point(self, mouse: Pointing, gun: Gun) -> Aim | None:
        """The aim that has been chosen, if this gesture ends a drag."""
        if mouse.clicked:
            self._is_gripped, self._wanted = True, None
        elif self._is_gripped and mouse.gesture in (Gesture.DRAG, Gesture.DROP):
            self._follow(on_playfield(mouse.start, mouse.view), mouse.on_playfield, gun)
        if mouse.gesture is not Gesture.DROP:
            return None
        chosen = self._wanted
        self._has_been_used |= chosen is not None
        self.cancel()
        return chosen

    def cancel(self) -> None:
        self._is_gripped, self._wanted = False, None

    def line(self, gun: Gun) -> AimLine:
        """To be drawn over the battle while the mouse is in use."""
        x, y = self._tip(gun.pivot, self.wanted or gun.aim)
        label = "" if self._has_been_used else "Drag to aim"
        if self.wanted:
            label = " ".join(self.wanted.figures)
        is_held = bool(self.wanted)
        tip = Point(round(x), round(y))
        return AimLine(
            gun.pivot, tip, label, is_held, is_label_high=is_held and self._mouse.is_finger
        )

    def _follow(self, start: Point, now: Point, gun: Gun) -> None:
        size = _FINGER if self._mouse.is_finger else 1
        if self._wanted is None and math.dist(start, now) < _SLACK * size:
            return
        is_on_gun = math.dist(start, gun.pivot) <= _GRIP * size
        x, y = start if is_on_gun else self._tip(gun.pivot, gun.aim)
        across, up = x + now.x - start.x - gun.pivot.x, gun.pivot.y - (y + now.y - start.y)
        force = min(round(math.hypot(across, up) * self._force_per_pixel), gun.max_force)
        level = _LEVEL_LEFT if across < 0 else _LEVEL_RIGHT
        self._wanted = Aim(round(math.degrees(math.atan2(up, across))) if up > 0 else level, force)

    def _tip(self, pivot: Point, aim: Aim) -> tuple[float, float]:
        length, turn = aim.force / self._force_per_pixel, math.radians(aim.angle)
        return pivot.x + length * math.cos(turn), pivot.y - length * math.sin(turn)
