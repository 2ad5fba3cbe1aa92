"""The replays in the user's folder: their ids, and the list of them."""

import difflib
import hashlib
import json
import operator
import os
import secrets
import time
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.replay import names
from atari_port.replay.format import (
    FORMAT_NAME,
    FORMAT_VERSION,
    MAX_BYTES,
    ORIGINAL_VERSION,
    format_replay,
)
from atari_port.replay.reader import cut_up, read_replay
from atari_port.session import DEFAULT_MODE, mode_named

SUFFIX = ".scorch"
NEWEST = "last"
_ID_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that look alike
_ID_LENGTH = 6
_CUT_SHORT, _UNFINISHED = "cut short", "unfinished"
_USUAL_BYTES = 32 * 1024
_READ_BYTES = os.O_RDONLY | getattr(os, "O_BINARY", 0)


class Summary(NamedTuple):
    """One that cannot be read has only an id and a note."""

    id: str
    started: int = 0
    turns: int = 0
    players: tuple[str, ...] = ()
    content: str = ""
    note: str = ""
    can_continue: bool = False
    digest: int = 0  # of the file
    mode: str = ""
    name: str = ""
    remark: str = ""  # the mode's

    @property
    def path(self) -> Path:
        return path_of(self.id)

    @property
    def has_turns(self) -> bool:
        return bool(self.mode) and not mode_named(self.mode).is_real_time

    @property
    def is_unfinished(self) -> bool:
        return self.note in (_CUT_SHORT, _UNFINISHED)

    @property
    def when(self) -> str:
        return time.strftime("%Y-%m-%d %H:%M", time.localtime(self.started)) if self.players else ""


def replay_folder() -> Path:
    return storage.data_folder() / "replays"


def path_of(replay_id: str) -> Path:
    return replay_folder() / f"{replay_id}{SUFFIX}"


def fresh_id() -> str:
    while True:
        replay_id = "".join(secrets.choice(_ID_LETTERS) for _ in range(_ID_LENGTH))
        if not os.path.lexists(path_of(replay_id)):
            return replay_id


def ids_for(key: str) -> Iterator[str]:
    """Ids without end, which are the same whenever the key is. Any of them may be taken."""
    for attempt in count():
        digest = hashlib.sha256(f"{key} {attempt}".encode()).digest()
        yield "".join(_ID_LETTERS[byte % len(_ID_LETTERS)] for byte in digest[:_ID_LENGTH])


def summaries() -> list[Summary]:
    """The newest first. Of games begun in the same second, that is the one written last."""
    games, named = {file: _summarise(file) for file in _kept()}, dict(_names())
    begun = Counter(game.started for game in games.values())

    def place(file: os.DirEntry[str]) -> tuple[int, int, str]:
        started = games[file].started
        return -started, -_written(file) if begun[started] > 1 else 0, file.name

    listed = (games[file] for file in sorted(games, key=place))
    return [game._replace(name=named[game.id]) if game.id in named else game for game in listed]


def rename(game: Summary, name: str) -> Summary:
    return game._replace(name=names.write_name(name_file(game.id), name))


def delete(game: Summary) -> None:
    storage.remove(game.path)
    storage.remove(name_file(game.id))


def find_replay(name: str) -> Path:
    """`name` is a file, an id or a game's own name."""
    if os.path.isfile(name):  # noqa: PTH113 - Path.is_file raises for a name that is too long
        return Path(name)
    if replay_id := find_id(name):
        return path_of(replay_id)
    if os.path.lexists(name) or any(mark in name for mark in "./\\"):
        return Path(name)
    raise unknown_id(name, "is no file and no replay's id")


def find_id(name: str) -> str | None:
    """By an id, `last` or a game's name, in that order.

    Letter case counts only between those that differ in nothing else.
    """
    ids, wanted = _ids(), name.strip()
    if wanted in ids:
        return wanted
    alike = sorted(known for known in ids if known.casefold() == wanted.casefold())
    if len(alike) > 1:
        raise ScorchError(f"{name}: could be {' or '.join(alike)}; type it as it is listed")
    if not alike and wanted.casefold() == NEWEST:
        alike = [summary.id for summary in summaries() if summary.players]
        if not alike:
            raise ScorchError(f"{name}: stands for the newest game, and none has been recorded yet")
    return alike[0] if alike else _id_by_name(wanted, ids)


def _id_by_name(name: str, ids: set[str]) -> str | None:
    wanted = unicodedata.normalize("NFC", name)
    alike = {
        replay_id: known
        for replay_id, known in _names()
        if replay_id in ids and known.casefold() == wanted.casefold()
    }
    found = sorted([each for each in alike if alike[each] == wanted] or alike)
    if len(found) > 1:
        raise ScorchError(f"{name}: is the name of {' and '.join(found)}; give one of those ids")
    return found[0] if found else None


def unknown_id(name: str, problem: str) -> ScorchError:
    known = {each.lower(): each for each in (*_ids(), *(named for _, named in _names()))}
    nearest = difflib.get_close_matches(name.strip().lower(), known, 1)
    guess = "".join(f"did you mean {known[near]}? " for near in nearest)
    return ScorchError(f"{name}: {problem}; {guess}`scorch replays` lists them")


def _kept(suffix: str = SUFFIX) -> list[os.DirEntry[str]]:
    with suppress(OSError), os.scandir(replay_folder()) as files:
        return [file for file in files if file.name.endswith(suffix)]
    return []


def _ids() -> set[str]:
    return {file.name.removesuffix(SUFFIX) for file in _kept()}


def name_file(replay_id: str) -> Path:
    return replay_folder() / f"{replay_id}{names.SUFFIX}"


def _names() -> Iterator[tuple[str, str]]:
    """With their games' ids. A game whose name cannot be read is listed without it."""
    for file in _kept(names.SUFFIX):
        with suppress(ScorchError, OSError):
            if file.is_file():
                yield file.name.removesuffix(names.SUFFIX), names.read_name(file)


def _written(file: os.DirEntry[str]) -> int:
    try:
        return file.stat().st_mtime_ns
    except OSError:  # another window may have removed it
        return 0


def _summarise(file: os.DirEntry[str]) -> Summary:
    """Checking thousands of files in full takes too long, so only an unusual one is."""
    replay_id = file.name.removesuffix(SUFFIX)
    try:
        if not file.is_file():
            raise ScorchError("is not a file")
        try:
            return _skim(replay_id, _read(file))
        except (OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            return _skim(replay_id, format_replay(read_replay(Path(file))))
    except ScorchError as error:
        return Summary(replay_id, note=str(error).removeprefix(f"{file.path}: "))


def _read(file: os.DirEntry[str]) -> bytes:
    """A file object would ask the system for more than opening, reading and closing."""
    descriptor = os.open(file.path, _READ_BYTES)
    try:
        data = os.read(descriptor, _USUAL_BYTES)
    finally:
        os.close(descriptor)
    return data if len(data) < _USUAL_BYTES else storage.read_limited(Path(file), MAX_BYTES)


def _skim(replay_id: str, data: bytes) -> Summary:
    parts = cut_up(data)
    header = json.loads(parts.header)
    mode = mode_named(header["match"].get("mode", DEFAULT_MODE))
    edition, started = operator.index(header["rules"]), operator.index(header["started"])
    is_known = header["version"] in (ORIGINAL_VERSION, FORMAT_VERSION) and edition in mode.editions
    if header["format"] != FORMAT_NAME or not is_known or not 0 <= started <= 2**32:
        raise ValueError("not as this Scorch writes it")
    mode = mode.in_edition(edition)
    turns, is_whole = parts.turns.strip(), parts.after is not None
    players, can_continue, remark = mode.glance(header["match"], turns)
    if not all(isinstance(name, str) for name in players):
        raise TypeError("a name is not text")
    note = _UNFINISHED if can_continue else "paced" if parts.pace else ""
    return Summary(
        replay_id,
        started,
        mode.count_turns(turns),
        players,
        str(header["content"]["name"]),
        note if is_whole else _CUT_SHORT,
        can_continue and is_whole,
        zlib.crc32(data),
        mode.name,
        remark=", ".join(filter(None, (mode.edition_remark, remark))),
    )
