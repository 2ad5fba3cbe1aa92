"""Pits with stakes in them, which catch the robots that walk, fall or are pushed in."""

from atari_port.audio import Effect
from atari_port.modes.horde.rules.actors import Deed, Pit, Robot, Tank
from atari_port.modes.horde.rules.arena import Arena
from atari_port.modes.horde.rules.figures import Upgrade

BIG_STAKES = 2  # that a giant or a juggernaut breaks


def reach_of(tank: Tank, arm: int) -> int:
    """The rim is too shallow to hold anything."""
    return tank.size(arm) * 3 // 4


def set_stakes(arena: Arena, tank: Tank, arm: int, x: int) -> None:
    """In the pit that has just been dug there. They replace those of a pit that it swallows."""
    figures, reach = tank.arms[arm], reach_of(tank, arm)
    if stakes := figures.stakes + tank.gain(Upgrade.STAKES, arm):
        fill_in(arena, x, reach)
        arena.pits += (Pit(tank.seat, x, reach, stakes, tank.power(arm), figures.lasts),)


def fill_in(arena: Arena, x: int, reach: int) -> None:
    arena.pits = tuple(pit for pit in arena.pits if abs(pit.x - x) > reach)


def can_catch(robot: Robot) -> bool:
    """No robot is caught twice, or a team could hold a giant for good."""
    return robot.figures.speed > 0 and not robot.is_wary


def stop_on_the_way(arena: Arena, robot: Robot, goal: int) -> int:
    """The goal, or the far side of a pit that lies before it: none can dash across one."""
    if arena.is_overtime or not can_catch(robot):
        return goal
    for pit in arena.pits:
        if goal < pit.x - pit.reach < robot.x:
            goal = pit.x - pit.reach
    return goal


def catch(arena: Arena) -> None:
    if arena.pits and not arena.is_overtime:
        pits = [_caught_by(arena, pit) for pit in arena.pits]
        arena.pits = tuple(pit for pit in pits if pit.stakes > 0)


def _caught_by(arena: Arena, pit: Pit) -> Pit:
    """Return what is left of the pit. It takes the carrier first."""
    stakes, digger = pit.stakes, arena.tanks[pit.seat]
    inside = (one for one in arena.targets if abs(one.x - pit.x) <= pit.reach)
    for robot in sorted(inside, key=lambda one: one is not arena.carrier):
        if stakes > 0 and can_catch(robot):
            stakes -= BIG_STAKES if robot.is_big else 1
            robot.trapped, robot.is_wary, robot.effort = pit.holds, True, 0
            arena.field.sound(Effect.BUMP)
            if robot is arena.carrier:
                digger.note(Deed.PITFALLS)
                arena.announce("The carrier is caught: finish it off!", about=robot)
            arena.hurt(robot, pit.damage, digger)
    return pit._replace(stakes=stakes)
