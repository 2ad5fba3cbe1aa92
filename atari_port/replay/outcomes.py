"""Who won each recorded game, and how long it is.

Only playing a game through tells, so lists work it out a little at a time, and keep it in a cache.
"""

import json
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from atari_port.content import ContentPack
from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.replay.format import ReplayMismatchError
from atari_port.replay.projection import projection_of
from atari_port.replay.reader import read_replay
from atari_port.replay.rerun import content_for, rerun, start_game
from atari_port.replay.shelf import Summary

_VERSION = 2
_MAX_BYTES = 16 * 1024 * 1024


class ReplayResult(NamedTuple):
    winner: str = ""  # or the leader, in a game that is not over
    frames: int = 0
    problem: str = ""  # why it cannot be played through
    score: int = 0

    @property
    def points(self) -> str:
        """What is said of a game that has no winner."""
        return f"{self.score} points" if self.score and not self.winner else ""


_UNREADABLE = ReplayResult()
_DAMAGED = ReplayResult(problem="damaged")
_OTHER_CONTENT = ReplayResult(problem="needs content")


class Outcomes:
    def __init__(self, games: Iterable[Summary], content: ContentPack | None = None) -> None:
        """`games` are all that there are, as the cache forgets any others."""
        self._content = content
        cached = _read_cache()
        self._known = {key: cached[key] for key in map(_key, games) if key in cached}
        self._begun: dict[str, Iterator[None]] = {}
        self._unsaved = False

    def of(self, game: Summary) -> ReplayResult | None:
        """None until it has been worked out."""
        return self._known.get(_key(game)) if game.players else _UNREADABLE

    def work(self, games: Iterable[Summary], seconds: float) -> bool:
        """Spend at most this much processor time on them, in order. Return whether all are done."""
        deadline = time.process_time() + seconds
        for game in games:
            if self.of(game) is None:
                for _ in self._begun.setdefault(_key(game), self._play_through(game)):
                    if time.process_time() >= deadline:
                        self._begun = {_key(game): self._begun[_key(game)]}
                        return False
        return True

    def save(self) -> None:
        """A cache that is missing or half written is only slower, so this need not be atomic."""
        if self._unsaved:
            self._unsaved = False
            games = {key: known for key, known in self._known.items() if known != _OTHER_CONTENT}
            with suppress(OSError):
                _cache_file().write_text(json.dumps({"version": _VERSION, "games": games}))

    def _play_through(self, summary: Summary) -> Iterator[None]:
        try:
            replay = read_replay(summary.path)
            game = start_game(replay, content_for(replay, self._content))
            projection, frames = projection_of(replay), 0
            for number, command in enumerate(rerun(replay, game)):
                frames += projection.measure(number, 1, game, command)
                yield
            outcome = ReplayResult(projection.winner(game), frames, score=projection.score(game))
        except ReplayMismatchError:
            outcome = _OTHER_CONTENT
        except ScorchError:
            outcome = _DAMAGED
        self._known[_key(summary)], self._unsaved = outcome, True


def _key(game: Summary) -> str:
    """By what the file holds, so that an entry for a game that has gone on is simply not found."""
    return f"{game.id} {game.digest:08x}"


def _cache_file() -> Path:
    return storage.data_folder() / "replays-cache.json"


def _read_cache() -> dict[str, ReplayResult]:
    with suppress(ScorchError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
        cache = json.loads(storage.read_limited(_cache_file(), _MAX_BYTES))
        if cache["version"] == _VERSION:
            return {
                key: ReplayResult(*entry)
                for key, entry in cache["games"].items()
                if list(map(type, entry)) == [str, int, str, int] and 0 <= entry[1] < 2**40
            }
    return {}
