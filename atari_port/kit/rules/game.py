"""The part of a Simulation that is the same in every mode on a battlefield."""

import copy
import zlib
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import NamedTuple, Self, TypeVar

from atari_port.content import ContentPack
from atari_port.core import Recording, Screen, Timeline
from atari_port.errors import IllegalCommandError
from atari_port.kit.rules.contenders import Contender, Skill
from atari_port.kit.rules.dice import Dice
from atari_port.kit.rules.look import Look, changes, dressed
from atari_port.kit.rules.orders import CURTAIN, STOP, TAKE_SEAT, TICK, Order
from atari_port.kit.rules.painted_field import PaintedField


class Verdict(NamedTuple):
    winner: int | None  # a seat; 0 if the players beat the game; None for a loss or a draw
    score: int


class FieldGame(ABC):
    """A mode fills in what is abstract. Its rules call `show`, `checkpoint` and `finish`."""

    def __init__(self, content: ContentPack, seed: int, players: Sequence[Contender]) -> None:
        self.seed = seed
        self.players = tuple(players)
        self.field = PaintedField(content, seed)
        self.dice = Dice(seed, 1)  # apart from the field's
        self.verdict: Verdict | None = None
        self.over = False
        self.at_checkpoint = False
        self._showing: tuple[Recording, Screen] | None = None
        self._shown: Screen | None = None  # as the last order left it, if that was recorded

    @property
    @abstractmethod
    def score(self) -> int: ...

    @abstractmethod
    def look(self) -> Look: ...

    @abstractmethod
    def _deciders(self) -> tuple[int, ...]: ...

    @abstractmethod
    def _ticks(self) -> bool:
        """Whether the game goes on by a TICK when no seat gives an order."""

    @abstractmethod
    def _permits(self, order: Order) -> bool:
        """For a decider's order. Its verb and values may be anything, as a file can hold them."""

    @abstractmethod
    def _obey(self, order: Order) -> None:
        """Carry out a TICK or a permitted order."""

    @abstractmethod
    def _state_numbers(self) -> Sequence[int]:
        """All of the mode's own state that later play depends on. Replays store its checksum."""

    def copy(self) -> Self:
        """A mode extends this, to copy whatever it changes in place."""
        twin = copy.copy(self)
        twin.field, twin.dice, twin._showing = self.field.copy(), self.dice.copy(), None
        return twin

    def reseed(self, seed: int, stream: int) -> None:
        """Claim to have begun with `seed`, and take all later random numbers from `stream`."""
        self.seed, self.dice = seed, Dice(stream, 1)  # the computers' own dice come from the seed
        self.field.reseed(stream)

    def show(self, frames: int = 0) -> None:
        """Show the game as it stands, for so many frames. It is shown after each order anyway."""
        if self._showing:
            recording, before = self._showing
            now = self.screen
            recording.add(changes(before, now, self.frame), self.frame)
            self._showing = recording, now
        self.field.wait(frames)

    def checkpoint(self) -> None:
        """After this order the game is saved, and its replay has a place to seek to."""
        self.at_checkpoint = True

    def finish(self, winner: int | None) -> None:
        self.verdict = Verdict(winner, self.score)

    @property
    def deciders(self) -> tuple[int, ...]:
        return () if self.verdict else self._deciders()

    @property
    def unprompted(self) -> Order | None:
        if self.verdict:
            return None if self.over else CURTAIN
        return TICK if self._ticks() else None

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, one in enumerate(self.players) if one.level is Skill.HUMAN)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(player.called(seat) for seat, player in enumerate(self.players))

    @property
    def winner(self) -> int | None:
        return self.verdict.winner if self.verdict else None

    @property
    def winner_name(self) -> str:
        """Empty if there is none."""
        return "" if self.winner is None else self.names[self.winner]

    @property
    def frame(self) -> int:
        return self.field.frame

    @property
    def screen(self) -> Screen:
        return dressed(self.field.screen, self.look())

    def allows(self, order: Order) -> bool:
        if order.seat is None or self.verdict:
            return order == self.unprompted or (order == STOP and not self.verdict)
        if order.verb == TAKE_SEAT:
            is_computer = order.seat in range(len(self.players)) and order.seat not in self.people
            return is_computer and not order.values
        return order.seat in self._deciders() and self._permits(order)

    def apply(self, order: Order) -> None:
        if not self.allows(order):
            raise IllegalCommandError(f"{order} is not allowed now")
        self.at_checkpoint, self._shown = False, None
        if order == CURTAIN:
            self.over = self.at_checkpoint = True
        elif order == STOP:
            self.finish(None)
        elif order.verb == TAKE_SEAT and order.seat is not None:
            players = list(self.players)
            players[order.seat] = players[order.seat].as_person(order.seat)
            self.players = tuple(players)
        else:
            self._obey(order)

    def record(self, order: Order) -> Timeline:
        with self.field.recording() as recording:
            self._showing = recording, self._shown or self.screen
            try:
                self.apply(order)
                self.show()
                self._shown = self._showing[1]
            finally:
                self._showing = None
        return recording.timeline

    def checksum(self) -> int:
        numbers = " ".join(f"{number:d}" for number in (self.dice.state, *self._state_numbers()))
        return zlib.crc32(numbers.encode() + self.field.digest)


F = TypeVar("F", bound=FieldGame)
