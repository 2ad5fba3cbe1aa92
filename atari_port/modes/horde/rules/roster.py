"""A wave as it is sent against a team of some size, at some difficulty."""

from collections import Counter
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from atari_port.modes.horde.rules.edition import HordeEdition
from atari_port.modes.horde.rules.figures import Difficulty, Kind, RobotFigures
from atari_port.modes.horde.rules.missions import Group, Wave


class Roster(NamedTuple):
    recruits: tuple[Group, ...]  # a group of one for each robot, in order
    support: tuple[Group, ...]
    pace: int  # hundredths of a robot in a march
    credits: int
    difficulty: Difficulty
    tanks: int
    edition: HordeEdition

    @property
    def scale(self) -> int:
        return self.edition.figures.team_scales[self.tanks - 1]

    def credits_of(self, number: int) -> int:
        count = len(self.recruits)
        return self.credits * (number + 1) // count - self.credits * number // count

    def counts(self, start: int = 0) -> Counter[Group]:
        return Counter(self.recruits[start:])

    def figures(self, kind: Kind, giant: bool = False) -> RobotFigures:
        return _robot_figures(self.edition, kind, giant, self.difficulty, self.tanks)


def roster_of(edition: HordeEdition, wave: Wave, difficulty: Difficulty, tanks: int) -> Roster:
    """A bigger team meets more small robots, and all are stronger."""
    figures = edition.figures
    percent = figures.team_scales[tanks - 1] * figures.difficulties[difficulty].number // 100

    def count(group: Group) -> int:
        return group.count if group.is_big else min(max((group.count * percent + 50) // 100, 1), 99)

    recruits = tuple(one for each in wave.robots for one in [replace(each, count=1)] * count(each))
    support = tuple(replace(group, count=count(group)) for group in wave.support)
    return Roster(recruits, support, wave.pace * percent, wave.credits, difficulty, tanks, edition)


@lru_cache(maxsize=256)
def _robot_figures(
    edition: HordeEdition, kind: Kind, giant: bool, difficulty: Difficulty, tanks: int
) -> RobotFigures:
    figures = edition.figures
    own, hardness, giants = figures.robots[kind], figures.difficulties[difficulty], figures.giants
    health, damage = own.health * hardness.health // 100, own.damage * hardness.damage // 100
    is_big = giant or kind in (Kind.JUGGERNAUT, Kind.BUSTER)
    health = health * (figures.team_scales if is_big else figures.team_healths)[tanks - 1] // 100
    if not giant:
        return replace(own, health=health, damage=damage)
    return replace(
        own,
        health=health * giants.health // 100,
        speed=own.speed * giants.speed // 100,
        damage=damage * giants.damage // 100,
        armour=giants.armour,
    )
