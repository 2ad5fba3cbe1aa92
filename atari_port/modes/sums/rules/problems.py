"""Making up sums. Answers are whole, and never negative."""

import operator
import re
from collections.abc import Sequence
from functools import cache
from typing import NamedTuple, Self

from atari_port.kit.rules.dice import Dice
from atari_port.modes.sums.rules.figures import Figures, Numbers, Operation
from atari_port.modes.sums.rules.setup import SumsOptions

MAX_DIGITS = 3

_SPELLING = re.compile(r"([1-9][0-9]{0,2})([-+x])([1-9][0-9]{0,2})")
_WORKING = {
    Operation.ADD: operator.add,
    Operation.SUBTRACT: operator.sub,
    Operation.MULTIPLY: operator.mul,
}


class Problem(NamedTuple):
    left: int
    operation: Operation
    right: int
    answer: int

    @classmethod
    def of(cls, left: int, operation: Operation, right: int) -> Self:
        return cls(left, operation, right, _WORKING[operation](left, right))

    @classmethod
    def read(cls, text: str) -> Self:
        if spelled := _SPELLING.fullmatch(text):
            problem = cls.of(int(spelled[1]), Operation(spelled[2]), int(spelled[3]))
            if 0 < problem.answer < 10**MAX_DIGITS:
                return problem
        raise ValueError(
            f'"{text}" must be a sum such as 7+5, 12-4 or 7x8, with an answer from 1 to 999'
        )

    @property
    def fact(self) -> Self:
        """Whoever knows 3x7 knows 7x3, so both are the fact 3x7."""
        if self.operation is Operation.SUBTRACT or self.left <= self.right:
            return self
        return self._replace(left=self.right, right=self.left)

    @property
    def solved(self) -> str:
        return f"{self}={self.answer}"

    def __str__(self) -> str:
        return f"{self.left}{self.operation.value}{self.right}"


def make_problem(
    figures: Figures, dice: Dice, options: SumsOptions, waiting: Sequence[Problem]
) -> Problem:
    """Now and then it has the answer of one that is waiting, so that a combination can build."""
    numbers, operation = figures.sizes[options.size], dice.choice(options.operations)
    if waiting and dice.chance(figures.twin_percent):
        twins = _with_answer(dice.choice(waiting).answer, operation, figures, options)
        if fresh := [twin for twin in twins if twin not in waiting]:
            return dice.choice(fresh)
    if numbers.has_even_answers or (options.tables and operation is Operation.MULTIPLY):
        answer = dice.choice(_answers(operation, figures, options))
        return dice.choice(_with_answer(answer, operation, figures, options))
    return _with_any_numbers(operation, numbers, dice)


def can_come(problem: Problem, figures: Figures, options: SumsOptions) -> bool:
    """Whether it is among the sums that those options choose."""
    operation = problem.operation
    return operation in options.operations and problem in _with_answer(
        problem.answer, operation, figures, options
    )


def _with_any_numbers(operation: Operation, numbers: Numbers, dice: Dice) -> Problem:
    if operation is Operation.MULTIPLY:
        left, right = dice.between(2, numbers.tables), dice.between(1, numbers.tables)
        return Problem.of(left, operation, right)
    whole = max(dice.between(2, numbers.largest), dice.between(2, numbers.largest))
    part = dice.between(1, whole - 1)
    if operation is Operation.ADD:
        return Problem.of(part, operation, whole - part)
    return Problem.of(whole, operation, part)


def _answers(operation: Operation, figures: Figures, options: SumsOptions) -> Sequence[int]:
    if operation is Operation.MULTIPLY:
        return sorted({left * right for left, right in _factors(figures, options)})
    largest = figures.sizes[options.size].largest
    return range(2, largest + 1) if operation is Operation.ADD else range(1, largest)


def _with_answer(
    answer: int, operation: Operation, figures: Figures, options: SumsOptions
) -> list[Problem]:
    largest = figures.sizes[options.size].largest
    if operation is Operation.MULTIPLY:
        pairs = [(a, b) for a, b in _factors(figures, options) if a * b == answer]
    elif operation is Operation.ADD:
        pairs = [(a, answer - a) for a in range(1, answer) if answer <= largest]
    else:
        pairs = [(answer + b, b) for b in range(1, largest + 1 - answer)]
    return [Problem(left, operation, right, answer) for left, right in pairs]


def _factors(figures: Figures, options: SumsOptions) -> Sequence[tuple[int, int]]:
    if options.tables and figures.table_length:
        return _pairs(options.tables, figures.table_length)
    largest = figures.sizes[options.size].tables
    return _pairs(range(1, largest + 1), largest)


@cache
def _pairs(tables: tuple[int, ...] | range, length: int) -> Sequence[tuple[int, int]]:
    """Each both ways round."""
    pairs = {(table, times) for table in tables for times in range(1, length + 1)}
    return sorted(pairs | {(times, table) for table, times in pairs})
