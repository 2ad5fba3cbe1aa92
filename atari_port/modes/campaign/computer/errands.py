"""What a battle's objective asks of one tank. Worth is counted in damage."""

from functools import cached_property

from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.objective import Objective, Task
from atari_port.modes.campaign.rules.unit import Unit

_ARRIVAL, _HOLDING, _COMPANY, _BLOCKING = 110.0, 55.0, 6.0, 14.0
_STROLL, _MARCH, _DASH = 1.0, 3.5, 16.0  # for each square nearer
POINTS_A_SQUARE = 6  # on most ground
_SPARE_TURNS = 1.5  # of its own, with fewer than which it dashes
_OUT_OF_HARM, _SHYNESS = 15, 7.0  # squares from the enemy that a leader likes, and each one's worth
_PRIZE, _INTRUDER = 2.2, 1.4  # times the worth of hurting any other enemy


class Errand:
    def __init__(self, battle: Battle, unit: Unit) -> None:
        self._battle, self._unit, self._objective = battle, unit, battle.setup.objective
        self._marks, self._leader = battle.standing.squares, battle.standing.leader
        self._enemies = battle.fighting(1 - unit.side)
        self._others = {each.square: each for each in battle.fighting() if each is not unit}

    @property
    def may_flee(self) -> bool:
        """Not while it can still win the battle, or would lose it by going."""
        return self._unit.number != self._leader and not self._is_runner

    def priority(self, enemy: Unit) -> float:
        if enemy.number == self._leader:
            return _PRIZE
        if not self._marks:
            return 1
        if self._objective and self._objective.lets_pass(enemy.side):
            return 1 + max(1 - self._distance(enemy.square) / 20, 0)
        return _INTRUDER if enemy.square in self._marks else 1

    def pull(self, square: int) -> float:
        """For ending its move there."""
        if not (objective := self._objective):
            return 0
        if objective.task is Task.HOLD:
            return self._to_hold(square)
        if self._is_runner:
            return self._to_run(objective, square)
        if self._unit.number == self._leader:
            return self._to_hide(square)
        if self._unit.side != objective.seat:
            return _BLOCKING * (objective.task is Task.SEIZE and square in self._marks)
        quarry = [each for each in self._enemies if each.number == self._leader] or self._enemies
        lateness = 2 * self._battle.turn / self._battle.last_turn
        return -_STROLL * lateness * min(abs(each.square - square) for each in quarry)

    def _to_hold(self, square: int) -> float:
        there = (self._others[mark] for mark in self._marks if mark in self._others)
        if any(each.side == self._unit.side for each in there):
            return _COMPANY * (square in self._marks) - _STROLL * self._distance(square)
        return _HOLDING * (square in self._marks) - _MARCH * self._distance(square)

    def _to_run(self, objective: Objective, square: int) -> float:
        battle, unit = self._battle, self._unit
        free = [mark for mark in self._marks if mark not in self._others] or self._marks
        if square in free:
            return _ARRIVAL
        distance = min(abs(mark - square) for mark in free)
        legs = objective.count - battle.standing.scores[unit.side]
        needed = self._turns_to_go(unit) + (legs - 1) * (objective.task is Task.SEIZE)
        if (battle.last_turn - battle.turn) // 2 + 1 - needed < _SPARE_TURNS:
            return -_DASH * distance
        is_covered = len(battle.fighting(unit.side)) > 1 and len(self._enemies) > 1
        if unit.number == self._leader and is_covered:
            return self._to_hide(square) - _STROLL * distance
        return -_MARCH * distance

    def _to_hide(self, square: int) -> float:
        nearest = min(abs(enemy.square - square) for enemy in self._enemies)
        return _SHYNESS * min(nearest - _OUT_OF_HARM, 0)

    @cached_property
    def _is_runner(self) -> bool:
        """One more than are needed go, and those who would be there first. The rest cover them."""
        battle, unit, objective = self._battle, self._unit, self._objective
        if not (objective and objective.lets_pass(unit.side) and self._marks):
            return False
        if objective.task is Task.ESCORT:
            return unit.number == self._leader
        wanted = objective.count - battle.standing.scores[unit.side] + 1
        return unit in sorted(battle.fighting(unit.side), key=self._turns_to_go)[:wanted]

    def _turns_to_go(self, unit: Unit) -> float:
        points = self._distance(unit.square) * unit.tank.moving(POINTS_A_SQUARE)
        return points / max(unit.tank.points(self._battle.arsenal), 1)

    def _distance(self, square: int) -> int:
        return min(abs(mark - square) for mark in self._marks)
