"""A wave as it is sent against a team of some size, at some difficulty."""

from collections import Counter
from collections.abc import Sequence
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
    team: int  # its size, in hundredths of a tank
    health: int  # the wave's own, in percent
    edition: HordeEdition

    @property
    def scale(self) -> int:
        return _for_team(self.edition.figures.team_scales, self.team)

    def credits_of(self, number: int) -> int:
        count = len(self.recruits)
        return self.credits * (number + 1) // count - self.credits * number // count

    def counts(self, start: int = 0) -> Counter[Group]:
        return Counter(self.recruits[start:])

    def figures(self, kind: Kind, giant: bool = False) -> RobotFigures:
        return _robot_figures(self.edition, kind, giant, self.difficulty, self.team, self.health)


def roster_of(
    edition: HordeEdition, wave: Wave, difficulty: Difficulty, tanks: int, allies: int = 0
) -> Roster:
    """A bigger team meets more small robots, and all are stronger. `tanks` counts the allies."""
    figures = edition.figures
    ally = figures.allies.worth if figures.allies else 100
    team = max(100 * (tanks - allies) + ally * allies, 100)
    percent = _for_team(figures.team_scales, team) * figures.difficulties[difficulty].number // 100

    def count(group: Group) -> int:
        return group.count if group.is_big else min(max((group.count * percent + 50) // 100, 1), 99)

    recruits = tuple(one for each in wave.robots for one in [replace(each, count=1)] * count(each))
    support = tuple(replace(group, count=count(group)) for group in wave.support)
    pace = wave.pace * percent
    return Roster(recruits, support, pace, wave.credits, difficulty, team, wave.health, edition)


def _for_team(by_size: Sequence[int], team: int) -> int:
    """A team with allies lies between two sizes."""
    whole, part = divmod(team, 100)
    below, above = by_size[whole - 1], by_size[min(whole, len(by_size) - 1)]
    return below + (above - below) * part // 100


@lru_cache(maxsize=256)
def _robot_figures(
    edition: HordeEdition, kind: Kind, giant: bool, difficulty: Difficulty, team: int, percent: int
) -> RobotFigures:
    figures = edition.figures
    own, hardness, giants = figures.robots[kind], figures.difficulties[difficulty], figures.giants
    health, damage = own.health * hardness.health // 100, own.damage * hardness.damage // 100
    is_big = giant or kind in (Kind.JUGGERNAUT, Kind.BUSTER)
    by_size = (figures.team_big_healths or figures.team_scales) if is_big else figures.team_healths
    health = health * _for_team(by_size, team) // 100 * percent // 100
    if not giant:
        return replace(own, health=health, damage=damage)
    return replace(
        own,
        health=health * giants.health // 100,
        speed=own.speed * giants.speed // 100,
        damage=damage * giants.damage // 100,
        armour=giants.armour,
    )
