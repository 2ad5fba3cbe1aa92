"""One agent against the computers, for Gymnasium."""

from collections.abc import Sequence
from typing import Any, Unpack

import gymnasium
from numpy.typing import NDArray

from atari_port.envs.arena import METADATA, Arena, EnvSettings, Info, levels_in
from atari_port.errors import ScorchError
from atari_port.library.arguments import AnyPath

_SEAT = 0


class ScorchEnv(gymnasium.Env[NDArray[Any], Any]):
    """The agent has the first seat, and its opponents have the others."""

    metadata = METADATA

    def __init__(
        self,
        opponents: Sequence[str] = ("shooter",),
        *,
        render_mode: str | None = None,
        **settings: Unpack[EnvSettings],
    ) -> None:
        self._arena = Arena(["human", *levels_in(opponents, "opponents")], render_mode, settings)
        if self._arena.seats != [_SEAT]:
            raise ScorchError("opponents: must be computers; for several agents, use aec_env")
        self.metadata = dict(METADATA)  # the vector environments write to it
        self.render_mode = render_mode
        self.action_space = self._arena.actions.new_space()
        self.observation_space = self._arena.observations.new_space()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[Any], Info]:
        super().reset(seed=seed)
        arena = self._arena
        arena.reset(seed, self.np_random)
        return arena.observations.of(arena.episode, _SEAT), arena.info(_SEAT)

    def step(self, action: Any) -> tuple[NDArray[Any], float, bool, bool, Info]:
        arena = self._arena
        arena.step(action)
        episode = arena.episode
        observation = arena.observations.of(episode, _SEAT)
        return observation, episode.take_reward(_SEAT), episode.over, False, arena.info(_SEAT)

    def render(self) -> Any:
        return self._arena.render() if self.render_mode else None

    def save_replay(self, path: AnyPath) -> None:
        """Write the present episode, for `scorch replay` and `scorch export`."""
        self._arena.save_replay(path)
