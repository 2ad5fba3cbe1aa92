"""Which facts a player knows, and which should be practised next."""

from collections.abc import Iterable, Mapping
from enum import Enum
from functools import cache
from random import Random
from typing import TypeAlias

from atari_port.modes.sums.rules.figures import Figures, Operation
from atari_port.modes.sums.rules.game import SumsGame
from atari_port.modes.sums.rules.problems import Problem, can_come
from atari_port.modes.sums.rules.setup import MAX_PRACTICE, SumsOptions

SIDES = {Operation.ADD: 10, Operation.SUBTRACT: 10, Operation.MULTIPLY: 12}  # of the charts
MAX_OFF_THE_CHARTS = 60  # sums with larger numbers, which are kept only while they are missed


class Grasp(Enum):
    KNOWN = "known"  # right at the first try, twice running
    LEARNING = "learning"  # right the last time
    MISSED = "missed"


Facts: TypeAlias = Mapping[str, Grasp]  # by a fact's spelling, with the latest to be met last


def chart_sum(operation: Operation, row: int, column: int) -> Problem:
    """Both count from 1. In subtraction the row is what is taken away, and the column is left."""
    if operation is Operation.SUBTRACT:
        return Problem.of(row + column, operation, row)
    return Problem.of(row, operation, column)


@cache
def charted(*operations: Operation) -> tuple[str, ...]:
    """The facts on those operations' charts."""
    sums = (
        chart_sum(operation, row + 1, column + 1)
        for operation in operations
        for row in range(SIDES[operation])
        for column in range(SIDES[operation])
    )
    return tuple(dict.fromkeys(str(problem.fact) for problem in sums))


def known(facts: Facts) -> set[str]:
    return {fact for fact, grasp in facts.items() if grasp is Grasp.KNOWN}


def after_game(facts: Facts, game: SumsGame, marked: int = 0) -> Facts:
    """So many of its marks are in the facts already.

    A fact that was missed in the game must wait for the next to be known.
    """
    after, missed = dict(facts), {mark.problem.fact for mark in game.marks if not mark.is_right}
    for problem, is_right in game.marks[marked:]:
        before = after.pop(fact := str(problem.fact), Grasp.MISSED)
        if is_right:
            is_new = before is Grasp.MISSED or problem.fact in missed
            after[fact] = Grasp.LEARNING if is_new else Grasp.KNOWN
        else:
            after[fact] = Grasp.MISSED
    # Of the sums that filled the tower only the lowest was passed over. The others had no time.
    for problem in game.waiting[:1] if game.is_overrun else ():
        if after.get(fact := str(problem.fact)) is not Grasp.KNOWN:
            after.pop(fact, None)
            after[fact] = Grasp.MISSED
    return worth_keeping(after)


def worth_keeping(facts: Facts) -> Facts:
    on_charts = set(charted(*Operation))
    others = [fact for fact in facts if fact not in on_charts and facts[fact] is Grasp.MISSED]
    kept = on_charts.union(others[-MAX_OFF_THE_CHARTS:])
    return {fact: grasp for fact, grasp in facts.items() if fact in kept}


def to_practise(facts: Facts, figures: Figures, options: SumsOptions, seed: int) -> tuple[str, ...]:
    """Of those options' sums: the missed, the latest first, and then others that are not known."""
    missed = [fact for fact in reversed(list(facts)) if facts[fact] is Grasp.MISSED]
    # Whoever has chosen large numbers does not want 3+4.
    is_small = figures.sizes[options.size].largest <= 2 * SIDES[Operation.ADD]
    charts = charted(*Operation) if is_small else charted(Operation.MULTIPLY)
    others = [fact for fact in charts if facts.get(fact) in (None, Grasp.LEARNING)]
    Random(seed).shuffle(others)
    return _that_can_come([*missed, *others], figures, options)[:MAX_PRACTICE]


def _that_can_come(facts: Iterable[str], figures: Figures, options: SumsOptions) -> tuple[str, ...]:
    return tuple(fact for fact in facts if can_come(Problem.read(fact), figures, options))
