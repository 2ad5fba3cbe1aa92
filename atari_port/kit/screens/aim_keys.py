"""Aiming with the arrows or a stick: a tap is a fine step, and a held key gathers speed."""

from atari_port.audio import Effect
from atari_port.ui.host import Host
from atari_port.ui.input.aim_drag import Aim, Gun
from atari_port.ui.input.controls import Control

_TURNS = {Control.LEFT: 1, Control.RIGHT: -1}  # as 0 is right and 90 is up
_PUSHES = {Control.UP: 1, Control.DOWN: -1}
_TAP_FORCE, _REPEAT_FORCE = 2, 5  # a step of the angle is one degree
_FIRST_REPEAT, _NEXT_REPEAT = 12, 2  # frames
_FASTER_EVERY = 15  # repeats


class AimKeys:
    def __init__(self, host: Host, angles: range) -> None:
        self._host, self._angles = host, angles
        self._direction: Control | None = None
        self._repeats = self._repeats_at = 0

    def press(self, direction: Control, gun: Gun) -> Aim:
        self._begin(direction)
        return self._moved(gun, direction, 1, 1 if self._host.mouse.is_finger else _TAP_FORCE)

    def hold(self, direction: Control | None, gun: Gun) -> Aim | None:
        """The new aim, if the held direction repeats now. It may be asked many times a frame."""
        if direction is not self._direction:
            self._begin(direction)
        if direction is None or self._host.frame < self._repeats_at:
            return None
        pace = 1 + self._repeats // _FASTER_EVERY
        self._repeats, self._repeats_at = self._repeats + 1, self._host.frame + _NEXT_REPEAT
        return self._moved(gun, direction, pace, pace * _REPEAT_FORCE)

    def _begin(self, direction: Control | None) -> None:
        self._direction, self._repeats = direction, 0
        self._repeats_at = self._host.frame + _FIRST_REPEAT

    def _moved(self, gun: Gun, direction: Control, degrees: int, force: int) -> Aim:
        angle = gun.aim.angle + _TURNS.get(direction, 0) * degrees
        force = gun.aim.force + _PUSHES.get(direction, 0) * force
        aim = Aim(
            min(max(angle, self._angles[0]), self._angles[-1]), min(max(force, 0), gun.max_force)
        )
        if aim != gun.aim:
            self._host.sound.effect(Effect.ANGLE if direction in _TURNS else Effect.FORCE)
        return aim
