"""The game itself."""

import zlib
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

import numpy as np

from atari_port.audio import Effect
from atari_port.core import WIDTH, EventKind, Screen, Timeline
from atari_port.core.screen import EVENT
from atari_port.errors import IllegalCommandError
from atari_port.video.sprites import Sprite, SpriteSheet, sprite_events, with_sprites

FLIGHTS, FLIGHT_TICKS = 3, 80
SHEET = SpriteSheet("balloon\n.##. ##\n#*## ##\n.##. o.\n.o..")


class Move(NamedTuple):
    seat: int | None  # who pops; None is a tick


TICK = Move(None)


class Party(NamedTuple):
    people: tuple[bool, ...]  # by seat


@dataclass
class Balloons:
    party: Party
    backdrop: Screen
    scores: tuple[int, ...]
    frame: int = 0
    popped: bool = False

    def copy(self) -> Self:
        return replace(self)

    def allows(self, move: Move) -> bool:
        return not self.over and (move == TICK or move.seat in self.deciders)

    def apply(self, move: Move) -> None:
        if not self.allows(move):
            raise IllegalCommandError(f"{move} is not allowed now")
        if move == TICK:
            self.frame += 1
            self.popped &= not self.at_checkpoint
        else:
            points = WIDTH // 2 - abs(self._x - WIDTH // 2)
            seats = enumerate(self.scores)
            self.scores = tuple(score + points * (seat == move.seat) for seat, score in seats)
            self.popped = True

    def record(self, move: Move) -> Timeline:
        start, before = self.frame, self._sprites
        self.apply(move)
        events = sprite_events(before, self._sprites, start)
        if move != TICK:
            events = np.append(
                events, np.array([(start, 0, Effect.BLAST, EventKind.EFFECT)], EVENT)
            )
        return Timeline(events, start, self.frame)

    def checksum(self) -> int:
        return zlib.crc32(repr((self.frame, self.scores)).encode())

    @property
    def deciders(self) -> tuple[int, ...]:
        return () if self.popped or self.frame % FLIGHT_TICKS == 0 else self.people

    @property
    def unprompted(self) -> Move | None:
        return None if self.over else TICK

    @property
    def at_checkpoint(self) -> bool:
        return self.frame % FLIGHT_TICKS == 0

    @property
    def over(self) -> bool:
        return self.frame == FLIGHTS * FLIGHT_TICKS

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(seat for seat, is_person in enumerate(self.party.people) if is_person)

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(f"Guest{seat + 1}" for seat in range(len(self.scores)))

    @property
    def screen(self) -> Screen:
        return with_sprites(self.backdrop, self._sprites)

    @property
    def _x(self) -> int:
        return self.frame % FLIGHT_TICKS * WIDTH // FLIGHT_TICKS

    @property
    def _sprites(self) -> list[Sprite]:
        return [] if self.popped else [Sprite(SHEET.number("balloon"), self._x, 20, 0x36)]
