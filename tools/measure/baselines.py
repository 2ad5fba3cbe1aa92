"""What simple policies win against each level: `python -m tools.measure.baselines [BOT.py]`.

A bot that is named must be a PolicyBot that does not shop, such as examples/train.py.
"""

import math
import sys
from collections.abc import Callable, Iterable
from functools import partial
from itertools import product
from typing import Any, TypeAlias

import numpy as np

from atari_port import Bot
from atari_port.core import Level
from atari_port.envs import PolicyBot, ScorchEnv
from atari_port.library.bot_worker import load_bot

Policy: TypeAlias = Callable[[Any, Any], Any]  # from the observation and the mask, an action

_TEST_SEEDS, _TUNING_SEEDS = range(1000), range(10_000, 10_150)
_MY_X, _RIVAL_X = 17, 24
_CONSTANTS = list(product((20, 45, 70, 90, 110, 135, 160), (20, 35, 50, 70, 99)))


def win_rate(env: ScorchEnv, policy: Policy, seeds: range) -> float:
    wins = 0
    for seed in seeds:
        (seen, _), over = env.reset(seed=seed), False
        while not over:
            seen, reward, over, _, _ = env.step(policy(seen, env.action_masks()))
        wins += reward > 0
    return wins / len(seeds)


def _constant(action: tuple[int, int], *_: object) -> tuple[int, int]:
    return action


def _by_distance(strength: int, seen: Any, _: object) -> tuple[int, int]:
    """At 60 degrees, with a force that goes by the root of the distance. It ignores the wind."""
    across = seen[_RIVAL_X] - seen[_MY_X]
    return 60 if across > 0 else 120, min(round(strength * math.sqrt(abs(across))), 99)


def _tuned(env: ScorchEnv, policies: Iterable[Policy]) -> Policy:
    return max(policies, key=lambda policy: win_rate(env, policy, _TUNING_SEEDS))


def rates_against(level: str, bot: PolicyBot | None) -> list[float]:
    env, chance = ScorchEnv([level], version=1, actions="split"), np.random.default_rng(1)
    policies: list[Policy] = [
        lambda *_: chance.integers((181, 100)),
        _tuned(env, (partial(_constant, action) for action in _CONSTANTS)),
        _tuned(env, (partial(_by_distance, strength) for strength in range(40, 90, 2))),
    ]
    rates = [win_rate(env, policy, _TEST_SEEDS) for policy in policies]
    if bot:
        env = ScorchEnv([level], **{**bot.settings, "version": 1})
        rates.append(win_rate(env, bot.act, _TEST_SEEDS))
    return rates


def main(spec: str = "") -> None:
    bot = load_bot(spec, Bot)() if spec else None
    assert bot is None or isinstance(bot, PolicyBot)
    print("Per cent won at random, by one constant shot, by the distance, and by the bot")
    for level in (level.name.lower() for level in Level if level is not Level.HUMAN):
        print(f"{level:10}", *(f"{100 * rate:4.0f}" for rate in rates_against(level, bot)))


if __name__ == "__main__":
    main(*sys.argv[1:])
