"""Many games in one call, on all cores."""

import os
from collections.abc import Sequence
from contextlib import ExitStack
from functools import partial
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TypeAlias

import numpy as np
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import CloudpickleWrapper, batch_space

from atari_port.children import Child, ChildEndedError, Pipe
from atari_port.envs.arena import METADATA, Info
from atari_port.envs.group import Group, new_table, read_column
from atari_port.envs.gym import ScorchEnv
from atari_port.errors import IllegalCommandError, ScorchError
from atari_port.files.json_input import Field

_MOST_GAMES, _MOST_WORKERS = 4096, 256

_Call: TypeAlias = tuple[Any, ...]  # the name of a method of a group, and its arguments


class ScorchVectorEnv(VectorEnv[Any, Any, Any]):
    """The games are shared out in groups. This process plays the first, and a child each other."""

    def __init__(self, num_envs: int = 1, workers: int | None = None, **settings: Any) -> None:
        self._leftovers = ExitStack()
        self.num_envs = Field(num_envs, "num_envs").integer(1, _MOST_GAMES)
        workers = min(os.cpu_count() or 1, _MOST_WORKERS) if workers is None else workers
        groups = min(Field(workers, "workers").integer(1, _MOST_WORKERS), num_envs)
        edges = (num_envs * number // groups for number in range(groups + 1))
        self._shares = [slice(*pair) for pair in pairwise(edges)]
        make = partial(ScorchEnv, **{"version": 1, **settings})
        sample = make()
        self.metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.render_mode = sample.render_mode
        self.single_action_space = sample.action_space
        self.single_observation_space = sample.observation_space
        self.action_space = batch_space(sample.action_space, num_envs)
        self.observation_space = batch_space(sample.observation_space, num_envs)

        folder = self._leftovers.enter_context(TemporaryDirectory(ignore_cleanup_errors=True))
        path = Path(folder, "table")
        self._table = new_table(path, sample.reset(), num_envs)
        recipes = [(CloudpickleWrapper(make), path, self._table.dtype, s) for s in self._shares]
        self._group = Group(*recipes[0])
        self._children: list[Child] = []
        for recipe in recipes[1:]:
            self._children.append(Child(_serve, *recipe))
            self._leftovers.callback(self._children[-1].kill)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: Info | None = None
    ) -> tuple[Any, Info]:
        """With one seed, the games have it and those that follow it."""
        if seed is None or isinstance(seed, int):
            super().reset(seed=seed)
            seed = [None if seed is None else seed + number for number in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise ScorchError(f"seed: there must be one, or {self.num_envs}")
        if options and "reset_mask" in options:
            raise ScorchError("reset_mask: is not needed, as each game resets itself")
        self._ask([("reset", seed[share], options) for share in self._shares])
        return read_column(self._table["observation"]), self._infos()

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, Info]:
        actions = np.asarray(actions)
        if actions.shape != self.action_space.shape:
            raise IllegalCommandError(
                f"the actions must have the shape {self.action_space.shape}, not {actions.shape}"
            )
        self._ask([("step", actions[share].tolist()) for share in self._shares])
        observations, rewards, ends = (
            read_column(self._table[name]) for name in ("observation", "reward", "over")
        )
        return observations, rewards, ends, np.zeros_like(ends), self._infos()

    def call(self, name: str) -> tuple[Any, ...]:
        """An attribute of each game's environment, or what it returns if it is a method."""
        answers = self._ask([("call", name)] * len(self._shares))
        return tuple(each for answer in answers for each in answer)

    def action_masks(self) -> Any:
        return np.stack(self.call("action_masks"))

    def render(self) -> tuple[Any, ...]:
        return self.call("render")

    def close_extras(self, **_: Any) -> None:
        self._leftovers.close()

    def __del__(self) -> None:
        self.close()

    def _infos(self) -> Info:
        """With Gymnasium's marks of which games have each key: all do."""
        infos: Info = read_column(self._table["info"])
        return infos | {f"_{key}": np.ones(self.num_envs, np.bool_) for key in infos}

    def _ask(self, calls: Sequence[_Call]) -> list[Any]:
        """Every group is heard out before one's error is raised, so that all stay in step."""
        if self.closed:
            raise ScorchError("the environment is closed")
        try:
            for child, call in zip(self._children, calls[1:], strict=True):
                child.send(call)
            answers = [_answer(self._group, calls[0]), *(one.receive() for one in self._children)]
        except BaseException as error:  # such as Ctrl-C, after which answers would come too late
            self.close()
            if isinstance(error, ChildEndedError):
                raise ScorchError("a process of the environment has ended") from error
            raise
        for answer in answers:
            if isinstance(answer, Exception):
                raise answer
        return answers


def _serve(pipe: Pipe, *recipe: Any) -> None:
    group = Group(*recipe)
    while True:
        pipe.send(_answer(group, pipe.recv()))


def _answer(group: Group, call: _Call) -> Any:
    try:
        return getattr(group, call[0])(*call[1:])
    except Exception as error:
        return error
