"""Making up sums. Answers are whole, and never negative."""

from collections.abc import Sequence
from typing import NamedTuple

from atari_port.kit.rules.dice import Dice
from atari_port.modes.sums.rules.figures import Figures, Numbers, Operation
from atari_port.modes.sums.rules.setup import SumsOptions


class Problem(NamedTuple):
    left: int
    operation: Operation
    right: int
    answer: int

    def __str__(self) -> str:
        return f"{self.left}{self.operation.value}{self.right}"


def make_problem(
    figures: Figures, dice: Dice, options: SumsOptions, waiting: Sequence[Problem]
) -> Problem:
    """Now and then it has the answer of one that is waiting, so that a combination can build."""
    numbers, operation = figures.sizes[options.size], dice.choice(options.operations)
    if waiting and dice.chance(figures.twin_percent):
        twins = _with_answer(dice.choice(waiting).answer, operation, numbers)
        if fresh := [twin for twin in twins if twin not in waiting]:
            return dice.choice(fresh)
    if operation is Operation.MULTIPLY:
        left, right = dice.between(2, numbers.tables), dice.between(1, numbers.tables)
        return Problem(left, operation, right, left * right)
    whole = max(dice.between(2, numbers.largest), dice.between(2, numbers.largest))
    part = dice.between(1, whole - 1)
    if operation is Operation.ADD:
        return Problem(part, operation, whole - part, whole)
    return Problem(whole, operation, part, whole - part)


def _with_answer(answer: int, operation: Operation, numbers: Numbers) -> list[Problem]:
    if operation is Operation.MULTIPLY:
        factors = range(1, numbers.tables + 1)
        pairs = [(a, answer // a) for a in factors if not answer % a and answer // a in factors]
    elif operation is Operation.ADD:
        pairs = [(a, answer - a) for a in range(1, answer) if answer <= numbers.largest]
    else:
        pairs = [(answer + b, b) for b in range(1, numbers.largest + 1 - answer)]
    return [Problem(left, operation, right, answer) for left, right in pairs]
