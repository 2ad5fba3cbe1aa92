"""A running match."""

from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import Any, NamedTuple, NoReturn, Protocol, Self

import numpy as np

from atari_port.core import screen_codes
from atari_port.core._native import ffi, lib
from atari_port.core.commands import Action, Command, Phase
from atari_port.core.items import ITEMS, MONEY_SCALE
from atari_port.core.screen import EVENT, WIDTH, Screen, Timeline
from atari_port.core.setup import MAX_PLAYERS, Setup, to_native
from atari_port.errors import IllegalCommandError, ScorchError

_USUAL_EVENTS = 1 << 16
_WIND_SCALE = 16
_PHASES = tuple(Phase)
_TAKING_ITEMS = {
    (Action.BUY, Phase.SHOP),
    (Action.ACTIVATE, Phase.EQUIP),
    (Action.ACTIVATE, Phase.INVENTORY),
}
_MATCH_POINTER = ffi.typeof("scorch_match *")


class Art(Protocol):
    """The part of a content pack that the rules draw with, laid out as in `scorch_art`."""

    @property
    def stencils(self) -> bytes: ...
    @property
    def small_font(self) -> bytes: ...
    @property
    def lines(self) -> tuple[bytes, ...]: ...


class Scene(IntEnum):
    TITLE = lib.SCORCH_SCENE_TITLE
    PARADE_START = lib.SCORCH_SCENE_PARADE_START
    PARADE_STEP = lib.SCORCH_SCENE_PARADE_STEP
    METER_START = lib.SCORCH_SCENE_METER_START
    METER_STEP = lib.SCORCH_SCENE_METER_STEP


class Tank(NamedTuple):
    x: int
    y: int
    energy: int
    shield: int
    angle: int
    force: int
    weapon: int
    defence: int  # 0 for none
    max_force: int
    money: int
    stock: bytes  # by item number


class Side(NamedTuple):
    """A player or a team, as the results list it."""

    number: int  # teams are 6 and 7
    name: str
    points: int
    hits: int
    earned: int


class Game:
    def __init__(self, setup: Setup, art: Art) -> None:
        self.opening = setup
        self.setup = setup  # which changes if a person takes a computer's seat
        self._match = ffi.new(_MATCH_POINTER)
        if lib.scorch_start(self._match, to_native(setup), _native_art(art)) != lib.SCORCH_OK:
            raise ScorchError("the match's set-up or content is out of range")

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.opening, twin.setup = self.opening, self.setup
        twin._match = ffi.new(_MATCH_POINTER, self._match[0])
        return twin

    def allows(self, command: Command) -> bool:
        return bool(lib.scorch_allows(self._match, *command))

    def apply(self, command: Command) -> None:
        """Run flat out to the next decision or turn."""
        if lib.scorch_apply(self._match, *command, ffi.NULL) != lib.SCORCH_OK:
            self._refuse(command)
        self._follow(command)

    def record(self, command: Command) -> Timeline:
        """Do as `apply` does, and return what was seen and heard."""
        if not self.allows(command):
            self._refuse(command)
        timeline = self._record(lambda out: lib.scorch_apply(self._match, *command, out))
        self._follow(command)
        return timeline

    def draw_scene(self, scene: Scene, levels: int = 0) -> Timeline:
        """This spoils the match, so call it on a copy."""
        return self._record(
            lambda timeline: lib.scorch_draw_scene(self._match, scene, levels, timeline)
        )

    @property
    def native(self) -> Any:
        """The `scorch_match` itself, for tools that look deeper than this class."""
        return self._match

    @property
    def phase(self) -> Phase:
        return _PHASES[int(self._match.phase)]

    @property
    def round(self) -> int:
        return int(self._match.round)

    @property
    def mover(self) -> int:
        """The seat that is shopping or moving, or whose turn is about to begin."""
        match = self._match
        if match.phase == Phase.TURN:
            return int(match.order[match.order_position])
        return int(match.mover % match.setup.player_count)  # shopping leaves it past the last seat

    @property
    def wind(self) -> int:
        """Positive blows to the right."""
        return int(self._match.wind) // _WIND_SCALE

    @property
    def draws(self) -> int:
        """How many random bytes have been taken."""
        return int(self._match.draws)

    @property
    def frame(self) -> int:
        return int(lib.scorch_frame(self._match))

    @property
    def impact(self) -> tuple[int, int]:
        """Where the last shot's first flight ended, which may be off the screen."""
        return self._match.impact.x, self._match.impact.y

    @property
    def ground(self) -> bytes:
        """The y of each column's top."""
        return bytes(ffi.buffer(self._match.ground, WIDTH))

    @property
    def screen(self) -> Screen:
        view = ffi.buffer(ffi.addressof(self._match.screen))
        return Screen(np.frombuffer(view, np.uint8).copy())

    @property
    def tanks(self) -> tuple[Tank, ...]:
        return tuple(_tank(tank) for tank in self._match.tanks[0 : len(self.setup.players)])

    @property
    def moving_tank(self) -> Tank:
        return _tank(self._match.tanks[self.mover])

    @property
    def sides(self) -> tuple[Side, ...]:
        """The players, by seat."""
        return self._sides(range(len(self.setup.players)), self._match.sides)

    @property
    def ranking(self) -> tuple[Side, ...]:
        """The players, or the teams, best first, with their figures from the finished rounds."""
        return self._sides(self._best_first(), self._match.ranked)

    @property
    def final_table(self) -> tuple[Side, ...]:
        """The original's game-over table: in the ranking's order, but with the figures of now."""
        return self._sides(self._best_first(), self._match.sides)

    def _best_first(self) -> Iterable[int]:
        teams = self.setup.options.teams
        first, count = (MAX_PLAYERS, 2) if teams else (0, len(self.setup.players))
        worst_first: list[int] = list(self._match.order[first : first + count])
        return reversed(worst_first)

    def _sides(self, numbers: Iterable[int], scores: Any) -> tuple[Side, ...]:
        def side(number: int) -> Side:
            name = screen_codes.decode(bytes(self._match.sides[number].name)).rstrip()
            score = scores[number]
            return Side(number, name, score.points, score.hits, score.earned * MONEY_SCALE)

        return tuple(map(side, numbers))

    def _follow(self, command: Command) -> None:
        if command.action is Action.TAKE_SEAT:
            self.setup = self.setup.with_human(self.mover)

    def _refuse(self, command: Command) -> NoReturn:
        action, phase = command.action, self.phase
        if (action, phase) in _TAKING_ITEMS and command.item in range(len(ITEMS)):
            item, seat = ITEMS[command.item], self.mover
            raise IllegalCommandError(
                f"{item.name} costs {item.price}, and seat {seat} has {self.moving_tank.money}"
                if action is Action.BUY
                else f"seat {seat} has no {item.name}"
            )
        raise IllegalCommandError(f"{action.name} is not allowed now (phase {phase.name})")

    def _record(self, call: Callable[[Any], int]) -> Timeline:
        start, room = self.frame, _USUAL_EVENTS
        while True:
            events = np.empty(room, EVENT)
            buffer = ffi.from_buffer("scorch_event[]", events)
            timeline = ffi.new("scorch_timeline *", {"events": buffer, "capacity": room})
            if call(timeline) != lib.SCORCH_TIMELINE_FULL:
                return Timeline(events[: timeline.count].copy(), start, self.frame)
            room = timeline.count


def _tank(tank: Any) -> Tank:
    return Tank(
        x=tank.x,
        y=tank.y,
        energy=tank.energy,
        shield=tank.shield,
        angle=tank.angle,
        force=tank.force,
        weapon=tank.weapon,
        defence=tank.defence,
        max_force=tank.max_force,
        money=tank.money * MONEY_SCALE,
        stock=bytes(ffi.buffer(tank.stock)),
    )


def _native_art(art: Art) -> Any:
    lines = (
        bytes([len(line)]) + line.ljust(lib.SCORCH_MAX_LINE_LENGTH, b"\0") for line in art.lines
    )
    data = art.stencils + art.small_font + b"".join(lines)
    if len(data) != ffi.sizeof("scorch_art"):
        raise ScorchError("the content pack does not fit the original's slots")
    return ffi.from_buffer("scorch_art[]", data)
