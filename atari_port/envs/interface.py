"""How an agent sees a game and acts on it, in an environment or as a bot."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, TypedDict

import numpy as np
from gymnasium import Space, spaces
from numpy.typing import NDArray

from atari_port.content import ContentPack
from atari_port.envs.actions import (
    Actions,
    ContinuousShots,
    Keys,
    Mask,
    MaskedActions,
    Shots,
    SplitShots,
)
from atari_port.envs.figures import Figures
from atari_port.envs.pixels import Grey, Pixels
from atari_port.files.json_input import Field
from atari_port.library.arguments import AnyPath
from atari_port.library.pictures import VIEWS, Picture
from atari_port.modes.classic.rules.simulation import ClassicGame
from atari_port.video import View

_LEAST_SIDE, _MOST_FRAMES = 8, 16
# The keys of the view and of the mask in an observation, for each library.
_LAYOUTS = {
    "info": None,
    "pettingzoo": ("observation", "action_mask"),
    "tianshou": ("obs", "mask"),
    "rllib": ("observations", "action_mask"),
}


class EnvSettings(TypedDict, total=False):
    """The keyword arguments of the environments. docs/learning.md describes them."""

    version: Literal[0, 1]
    options: Mapping[str, object] | None
    actions: Literal["shots", "split", "continuous", "keys"]
    observation: Literal["figures", "native", "160x192", "grey"]
    size: int | Sequence[int]
    frames: int
    masks: Literal["info", "pettingzoo", "tianshou", "rllib"]
    episode: Literal["round", "match"]
    shopping: bool
    replays: AnyPath | None
    original: AnyPath | None


_DEFAULTS: EnvSettings = {
    "version": 0,
    "options": None,
    "actions": "shots",
    "observation": "figures",
    "size": 84,
    "frames": 1,
    "masks": "info",
    "episode": "round",
    "shopping": False,
    "replays": None,
    "original": None,
}


def fields_of(settings: Mapping[str, object]) -> dict[str, Field]:
    """With the defaults."""
    return Field({**_DEFAULTS, **settings}, "").members(_DEFAULTS)


class Interface:
    def __init__(self, settings: Mapping[str, object], content: ContentPack) -> None:
        given = fields_of(settings)
        self.shopping = given["shopping"].boolean()
        self.actions = _actions(given["actions"], self.shopping)
        self.masked = self.actions if isinstance(self.actions, MaskedActions) else None
        self._keys = given["masks"].choice(_LAYOUTS)
        if self._keys and not self.masked:
            given["masks"].fail('"continuous" actions are always legal, and have no mask')
        self._view = _view(given, content)
        for name in ("size", "frames"):
            if name in settings and not isinstance(self._view, Grey):
                given[name].fail('needs observation="grey"')
        self._stacks: dict[int, Picture] = {}  # by seat, as of its last decision

    def observation_space(self) -> Space[Any]:
        if not (self._keys and self.masked):
            return self._view.new_space()
        mask = spaces.Box(0, 1, (self.masked.mask_size,), np.int8)
        return spaces.Dict({self._keys[0]: self._view.new_space(), self._keys[1]: mask})

    def mask(self, game: ClassicGame, seat: int) -> Mask | None:
        """It is None if all actions are always legal."""
        if not self.masked:
            return None
        return self.masked.mask(game) if seat in game.deciders else self.masked.idle_mask()

    def observe(self, game: ClassicGame, seat: int) -> Any:
        seen = self._view.of(game, seat)
        if isinstance(self._view, Grey):
            seen = self._stacked(seat, seen, self._view.frames)
        if not self._keys:
            return seen
        return {self._keys[0]: seen, self._keys[1]: self.mask(game, seat)}

    def remember(self, seat: int, observation: Any) -> None:
        """The seat has decided on this, so its frames stay in the stack."""
        if isinstance(self._view, Grey):
            stack = observation[self._keys[0]] if self._keys else observation
            self._stacks[seat] = stack[1:].copy()

    def forget(self) -> None:
        self._stacks = {}

    @property
    def has_memory(self) -> bool:
        return isinstance(self._view, Grey) and self._view.frames > 1

    def _stacked(self, seat: int, frame: NDArray[Any], frames: int) -> Picture:
        """The latest last. At first, they are all the same."""
        if seat not in self._stacks:
            return frame[None].repeat(frames, axis=0)
        return np.concatenate([self._stacks[seat], frame[None]])


def _actions(kind: Field, shopping: bool) -> Actions:
    actions = kind.choice(
        {
            "shots": Shots(shopping),
            "split": SplitShots(shopping),
            "continuous": ContinuousShots(),
            "keys": Keys(shopping),
        }
    )
    if shopping and isinstance(actions, ContinuousShots):
        kind.fail('"continuous" cannot buy anything; with shopping, use "shots", "split" or "keys"')
    return actions


def _view(given: Mapping[str, Field], content: ContentPack) -> Figures | Pixels | Grey:
    kind = given["observation"].choice({"figures": "figures", **VIEWS, "grey": "grey"})
    if isinstance(kind, View):
        return Pixels(content, kind)
    if kind == "figures":
        return Figures()
    size = given["size"]
    numbers = size.value if isinstance(size.value, list | tuple) else [size.value] * 2
    sides = [replace(size, value=number) for number in numbers]
    if len(sides) != 2:
        size.expect("a number, or a height and a width")
    height = sides[0].integer(_LEAST_SIDE, View.NATIVE.height)
    width = sides[1].integer(_LEAST_SIDE, View.NATIVE.width)
    return Grey(content, height, width, given["frames"].integer(1, _MOST_FRAMES))
