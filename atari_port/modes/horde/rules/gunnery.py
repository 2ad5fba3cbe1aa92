"""Where shots start and where they would land."""

from collections.abc import Collection, Sequence

from atari_port.core import Hitbox, Hitboxes, Launch, Outcome, Weapon
from atari_port.modes.horde.rules.actors import Robot, Shot, Tank
from atari_port.modes.horde.rules.arena import Arena
from atari_port.modes.horde.rules.figures import Action

ANGLES = range(-60, 241)  # 0 is right and 90 is up
FORCES = range(1001)
UNAIMED = (Action.AIR, Action.SENTRY, Action.BLADE)  # nothing flies

_MUZZLE_HEIGHT = 10


def muzzle(arena: Arena, x: int) -> tuple[int, int]:
    """It is clear of the ground beside the tank too, so that one can fire out of a crater."""
    return x, max(min(arena.ground[max(x - 3, 0) : x + 4]) - _MUZZLE_HEIGHT, 0)


def boxes_of(arena: Arena, robots: Sequence[Robot], passed: Collection[Robot] = ()) -> Hitboxes:
    ground = arena.ground
    return Hitboxes(
        Hitbox(
            one.x - one.half_width,
            ground[one.x] - one.height,
            2 * one.half_width,
            one.height,
            one not in passed,
        )
        for one in robots
    )


def launch_of(
    arena: Arena, tank: Tank, shot: Shot, weapon: Weapon = Weapon.TRACER, size: int | None = None
) -> Launch:
    angle = shot.angle - 360 if shot.angle > 180 else shot.angle
    return Launch(muzzle(arena, tank.x), angle, shot.force, weapon, size)


def foresee(arena: Arena, tank: Tank, shot: Shot, boxes: Hitboxes) -> Outcome:
    is_laser = tank.arms[shot.arm].action is Action.LASER
    launch = launch_of(arena, tank, shot, Weapon.LASER if is_laser else Weapon.TRACER)
    return arena.field.trace(launch, boxes)


def heading_of(shot: Shot) -> int:
    return 1 if shot.angle <= 90 else -1
