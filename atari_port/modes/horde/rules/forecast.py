"""What a shot would do, found by firing it in a copy of the arena."""

from typing import NamedTuple

from atari_port.modes.horde.rules.actors import Fire, Glimpse, Robot, Shot, Tank
from atari_port.modes.horde.rules.arena import Arena
from atari_port.modes.horde.rules.weapons import Volley


class Forecast(NamedTuple):
    """It leaves out the shots of the others, which may come first."""

    areas: list[tuple[int, int, int]]  # the middle and the radius of each
    fires: tuple[Fire, ...]
    damage: dict[Robot, int]  # to each robot that is hurt


def forecast(arena: Arena, tank: Tank, shot: Shot) -> Forecast:
    trial = arena.copy(arena.field.copy(), arena.dice.copy())
    twins, shooter = list(zip(arena.robots, trial.robots, strict=True)), trial.tanks[tank.seat]
    trial.sights.clear()
    shooter.aim, shooter.will_fire = shot, True
    Volley(trial, shooter, lambda _frames: None).play()
    return Forecast(
        [(*one.end, one.amount) for one in trial.sights if one.glimpse is Glimpse.AREA],
        trial.fires[len(arena.fires) :],
        {robot: robot.health - twin.health for robot, twin in twins if twin.health < robot.health},
    )
