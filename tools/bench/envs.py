"""Steps a second of the environment, beside the Arcade Learning Environment's Breakout.

Run it with `python -m tools.bench.envs`. Actions are random, resets are counted in, and times are
of the processor. The environments take turns, so that a change in the machine's load hits them all.
"""

import importlib.util
import time
from typing import Any

import gymnasium

_SCORCH, _BREAKOUT = "atari_port.envs:Scorch-v0", "ale_py:ALE/Breakout-v5"
_SETTINGS: dict[str, dict[str, Any]] = {
    "figures": {},
    "160x192 pixels": {"observation": "160x192"},
    "native pixels": {"observation": "native"},
    "figures and key steps": {"actions": "keys"},
}
_TURNS, _STEPS = 10, 200


def _seconds(env: gymnasium.Env[Any, Any]) -> float:
    actions = [env.action_space.sample() for _ in range(_STEPS)]
    start = time.process_time()
    for action in actions:
        _, _, terminated, truncated, _ = env.step(action)
        if terminated or truncated:
            env.reset()
    return time.process_time() - start


def environments() -> None:
    envs = {name: gymnasium.make(_SCORCH, **settings) for name, settings in _SETTINGS.items()}
    if importlib.util.find_spec("ale_py"):
        envs[_BREAKOUT] = gymnasium.make(_BREAKOUT)
    for env in envs.values():
        env.reset(seed=1)
        env.action_space.seed(1)
        _seconds(env)  # to fill the caches
    spent = dict.fromkeys(envs, 0.0)
    for _ in range(_TURNS):
        for name, env in envs.items():
            spent[name] += _seconds(env)
    if breakout := spent.pop(_BREAKOUT, None):
        print(f"ALE/Breakout-v5: {_TURNS * _STEPS / breakout:,.0f} steps a second")
    else:
        print("ale-py is not installed, so there is no Breakout to compare with")
    for name, seconds in spent.items():
        ratio = f", {breakout / seconds:.2f} times Breakout's" if breakout else ""
        print(f"Scorch-v0 with {name}: {_TURNS * _STEPS / seconds:,.0f} steps a second{ratio}")


if __name__ == "__main__":
    environments()
