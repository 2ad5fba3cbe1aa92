"""One agent against the computers, for Gymnasium."""

from collections.abc import Sequence
from typing import Any, Unpack

import gymnasium
import numpy as np
from numpy.typing import NDArray

from atari_port.envs.arena import METADATA, Arena, Info
from atari_port.envs.interface import EnvSettings
from atari_port.envs.seating import Player, listed
from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.library.arguments import AnyPath

_SEAT = 0


class ScorchEnv(gymnasium.Env[Any, Any]):
    """The agent has the first seat, and its opponents have the others."""

    metadata = METADATA

    def __init__(
        self,
        opponents: Sequence[Player] = ("shooter",),
        *,
        render_mode: str | None = None,
        **settings: Unpack[EnvSettings],
    ) -> None:
        self._arena = Arena(["human", *listed(opponents, "opponents")], settings)
        if self._arena.seats != [_SEAT]:
            raise ScorchError("opponents: must be computers or bots; for agents, use aec_env")
        if render_mode not in (None, "rgb_array"):
            Field(render_mode, "render_mode").expect('"rgb_array" or None')
        self.metadata = dict(METADATA)  # the vector environments write to it
        self.render_mode = render_mode
        self.action_space = self._arena.interface.actions.new_space()
        self.observation_space = self._arena.interface.observation_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Any, Info]:
        super().reset(seed=seed)
        arena = self._arena
        arena.reset(seed, self.np_random, options)
        return self._observe(), arena.info(_SEAT)

    def step(self, action: Any) -> tuple[Any, float, bool, bool, Info]:
        arena = self._arena
        arena.step(action)
        reward = arena.episode.take_reward(_SEAT)
        return self._observe(), reward, arena.over, False, arena.info(_SEAT)

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now, as MaskablePPO asks."""
        return self._arena.action_masks(_SEAT)

    def render(self) -> Any:
        return self._arena.render() if self.render_mode else None

    def save_replay(self, path: AnyPath) -> None:
        """Write the present episode, for `scorch replay` and `scorch export`."""
        self._arena.save_replay(path)

    def _observe(self) -> Any:
        interface = self._arena.interface
        observation = interface.observe(self._arena.episode.game, _SEAT)
        interface.remember(_SEAT, observation)
        return observation
