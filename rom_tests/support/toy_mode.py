"""Balloons: the smallest whole mode. It is the tests' proof of the shell, and an example to copy.

In real time, a balloon drifts across the sky, and each player tries to pop it in the middle.
"""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

import numpy as np

from atari_port.audio import Effect
from atari_port.content import ContentPack
from atari_port.core import WIDTH, Battlefield, EventKind, Screen, Timeline
from atari_port.core.screen import EVENT
from atari_port.errors import IllegalCommandError
from atari_port.files.json_input import Field
from atari_port.session import Glance, Mode, Session
from atari_port.session.mode import Results
from atari_port.ui.host import Guide, Stage
from atari_port.ui.input.controls import Control
from atari_port.ui.input.presses import Press, Stroke
from atari_port.ui.play.live_game import LiveGame
from atari_port.ui.screens import Screens
from atari_port.video import BattlePage, Page
from atari_port.video.sprites import Sprite, SpriteSheet, sprite_events, with_sprites

FLIGHTS, FLIGHT_TICKS = 3, 80
_SHEET = SpriteSheet("balloon\n.##. ##\n#*## ##\n.##. o.\n.o..")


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
        return [] if self.popped else [Sprite(_SHEET.number("balloon"), self._x, 20, 0x36)]


class BalloonStage(Stage):
    pauses = False

    def __init__(self, live: LiveGame[Balloons], screens: Screens) -> None:
        self._live, self._screens = live, screens

    def press(self, press: Press) -> None:
        if (press.control, press.stroke) == (Control.FIRE, Stroke.DOWN):
            for seat in self._live.deciding_here[:1]:
                self._live.ask(Move(seat))

    def tick(self) -> None:
        if not self._live.step():
            self._screens.flow.leave()
        self._live.playback.advance(1)

    def page(self) -> Page:
        return BALLOONS.page(self._live.game, self._live.playback.screen, 0)

    def guide(self) -> Guide:
        return (((Control.FIRE,), "pop"),)


class BalloonScreens(Screens):
    def set_up(self) -> None:
        self.flow.show_title()

    def play(self, live: LiveGame[Balloons]) -> None:
        self.host.show(BalloonStage(live, self))

    def demo(self) -> Party:
        return Party((False,))

    def progress(self, game: Balloons) -> str:
        return f"balloon {game.frame // FLIGHT_TICKS + 1}"


class BalloonMode(Mode[Party, Balloons]):
    name = "balloons"

    def start(self, setup: Party, content: ContentPack) -> Balloons:
        hills = Battlefield(content, seed=1)
        hills.generate()
        return Balloons(setup, hills.screen, (0,) * len(setup.people))

    def read_setup(self, match: Field, *, needs_seed: bool = False) -> Party:
        people = match.members(("version", "mode", "people"), required=["people"])["people"]
        return Party(tuple(seat.boolean() for seat in people.elements()))

    def write_setup(self, setup: Party) -> dict[str, object]:
        return {"people": list(setup.people)}

    def read_command(self, word: str) -> Move | None:
        return {"t": TICK, "p": Move(0), "p1": Move(1)}.get(word)

    def write_command(self, move: Move) -> str:
        return "t" if move == TICK else f"p{move.seat or ''}"

    def glance(self, match: Any, turns: str) -> Glance:
        is_over = turns.count("\n") + 1 == FLIGHTS and "\n-" not in turns
        return Glance(("Guest",) * len(match["people"]), any(match["people"]) and not is_over)

    def log(self, session: Session[Balloons]) -> Iterator[dict[str, Any]]:
        session.run()
        yield {"event": "end", "mode": self.name, "score": max(session.game.scores)}

    def results(self, game: Balloons) -> Results:
        return Results("balloons", ("Name", "Score"), [*zip(game.names, game.scores, strict=True)])

    def page(self, game: Balloons, screen: Screen, tick: int) -> Page:
        return BattlePage(screen, sprites=_SHEET)

    def screens(self) -> type[Screens]:
        return BalloonScreens


BALLOONS = BalloonMode()
