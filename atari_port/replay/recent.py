"""The latest shots of a game that is being played, to be shown again without playing it all."""

from collections import deque
from collections.abc import Iterator
from typing import Any, NamedTuple

from atari_port.replay.film import Excerpt, Film, FilmedShot
from atari_port.replay.projection import projection_of
from atari_port.replay.rerun import replay_of
from atari_port.session import AnyCommand, Session

_KEPT = 24


class Take(NamedTuple):
    """A shot of a film."""

    film: Film
    number: int  # its place in `shots`, both in this film and in one of the whole replay

    @property
    def shot(self) -> FilmedShot:
        return self.film.shots[self.number]


class RecentShots:
    def __init__(self, session: Session[Any]) -> None:
        self._opening = session.copy()
        self._projection = projection_of(replay_of(session))
        self._begun: Session[Any] | None = None
        self._shots: deque[tuple[Session[Any], Session[Any]]] = deque(maxlen=_KEPT)

    def note(self, before: Session[Any], command: AnyCommand, after: Session[Any]) -> None:
        """`before` is a copy of the session from just before the command."""
        if not self._begun and self._projection.begins_shot(before.game, command):
            self._begun = before
        if self._begun and self._projection.ends_shot(after.game):
            self._shots.append((self._begun, after.copy()))
            self._begun = None

    def forget_after(self, frame: int) -> None:
        """The game has been taken back to this frame of its clock."""
        while self._shots and self._shots[-1][1].game.frame > frame:
            self._shots.pop()
        if self._begun and self._begun.game.frame >= frame:
            self._begun = None

    def seen(self, shown: int) -> Iterator[Take]:
        """Those of which half has been shown by this frame of the clock, the latest first."""
        shots = list(self._shots)
        for begun, ended in reversed(shots):
            if begun.game.frame + ended.game.frame <= 2 * shown:
                only = Excerpt(begun.game, ended.commands_since(begun.history))
                yield from _takes(ended, only)
        if len(shots) < _KEPT:
            yield from _takes(self._opening)  # from before the game was continued


def _takes(session: Session[Any], only: Excerpt | None = None) -> Iterator[Take]:
    film = Film(replay_of(session), session.content, only)
    return (Take(film, -1 - back) for back in range(len(film.shots)))
