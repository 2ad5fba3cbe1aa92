"""Thinking in slices, so that a window or a server can do other things in between."""

from abc import abstractmethod
from collections.abc import Generator
from typing import Generic, TypeAlias, TypeVar

from atari_port.kit.rules.game import F
from atari_port.kit.rules.orders import Order
from atari_port.session import Seat, Situation

T = TypeVar("T")
Thought: TypeAlias = Generator[None, None, T]  # yields where it may pause, and returns its answer


def conclusion(thought: Thought[T]) -> T:
    """Think it through, with no pause."""
    try:
        while True:
            next(thought)
    except StopIteration as end:
        answer: T = end.value
        return answer


class Thinker(Seat, Generic[F]):
    """It reads no clock, so it gives the same orders however its thinking is sliced."""

    _unfinished: tuple[F, Thought[Order | None]] | None = None

    @abstractmethod
    def think(self, game: F) -> Thought[Order | None]:
        """If the game moves on during a pause, the thought is dropped and another is begun."""

    @property
    def is_thinking(self) -> bool:
        return self._unfinished is not None

    def decide(self, session: Situation[F], wait: bool) -> Order | None:
        game, unfinished, self._unfinished = session.game, self._unfinished, None
        thought = unfinished[1] if unfinished and unfinished[0] is game else self.think(game)
        if wait:
            return conclusion(thought)
        try:
            next(thought)
        except StopIteration as end:
            order: Order | None = end.value
            return order
        self._unfinished = game, thought
        return None
