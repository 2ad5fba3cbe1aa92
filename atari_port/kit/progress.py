"""What is remembered of a player's games in a mode, from one run to the next."""

from abc import ABC, abstractmethod
from typing import Any, ClassVar, Generic, Self, TypeVar

from atari_port.kit.rules.game import F


class Progress(ABC, Generic[F]):
    """A mode's is a frozen record whose members all have defaults, and are those of its file."""

    counts_takeovers: ClassVar[bool] = True  # whether a seat that a computer began in counts

    @property
    @abstractmethod
    def needs_lesson(self) -> bool: ...

    @abstractmethod
    def after(self, game: F, seats: tuple[int, ...]) -> Self:
        """With a game that is over. `seats` are those that count, and there is at least one."""


P = TypeVar("P", bound=Progress[Any])
