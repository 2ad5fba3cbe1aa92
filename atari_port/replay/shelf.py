"""The replays in the user's folder."""

import difflib
import time
from pathlib import Path
from typing import NamedTuple

from atari_port.errors import ScorchError
from atari_port.replay.format import read_replay
from atari_port.replay.recorder import SUFFIX, path_of, replay_folder


class Summary(NamedTuple):
    path: Path
    started: int = 0
    turns: int = 0
    players: tuple[str, ...] = ()
    content: str = ""
    note: str = ""

    @property
    def id(self) -> str:
        return self.path.stem

    @property
    def when(self) -> str:
        return time.strftime("%Y-%m-%d %H:%M", time.localtime(self.started)) if self.players else ""


def summaries() -> list[Summary]:
    """The newest first. One that cannot be read has only a path and a note."""
    found = (_summarise(path) for path in _kept())
    return sorted(found, key=lambda summary: (-summary.started, summary.id))


def find_replay(name: str) -> Path:
    """`name` is a file or an id."""
    ids = {path.stem.lower(): path.stem for path in _kept()}
    wanted = name.strip().lower()
    if wanted in ids and not Path(name).is_file():
        return path_of(ids[wanted])
    if not wanted.isalnum() or Path(name).is_file():
        return Path(name)
    nearest = "".join(
        f"did you mean {near}? " for near in difflib.get_close_matches(wanted, ids, 1)
    )
    raise ScorchError(
        f"{name}: is no file and no replay's id; {nearest}`scorch replays` lists them"
    )


def _kept() -> list[Path]:
    return list(replay_folder().glob(f"*{SUFFIX}"))


def _summarise(path: Path) -> Summary:
    try:
        replay = read_replay(path)
    except ScorchError as error:
        return Summary(path, note=str(error).removeprefix(f"{path}: "))
    players = (player.name or player.level.name for player in replay.setup.players)
    return Summary(
        path,
        replay.started,
        max(len(replay.stretches) - 1, 0),
        tuple(name.capitalize() for name in players),
        replay.content_name,
        "cut short" if replay.cut_short else "paced" if replay.pace else "",
    )
