"""A game as a row of numbers. An agent is told only what a person in its seat could have seen.

Trained agents depend on this layout, so a change to it needs a new version of the environment.
"""

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from atari_port.core import HEIGHT, ITEMS, WIDTH, Phase
from atari_port.core.items import MAX_STOCK
from atari_port.core.key_steps import HIGHEST_ANGLE
from atari_port.core.setup import MAX_PLAYERS
from atari_port.core.sight import seen_from
from atari_port.envs.actions import HIGHEST_FORCE
from atari_port.modes.classic.rules.simulation import SHOPPING, ClassicGame

_PHASES = (Phase.SHOP, Phase.EQUIP, Phase.AIM, Phase.INVENTORY, Phase.SPY, Phase.HOVER)
_LAST_ITEM, _FULL_ENERGY = len(ITEMS) - 1, 99

# What each figure is divided by, in the order of the observation.
_OWN = (50, 100_000, _LAST_ITEM, _LAST_ITEM, _FULL_ENERGY)  # round, money, weapon, defence, shield
_FIELD = (HIGHEST_FORCE, 99, 1, 1)  # force, wind, and the two bits of the walls
_TANK = (255, 1, WIDTH, HEIGHT, HIGHEST_ANGLE, _FULL_ENERGY, 1)
_HEAD = (1,) * len(_PHASES) + _OWN + _FIELD + _TANK * MAX_PLAYERS
_SCALES = np.array(_HEAD + (MAX_STOCK,) * len(ITEMS) + (HEIGHT,) * WIDTH, np.float32)
_SEAT_STATE = (
    255,
    100_000,
    WIDTH,
    HEIGHT,
    _FULL_ENERGY,
    _FULL_ENERGY,
    HIGHEST_ANGLE,
    HIGHEST_FORCE,
)
_STATE_SCALES = np.array(
    (1,) * (len(_PHASES) + MAX_PLAYERS)
    + (50, 99, 1, 1)
    + (*_SEAT_STATE, _LAST_ITEM, _LAST_ITEM, *(MAX_STOCK,) * len(ITEMS)) * MAX_PLAYERS
    + (HEIGHT,) * WIDTH,
    np.float32,
)
_ONES = np.ones_like(_SCALES)


class Figures:
    def new_space(self) -> spaces.Box:
        return spaces.Box(-1, 1, _SCALES.shape, np.float32)

    def of(self, game: ClassicGame, seat: int) -> NDArray[np.float32]:
        figures = seen_from(game, seat).astype(np.float32)
        figures /= _SCALES
        return np.minimum(figures, _ONES, out=figures)


class State:
    """All of a game but its random numbers, for a critic that may know every secret."""

    def new_space(self) -> spaces.Box:
        return spaces.Box(-1, 1, _STATE_SCALES.shape, np.float32)

    def of(self, game: ClassicGame) -> NDArray[np.float32]:
        walls, is_lit = game.native.field.conditions.walls, game.phase not in SHOPPING
        figures = [game.phase is phase for phase in _PHASES]
        figures += (seat in game.deciders for seat in range(MAX_PLAYERS))
        numbers = [*figures, game.round, game.wind * is_lit, walls & 1, walls >> 1]
        for seat, tank in enumerate(game.tanks):
            numbers += game.native.ranked[seat].points, tank.money, *tank[:8], *tank.stock
        numbers += [0] * (len(_STATE_SCALES) - WIDTH - len(numbers))
        numbers += game.ground if is_lit else bytes(WIDTH)
        state = np.array(numbers, np.float32) / _STATE_SCALES
        return state.clip(-1, 1)
