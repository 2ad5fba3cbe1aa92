"""All that the two environments share: their settings, and one episode after another."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, Literal, TypeAlias, TypedDict

import numpy as np

from atari_port.core import Level
from atari_port.core.setup_json import MAX_SEED, setup_from_json
from atari_port.envs.actions import Actions, ContinuousShots, Keys, Shots
from atari_port.envs.episode import Episode
from atari_port.envs.observations import Figures, Observations, Pixels
from atari_port.errors import IllegalCommandError, ScorchError
from atari_port.files.json_input import Field
from atari_port.library.arguments import AnyPath, as_path, content_of
from atari_port.library.pictures import VIEWS, Picture
from atari_port.library.replay_folder import ReplayFolder
from atari_port.replay import replay_of, write_replay
from atari_port.video import View

Info: TypeAlias = dict[str, Any]

METADATA: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": 4}


class EnvSettings(TypedDict, total=False):
    """The keyword arguments of both environments. docs/learning.md describes them."""

    options: Mapping[str, object] | None
    actions: Literal["shots", "continuous", "keys"]
    observation: Literal["figures", "native", "160x192"]
    episode: Literal["round", "match"]
    shopping: bool
    replays: AnyPath | None
    original: AnyPath | None


_DEFAULTS: EnvSettings = {
    "options": None,
    "actions": "shots",
    "observation": "figures",
    "episode": "round",
    "shopping": False,
    "replays": None,
    "original": None,
}


def levels_in(levels: Sequence[str], name: str) -> list[str]:
    if isinstance(levels, str) or not isinstance(levels, Sequence):
        Field(levels, name).expect("a list of levels")
    return list(levels)


class Arena:
    def __init__(self, levels: list[str], render_mode: str | None, settings: EnvSettings) -> None:
        given = Field({**_DEFAULTS, **settings}, "").members(_DEFAULTS)
        match: dict[str, object] = {"seed": 0, "players": [{"level": each} for each in levels]}
        if (options := settings.get("options")) is not None:
            match["options"] = options
        self._setup = setup_from_json(Field(match, ""))
        if given["episode"].choice({"round": True, "match": False}):
            if options and given["options"].peek("rounds"):
                given["options"].fail('rounds: needs episode="match"')
            self._setup = replace(self._setup, options=replace(self._setup.options, rounds=1))
        seats = enumerate(self._setup.players)
        self.seats = [seat for seat, player in seats if player.level is Level.HUMAN]
        self._content = content_of(settings.get("original"))
        self._shopping = given["shopping"].boolean()
        self.actions = _actions(given["actions"], self._shopping)
        view = given["observation"].choice({"figures": None, **VIEWS})
        self.observations: Observations = Pixels(self._content, view) if view else Figures()
        if render_mode not in (None, "rgb_array"):
            Field(render_mode, "render_mode").expect('"rgb_array" or None')
        folder = settings.get("replays")
        self._replays = None if folder is None else ReplayFolder(as_path(folder))
        self._episode: Episode | None = None

    @property
    def episode(self) -> Episode:
        if self._episode is None:
            raise ScorchError("there is no episode yet: call reset first")
        return self._episode

    def reset(self, seed: int | None, chance: np.random.Generator) -> None:
        """A game that ends before any agent has decided is passed over."""
        while True:
            seed = int(chance.integers(2**63)) if seed is None else int(seed) & MAX_SEED
            self._episode = Episode(replace(self._setup, seed=seed), self._content, self._shopping)
            if not self._episode.over:
                return
            seed = None

    def step(self, action: Any) -> None:
        episode = self.episode
        if episode.over:
            raise IllegalCommandError("the episode is over: call reset")
        episode.step(self.actions.commands(episode.game, action))
        if episode.over and self._replays:
            self._replays.add(episode.for_replay(), str(episode.game.setup.seed))

    def info(self, seat: int) -> Info:
        episode = self.episode
        mask = self.actions.mask(episode.game, seat if seat == episode.decider else None)
        return {} if mask is None else {"action_mask": mask}

    def render(self) -> Picture:
        return self._spectator.of(self.episode, self.episode.game.mover)

    def save_replay(self, path: AnyPath) -> None:
        write_replay(replay_of(self.episode.for_replay()), as_path(path))

    @cached_property
    def _spectator(self) -> Pixels:
        return Pixels(self._content, View.NATIVE)


def _actions(kind: Field, shopping: bool) -> Actions:
    actions = kind.choice(
        {"shots": Shots(shopping), "continuous": ContinuousShots(), "keys": Keys(shopping)}
    )
    if shopping and isinstance(actions, ContinuousShots):
        kind.fail('"continuous" cannot buy anything; with shopping, use "shots" or "keys"')
    return actions
