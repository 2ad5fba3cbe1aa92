"""Who was chosen to play last, and the choice and scores from before players had records."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from atari_port.files.records import Within
from atari_port.kit.rules.contenders import MAX_NAME
from atari_port.modes.sums.rules.setup import SumsOptions

KEPT = 5
_CHOICES = 28  # seven sets of operations in four sizes

Name = Annotated[str, Within(0, MAX_NAME)]


@dataclass(frozen=True)
class HighScore:
    name: Name
    points: Annotated[int, Within(0, 10**9)]


@dataclass(frozen=True)
class Table:
    options: SumsOptions
    scores: Annotated[tuple[HighScore, ...], Within(0, KEPT)]


@dataclass(frozen=True)
class SumsProgress:
    name: Name = ""
    options: SumsOptions = SumsOptions()  # noqa: RUF009 - it is frozen
    tables: Annotated[tuple[Table, ...], Within(0, _CHOICES)] = ()

    def of(self, options: SumsOptions) -> tuple[HighScore, ...]:
        return next((table.scores for table in self.tables if table.options == options), ())

    def adding(self, options: SumsOptions, score: HighScore) -> Self:
        """Of equal scores, the older stands higher."""
        scores = sorted((*self.of(options), score), key=lambda one: -one.points)[:KEPT]
        others = (table for table in self.tables if table.options != options)
        return replace(self, tables=(*others, Table(options, tuple(scores))))
