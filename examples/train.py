"""Train an agent against Shooter with Stable-Baselines3, and compare it with random play.

Install `stable-baselines3` and the `rl` extra, and run `python examples/train.py [STEPS]`.
"""

import sys
import time

import gymnasium
import numpy as np
import torch
from gymnasium.wrappers import TransformObservation
from stable_baselines3 import PPO
from stable_baselines3.common.env_util import make_vec_env

STEPS = int(sys.argv[1]) if len(sys.argv) > 1 else 300_000
TEST_SEEDS = range(1000)  # training draws its seeds from 2**63, so it has not met these
WIND, MY_X, MY_Y, RIVAL_X, RIVAL_Y = 12, 17, 18, 24, 25


def essentials(figures):
    """A few figures are learnt much sooner than all the terrain."""
    across, down = figures[RIVAL_X] - figures[MY_X], figures[RIVAL_Y] - figures[MY_Y]
    return np.array([figures[WIND], across, down, figures[MY_X] - 0.5]) * np.float32(3)


def make_env():
    env = gymnasium.make("atari_port.envs:Scorch-v0", opponents=["shooter"], actions="continuous")
    return TransformObservation(env, essentials, gymnasium.spaces.Box(-3, 3, (4,)))


def wins(env, choose):
    won = 0
    for seed in TEST_SEEDS:
        (observation, _), over = env.reset(seed=seed), False
        while not over:
            observation, reward, over, _, _ = env.step(choose(observation))
        won += reward > 0
    return f"{won} of {len(TEST_SEEDS)} rounds"


torch.set_num_threads(1)
model = PPO(
    "MlpPolicy",
    make_vec_env(make_env, n_envs=32, seed=10**6),
    n_steps=64,
    batch_size=512,
    learning_rate=1e-3,
    gamma=0.8,
    policy_kwargs={"log_std_init": -1},
    device="cpu",
    seed=10**6,
)
model.learn(STEPS)
print(f"Trained for {model.num_timesteps:,} steps in {time.process_time():.0f} s of CPU time")

env = make_env()
env.action_space.seed(0)
print("Random play wins", wins(env, lambda _: env.action_space.sample()))
print("The agent wins", wins(env, lambda seen: model.predict(seen, deterministic=True)[0]))
