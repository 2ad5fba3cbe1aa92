"""Recording a game as it is played, and picking up one that was left unfinished."""

import os
import secrets
import time
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Self

from atari_port.content import ContentPack
from atari_port.core import Command, Game, Phase, Setup, Timeline
from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.modes.classic.checksum import CHECKED_PHASES, checksum
from atari_port.replay.format import (
    Replay,
    ReplayMismatchError,
    Stretch,
    read_replay,
    write_replay,
)
from atari_port.replay.rerun import content_for, rerun, start_game

SUFFIX = ".scorch"
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that look alike
_ID_LENGTH = 6
_MOST_ID_BYTES = 256


def replay_folder() -> Path:
    return storage.data_folder() / "replays"


def path_of(replay_id: str) -> Path:
    return replay_folder() / f"{replay_id}{SUFFIX}"


def _last_game_file() -> Path:
    """Holds the id of the last game that a person played, until it is over."""
    return storage.data_folder() / "last-game.txt"


def _last_game() -> str | None:
    path = _last_game_file()
    if not os.path.lexists(path):
        return None
    replay_id = storage.read_limited(path, _MOST_ID_BYTES).strip()
    if not replay_id.isalnum():
        raise ScorchError(f"{path}: holds no replay's id; the game is still among the replays")
    return replay_id.decode()


def _fresh_id() -> str:
    while True:
        replay_id = "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))
        if not os.path.lexists(path_of(replay_id)):
            return replay_id


class Recorder:
    """A game and its replay so far. Give commands here, never to `game` itself."""

    def __init__(self, setup: Setup, content: ContentPack) -> None:
        self.game = Game(setup, content)
        self.id = _fresh_id()
        self.content = content
        self._started = int(time.time())
        self._stretches: list[Stretch] = []
        self._pending: list[Command] = []
        self._marked_as_last = False

    @classmethod
    def taking_over(cls, replay: Replay, content: ContentPack, turn: int | None = None) -> Self:
        """A new game that goes as the replay does until that turn begins, or to its end."""
        recorder = cls(replay.setup, content)
        recorder.game = start_game(replay, content)
        for command in rerun(replace(replay, stretches=replay.stretches[:turn]), recorder.game):
            recorder.apply(command)
        return recorder

    @classmethod
    def resuming(cls, replay_id: str, preferred: ContentPack) -> Self:
        """The same game, with the content that it began with, to be saved in the same place."""
        replay = read_replay(path_of(replay_id))
        if replay.cut_short:
            raise ScorchError(f"{replay.source}: is cut short after turn {len(replay.stretches)}")
        recorder = cls.taking_over(replay, content_for(replay, preferred))
        recorder.id, recorder._started = replay_id, replay.started
        return recorder

    def apply(self, command: Command) -> None:
        self.game.apply(command)
        self._note(command)

    def record(self, command: Command) -> Timeline:
        timeline = self.game.record(command)
        self._note(command)
        return timeline

    @property
    def replay(self) -> Replay:
        unchecked = [Stretch(tuple(self._pending), None)] if self._pending else []
        content, stretches = self.content, (*self._stretches, *unchecked)
        return Replay(self.game.opening, content.name, content.identity, self._started, stretches)

    def save(self) -> None:
        """Write the whole replay to the user's folder, under this game's id."""
        write_replay(self.replay, path_of(self.id))
        if self.game.phase is Phase.GAME_OVER:
            with suppress(ScorchError, OSError):  # if it stays, it is still not offered
                if _last_game() == self.id:
                    _last_game_file().unlink()
        elif self.game.setup.has_humans and not self._marked_as_last:
            storage.write_atomically(_last_game_file(), f"{self.id}\n".encode())
            self._marked_as_last = True

    def _note(self, command: Command) -> None:
        self._pending.append(command)
        if self.game.phase in CHECKED_PHASES:
            self._stretches.append(Stretch(tuple(self._pending), checksum(self.game)))
            self._pending.clear()


def unfinished(preferred: ContentPack) -> Recorder | None:
    """The last game that a person played, if it is not over. A damaged file is set aside."""
    reading = _last_game_file()
    try:
        replay_id = _last_game()
        if not replay_id or not os.path.lexists(reading := path_of(replay_id)):
            return None
        recorder = Recorder.resuming(replay_id, preferred)
    except ReplayMismatchError as error:
        raise ScorchError(f"The last game cannot be continued now. {error}") from error
    except ScorchError as error:
        kept = storage.set_aside(reading)
        whereabouts = f" It is kept as {kept.name}." if kept else ""
        raise ScorchError(f"The last game cannot be continued.{whereabouts} {error}") from error
    return None if recorder.game.phase is Phase.GAME_OVER else recorder
