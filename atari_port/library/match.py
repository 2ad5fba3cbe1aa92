"""The public face of a match."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from atari_port.core import (
    ITEMS,
    WEAPONS,
    Action,
    Command,
    Item,
    Phase,
    Side,
    Tank,
)
from atari_port.core.items import ITEMS_BY_NAME
from atari_port.core.key_steps import HIGHEST_ANGLE, steps_to_aim
from atari_port.core.setup_json import setup_from_json
from atari_port.errors import IllegalCommandError, ScorchError
from atari_port.files.json_input import Field
from atari_port.library.arguments import AnyPath, Players, content_of, match_file_of
from atari_port.library.base_match import BaseMatch
from atari_port.modes.classic.mode import CLASSIC
from atari_port.modes.classic.rules.simulation import ClassicGame
from atari_port.session import Mode, Session

_Item: TypeAlias = Item | str | int

_ITEM_ACTIONS = (Action.BUY, Action.ACTIVATE)
_ALL_COMMANDS = tuple(
    Command(action, item)
    for action in Action
    for item in range(len(ITEMS) if action in _ITEM_ACTIONS else 1)
)


@dataclass(frozen=True)
class Shot:
    """What a shot would do."""

    impact: tuple[int, int]  # where its first flight ends, which may be off the screen
    damage: tuple[int, ...]  # energy and shield lost by each seat, falls and deaths included
    after: "Match"


class Match(BaseMatch[ClassicGame]):
    """A game of Scorch that moves only when told to. A call that fails changes nothing."""

    __slots__ = ()

    def __init__(
        self,
        players: Players,
        *,
        seed: int | None = None,
        options: Mapping[str, object] | None = None,
        original: AnyPath | None = None,
    ) -> None:
        """Players and options are as in a match file; a player may be just a level's name."""
        setup = setup_from_json(match_file_of("Match", players, options=options, seed=seed))
        self._session = Session(CLASSIC, setup, content_of(original), checksums=False)

    @property
    def phase(self) -> Phase:
        return self._game.phase

    @property
    def seed(self) -> int:
        return self._game.setup.seed

    @property
    def options(self) -> dict[str, Any]:
        return asdict(self._game.setup.options)

    @property
    def items(self) -> tuple[Item, ...]:
        """As `ITEMS`, with the prices and packs of this match's arsenal."""
        return self._game.items

    @property
    def round(self) -> int:
        return self._game.round

    @property
    def mover(self) -> int:
        """The seat, from 0, that is shopping or moving, or whose turn is about to begin."""
        return self._game.mover

    @property
    def wind(self) -> int:
        """Positive blows to the right."""
        return self._game.wind

    @property
    def tanks(self) -> tuple[Tank, ...]:
        return self._game.tanks

    @property
    def ranking(self) -> tuple[Side, ...]:
        """The players, or the teams, best first as of the last finished round."""
        return self._game.ranking

    @property
    def terrain(self) -> NDArray[np.uint8]:
        """The y of the ground's top in each of the 320 columns, downwards from 0. Read-only."""
        return np.frombuffer(self._game.ground, np.uint8)

    @property
    def playfield(self) -> NDArray[np.bool_]:
        """200 rows of 320 pixels: True for soil and whatever else is drawn. Read-only."""
        pixels: NDArray[np.bool_] = np.unpackbits(self._game.screen.playfield, axis=1) == 0
        pixels.flags.writeable = False
        return pixels

    def legal_commands(self) -> list[Command]:
        return [command for command in _ALL_COMMANDS if self._game.allows(command)]

    def apply(self, command: Command | Action) -> None:
        """Give one key step, and run to the next decision or turn."""
        if isinstance(command, Action):
            command = Command(command)
        if not isinstance(command, Command) or command not in _ALL_COMMANDS:
            raise IllegalCommandError(f"{command!r} is not a command")
        self._session.give(Command(Action(command.action), int(command.item)))

    def advance(self) -> None:
        """Let the computers play until a human seat must decide, or the game is over."""
        self._session.run()

    def buy(self, item: _Item) -> None:
        """Buy one pack in the shop."""
        self._session.give(Command(Action.BUY, _item_number(item)))

    def activate(self, item: _Item) -> None:
        """Select a weapon or use a defence. While aiming, this opens the inventory first."""
        activation = Command(Action.ACTIVATE, _item_number(item))
        if self.phase is Phase.AIM:
            self._require_stock(activation.item)
            self._session.give(Command(Action.OPEN_INVENTORY), activation)
        else:
            self._session.give(activation)

    def fire(self, angle: int, force: int, weapon: _Item | None = None) -> None:
        """Aim by the keys, and fire. Angle 0 is right, 90 up and 180 left."""
        if self.phase is not Phase.AIM:
            raise IllegalCommandError(f"nobody is aiming now (phase {self.phase.name})")
        tank = self._game.moving_tank
        number = tank.weapon if weapon is None else _item_number(weapon)
        if number >= len(WEAPONS):
            raise IllegalCommandError(f"{ITEMS[number].name} is a defence: use activate")
        if number != tank.weapon:
            self._require_stock(number)
        angle, force = (
            _within("angle", angle, HIGHEST_ANGLE),
            _within("force", force, tank.max_force),
        )
        self._session.give(*steps_to_aim(tank, angle, force, number), Command(Action.FIRE))

    def try_shot(self, angle: int, force: int, weapon: _Item | None = None) -> Shot:
        """Fire on a clone. The result is exactly what `fire` would do to this match."""
        after = self.clone()
        after.fire(angle, force, weapon)
        damage = tuple(
            old.energy + old.shield - new.energy - new.shield
            for old, new in zip(self.tanks, after.tanks, strict=True)
        )
        return Shot(after._game.impact, damage, after)

    def __reduce__(self) -> tuple[Any, ...]:
        return self._pickled_for(Match._unpickle)

    def __repr__(self) -> str:
        return f"<Match seed {self.seed}, round {self.round}, {self.phase.name}>"

    @staticmethod
    def _require_mode(mode: Mode[Any, Any], source: str) -> None:
        if mode is not CLASSIC:
            raise ScorchError(f"{source}: is a game of {mode.name}, and a Match is a classic game")

    def _require_stock(self, item: int) -> None:
        if not self._game.moving_tank.stock[item]:
            raise IllegalCommandError(f"seat {self.mover} has no {ITEMS[item].name}")


def _item_number(item: _Item) -> int:
    if isinstance(item, Item):
        item = item.number
    if not isinstance(item, str):
        return _within("item", item, len(ITEMS) - 1)
    try:
        return (ITEMS_BY_NAME.get(item) or Field(item, "item").choice(ITEMS_BY_NAME)).number
    except ScorchError as error:
        raise IllegalCommandError(str(error)) from None


def _within(name: str, value: int, highest: int) -> int:
    if not isinstance(value, int | np.integer) or not 0 <= value <= highest:
        raise IllegalCommandError(
            f"{name} must be a whole number from 0 to {highest}, not {value!r}"
        )
    return int(value)
