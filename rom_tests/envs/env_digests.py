"""A checksum of all that version 0 tells an agent. Run with a release, it prints that one's."""

import zlib

import numpy as np

from atari_port.envs import aec_env

_RICH = {"shopping": True, "episode": "match", "options": {"rounds": 3, "cash": "20K"}}
CASES = {
    "plain": (["human", "shooter"], {}),
    "early deaths": (["human", *["cyborg"] * 3], {"actions": "continuous"}),
    "shopping": (["human", "spoiler", "human", "chooser"], _RICH),
    "keys": (["human", "human", "cyborg"], _RICH | {"actions": "keys"}),
    "native": (["human", "tosser", "human"], _RICH | {"observation": "native"}),
    "small": (["human", "cyborg"], {"observation": "160x192", "options": {"walls": "rand"}}),
}


def digest(case, steps=400):
    players, settings = CASES[case]
    env, chance, crc = aec_env(players, **settings), np.random.RandomState(1), 0
    for step in range(steps):
        if not step or not env.agents:
            env.reset(seed=step)
        _, reward, over, _, info = env.last()
        mask = info.get("action_mask", np.zeros(0))
        for seen in (*map(env.observe, env.agents), np.float64(reward), mask):
            crc = zlib.crc32(seen.tobytes(), crc)
        env.step(None if over else _choice(chance, mask))
    return crc


def _choice(chance, mask):
    if not len(mask):
        return chance.uniform(-1, 1, 2)
    legal = np.flatnonzero(mask)
    return chance.choice(legal[-20:] if chance.rand() < 0.5 else legal)


if __name__ == "__main__":
    print({case: digest(case) for case in CASES})
