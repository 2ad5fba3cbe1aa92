"""Steps a second of the environment, beside the Arcade Learning Environment's Breakout.

Run it with `python -m tools.bench.envs`. Actions are random, resets are counted in, and times are
of the processor, in all of a vector's processes. The environments take turns, so that a change in
the machine's load hits them all.
"""

import time
import warnings
from collections import Counter
from typing import Any, NamedTuple

import gymnasium
import psutil
from gymnasium.vector import VectorEnv

_SCORCH, _BREAKOUT = "atari_port.envs:Scorch-v1", "ale_py:ALE/Breakout-v5"
_ALE, _ALE_VECTOR = "ALE/Breakout-v5", "ALE's own vector of 8, in 4 frames of 84x84"
_FIVE: dict[str, Any] = {"opponents": ["cyborg"] * 5}
_TURNS, _SECONDS, _BATCH, _GAMES = 12, 0.25, 50, 8


class _Trial(NamedTuple):
    env: gymnasium.Env[Any, Any] | VectorEnv[Any, Any, Any]
    yardstick: str = _ALE


def _trials() -> dict[str, _Trial]:
    make, make_vec = gymnasium.make, gymnasium.make_vec
    grey: dict[str, Any] = {"observation": "grey", "size": 84, "frames": 4}
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        released = make(_SCORCH.replace("v1", "v0"), **_FIVE)
    return {
        _ALE: _Trial(make(_BREAKOUT)),
        "Figures": _Trial(make(_SCORCH)),
        "Figures, with key steps": _Trial(make(_SCORCH, actions="keys")),
        "160x192 pixels": _Trial(make(_SCORCH, observation="160x192")),
        "Native pixels": _Trial(make(_SCORCH, observation="native")),
        "Figures, against five Cyborgs": _Trial(make(_SCORCH, **_FIVE)),
        "The same in Scorch-v0": _Trial(released),
        _ALE_VECTOR: _Trial(make_vec(_BREAKOUT, _GAMES), _ALE_VECTOR),
        "A vector of 8, in 4 frames of 84x84": _Trial(
            make_vec(_SCORCH, _GAMES, **grey), _ALE_VECTOR
        ),
    }


def _processor_time() -> float:
    return time.process_time() + sum(
        sum(one.cpu_times()[:2]) for one in psutil.Process().children()
    )


def _play(env: gymnasium.Env[Any, Any] | VectorEnv[Any, Any, Any], actions: list[Any]) -> int:
    """Return the steps that were taken. One in which a vector resets a game is none."""
    if isinstance(env, VectorEnv):
        return sum(env.num_envs - int(env.step(action)[2].sum()) for action in actions)
    for action in actions:
        if any(env.step(action)[2:4]):
            env.reset()
    return len(actions)


def environments() -> None:
    trials, steps, spent = _trials(), Counter[str](), dict[str, float]()
    actions = {}
    for name, (env, _) in trials.items():
        env.reset(seed=1)
        env.action_space.seed(1)
        actions[name] = [env.action_space.sample() for _ in range(20 * _BATCH)]
        _play(env, actions[name][:_BATCH])  # to fill the caches
    for _ in range(_TURNS):
        for name, (env, _) in trials.items():
            start, end = _processor_time(), time.monotonic() + _SECONDS
            while time.monotonic() < end:
                batch, actions[name] = actions[name][:_BATCH], actions[name][_BATCH:]
                steps[name] += _play(env, batch)
                actions[name] += batch
            spent[name] = spent.get(name, 0) + _processor_time() - start
    rates = {name: steps[name] / spent[name] for name in trials}
    for name, (env, yardstick) in trials.items():
        ratio = f", {rates[name] / rates[yardstick]:.2f} times ALE's" * (name != yardstick)
        print(f"{name}: {rates[name]:,.0f} steps a second{ratio}")
        env.close()


if __name__ == "__main__":
    environments()
