"""What a match of the classic game and a match of another mode have in common."""

import warnings
from collections.abc import Callable
from dataclasses import asdict
from typing import Any, Generic, Self, TypeVar

from atari_port.content import ContentPack, built_in
from atari_port.errors import ScorchError
from atari_port.library.arguments import AnyPath, as_path, content_of
from atari_port.library.fairness import VeiledSession
from atari_port.library.pictures import Picture, ViewName, picture_of
from atari_port.replay import Replay, read_replay, replay_of, session_of, write_replay
from atari_port.replay.format import format_replay
from atari_port.replay.reader import parse_replay
from atari_port.session import Mode, Session, Simulation, read_match

G = TypeVar("G", bound=Simulation)


class BaseMatch(Generic[G]):
    __slots__ = ("_session",)
    _session: Session[G]

    @classmethod
    def from_file(cls, path: AnyPath, *, original: AnyPath | None = None) -> Self:
        """A match file's match, not yet begun."""
        mode, setup = read_match(as_path(path))
        cls._require_mode(mode, str(path))
        return cls._of(Session(mode, setup, content_of(original), checksums=False))

    @classmethod
    def from_replay(cls, path: AnyPath, *, original: AnyPath | None = None) -> Self:
        """A replay's match, as it stood when the recording ended."""
        replay = read_replay(as_path(path))
        if replay.cut_short:
            turn = len(replay.stretches)
            warnings.warn(f"{replay.source}: is cut short in turn {turn}", stacklevel=2)
        return cls._replaying(replay, content_of(original))

    @property
    def over(self) -> bool:
        return self._game.over

    def clone(self) -> Self:
        return self._of(self._session.copy())

    def render(self, view: ViewName = "native") -> Picture:
        """The battle screen as rows of red, green and blue."""
        return picture_of(self._session, view)

    def save_replay(self, path: AnyPath) -> None:
        """Write the match so far, for `scorch replay` and `scorch export`."""
        write_replay(self._replay(), as_path(path))

    def __copy__(self) -> Self:
        return self.clone()

    def __deepcopy__(self, _memo: object) -> Self:
        return self.clone()

    def _pickled_for(self, unpickle: Callable[..., Any]) -> tuple[Any, ...]:
        # A pickle holds the replay, which is checked as it loads and which later versions read.
        pack = self._session.content
        content = None if pack.name == "built-in" else asdict(pack)
        return unpickle, (format_replay(self._replay(), "the pickle"), content)

    @classmethod
    def _unpickle(cls, replay: bytes, content: dict[str, Any] | None) -> Self:
        pack = ContentPack(**content) if content else built_in()
        return cls._replaying(parse_replay(replay, "the pickled match"), pack)

    @classmethod
    def _of(cls, session: Session[G]) -> Self:
        match = object.__new__(cls)
        match._session = session
        return match

    @classmethod
    def _replaying(cls, replay: Replay, content: ContentPack) -> Self:
        cls._require_mode(replay.mode, replay.source)
        return cls._of(session_of(replay, content, checksums=False))

    @staticmethod
    def _require_mode(mode: Mode[Any, Any], source: str) -> None:
        raise NotImplementedError

    @property
    def _game(self) -> G:
        return self._session.game

    def _replay(self) -> Replay:
        if isinstance(self._session, VeiledSession):
            raise ScorchError("a fair copy of a game cannot be saved or pickled")
        return replay_of(self._session)
