"""All that is chosen before a game of Sums."""

from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from atari_port.files.records import SPARSE, Within
from atari_port.kit.rules.contenders import Contender, Seed
from atari_port.modes.sums.rules.figures import Operation, Pace, Size

TABLES = range(2, 13)  # that can be chosen singly
MAX_PRACTICE = 30

TimesTable = Annotated[int, Within(TABLES[0], TABLES[-1])]
SumText = Annotated[str, Within(3, 7)]  # such as 7x8


@dataclass(frozen=True)
class SumsOptions:
    add: bool = True
    subtract: bool = True
    multiply: bool = True
    size: Size = Size.MEDIUM
    pace: Pace = field(default=Pace.BRISK, metadata=SPARSE)
    # If there are any, the multiplications are of these alone, whatever the size.
    tables: Annotated[tuple[TimesTable, ...], Within(0, len(TABLES))] = field(
        default=(), metadata=SPARSE
    )

    def __post_init__(self) -> None:
        if not self.operations:
            raise ValueError("one of add, subtract and multiply must be true")
        if self.tables and not self.multiply:
            raise ValueError("multiply must be true if there are tables")
        object.__setattr__(self, "tables", tuple(sorted(set(self.tables))))

    @property
    def operations(self) -> tuple[Operation, ...]:
        wanted = zip(Operation, (self.add, self.subtract, self.multiply), strict=True)
        return tuple(operation for operation, is_wanted in wanted if is_wanted)

    @property
    def has_only_tables(self) -> bool:
        """If so, the size makes no difference."""
        return bool(self.tables) and not (self.add or self.subtract)

    def choosing(self, operations: tuple[Operation, ...]) -> Self:
        add, subtract, multiply = (operation in operations for operation in Operation)
        tables = self.tables if multiply else ()
        return replace(self, add=add, subtract=subtract, multiply=multiply, tables=tables)


@dataclass(frozen=True)
class SumsSetup:
    players: Annotated[tuple[Contender, ...], Within(1, 1)]
    seed: Seed = 0
    options: SumsOptions = SumsOptions()
    # They are mixed in among the others, in this order.
    practice: Annotated[tuple[SumText, ...], Within(0, MAX_PRACTICE)] = field(
        default=(), metadata=SPARSE
    )
