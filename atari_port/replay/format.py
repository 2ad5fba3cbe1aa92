"""The replay file: a line of JSON, a line for each turn, and a last line. See docs/replays.md."""

import base64
import json
from dataclasses import dataclass, field
from itertools import accumulate, groupby
from pathlib import Path
from typing import Any

from atari_port.errors import ScorchError
from atari_port.files.storage import write_atomically
from atari_port.session import Mode
from atari_port.session.history import Stretch
from atari_port.session.match_file import match_to_json

FORMAT_NAME = "scorch replay"
FORMAT_VERSION = 2  # which adds the games that are not the original's
ORIGINAL_VERSION = 1  # the original's are still written in it, so that every Scorch reads them
MAX_HEADER_BYTES, MAX_HEADER_DEPTH = 256 * 1024, 12
MAX_BYTES = 4 * 1024 * 1024
MAX_COMMANDS = 2_000_000
SPARE_COMMANDS, COMMANDS_A_TURN = 100_000, 500

NO_CHECKSUM = "-"
PACE = "pace"
LAST_LINE = "end"


class ReplayMismatchError(ScorchError):
    """The replay may be sound, but it needs a newer Scorch or other content."""


@dataclass(frozen=True)
class Replay:
    mode: Mode[Any, Any]
    setup: Any
    content_name: str
    content_identity: str
    started: int  # seconds since 1970
    stretches: tuple[Stretch, ...]
    pace: bytes | None = field(default=None, repr=False)  # timing, for the mode's Projection
    cut_short: bool = False
    source: str = "the replay"  # for messages

    @property
    def command_count(self) -> int:
        return sum(len(stretch.commands) for stretch in self.stretches)


def excess(commands: int, checkpoints: int) -> str | None:
    """The limit that is broken by having so many commands after so many checkpoints, if one is.

    A count makes any number of commands out of a few bytes, and opening has to play them all. A
    turn has a checksum that must match, so room that only turns earn keeps a small file quick.
    """
    limit = min(SPARE_COMMANDS + COMMANDS_A_TURN * checkpoints, MAX_COMMANDS)
    return f"past the limit of {limit:,} commands for so few turns" if commands > limit else None


class Formatter:
    """For one game that is written again and again. It formats only what is new since last time."""

    def __init__(self) -> None:
        self._heading: tuple[object, ...] = ()  # what `_header` was made of
        self._header = ""
        self._stretches: tuple[Stretch, ...] = ()  # the last one may have been unfinished
        self._turns: list[str] = []

    def format(self, replay: Replay, destination: str = "the replay") -> bytes:
        counts = accumulate(len(part.commands) for part in replay.stretches)
        for turn, commands in enumerate(counts):
            if problem := excess(commands, turn):
                raise ScorchError(f"{destination}: would be {problem}")
        lines = [self._header_of(replay), *self._turns_of(replay)]
        if len(lines[0]) > MAX_HEADER_BYTES:
            raise ScorchError(
                f"{destination}: its set-up is past the limit of {MAX_HEADER_BYTES:,} bytes"
            )
        if replay.pace is not None:
            lines.append(f"{PACE} {base64.b64encode(replay.pace).decode()}")
        if not replay.cut_short:
            lines.append(LAST_LINE)
        return "\n".join([*lines, ""]).encode()

    def _header_of(self, replay: Replay) -> str:
        heading = replay.mode, replay.setup, replay.content_identity, replay.started
        if heading != self._heading:
            self._heading, self._header = heading, _format_header(replay)
        return self._header

    def _turns_of(self, replay: Replay) -> list[str]:
        stretches, kept = replay.stretches, max(len(self._stretches) - 1, 0)
        if stretches[:kept] != self._stretches[:kept]:  # as when a move has been taken back
            kept = 0
        fresh = [_format_turn(replay.mode, turn) for turn in stretches[kept:]]
        self._stretches, self._turns = stretches, self._turns[:kept] + fresh
        return self._turns


def write_replay(replay: Replay, path: Path, formatter: Formatter | None = None) -> bytes:
    """Return what was written. Nothing is written that the reader would refuse for its size."""
    data = (formatter or Formatter()).format(replay, str(path))
    if len(data) > MAX_BYTES:
        raise ScorchError(f"{path}: would be larger than the limit of {MAX_BYTES:,} bytes")
    write_atomically(path, data)
    return data


def format_replay(replay: Replay, destination: str = "the replay") -> bytes:
    return Formatter().format(replay, destination)


def _format_header(replay: Replay) -> str:
    is_original = replay.mode.is_original(replay.setup)
    header = {
        "format": FORMAT_NAME,
        "version": ORIGINAL_VERSION if is_original else FORMAT_VERSION,
        **({} if is_original else {"original": False}),
        "rules": replay.mode.edition,
        "content": {"name": replay.content_name, "identity": replay.content_identity},
        "started": replay.started,
        "match": match_to_json(replay.mode, replay.setup),
    }
    return json.dumps(header)


def _format_turn(mode: Mode[Any, Any], stretch: Stretch) -> str:
    words = [NO_CHECKSUM if stretch.checksum is None else f"{stretch.checksum:08x}"]
    for command, run in groupby(stretch.commands):
        count = len(list(run))
        words.append(f"{count if count > 1 else ''}{mode.write_command(command)}")
    return " ".join(words)
