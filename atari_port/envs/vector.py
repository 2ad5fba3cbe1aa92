"""Many games in one call, on all cores."""

import os
import pickle
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, TypeAlias

import numpy as np
from gymnasium.vector import AutoresetMode, SyncVectorEnv, VectorEnv
from gymnasium.vector.utils import CloudpickleWrapper, batch_space

from atari_port.children import Child, ChildEndedError, Pipe
from atari_port.envs.arena import METADATA, Info
from atari_port.envs.gym import ScorchEnv
from atari_port.errors import IllegalCommandError, ScorchError
from atari_port.files.json_input import Field

_MOST_GAMES, _MOST_WORKERS = 4096, 256

_Call: TypeAlias = tuple[str, dict[str, Any]]  # a method of a group, and its arguments


class ScorchVectorEnv(VectorEnv[Any, Any, Any]):
    """The games are shared out in groups. This process plays the first, and a child each other."""

    def __init__(self, num_envs: int = 1, workers: int | None = None, **settings: Any) -> None:
        self._children: list[Child] = []
        self.num_envs = Field(num_envs, "num_envs").integer(1, _MOST_GAMES)
        workers = min(os.cpu_count() or 1, _MOST_WORKERS) if workers is None else workers
        groups = min(Field(workers, "workers").integer(1, _MOST_WORKERS), num_envs)
        edges = (num_envs * number // groups for number in range(groups + 1))
        self._shares = [slice(*pair) for pair in pairwise(edges)]
        make = CloudpickleWrapper(lambda: ScorchEnv(**{"version": 1, **settings}))
        own, *others = (share.stop - share.start for share in self._shares)
        self._group = SyncVectorEnv([make] * own, copy=False)
        recipe = pickle.dumps(make) if others else b""
        self._children = [Child(_serve, recipe, count) for count in others]
        self.metadata = METADATA | {"autoreset_mode": AutoresetMode.NEXT_STEP}
        self.render_mode = self._group.render_mode
        self.single_action_space = self._group.single_action_space
        self.single_observation_space = self._group.single_observation_space
        self.action_space = batch_space(self.single_action_space, num_envs)
        self.observation_space = batch_space(self.single_observation_space, num_envs)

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
        calls = [("reset", {"seed": seed[share], "options": options}) for share in self._shares]
        observations, infos = map(_joined, zip(*self._ask(calls), strict=True))
        return observations, infos

    def step(self, actions: Any) -> tuple[Any, Any, Any, Any, Info]:
        actions = np.asarray(actions)
        if actions.shape != self.action_space.shape:
            raise IllegalCommandError(
                f"the actions must have the shape {self.action_space.shape}, not {actions.shape}"
            )
        answers = self._ask([("step", {"actions": actions[share]}) for share in self._shares])
        observations, rewards, ends, cuts, infos = map(_joined, zip(*answers, strict=True))
        return observations, rewards, ends, cuts, infos

    def call(self, name: str) -> tuple[Any, ...]:
        """An attribute of each game's environment, or what it returns if it is a method."""
        answers = self._ask([("call", {"name": name})] * len(self._shares))
        return tuple(each for answer in answers for each in answer)

    def action_masks(self) -> Any:
        return np.stack(self.call("action_masks"))

    def render(self) -> tuple[Any, ...]:
        return self.call("render")

    def close_extras(self, **_: Any) -> None:
        for child in self._children:
            child.kill()

    def __del__(self) -> None:
        self.close()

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


def _serve(pipe: Pipe, recipe: bytes, count: int) -> None:
    group = SyncVectorEnv([pickle.loads(recipe)] * count, copy=False)
    while True:
        pipe.send(_answer(group, pipe.recv()))


def _answer(group: SyncVectorEnv, call: _Call) -> Any:
    try:
        return getattr(group, call[0])(**call[1])
    except Exception as error:
        return error


def _joined(parts: Sequence[Any]) -> Any:
    """Every info has the same keys, so dicts join as arrays do."""
    if isinstance(parts[0], dict):
        return {key: _joined([part[key] for part in parts]) for key in parts[0]}
    return np.concatenate(parts)
