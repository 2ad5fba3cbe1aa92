"""One process's share of a vector's games. It writes what they tell into a table that all share."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from atari_port.envs.arena import Info
from atari_port.envs.gym import ScorchEnv


def new_table(path: Path, sample: tuple[Any, Info], games: int) -> NDArray[np.void]:
    """With a row for each game, in the shape of that observation and info."""
    observation, info = sample
    row = {"observation": observation, "reward": 0.0, "over": False, "info": _flat(info)}
    return np.memmap(path, _type_of(row), "w+", shape=games).view(np.ndarray)


def read_column(column: NDArray[Any]) -> Any:
    """A copy, as an array or a dict of them."""
    names = column.dtype.names
    return {name: read_column(column[name]) for name in names} if names else column.copy()


class Group:
    def __init__(
        self, make: Callable[[], ScorchEnv], path: Path, row: np.dtype[np.void], share: slice
    ) -> None:
        self._rows = np.memmap(path, row).view(np.ndarray)[share]
        self._envs = [make() for _ in self._rows]

    def reset(self, seeds: Sequence[int | None], options: Info | None) -> None:
        for number, (env, seed) in enumerate(zip(self._envs, seeds, strict=True)):
            observation, info = env.reset(seed=seed, options=options)
            self._write(number, observation, 0.0, False, info)

    def step(self, actions: Sequence[Any]) -> None:
        """A game that is over starts anew in place of its step."""
        ends = self._rows["over"].tolist()
        for number, (env, action) in enumerate(zip(self._envs, actions, strict=True)):
            if ends[number]:
                (observation, info), reward, over = env.reset(), 0.0, False
            else:
                observation, reward, over, _, info = env.step(action)
            self._write(number, observation, reward, over, info)

    def call(self, name: str) -> list[Any]:
        found = (getattr(env, name) for env in self._envs)
        return [each() if callable(each) else each for each in found]

    def _write(self, number: int, observation: Any, reward: float, over: bool, info: Info) -> None:
        seen = tuple(observation.values()) if isinstance(observation, dict) else observation
        self._rows[number] = seen, reward, over, tuple(_flat(info).values())


def _flat(info: Info) -> Info:
    """A mask that has parts becomes one row, as `action_masks` gives it."""
    info["seed"] = np.uint64(info["seed"])
    if isinstance(info.get("action_mask"), tuple):
        info["action_mask"] = np.concatenate(info["action_mask"])
    return info


def _type_of(value: Any) -> np.dtype[Any]:
    if isinstance(value, dict):
        return np.dtype([(key, _type_of(each)) for key, each in value.items()], align=True)
    array = np.asarray(value)
    return np.dtype((array.dtype, array.shape))
