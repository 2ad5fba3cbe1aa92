"""Arguments that several of the public classes take."""

from collections.abc import Iterable, Mapping, Sequence
from os import PathLike
from pathlib import Path
from typing import TypeAlias

from atari_port.content import ContentPack, built_in, read_original
from atari_port.files.json_input import Field

AnyPath: TypeAlias = str | PathLike[str]
Players: TypeAlias = Sequence[str | Mapping[str, object]]


def as_path(path: AnyPath) -> Path:
    if not isinstance(path, str | PathLike):
        Field(path, "path").expect("text or a Path")
    return Path(path)


def content_of(original: AnyPath | None) -> ContentPack:
    return built_in() if original is None else read_original(as_path(original))


def match_file_of(source: str, players: Players, **members: object) -> Field:
    """A player may be just a level's name, and a member that is None is left out."""
    if isinstance(players, str | Mapping) or not isinstance(players, Iterable):
        Field(players, source, "players").expect("a list")
    seats = [{"level": seat} if isinstance(seat, str) else seat for seat in players]
    given = {key: value for key, value in members.items() if value is not None}
    return Field({"players": seats, **given}, source)
