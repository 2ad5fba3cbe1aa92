"""Playing a game through the public API, and storing it in each of the corpus's forms."""

import json
import pickle
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

from atari_port import Match, ModeMatch
from rom_tests.support.corpus import playthroughs
from rom_tests.support.corpus.stored_games import PICKLE, REPLAY, RESULTS

_RUNS_A_LINE = 12
_MOST_COMMANDS = 100_000


class Recording:
    """A game and its playthrough. Commands may be given in a computer's seat as well."""

    def __init__(self, mode: str, players: list[Any], seed: int, **members: Any) -> None:
        self.match_file = {"mode": mode, "seed": seed, "players": players, **members}
        self.match = ModeMatch(**self.match_file)
        self.random = Random(seed)
        self.has_refusal = False
        self._lines: list[str] = []
        self._words: list[str] = []
        self._runs = 0

    @property
    def inside(self) -> Any:
        """The game itself, at which a recorder may look to choose its commands."""
        return self.match._game

    def attempt(self, command: str) -> bool:
        """Whether it was allowed. A refusal is recorded too."""
        if self._runs >= _RUNS_A_LINE and [command] != self._words[-1:]:
            self._end_line()
        word = playthroughs.attempt(self.match, command)
        self._note(word)
        self.has_refusal |= word != command
        return word == command

    def give(self, *commands: str) -> None:
        for command in commands:
            if not self.attempt(command):
                raise ValueError(f"{self.match}: {command} was meant to be allowed")

    def exhaust(self, command: str) -> None:
        """Give it until it is refused, which records a limit exactly."""
        for _ in range(_MOST_COMMANDS):
            if not self.attempt(command):
                return
        raise ValueError(f"{self.match}: {command} is never refused")

    def step(self, alter: Callable[[str], str] = str) -> bool:
        """Give the computer's command or a tick, or what `alter` makes of it. False if none."""
        before = self.match.clone()
        if (command := self.match.step()) is None:
            return False
        if (altered := alter(command)) != command and before.allows(altered):
            self.match = before
            self.give(altered)
            return True
        self._note(command)
        if self._runs > _RUNS_A_LINE:
            self._end_line()
        return True

    def play(
        self,
        steps: int = _MOST_COMMANDS,
        meddle: Callable[["Recording"], object] | None = None,
        alter: Callable[[str], str] = str,
    ) -> None:
        """Let the computers play. `meddle` may give commands of its own before each decision."""
        for _ in range(steps):
            if meddle and self.match.deciders:
                meddle(self)
            if not self.step(alter):
                return

    def playthrough(self) -> str:
        self._end_line()
        return "".join(f"{line}\n" for line in self._lines)

    def _note(self, word: str) -> None:
        self._runs += [word] != self._words[-1:]
        self._words.append(word)

    def _end_line(self) -> None:
        if self._words:
            self._lines.append(playthroughs.line_of(self._words, self.match))
        self._words, self._runs = [], 0


class Shelf:
    """The folder of the edition that is being recorded."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._results: dict[str, str] = {}

    def keep(self, name: str, game: Recording | Match, *, pickled: bool = False) -> Path:
        """Return the replay's path. With no refusal, a playthrough would only repeat the replay."""
        match = game.match if isinstance(game, Recording) else game
        replay = self.folder / f"{name.lower().replace(' ', '-')}{REPLAY}"
        match.save_replay(replay)
        if isinstance(game, Recording):
            replay.with_suffix(playthroughs.MATCH).write_text(json.dumps(game.match_file) + "\n")
            if game.has_refusal:
                replay.with_suffix(playthroughs.SUFFIX).write_text(game.playthrough())
        if pickled:
            replay.with_suffix(PICKLE).write_bytes(pickle.dumps(match))
        self._results[replay.stem] = playthroughs.state_of(match)
        (self.folder / RESULTS).write_text(json.dumps(self._results, indent=1) + "\n")
        return replay
