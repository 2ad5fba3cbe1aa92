"""The classic game for learning agents. See docs/learning.md.

Importing this package registers `Scorch-v1` and `Scorch-v0`. Its modules are private.
"""

try:
    import gymnasium

    from atari_port.envs.aec import ScorchAECEnv
    from atari_port.envs.fair import fair_copy
    from atari_port.envs.gym import ScorchEnv
    from atari_port.envs.policy_bot import PolicyBot
except ModuleNotFoundError as error:
    error.add_note("The environments need the rl extra: in a clone, run pip install '.[rl]'")
    raise

__all__ = ["PolicyBot", "ScorchAECEnv", "ScorchEnv", "aec_env", "fair_copy"]

aec_env = ScorchAECEnv  # as PettingZoo's own games are made

gymnasium.register("Scorch-v0", entry_point="atari_port.envs:ScorchEnv")
gymnasium.register(
    "Scorch-v1",
    entry_point="atari_port.envs:ScorchEnv",
    vector_entry_point="atari_port.envs.vector:ScorchVectorEnv",
    kwargs={"version": 1},
)
