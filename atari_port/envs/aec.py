"""Several agents that take turns, for PettingZoo."""

from collections.abc import Sequence
from typing import Any, Unpack

import numpy as np
from gymnasium import Space
from numpy.typing import NDArray
from pettingzoo import AECEnv

from atari_port.envs.arena import METADATA, Arena, EnvSettings, levels_in
from atari_port.errors import ScorchError
from atari_port.library.arguments import AnyPath
from atari_port.library.pictures import Picture


class ScorchAECEnv(AECEnv[str, NDArray[Any], Any]):
    """Each human's seat is an agent, which is named by that seat, as `player_0` is."""

    metadata = METADATA | {"name": "scorch_v0", "is_parallelizable": False}

    def __init__(
        self,
        players: Sequence[str] = ("human", "human"),
        *,
        render_mode: str | None = None,
        **settings: Unpack[EnvSettings],
    ) -> None:
        arena = self._arena = Arena(levels_in(players, "players"), render_mode, settings)
        if not arena.seats:
            raise ScorchError('players: must have at least one "human", for an agent to play')
        self._seats = {_agent_in(seat): seat for seat in arena.seats}
        self._chance = np.random.default_rng()
        self.render_mode = render_mode
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: arena.actions.new_space() for agent in self._seats}
        self.observation_spaces = {agent: arena.observations.new_space() for agent in self._seats}

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._chance = np.random.default_rng(seed)
        self._arena.reset(seed, self._chance)
        self.agents = list(self._seats)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self._follow_episode()

    def step(self, action: Any) -> None:
        episode = self._arena.episode
        if episode.over and self.agents:
            self._was_dead_step(action)
            return
        self._arena.step(action)
        self._cumulative_rewards[self.agent_selection] = 0.0
        self.rewards = {agent: episode.take_reward(seat) for agent, seat in self._seats.items()}
        self._accumulate_rewards()
        self._follow_episode()

    def observe(self, agent: str) -> NDArray[Any]:
        return self._arena.observations.of(self._arena.episode, self._seats[agent])

    def render(self) -> Picture | None:
        return self._arena.render() if self.render_mode else None

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def save_replay(self, path: AnyPath) -> None:
        """Write the present episode, for `scorch replay` and `scorch export`."""
        self._arena.save_replay(path)

    def _follow_episode(self) -> None:
        episode = self._arena.episode
        self.terminations = dict.fromkeys(self.agents, episode.over)
        self.infos = {agent: self._arena.info(seat) for agent, seat in self._seats.items()}
        self.agent_selection = self.agents[0] if episode.over else _agent_in(episode.game.mover)


def _agent_in(seat: int) -> str:
    return f"player_{seat}"
