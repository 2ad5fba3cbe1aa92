"""The classic game for learning agents. See docs/learning.md.

Importing this package registers `Scorch-v0` with Gymnasium. Its modules are private.
"""

try:
    import gymnasium

    from atari_port.envs.aec import ScorchAECEnv
    from atari_port.envs.gym import ScorchEnv
except ModuleNotFoundError as error:
    error.add_note("The environments need the rl extra: in a clone, run pip install '.[rl]'")
    raise

__all__ = ["ScorchAECEnv", "ScorchEnv", "aec_env"]

aec_env = ScorchAECEnv  # as PettingZoo's own games are made

gymnasium.register("Scorch-v0", entry_point="atari_port.envs:ScorchEnv")
