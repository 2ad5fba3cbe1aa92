"""All that is chosen before a game of Sums."""

from dataclasses import dataclass
from typing import Annotated

from atari_port.files.records import Within
from atari_port.kit.rules.contenders import Contender, Seed
from atari_port.modes.sums.rules.figures import Operation, Size


@dataclass(frozen=True)
class SumsOptions:
    add: bool = True
    subtract: bool = True
    multiply: bool = True
    size: Size = Size.MEDIUM

    def __post_init__(self) -> None:
        if not self.operations:
            raise ValueError("one of add, subtract and multiply must be true")

    @property
    def operations(self) -> tuple[Operation, ...]:
        wanted = zip(Operation, (self.add, self.subtract, self.multiply), strict=True)
        return tuple(operation for operation, is_wanted in wanted if is_wanted)

    def choosing(self, operations: tuple[Operation, ...]) -> "SumsOptions":
        add, subtract, multiply = (operation in operations for operation in Operation)
        return SumsOptions(add, subtract, multiply, self.size)


@dataclass(frozen=True)
class SumsSetup:
    players: Annotated[tuple[Contender, ...], Within(1, 1)]
    seed: Seed = 0
    options: SumsOptions = SumsOptions()
