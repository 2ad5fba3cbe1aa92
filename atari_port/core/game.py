"""A running game of classic Scorch."""

from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum
from functools import lru_cache
from itertools import chain
from operator import attrgetter
from typing import Any, NamedTuple, NoReturn, Self

from atari_port.core import screen_codes
from atari_port.core._native import ffi, lib
from atari_port.core.art import Art, native_art
from atari_port.core.commands import Action, Command, Phase
from atari_port.core.items import ITEMS, ITEMS_BY_NAME, MONEY_SCALE, Item
from atari_port.core.screen import WIDTH, Screen, Timeline, record_events
from atari_port.core.setup import MAX_PLAYERS, Setup, to_native
from atari_port.core.shot import WIND_SCALE
from atari_port.core.stock import Stock
from atari_port.errors import IllegalCommandError, ScorchError

_PHASES, _TURN = tuple(Phase), Phase.TURN.value
_TAKING_ITEMS = {
    (Action.BUY, Phase.SHOP),
    (Action.ACTIVATE, Phase.EQUIP),
    (Action.ACTIVATE, Phase.INVENTORY),
}
_AIMING = frozenset(action for action in Action if action.name.startswith(("ANGLE", "FORCE")))
_apply, _NO_TIMELINE, _OK = lib.scorch_apply, ffi.NULL, lib.SCORCH_OK
_POINTER = ffi.typeof("scorch_game *")
_native_art: Callable[[Any], Any] = lru_cache(2)(native_art)  # most of the cost of a start


class Scene(IntEnum):
    TITLE = lib.SCORCH_SCENE_TITLE
    PARADE_START = lib.SCORCH_SCENE_PARADE_START
    PARADE_STEP = lib.SCORCH_SCENE_PARADE_STEP
    METER_START = lib.SCORCH_SCENE_METER_START
    METER_STEP = lib.SCORCH_SCENE_METER_STEP


class _TankFields(NamedTuple):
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


class Tank(_TankFields):
    """The tuple holds plain bytes, so its pickles are the same for every version."""

    __slots__ = ()

    @property
    def stock(self) -> Stock:
        return Stock(super().stock)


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
        self._state = ffi.new(_POINTER)
        if lib.scorch_start(self._state, to_native(setup), _native_art(art)) != lib.SCORCH_OK:
            raise ScorchError("the match's set-up or content is out of range")

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.opening, twin.setup = self.opening, self.setup
        twin._state = ffi.new(_POINTER, self._state[0])
        return twin

    def allows(self, command: Command) -> bool:
        return bool(lib.scorch_allows(self._state, *command))

    def apply(self, command: Command) -> None:
        """Run flat out to the next decision or turn."""
        action, item = command
        # Nine commands in ten are steps of aiming, and they need none of the care below.
        if action in _AIMING and _apply(self._state, action, item, _NO_TIMELINE) == _OK:
            return
        if self._give(command, ffi.NULL) != lib.SCORCH_OK:
            self._refuse(command)
        self._follow(command)

    def apply_keys(self, commands: Sequence[Command]) -> None:
        """In one call, for what a person does in a turn or in the shop."""
        count = len(commands)
        done = lib.scorch_apply_all(self._state, bytes(chain.from_iterable(commands)), count)
        if done < count:
            self._refuse(commands[done])

    def play_turns(self) -> int:
        """Give CONTINUE until a person must aim or the round has ended. Return how often."""
        return int(lib.scorch_play_turns(self._state))

    def record(self, command: Command) -> Timeline:
        """Do as `apply` does, and return what was seen and heard."""
        if not self.allows(command):
            self._refuse(command)
        timeline = self._record(lambda out: self._give(command, out))
        self._follow(command)
        return timeline

    def draw_scene(self, scene: Scene, levels: int = 0) -> Timeline:
        """This spoils the game, so call it on a copy."""
        return self._record(
            lambda timeline: lib.scorch_draw_scene(self._state, scene, levels, timeline)
        )

    @property
    def native(self) -> Any:
        """The `scorch_game` itself, for tools that look deeper than this class."""
        return self._state

    @property
    def items(self) -> tuple[Item, ...]:
        """What the shop sells, at this game's prices."""
        return self.setup.arsenal.items

    @property
    def phase(self) -> Phase:
        return _PHASES[int(self._state.phase)]

    @property
    def round(self) -> int:
        return int(self._state.round)

    @property
    def mover(self) -> int:
        """The seat that is shopping or moving, or whose turn is about to begin."""
        state = self._state
        if state.phase == _TURN:
            return int(state.order[state.order_position])
        return int(state.mover % state.setup.player_count)  # shopping leaves it past the last seat

    @property
    def wind(self) -> int:
        """Positive blows to the right."""
        return int(self._state.field.conditions.wind) // WIND_SCALE

    @property
    def draws(self) -> int:
        """How many random bytes have been taken."""
        return int(self._state.field.draws)

    @property
    def frame(self) -> int:
        return int(lib.scorch_frame(self._state))

    @property
    def impact(self) -> tuple[int, int]:
        """Where the last shot's first flight ended, which may be off the screen."""
        return self._state.impact.x, self._state.impact.y

    @property
    def turn_order(self) -> tuple[int, ...]:
        """The seats in the order in which they move in this round, the dead included."""
        return tuple(self._state.order[0 : len(self.setup.players)])

    @property
    def losses(self) -> tuple[int, ...]:
        """The damage that each seat has taken in this round. The cost of firing is none."""
        return tuple(tank.loss for tank in self._seated_tanks)

    @property
    def barrel_lengths(self) -> tuple[int, ...]:
        return tuple(tank.barrel_length for tank in self._seated_tanks)

    @property
    def auto_defences(self) -> tuple[bool, ...]:
        return tuple(tank.auto_defence for tank in self._seated_tanks)

    @property
    def waiting_aids(self) -> tuple[Item, ...]:
        """Those activated before the round, which act for whoever next leaves the inventory."""
        lazy = [ITEMS[self._state.pending_aid]] if self._state.pending_aid else []
        return (*lazy, ITEMS_BY_NAME["Spy Hard"]) if self._state.pending_spy else tuple(lazy)

    @property
    def ground(self) -> bytes:
        """The y of each column's top."""
        return bytes(ffi.buffer(self._state.field.ground, WIDTH))

    @property
    def screen(self) -> Screen:
        return Screen.of(self._state.field)

    @property
    def tanks(self) -> tuple[Tank, ...]:
        return tuple(map(_tank, self._seated_tanks))

    @property
    def moving_tank(self) -> Tank:
        return _tank(self._state.tanks[self.mover])

    @property
    def sides(self) -> tuple[Side, ...]:
        """The players, by seat."""
        return self._sides(range(len(self.setup.players)), self._state.sides)

    @property
    def ranking(self) -> tuple[Side, ...]:
        """The players, or the teams, best first, with their figures from the finished rounds."""
        return self._sides(self._best_first(), self._state.ranked)

    @property
    def final_table(self) -> tuple[Side, ...]:
        """The original's game-over table: in the ranking's order, but with the figures of now."""
        return self._sides(self._best_first(), self._state.sides)

    @property
    def _seated_tanks(self) -> Any:
        return self._state.tanks[0 : len(self.setup.players)]

    def _best_first(self) -> Iterable[int]:
        teams = self.setup.options.teams
        first, count = (MAX_PLAYERS, 2) if teams else (0, len(self.setup.players))
        worst_first: list[int] = list(self._state.order[first : first + count])
        return reversed(worst_first)

    def _sides(self, numbers: Iterable[int], scores: Any) -> tuple[Side, ...]:
        def side(number: int) -> Side:
            name = screen_codes.decode(bytes(self._state.sides[number].name)).rstrip()
            score = scores[number]
            return Side(number, name, score.points, score.hits, score.earned * MONEY_SCALE)

        return tuple(map(side, numbers))

    def _give(self, command: Command, timeline: Any) -> int:
        state, options = self._state, self.setup.options
        if state.phase != Phase.RESULTS or state.round != options.rounds:
            return int(lib.scorch_apply(state, *command, timeline))
        # The core knows no short game, so it leaves these results as those of its own last round.
        state.round = options.original_rounds
        status = int(lib.scorch_apply(state, *command, timeline))
        state.round = options.rounds
        return status

    def _follow(self, command: Command) -> None:
        if command.action is Action.TAKE_SEAT:
            self.setup = self.setup.with_human(self.mover)

    def _refuse(self, command: Command) -> NoReturn:
        action, phase = command.action, self.phase
        if (action, phase) in _TAKING_ITEMS and command.item in range(len(ITEMS)):
            item, seat = self.items[command.item], self.mover
            raise IllegalCommandError(
                f"{item.name} costs {item.price}, and seat {seat} has {self.moving_tank.money}"
                if action is Action.BUY
                else f"seat {seat} has no {item.name}"
            )
        raise IllegalCommandError(f"{action.name} is not allowed now (phase {phase.name})")

    def _record(self, call: Callable[[Any], int]) -> Timeline:
        start = self.frame
        _, events = record_events(call)
        return Timeline(events, start, self.frame)


_tank_figures = attrgetter(*Tank._fields[: Tank._fields.index("money")])


def _tank(tank: Any) -> Tank:
    return Tank._make((*_tank_figures(tank), tank.money * MONEY_SCALE, ffi.buffer(tank.stock)[:]))
