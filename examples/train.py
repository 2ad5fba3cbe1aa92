"""Train an agent with MaskablePPO, and then enter it in a fair tournament.

Install `sb3-contrib` and the `rl` extra, and run `python examples/train.py [STEPS]`. The policy is
saved as policy.zip in the current folder, and from then on this file is a bot.
"""

import subprocess
import sys
import time
from functools import cache

import gymnasium
import numpy as np
import torch
from gymnasium.wrappers import TransformObservation
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from atari_port.envs import PolicyBot

SETTINGS = {"actions": "split"}
WIND, MY_X, MY_Y, RIVAL_X, RIVAL_Y = 12, 17, 18, 24, 25

torch.set_num_threads(1)


def essentials(figures):
    """A few figures are learnt much sooner than all the terrain."""
    across, down = figures[RIVAL_X] - figures[MY_X], figures[RIVAL_Y] - figures[MY_Y]
    return np.array([figures[WIND], across, down, figures[MY_X] - 0.5]) * np.float32(3)


class RewardNearMisses(gymnasium.Wrapper):
    """Wins are too rare to learn from at first, so it rewards a shot for landing near the rival."""

    def reset(self, **arguments):
        figures, info = self.env.reset(**arguments)
        self.rival_x = figures[RIVAL_X] * 320 + 4
        return figures, info

    def step(self, action):
        figures, _, over, cut, info = self.env.step(action)
        miss = abs(info["impact"][0] - self.rival_x)
        reward = info["fired"] * (1 / (1 + miss / 20) + info["damage"][1] / 100)
        return figures, reward, over, cut, info


def make_env():
    env = RewardNearMisses(gymnasium.make("atari_port.envs:Scorch-v1", **SETTINGS))
    return TransformObservation(env, essentials, gymnasium.spaces.Box(-3, 3, (4,)))


@cache
def trained():
    return MaskablePPO.load("policy.zip", device="cpu")


class Trained(PolicyBot):
    settings = SETTINGS

    def act(self, observation, mask):
        return trained().predict(essentials(observation), action_masks=mask, deterministic=True)[0]


def train(steps):
    envs = make_vec_env(make_env, n_envs=64, seed=10**6)  # far from the tournament's seeds
    model = MaskablePPO(
        "MlpPolicy",
        envs,
        n_steps=32,
        batch_size=512,
        n_epochs=4,
        learning_rate=lambda left: 5e-3 * left,
        gamma=0,
        device="cpu",
        seed=10**6,
    )
    model.learn(steps).save("policy.zip")
    print(f"Trained for {model.num_timesteps:,} steps in {time.process_time():.0f} s of CPU time")


if __name__ == "__main__":
    train(int(sys.argv[1]) if len(sys.argv) > 1 else 500_000)
    tournament = ["tournament", "--fair", f"{__file__}:Trained", "shooter", "tosser"]
    subprocess.run([sys.executable, "-m", "atari_port", *tournament], check=True)
