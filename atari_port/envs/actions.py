"""What an agent can do in a step, and the key steps that each action stands for.

Trained agents depend on these numbers, so a change to them needs a new version of the environment.
"""

import operator
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from gymnasium import Space, spaces
from numpy.typing import NDArray

from atari_port.core import ITEMS, Action, Command, Game, Phase
from atari_port.core.key_steps import HIGHEST_ANGLE, steps_to_aim
from atari_port.errors import IllegalCommandError

Mask: TypeAlias = NDArray[np.int8]

HIGHEST_FORCE = 990

_ANGLES, _FORCES, _FORCE_STEP = HIGHEST_ANGLE + 1, 100, 10
_SHOTS = _ANGLES * _FORCES
_FIRE, _LEAVE, _LAND = Command(Action.FIRE), Command(Action.LEAVE), Command(Action.LAND)
_OPEN_INVENTORY = Command(Action.OPEN_INVENTORY)


def _keys(names: str) -> tuple[Command, ...]:
    return tuple(Command(Action[name]) for name in names.split())


_AIMING_KEYS = _keys(
    "FIRE ANGLE_LEFT ANGLE_RIGHT ANGLE_LEFT_FAST ANGLE_RIGHT_FAST "
    "FORCE_UP FORCE_DOWN FORCE_UP_FAST FORCE_DOWN_FAST"
)
_ITEM_KEYS = (
    *(Command(action, item.number) for action in (Action.BUY, Action.ACTIVATE) for item in ITEMS),
    *_keys("LEAVE SPY_NEXT HOVER_LEFT HOVER_RIGHT LAND"),
)
_CHOOSING_KEYS = _keys("NEXT_WEAPON PREVIOUS_WEAPON OPEN_INVENTORY")


def closing(game: Game) -> Command:
    """The key that ends what the mover is doing."""
    return {Phase.AIM: _FIRE, Phase.HOVER: _LAND}.get(game.phase, _LEAVE)


class Actions(ABC):
    @abstractmethod
    def new_space(self) -> Space[Any]: ...

    @abstractmethod
    def commands(self, game: Game, action: Any) -> Sequence[Command]:
        """Only a value that is no action at all raises. A forbidden one is mended or dropped."""

    def mask(self, game: Game, seat: int | None) -> Mask | None:
        """For the seat that decides, or for none. It is None if all actions are always legal."""
        return None


class Keys(Actions):
    def __init__(self, shopping: bool) -> None:
        self._keys = _AIMING_KEYS + (_ITEM_KEYS + _CHOOSING_KEYS if shopping else ())

    def new_space(self) -> Space[Any]:
        return spaces.Discrete(len(self._keys))

    def commands(self, game: Game, action: Any) -> Sequence[Command]:
        key = self._keys[_number(action, len(self._keys))]
        return [key] if game.allows(key) else []

    def mask(self, game: Game, seat: int | None) -> Mask:
        return np.array([seat is not None and game.allows(key) for key in self._keys], np.int8)


class Shots(Actions):
    """Every angle with every tenth force, and after those the keys for items."""

    def __init__(self, shopping: bool) -> None:
        self._keys = _ITEM_KEYS if shopping else ()
        self._count = _SHOTS + len(self._keys)

    def new_space(self) -> Space[Any]:
        return spaces.Discrete(self._count)

    def commands(self, game: Game, action: Any) -> Sequence[Command]:
        number = _number(action, self._count)
        if number >= _SHOTS:
            return _pressing(game, self._keys[number - _SHOTS])
        angle, force = divmod(number, _FORCES)
        return _shot(game, angle, force * _FORCE_STEP)

    def mask(self, game: Game, seat: int | None) -> Mask:
        is_aiming = seat is not None and game.phase is Phase.AIM
        forces = game.native.tanks[seat].max_force // _FORCE_STEP + 1 if is_aiming else 0
        mask = bytearray(b"\1" * forces).ljust(_FORCES, b"\0") * _ANGLES
        if self._keys:
            mask.extend(seat is not None and bool(_pressing(game, key)) for key in self._keys)
        return np.frombuffer(mask, np.int8)


class ContinuousShots(Actions):
    """An angle and a force, each from -1 to 1."""

    def new_space(self) -> Space[Any]:
        return spaces.Box(-1, 1, (2,), np.float32)

    def commands(self, game: Game, action: Any) -> Sequence[Command]:
        try:
            angle, force = map(float, action)
            return _shot(game, _scaled(angle, HIGHEST_ANGLE), _scaled(force, HIGHEST_FORCE))
        except (TypeError, ValueError):
            raise IllegalCommandError(f"an action must be two numbers, not {action!r}") from None


def _scaled(value: float, highest: int) -> int:
    return round((min(max(value, -1), 1) + 1) / 2 * highest)


def _number(action: Any, count: int) -> int:
    try:
        number = operator.index(action)
    except TypeError:
        number = -1
    if not 0 <= number < count:
        raise IllegalCommandError(
            f"an action must be a whole number from 0 to {count - 1}, not {action!r}"
        )
    return number


def _shot(game: Game, angle: int, force: int) -> list[Command]:
    if game.phase is not Phase.AIM:
        return [closing(game)]
    tank = game.moving_tank
    return [*steps_to_aim(tank, angle, min(force, tank.max_force), tank.weapon), _FIRE]


def _pressing(game: Game, key: Command) -> list[Command]:
    """While aiming, an item is activated by way of the inventory."""
    if game.allows(key):
        return [key]
    is_through_inventory = key.action is Action.ACTIVATE and game.phase is Phase.AIM
    if is_through_inventory and game.moving_tank.stock[key.item]:
        return [_OPEN_INVENTORY, key]
    return []
