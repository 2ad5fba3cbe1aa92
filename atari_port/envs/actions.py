"""What an agent can do in a step, and the key steps that each action stands for.

Trained agents depend on these numbers, so a change to them needs a new version of the environment.
"""

import operator
from abc import ABC, abstractmethod
from collections.abc import Sequence
from itertools import accumulate, starmap
from typing import Any, TypeAlias

import numpy as np
from gymnasium import Space, spaces
from numpy.typing import NDArray

from atari_port.core import ITEMS, Action, Command, Game, Phase
from atari_port.core.key_steps import HIGHEST_ANGLE, steps_between
from atari_port.errors import IllegalCommandError

Mask: TypeAlias = NDArray[np.int8]

HIGHEST_FORCE = 990

_ANGLES, _FORCES, _FORCE_STEP = HIGHEST_ANGLE + 1, 100, 10
_SHOTS = _ANGLES * _FORCES
FIRE, LEAVE, _LAND = Command(Action.FIRE), Command(Action.LEAVE), Command(Action.LAND)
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
    return {Phase.AIM: FIRE, Phase.HOVER: _LAND}.get(game.phase, LEAVE)


class Actions(ABC):
    @abstractmethod
    def new_space(self) -> Space[Any]: ...

    @abstractmethod
    def commands(self, game: Game, action: Any) -> Sequence[Command]:
        """Only a value that is no action at all raises. A forbidden one is mended or dropped."""


class MaskedActions(Actions):
    """Those of which some may be forbidden. A mask has the entries of all parts in one row."""

    mask_size: int

    @abstractmethod
    def mask(self, game: Game) -> Mask:
        """For the mover, who must be deciding."""

    def idle_mask(self) -> Mask:
        """For one who has nothing to decide. It allows the first action, so it can be sampled."""
        mask = np.zeros(self.mask_size, np.int8)
        mask[0] = 1
        return mask

    def for_sampling(self, mask: Mask) -> Mask | tuple[Mask, ...]:
        """As the space's `sample` takes it."""
        return mask


class Keys(MaskedActions):
    def __init__(self, shopping: bool) -> None:
        self._keys = _AIMING_KEYS + (_ITEM_KEYS + _CHOOSING_KEYS if shopping else ())
        self.mask_size = len(self._keys)

    def new_space(self) -> Space[Any]:
        return spaces.Discrete(len(self._keys))

    def commands(self, game: Game, action: Any) -> Sequence[Command]:
        key = self._keys[_number(action, len(self._keys))]
        return [key] if game.allows(key) else []

    def mask(self, game: Game) -> Mask:
        return np.array([game.allows(key) for key in self._keys], np.int8)


class Shots(MaskedActions):
    """Every angle with every tenth force, and after those the keys for items."""

    def __init__(self, shopping: bool) -> None:
        self._keys = _ITEM_KEYS if shopping else ()
        self.mask_size = _SHOTS + len(self._keys)

    def new_space(self) -> Space[Any]:
        return spaces.Discrete(self.mask_size)

    def commands(self, game: Game, action: Any) -> Sequence[Command]:
        number = _number(action, self.mask_size)
        if number >= _SHOTS:
            return _pressing(game, self._keys[number - _SHOTS])
        angle, force = divmod(number, _FORCES)
        return _shot(game, angle, force * _FORCE_STEP)

    def mask(self, game: Game) -> Mask:
        mask = _force_mask(game) * _ANGLES
        mask.extend(bool(_pressing(game, key)) for key in self._keys)
        return np.frombuffer(mask, np.int8)


class SplitShots(MaskedActions):
    """An angle and a tenth of the force. With shopping, a third part is 0 or a key for items."""

    def __init__(self, shopping: bool) -> None:
        self._keys = _ITEM_KEYS if shopping else ()
        self._counts = (_ANGLES, _FORCES, 1 + len(self._keys))[: 2 + shopping]
        self._starts = [0, *accumulate(self._counts)]
        self.mask_size = self._starts.pop()

    def new_space(self) -> Space[Any]:
        return spaces.MultiDiscrete(list(self._counts))

    def commands(self, game: Game, action: Any) -> Sequence[Command]:
        try:
            angle, force, *key = starmap(_number, zip(action, self._counts, strict=True))
        except (TypeError, ValueError, IllegalCommandError):
            raise IllegalCommandError(
                f"an action must be whole numbers from 0, below {self._counts}, not {action!r}"
            ) from None
        if any(key):
            return _pressing(game, self._keys[key[0] - 1])
        return _shot(game, angle, force * _FORCE_STEP)

    def mask(self, game: Game) -> Mask:
        """While nobody aims, the angle and the force mean nothing, and only 0 is offered."""
        is_aiming = game.phase is Phase.AIM
        mask = bytearray([is_aiming]) * _ANGLES + _force_mask(game)
        mask[0] = mask[_ANGLES] = 1
        if self._keys:
            mask.extend([is_aiming, *(bool(_pressing(game, key)) for key in self._keys)])
        return np.frombuffer(mask, np.int8)

    def idle_mask(self) -> Mask:
        mask = super().idle_mask()
        mask[self._starts] = 1
        return mask

    def for_sampling(self, mask: Mask) -> tuple[Mask, ...]:
        return tuple(np.split(mask, self._starts[1:]))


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


def _force_mask(game: Game) -> bytearray:
    is_aiming = game.phase is Phase.AIM
    count = game.native.tanks[game.mover].max_force // _FORCE_STEP + 1 if is_aiming else 0
    return bytearray(b"\1" * count).ljust(_FORCES, b"\0")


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
    tank = game.native.tanks[game.mover]  # `moving_tank` would take as long as all the rest
    return [*steps_between(tank.angle, tank.force, angle, min(force, tank.max_force)), FIRE]


def _pressing(game: Game, key: Command) -> list[Command]:
    """While aiming, an item is activated by way of the inventory."""
    if game.allows(key):
        return [key]
    is_through_inventory = key.action is Action.ACTIVATE and game.phase is Phase.AIM
    if is_through_inventory and game.moving_tank.stock[key.item]:
        return [_OPEN_INVENTORY, key]
    return []
