"""The replay file: a line of JSON, a line for each turn, and a last line. See docs/replays.md."""

import base64
import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from atari_port.core import ITEMS, Action, Command, Setup
from atari_port.core.setup_json import setup_from_json, setup_to_json
from atari_port.errors import ScorchError
from atari_port.files.json_input import MAX_BYTES as MAX_HEADER_BYTES
from atari_port.files.json_input import Field, parse_json
from atari_port.files.storage import read_limited, write_atomically

FORMAT_NAME = "scorch replay"
FORMAT_VERSION = 1
RULES_VERSION = 1  # rises when the same commands would give another game
MAX_BYTES = 4 * 1024 * 1024
MAX_COMMANDS = 2_000_000

_LETTERS = {
    Action.CONTINUE: "c",
    Action.ANGLE_LEFT: "l",
    Action.ANGLE_RIGHT: "r",
    Action.ANGLE_LEFT_FAST: "L",
    Action.ANGLE_RIGHT_FAST: "R",
    Action.FORCE_UP: "u",
    Action.FORCE_DOWN: "d",
    Action.FORCE_UP_FAST: "U",
    Action.FORCE_DOWN_FAST: "D",
    Action.NEXT_WEAPON: "w",
    Action.PREVIOUS_WEAPON: "W",
    Action.OPEN_INVENTORY: "i",
    Action.TOGGLE_DEBUG: "v",
    Action.FIRE: "f",
    Action.BUY: "b",
    Action.ACTIVATE: "a",
    Action.LEAVE: "x",
    Action.SPY_NEXT: "s",
    Action.HOVER_LEFT: "h",
    Action.HOVER_RIGHT: "H",
    Action.LAND: "g",
    Action.ASK_QUIT: "q",
    Action.END_GAME: "Q",
    Action.TAKE_SEAT: "t",
}
_ACTIONS = {letter: action for action, letter in _LETTERS.items()}
_RUN = re.compile(r"([0-9]{0,7})([A-Za-z])([0-9]{0,2})")
_CHECKSUM = re.compile(r"[0-9a-fA-F]{8}")
_NO_CHECKSUM = "-"
_PACE = "pace"
_LAST_LINE = "end"
_LARGEST_VERSION = 10**9


class ReplayMismatchError(ScorchError):
    """The replay may be sound, but it needs a newer Scorch or other content."""


class Stretch(NamedTuple):
    """The commands up to the start of a turn or the game's end, and the state's checksum there."""

    commands: tuple[Command, ...]
    checksum: int | None  # None if the recording stops before either


@dataclass(frozen=True)
class Replay:
    setup: Setup
    content_name: str
    content_identity: str
    started: int  # seconds since 1970
    stretches: tuple[Stretch, ...]
    pace: bytes | None = field(default=None, repr=False)  # a packed Pace
    cut_short: bool = False
    source: str = "the replay"  # for messages


def write_replay(replay: Replay, path: Path) -> None:
    data = format_replay(replay)
    if len(data) > MAX_BYTES:
        raise ScorchError(f"{path}: would be larger than the limit of {MAX_BYTES:,} bytes")
    write_atomically(path, data)


def format_replay(replay: Replay) -> bytes:
    header = {
        "format": FORMAT_NAME,
        "version": FORMAT_VERSION,
        "rules": RULES_VERSION,
        "content": {"name": replay.content_name, "identity": replay.content_identity},
        "started": replay.started,
        "match": setup_to_json(replay.setup),
    }
    lines = [json.dumps(header), *map(_format_stretch, replay.stretches)]
    if replay.pace is not None:
        lines.append(f"{_PACE} {base64.b64encode(replay.pace).decode()}")
    if not replay.cut_short:
        lines.append(_LAST_LINE)
    return "".join(f"{line}\n" for line in lines).encode()


def _format_stretch(stretch: Stretch) -> str:
    words = [_NO_CHECKSUM if stretch.checksum is None else f"{stretch.checksum:08x}"]
    for command, run in groupby(stretch.commands):
        count = len(list(run))
        words.append(f"{count if count > 1 else ''}{_LETTERS[command.action]}{command.item or ''}")
    return " ".join(words)


def read_replay(path: Path) -> Replay:
    return parse_replay(read_limited(path, MAX_BYTES), str(path))


def parse_replay(data: bytes, source: str) -> Replay:
    first, *lines = data.decode(json.detect_encoding(data), errors="replace").split("\n")
    header = _read_header(first, source)
    rows = [(number, line.split()) for number, line in enumerate(lines, start=2)]
    whole = [words for _, words in rows if words][-1:] == [[_LAST_LINE]]
    if not whole:
        rows = rows[:-1]  # whatever follows the last line break may have lost its end
    rows = [row for row in rows if row[1]][: -1 if whole else None]
    pace = _parse_pace(*rows.pop(), source) if rows and rows[-1][1][0] == _PACE else None
    content = header["content"].members(("name", "identity"), required=("name", "identity"))
    return Replay(
        setup=setup_from_json(header["match"], needs_seed=True),
        content_name=content["name"].choice({name: name for name in ("built-in", "original")}),
        content_identity=content["identity"].text(),
        started=header["started"].integer(0, 2**32),
        stretches=tuple(_parse_stretches(rows, source)),
        pace=pace,
        cut_short=not whole,
        source=source,
    )


def _read_header(line: str, source: str) -> dict[str, Field]:
    if len(line) > MAX_HEADER_BYTES or FORMAT_NAME not in line:
        raise ScorchError(f"{source}: is not a Scorch replay")
    header = parse_json(line.encode(errors="replace"), source)
    for name, known in (("version", FORMAT_VERSION), ("rules", RULES_VERSION)):
        stated = header.peek(name)
        if stated and (found := stated.integer(1, _LARGEST_VERSION)) > known:
            raise ReplayMismatchError(
                f"{source}: is from a newer Scorch ({name} {found}; this one knows {known}), so "
                "not even turn 1 can be played; update Scorch"
            )
    names = ("format", "version", "rules", "content", "started", "match")
    return header.members(names, required=names)


def _parse_pace(number: int, words: list[str], source: str) -> bytes:
    try:
        return base64.b64decode("".join(words[1:]), validate=True)
    except ValueError as error:
        raise ScorchError(f"{source}: line {number}: the pace must be in base64") from error


def _parse_stretches(rows: list[tuple[int, list[str]]], source: str) -> Iterator[Stretch]:
    room = MAX_COMMANDS
    for turn, (number, (checksum, *words)) in enumerate(rows):
        place = f"{source}: line {number} (turn {turn})"
        open_ended = checksum == _NO_CHECKSUM and turn == len(rows) - 1
        if not words or not (open_ended or _CHECKSUM.fullmatch(checksum)):
            raise ScorchError(f"{place}: must be a checksum of 8 hex digits, then commands")
        commands: list[Command] = []
        for word in words:
            command, count = _parse_run(word, place)
            if (room := room - count) < 0:
                raise ScorchError(f"{place}: is past the limit of {MAX_COMMANDS:,} commands")
            commands += [command] * count
        yield Stretch(tuple(commands), None if open_ended else int(checksum, 16))


def _parse_run(word: str, place: str) -> tuple[Command, int]:
    run = _RUN.fullmatch(word)
    if not run or run[2] not in _ACTIONS or int(run[3] or 0) >= len(ITEMS) or not int(run[1] or 1):
        raise ScorchError(f"{place}: {word[:20]!a} is not a command")
    return Command(_ACTIONS[run[2]], int(run[3] or 0)), int(run[1] or 1)
