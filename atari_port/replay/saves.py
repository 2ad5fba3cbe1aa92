"""Keeping a game in the user's folder as it is played, and picking it up again."""

import os
import time
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from atari_port.content import ContentPack
from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.files.locks import taking_turns
from atari_port.replay.format import MAX_BYTES, Formatter, ReplayMismatchError, write_replay
from atari_port.replay.reader import parse_replay
from atari_port.replay.rerun import content_for, replay_of, session_of
from atari_port.replay.shelf import fresh_id, path_of
from atari_port.session import Session

_MOST_ID_BYTES = 256


class Save:
    """A session and its file. It never writes over what somebody else has written there."""

    def __init__(self, session: Session[Any]) -> None:
        self.session = session
        self.id = fresh_id()
        self._started = int(time.time())
        self._known: bytes | None = None  # the file as this last read or wrote it
        self._marked_as_last = False
        self._formatter = Formatter()

    @classmethod
    def resuming(cls, replay_id: str, preferred: ContentPack) -> Self:
        """The same game, with the content that it began with, to be saved in the same place."""
        path = path_of(replay_id)
        data = storage.read_limited(path, MAX_BYTES)
        replay = parse_replay(data, str(path))
        if replay.cut_short:
            raise ScorchError(f"{path}: is cut short after turn {len(replay.stretches)}")
        save = cls(session_of(replay, content_for(replay, preferred)))
        save.id, save._started, save._known = replay_id, replay.started, data
        save.session.give(*replay.mode.on_resuming(save.session.game))
        return save

    def write(self, moment: Session[Any] | None = None) -> None:
        """The session, or a copy of it that is safe to read while play goes on.

        If another window has played on in the file, this game goes on under a new id.
        """
        session = moment or self.session
        with taking_turns(storage.data_folder() / "replays"):
            if self._was_written_by_another():
                self.id, self._known, self._marked_as_last = fresh_id(), None, False
            replay = replay_of(session, self._started)
            self._known = write_replay(replay, path_of(self.id), self._formatter)
        if session.game.over:
            with suppress(ScorchError, OSError):  # if it stays, it is still not offered
                if _last_id() == self.id:
                    _last_game_file().unlink()
        elif session.game.people and not self._marked_as_last:
            storage.write_atomically(_last_game_file(), os.fsencode(f"{self.id}\n"))
            self._marked_as_last = True

    def _was_written_by_another(self) -> bool:
        try:
            with path_of(self.id).open("rb") as file:
                return file.read(len(self._known or b"") + 1) != self._known
        except OSError:
            return False  # it is not there, or else writing it will say what is wrong


def last_game(preferred: ContentPack) -> Save | None:
    """The last game that a person played, if it is not over. A damaged file is set aside."""
    reading = _last_game_file()
    try:
        replay_id = _last_id()
        if not replay_id or not os.path.lexists(reading := path_of(replay_id)):
            return None
        save = Save.resuming(replay_id, preferred)
    except ReplayMismatchError as error:
        raise ScorchError(f"The last game cannot be continued now. {error}") from error
    except ScorchError as error:
        kept = storage.set_aside(reading)
        whereabouts = f" It is kept as {kept.name}." if kept else ""
        raise ScorchError(f"The last game cannot be continued.{whereabouts} {error}") from error
    return None if save.session.game.over else save


def _last_game_file() -> Path:
    """Holds the id of the last game that a person played, until it is over."""
    return storage.data_folder() / "last-game.txt"


def _last_id() -> str | None:
    path = _last_game_file()
    if not os.path.lexists(path):
        return None
    replay_id = storage.read_limited(path, _MOST_ID_BYTES).decode(errors="replace").strip()
    if not replay_id.isprintable() or Path(replay_id).name != replay_id or not replay_id:
        raise ScorchError(f"{path}: holds no replay's id; the game is still among the replays")
    return replay_id
