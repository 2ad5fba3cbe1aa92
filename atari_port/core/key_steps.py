"""The key steps that take a tank from its present aim to another."""

from atari_port.core.commands import Action, Command
from atari_port.core.game import Tank
from atari_port.core.items import WEAPONS

HIGHEST_ANGLE = 180
_FAST_DEGREES, _FAST_FORCE = 4, 10
_LEFT, _FAST_LEFT = Command(Action.ANGLE_LEFT), Command(Action.ANGLE_LEFT_FAST)
_RIGHT, _FAST_RIGHT = Command(Action.ANGLE_RIGHT), Command(Action.ANGLE_RIGHT_FAST)
_UP, _FAST_UP = Command(Action.FORCE_UP), Command(Action.FORCE_UP_FAST)
_DOWN, _FAST_DOWN = Command(Action.FORCE_DOWN), Command(Action.FORCE_DOWN_FAST)


def steps_to_aim(tank: Tank, angle: int, force: int, weapon: int) -> list[Command]:
    """The arguments must be within the tank's reach."""
    return _to_weapon(tank, weapon) + steps_between(tank.angle, tank.force, angle, force)


def steps_between(old_angle: int, old_force: int, angle: int, force: int) -> list[Command]:
    return _to_angle(old_angle, angle) + _to_force(old_force, force)


def _to_weapon(tank: Tank, weapon: int) -> list[Command]:
    ahead = range(tank.weapon + 1, tank.weapon + 1 + (weapon - tank.weapon) % len(WEAPONS))
    return [Command(Action.NEXT_WEAPON) for number in ahead if tank.stock[number % len(WEAPONS)]]


def _to_angle(now: int, wanted: int) -> list[Command]:
    if now == wanted:
        return []
    if now > HIGHEST_ANGLE:
        return [_LEFT, *_to_angle(0, wanted)]
    if wanted == HIGHEST_ANGLE:  # turning left skips it, so go round through 0
        return [*_to_angle(now, HIGHEST_ANGLE - 1), _LEFT, _RIGHT]
    # Fast steps wrap early, so they must stop short of either end.
    if wanted > now:
        fast = max(0, min(wanted, HIGHEST_ANGLE - _FAST_DEGREES - 1) - now) // _FAST_DEGREES
        return _mix(_FAST_LEFT, fast, _LEFT, wanted - now - fast * _FAST_DEGREES)
    fast = max(0, now - max(wanted, _FAST_DEGREES)) // _FAST_DEGREES
    return _mix(_FAST_RIGHT, fast, _RIGHT, now - wanted - fast * _FAST_DEGREES)


def _to_force(now: int, wanted: int) -> list[Command]:
    fast, slow = divmod(abs(wanted - now), _FAST_FORCE)
    if wanted > now:
        return _mix(_FAST_UP, fast, _UP, slow)
    return _mix(_FAST_DOWN, fast, _DOWN, slow)


def _mix(fast: Command, fast_count: int, slow: Command, slow_count: int) -> list[Command]:
    return [fast] * fast_count + [slow] * slow_count
