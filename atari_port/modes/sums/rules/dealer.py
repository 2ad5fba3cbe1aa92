"""Which sum comes next: one that is due to be practised, or else a new one."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from atari_port.kit.rules.dice import Dice
from atari_port.modes.sums.rules.figures import Figures
from atari_port.modes.sums.rules.problems import Problem, make_problem
from atari_port.modes.sums.rules.setup import SumsOptions, SumsSetup

_TRIES = 4  # to avoid a repeat, which with few sums to choose from may not be possible


class Dealer(NamedTuple):
    figures: Figures
    options: SumsOptions
    practice: tuple[Problem, ...] = ()  # the first is the next to come
    wait: int = 0  # how many other sums come before it
    last: Problem | None = None

    @classmethod
    def for_game(cls, figures: Figures, setup: SumsSetup) -> Self:
        return cls(figures, setup.options, tuple(map(Problem.read, setup.practice)))

    def bringing_back(self, missed: Problem) -> Self:
        """Before any other, but not at once."""
        if not self.figures.coaching:
            return self
        practice = (missed, *(problem for problem in self.practice if problem != missed))
        return self._replace(practice=practice, wait=self.figures.coaching.sums_to_return - 1)

    def deal(self, dice: Dice, waiting: Sequence[Problem], streak: int) -> tuple[Problem, Self]:
        seen, coaching = (*waiting, self.last), self.figures.coaching
        if coaching and not self.wait and streak >= coaching.streak_to_return:
            for problem in self.practice:
                if problem not in seen:
                    rest = tuple(other for other in self.practice if other != problem)
                    wait = coaching.sums_to_return - 1
                    return problem, self._replace(practice=rest, wait=wait, last=problem)
        for _ in range(_TRIES if self.figures.avoids_repeats else 1):
            problem = make_problem(self.figures, dice, self.options, waiting)
            if problem not in seen:
                break
        return problem, self._replace(wait=max(self.wait - 1, 0), last=problem)
