"""Several agents that take turns, for PettingZoo."""

from collections.abc import Sequence
from typing import Any, Unpack

import numpy as np
from gymnasium import Space
from numpy.typing import NDArray
from pettingzoo import AECEnv

from atari_port.envs.arena import METADATA, Arena
from atari_port.envs.figures import State
from atari_port.envs.interface import EnvSettings
from atari_port.envs.seating import Player, listed
from atari_port.envs.terminal_picture import in_terminal
from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.library.arguments import AnyPath
from atari_port.library.pictures import Picture

_RENDER_MODES = ["human", "rgb_array"]
_PROBE = {"options": 1}  # which PettingZoo's test of the API requires a reset to accept


class ScorchAECEnv(AECEnv[str, Any, Any]):
    """Each human's seat is an agent, which is named by that seat, as `player_0` is."""

    metadata = METADATA | {
        "name": "scorch_v0",
        "is_parallelizable": False,
        "render_modes": _RENDER_MODES,
    }

    def __init__(
        self,
        players: Sequence[Player] = ("human", "human"),
        *,
        render_mode: str | None = None,
        **settings: Unpack[EnvSettings],
    ) -> None:
        if settings.get("version") and settings.get("actions") != "continuous":
            settings.setdefault("masks", "pettingzoo")
        arena = self._arena = Arena(listed(players, "players"), settings)
        if not arena.seats:
            raise ScorchError('players: must have at least one "human", for an agent to play')
        if render_mode not in (None, *_RENDER_MODES):
            Field(render_mode, "render_mode").expect('"human", "rgb_array" or None')
        self._seats = {_agent_in(seat): seat for seat in arena.seats}
        self.np_random = np.random.default_rng()
        self.metadata = self.metadata | {"name": f"scorch_v{arena.version}"}
        self.render_mode = render_mode
        self.possible_agents = list(self._seats)
        interface = arena.interface
        self.action_spaces = {agent: interface.actions.new_space() for agent in self._seats}
        self.observation_spaces = {agent: interface.observation_space() for agent in self._seats}
        self.state_space = State().new_space()

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self.np_random = np.random.default_rng(seed)
        self._arena.reset(seed, self.np_random, None if options == _PROBE else options)
        self.agents = list(self._seats)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.truncations = dict.fromkeys(self.agents, False)
        self._follow_episode()

    def step(self, action: Any) -> None:
        arena, agent = self._arena, self.agent_selection
        if arena.over and any(self.terminations.values()):
            self._was_dead_step(action)
            return
        seen = self.observe(agent) if arena.interface.has_memory else None
        arena.step(action)
        if seen is not None:
            arena.interface.remember(self._seats[agent], seen)
        self._cumulative_rewards[agent] = 0.0
        self.rewards = {one: arena.episode.take_reward(seat) for one, seat in self._seats.items()}
        self._accumulate_rewards()
        self._follow_episode()

    def observe(self, agent: str) -> Any:
        return self._arena.interface.observe(self._arena.episode.game, self._seats[agent])

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal now for the agent whose turn it is, as MaskablePPO asks."""
        return self._arena.action_masks(self._seats[self.agent_selection])

    def state(self) -> NDArray[np.float32]:
        return State().of(self._arena.episode.game)

    def render(self) -> Picture | None:
        if self.render_mode == "human":
            print(in_terminal(self._arena.render()))
        return self._arena.render() if self.render_mode == "rgb_array" else None

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def save_replay(self, path: AnyPath) -> None:
        """Write the present episode, for `scorch replay` and `scorch export`."""
        self._arena.save_replay(path)

    def _follow_episode(self) -> None:
        arena = self._arena
        self.terminations = dict.fromkeys(self.agents, arena.over)
        self.infos = {agent: arena.info(seat) for agent, seat in self._seats.items()}
        decider = arena.episode.decider
        self.agent_selection = self.agents[0] if decider is None else _agent_in(decider)
        if self.render_mode == "human":
            self.render()


def _agent_in(seat: int) -> str:
    return f"player_{seat}"
