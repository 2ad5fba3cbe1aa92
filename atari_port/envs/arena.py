"""All that the environments share: their settings, and one episode after another."""

import warnings
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from atari_port.core import Level, Setup
from atari_port.core.setup_json import MAX_SEED, setup_from_json
from atari_port.envs.episode import Episode
from atari_port.envs.interface import EnvSettings, Interface, fields_of
from atari_port.envs.pixels import Pixels
from atari_port.envs.seating import Player, bot_maker
from atari_port.errors import IllegalCommandError, ScorchError
from atari_port.files.json_input import Field
from atari_port.library.arguments import AnyPath, as_path, content_of
from atari_port.library.fairness import VeiledSession
from atari_port.library.match import Match
from atari_port.library.pictures import Picture
from atari_port.library.replay_folder import ReplayFolder
from atari_port.modes.classic.mode import CLASSIC
from atari_port.replay import replay_of, write_replay
from atari_port.session import Session
from atari_port.video import View

Info: TypeAlias = dict[str, Any]

METADATA: dict[str, Any] = {"render_modes": ["rgb_array"], "render_fps": 4}


class Seed(int):
    """Gymnasium's vectors would put a plain int in an array that half of all seeds overflow."""


class Arena:
    def __init__(self, players: Sequence[Player], settings: EnvSettings) -> None:
        given = fields_of(settings)
        self.version = given["version"].integer(0, 1)
        self._makers = {n: make for n, one in enumerate(players) if (make := bot_maker(one))}
        self._levels = ["human" if n in self._makers else one for n, one in enumerate(players)]
        self._is_one_round = given["episode"].choice({"round": True, "match": False})
        self._options = settings.get("options")
        self._content = content_of(settings.get("original"))
        setup = self._setup_with(self._options)
        self._unbegun = self._match_of(setup)
        humans = (seat for seat, one in enumerate(setup.players) if one.level is Level.HUMAN)
        self.seats = [seat for seat in humans if seat not in self._makers]
        self.interface = Interface(settings, self._content)
        folder = settings.get("replays")
        self._replays = None if folder is None else ReplayFolder(as_path(folder))
        self._episode: Episode | None = None
        self.over = False  # as the agents know, who hear of an early end at their first step

    @property
    def episode(self) -> Episode:
        if self._episode is None:
            raise ScorchError("there is no episode yet: call reset first")
        return self._episode

    def reset(
        self, seed: int | None, chance: np.random.Generator, options: Mapping[str, object] | None
    ) -> None:
        unbegun = self._unbegun_with(options) if options else self._unbegun
        if seed is not None:
            seed = (
                Field(seed, "seed").integer(0, MAX_SEED) if self.version else int(seed) & MAX_SEED
            )
        episode = self._begin(unbegun, seed, chance)
        while episode.over and not self.version:
            episode = self._begin(unbegun, None, chance)
        self._episode, self.over = episode, False
        self.interface.forget()

    def step(self, action: Any) -> None:
        episode = self.episode
        if self.over:
            raise IllegalCommandError("the episode is over: call reset")
        commands = self.interface.actions.commands(episode.game, action)
        self.over = True  # and it stays so if a bot fails
        if not episode.over:
            episode.step(commands)
        self.over = episode.over
        if self.over and self._replays:
            self._replays.add(episode.for_replay(), str(episode.game.setup.seed))

    def info(self, seat: int) -> Info:
        episode, masked = self.episode, self.interface.masked
        strike = episode.strikes.get(seat)
        info: Info = {
            "seed": Seed(episode.session.setup.seed),
            "fired": strike is not None,
            "impact": np.array(strike.impact if strike else (0, 0)),
            "damage": np.array(strike.damage if strike else [0] * len(self._levels)),
        }
        if masked:
            is_deciding = seat == episode.decider
            mask = masked.mask(episode.game) if is_deciding else masked.idle_mask()
            if not (is_deciding or self.version):
                mask[:] = 0
            info["action_mask"] = masked.for_sampling(mask)
        return info

    def action_masks(self, seat: int) -> NDArray[np.bool_]:
        mask = self.interface.mask(self.episode.game, seat)
        if mask is None:
            raise ScorchError('"continuous" actions are always legal, and have no mask')
        return mask.view(np.bool_)

    def veil(self, variant: int) -> None:
        """Give the episode other random numbers, and keep no replay of it."""
        self.episode.session = VeiledSession(self.episode.session, variant)
        self._replays = None

    def render(self) -> Picture:
        game = self.episode.game
        return self._spectator.of(game, game.mover)

    def save_replay(self, path: AnyPath) -> None:
        write_replay(replay_of(self.episode.for_replay()), as_path(path))

    @cached_property
    def _spectator(self) -> Pixels:
        return Pixels(self._content, View.NATIVE)

    def _setup_with(self, options: Mapping[str, object] | None) -> Setup:
        match: dict[str, object] = {"seed": 0, "players": [{"level": n} for n in self._levels]}
        setup = setup_from_json(
            Field(match if options is None else match | {"options": options}, "")
        )
        if not self._is_one_round:
            return setup
        if options and Field(options, "").peek("rounds"):
            raise ScorchError('options: rounds: needs episode="match"')
        return replace(setup, options=replace(setup.options, rounds=1))

    def _match_of(self, setup: Setup) -> Match:
        """It is kept as a Match, which knows how to be copied and pickled."""
        return Match._of(Session(CLASSIC, setup, self._content, checksums=False))

    def _unbegun_with(self, options: Mapping[str, object]) -> Match:
        if not self.version:
            warnings.warn("version 0 ignores the options of a reset", stacklevel=4)
            return self._unbegun
        if not isinstance(options, Mapping):
            Field(options, "options").expect("a dict")
        return self._match_of(self._setup_with({**(self._options or {}), **options}))

    def _begin(self, unbegun: Match, seed: int | None, chance: np.random.Generator) -> Episode:
        """Reseeding a game that has not begun is the same as starting one, and much quicker."""
        seed = int(chance.integers(2**63)) if seed is None else seed
        session = unbegun._session.copy()
        game = session.game.copy()
        game.reseed(seed, seed)
        session.start_from(game, game.setup)
        bots = {seat: make() for seat, make in self._makers.items()}
        return Episode(session, self.interface.shopping, bots)
