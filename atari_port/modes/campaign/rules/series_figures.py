"""The figures of a series, from series.json."""

from dataclasses import dataclass
from typing import Annotated

from atari_port.files.records import Within


@dataclass(frozen=True)
class SeriesFigures:
    budgets: Annotated[tuple[Annotated[int, Within(1, 9_999_999)], ...], Within(1, 9)]
    wage: Annotated[int, Within(0, 100)]  # per cent of the budget, for each side and battle
    help: Annotated[int, Within(0, 100)]  # per cent of what the loser is then worth less

    @property
    def usual_budget(self) -> int:
        return self.budgets[len(self.budgets) // 2]
