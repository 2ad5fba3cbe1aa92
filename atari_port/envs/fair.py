"""Copies of an environment that cannot foretell it."""

import copy
from typing import Any, TypeVar

import gymnasium
import numpy as np
from pettingzoo import AECEnv

from atari_port.envs.aec import ScorchAECEnv
from atari_port.envs.gym import ScorchEnv
from atari_port.errors import ScorchError
from atari_port.library.fairness import HIDDEN_SEED

E = TypeVar("E", bound=gymnasium.Env[Any, Any] | AECEnv[Any, Any, Any])


def fair_copy(env: E, seed: int | None = None) -> E:
    """A copy, wrappers and all, in which the wind and the computers will have other luck.

    The same `seed` gives the same luck from the same moment.
    """
    if not isinstance(env.unwrapped, ScorchEnv | ScorchAECEnv):
        raise ScorchError(f"{env} is not one of Scorch's environments")
    twin, chance = copy.deepcopy(env), np.random.default_rng(seed)
    inner = twin.unwrapped
    assert isinstance(inner, ScorchEnv | ScorchAECEnv)
    inner._arena.veil(int(chance.integers(2**63)))
    inner.np_random = chance
    for info in getattr(inner, "infos", {}).values():
        info["seed"] = HIDDEN_SEED
    return twin
