"""What an agent is told: nothing that a person in its seat could not have seen.

Trained agents depend on this layout, so a change to it needs a new version of the environment.
"""

from abc import ABC, abstractmethod
from struct import Struct
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from atari_port.content import ContentPack
from atari_port.core import CONTINUE, HEIGHT, ITEMS, WIDTH, Phase
from atari_port.core.items import ITEMS_BY_NAME, MAX_STOCK, MONEY_SCALE
from atari_port.core.key_steps import HIGHEST_ANGLE
from atari_port.core.setup import MAX_PLAYERS
from atari_port.envs.actions import HIGHEST_FORCE
from atari_port.envs.episode import FULL_ENERGY, SHOPPING, Episode
from atari_port.envs.small_picture import small_picture
from atari_port.library.pictures import Picture, in_colour
from atari_port.modes.classic.pictures.display import battle_page
from atari_port.modes.classic.pictures.pages.shop import ShopPage
from atari_port.modes.classic.rules.simulation import LIST_PHASES
from atari_port.video import Painter, View

_PHASES = (Phase.SHOP, Phase.EQUIP, Phase.AIM, Phase.INVENTORY, Phase.SPY, Phase.HOVER)
_DOMES = range(ITEMS_BY_NAME["Mag Deflector"].number, ITEMS_BY_NAME["Bouncy Castle"].number + 1)
_LAST_ITEM = len(ITEMS) - 1

# What each figure is divided by, in the order of the observation.
_OWN = (50, 100_000, _LAST_ITEM, _LAST_ITEM, FULL_ENERGY)  # round, money, weapon, defence, shield
_FIELD = (HIGHEST_FORCE, 99, 1, 1)  # force, wind, and the two bits of the walls
_TANK = (255, 1, WIDTH, HEIGHT, HIGHEST_ANGLE, FULL_ENERGY, 1)
_HEAD = (1,) * len(_PHASES) + _OWN + _FIELD + _TANK * MAX_PLAYERS
_SCALES = np.array(_HEAD + (MAX_STOCK,) * len(ITEMS) + (HEIGHT,) * WIDTH, np.float32)
_ONES, _NO_TERRAIN, _FLOATS = np.ones_like(_SCALES), bytes(WIDTH), Struct(f"{len(_HEAD)}f")


class Observations(ABC):
    @abstractmethod
    def new_space(self) -> spaces.Box: ...

    @abstractmethod
    def of(self, episode: Episode, seat: int) -> NDArray[Any]: ...


class Figures(Observations):
    def new_space(self) -> spaces.Box:
        return spaces.Box(-1, 1, _SCALES.shape, np.float32)

    def of(self, episode: Episode, seat: int) -> NDArray[np.float32]:
        game = episode.game
        state, phase = game.native, game.phase  # `game.tanks` would take twice as long
        tanks, seats = state.tanks, len(episode.shown_energy)
        own, is_lit = tanks[seat], phase not in SHOPPING
        head = [0] * len(_PHASES)
        if seat == episode.decider:
            head[_PHASES.index(phase)] = 1
        head += game.round, own.money * MONEY_SCALE, own.weapon, own.defence, own.shield
        walls = state.field.conditions.walls  # the border's colour shows them
        head += (own.force, game.wind, walls & 1, walls >> 1) if is_lit else (0,) * len(_FIELD)
        for other in (*range(seat, seats), *range(seat)):
            tank = tanks[other]
            head.append(state.ranked[other].points)
            if is_lit and tank.energy:
                energy = tank.energy if other == seat else episode.shown_energy[other]
                head += 1, tank.x, tank.y, tank.angle, energy, tank.defence in _DOMES
            else:
                head += (0,) * (len(_TANK) - 1)
        head += (0,) * (len(_HEAD) - len(head))
        tail = bytes(own.stock) + (game.ground if is_lit else _NO_TERRAIN)
        figures = np.empty(len(_SCALES), np.float32)
        _FLOATS.pack_into(figures.data, 0, *head)  # much faster than assigning the list
        figures[len(_HEAD) :] = np.frombuffer(tail, np.uint8)
        figures /= _SCALES
        return np.minimum(figures, _ONES, out=figures)


class Pixels(Observations):
    def __init__(self, content: ContentPack, view: View) -> None:
        self._painter = Painter(content, view)
        self._shape = view.height, view.width, 3

    def new_space(self) -> spaces.Box:
        return spaces.Box(0, 255, self._shape, np.uint8)

    def of(self, episode: Episode, seat: int) -> Picture:
        game = episode.game
        if game.phase in LIST_PHASES:
            if seat != game.mover:  # a rival's money and stock are secret
                return np.zeros(self._shape, np.uint8)
            return in_colour(self._painter.paint(ShopPage.of(game, game.phase is Phase.EQUIP)))
        if game.phase is Phase.ROUND_END:  # where the table of results is half drawn
            game = game.copy()
            game.apply(CONTINUE)
        if self._painter.view is View.SMALL:
            options = game.setup.options
            return small_picture(game.screen, options.teams, options.black_hole)
        return in_colour(self._painter.paint(battle_page(game, game.screen)))
