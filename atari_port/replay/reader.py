"""Reading a replay as it comes back from editors and mail, and saying what is wrong with it."""

import base64
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

from atari_port.errors import ScorchError
from atari_port.files.json_input import Field, parse_json
from atari_port.files.storage import read_limited
from atari_port.replay.format import (
    FORMAT_NAME,
    FORMAT_VERSION,
    LAST_LINE,
    MAX_BYTES,
    MAX_HEADER_BYTES,
    MAX_HEADER_DEPTH,
    NO_CHECKSUM,
    PACE,
    Replay,
    ReplayMismatchError,
    excess,
)
from atari_port.session import AnyCommand, Mode
from atari_port.session.history import Stretch
from atari_port.session.match_file import match_from_json
from atari_port.session.modes import DEFAULT_MODE, MODES, mode_named

_LINE = re.compile(r"\S.*")
_WORD = re.compile(r"\S+")
_HEADER = re.compile(rf'"format"\s*:\s*"{FORMAT_NAME}"'.replace(" ", r"\s+"), re.IGNORECASE)
_LAST_LINE = re.compile(rf"\n[^\S\n]*{LAST_LINE}[^\S\n]*$", re.MULTILINE)
_PACE_LINE = re.compile(rf"\n[^\S\n]*{PACE}\b")
_PLAIN_END = f"\n{LAST_LINE}\n".encode()
_RUN = re.compile(r"([0-9]{0,7})(.*)")
_CHECKSUM = re.compile(r"[0-9a-fA-F]{8}")
_LARGEST_VERSION = 10**9
_REWRAPPED = (
    "its lines were re-wrapped, as mail programs and editors do; have it sent again as an "
    "attachment"
)


class Sections(NamedTuple):
    """A replay's text, cut up but not yet checked. Each part keeps its blank lines."""

    before: str
    header: str
    turns: str
    pace: str
    after: str | None  # None if there is no last line


def cut_up(data: bytes) -> Sections:
    """Lists ask for thousands, so a plain file as Scorch writes it is cut without a search."""
    header, _, rest = data.partition(b"\n")
    turns = rest.removesuffix(_PLAIN_END)
    if header.startswith(b'{"') and turns != rest and _is_only_turns(turns):
        return Sections("", header.decode(errors="replace"), f"\n{turns.decode()}", "", "\n")
    text = data.decode(json.detect_encoding(data), errors="replace")
    start, end = first.span() if (first := _LINE.search(text)) else (0, 0)
    last = _LAST_LINE.search(text, end)
    # With no last line, whatever follows the last line break may have lost its end.
    stop = last.start() if last else max(text.rfind("\n"), end)
    pace = found.start() if (found := _PACE_LINE.search(text, end, stop)) else stop
    after = text[last.end() :] if last else None
    return Sections(text[:start], text[start:end], text[end:pace], text[pace:stop], after)


def _is_only_turns(lines: bytes) -> bool:
    """An n would be in a last line, and a p in a pace's."""
    return lines.isascii() and b"n" not in lines and b"p" not in lines


def is_replay(data: bytes) -> bool:
    """Whether it is meant to be one, however damaged."""
    start = data[:MAX_HEADER_BYTES]
    return bool(_HEADER.search(start.decode(json.detect_encoding(start), errors="replace")))


def read_replay(path: Path) -> Replay:
    return parse_replay(read_limited(path, MAX_BYTES), str(path))


def parse_replay(data: bytes, source: str) -> Replay:
    parts = cut_up(data)
    header = _read_header(parts, source)
    if _HEADER.search(parts.after or ""):
        raise ScorchError(f"{source}: holds several replays; keep each in a file of its own")
    edition = header["rules"].integer(1, _LARGEST_VERSION)
    mode, setup = match_from_json(header["match"], needs_seed=True, edition=edition)
    content = header["content"].members(("name", "identity"), required=("name", "identity"))
    body = _Body(parts, mode, source)
    return Replay(
        mode=mode,
        setup=setup,
        content_name=content["name"].choice({name: name for name in ("built-in", "original")}),
        content_identity=content["identity"].text(),
        started=header["started"].integer(0, 2**32),
        stretches=tuple(body.stretches()),
        pace=body.pace(),
        cut_short=parts.after is None,
        source=source,
    )


def _read_header(parts: Sections, source: str) -> dict[str, Field]:
    if problem := _misplaced_header(parts):
        raise ScorchError(f"{source}: {problem}")
    header = parse_json(parts.header.encode(errors="replace"), source, MAX_HEADER_DEPTH)
    _refuse_newer(header)
    named = (match := header.peek("match")) and match.peek("mode")
    mode = named.text() if named else DEFAULT_MODE
    if mode not in MODES:
        raise ReplayMismatchError(
            f"{source}: is of a mode that this Scorch does not have, {mode[:20]!a}; update Scorch"
        )
    known, rules = mode_named(mode), header.peek("rules")
    if rules and (edition := rules.integer(1, _LARGEST_VERSION)) not in known.editions:
        raise ReplayMismatchError(
            f"{source}: {known.lacks(edition)}, or not even turn 1 can be played"
        )
    names = ("format", "version", "rules", "content", "started", "match")
    return header.members((*names, "original"), required=names)


def _misplaced_header(parts: Sections) -> str | None:
    line = parts.header.rstrip()
    if not _HEADER.search(parts.header + parts.turns):
        return "is not a Scorch replay"
    if not line.startswith("{"):
        return 'has other text before the replay; delete all that comes before {"format"'
    is_whole = line.endswith("}") and line.count("{") == line.count("}")
    if not is_whole and ("}" in parts.turns or _CHECKSUM.search(line.rpartition("}")[2])):
        return _REWRAPPED
    return "is not a Scorch replay" if len(line) > MAX_HEADER_BYTES else None


def _refuse_newer(header: Field) -> None:
    stated = header.peek("version")
    if stated and (found := stated.integer(1, _LARGEST_VERSION)) > FORMAT_VERSION:
        raise ReplayMismatchError(
            f"{header.source}: is from a newer Scorch (version {found}; this one knows "
            f"{FORMAT_VERSION}), so not even turn 1 can be played; update Scorch"
        )


class _Body:
    """The lines after the header. They are read one by one, so that padding takes no memory."""

    def __init__(self, parts: Sections, mode: Mode[Any, Any], source: str) -> None:
        self._parts, self._mode, self._source = parts, mode, source
        self._turn = self._offset = self._count = 0

    def stretches(self) -> Iterator[Stretch]:
        for turn, line in enumerate(_LINE.finditer(self._parts.turns)):
            self._turn, self._offset = turn + 1 - self._mode.has_prelude, line.start()
            words = (word[0] for word in _WORD.finditer(line[0]))
            checksum = next(words)
            is_open = checksum == NO_CHECKSUM
            if is_open and (following := _WORD.search(self._parts.turns, line.end())):
                self._refuse_start(following[0])
            if not (is_open or _CHECKSUM.fullmatch(checksum)):
                self._refuse_start(checksum)
            commands = tuple(command for word in words for command in self._commands(word))
            if not commands:
                self._refuse_start("")
            yield Stretch(commands, None if is_open else int(checksum, 16))

    def pace(self) -> bytes | None:
        """Spaces and line breaks in it are passed over, as base64's always are."""
        text = self._parts.pace.strip()
        if not text:
            return None
        try:
            return base64.b64decode(re.sub(r"\s+", "", text.removeprefix(PACE)), validate=True)
        except ValueError as error:
            number = self._line_number(len(self._parts.turns)) + 1
            raise ScorchError(
                f"{self._source}: line {number}: the pace must be in base64"
            ) from error

    def _commands(self, word: str) -> list[AnyCommand]:
        command, count = self._run(word)
        if command is None:
            self._fail(
                _REWRAPPED if _CHECKSUM.fullmatch(word) else f"{word[:20]!a} is not a command"
            )
        self._count += count
        if problem := excess(self._count, self._turn - 1 + self._mode.has_prelude):
            self._fail(f"is {problem}")
        return [command] * count

    def _run(self, word: str) -> tuple[AnyCommand | None, int]:
        digits, rest = _RUN.findall(word)[0]
        count = int(digits or 1)
        return self._mode.read_command(rest) if count else None, count

    def _refuse_start(self, word: str) -> NoReturn:
        goes_on = self._run(word)[0] is not None
        self._fail(_REWRAPPED if goes_on else "must be a checksum of 8 hex digits, then commands")

    def _fail(self, problem: str) -> NoReturn:
        line = self._line_number(self._offset)
        raise ScorchError(f"{self._source}: line {line} (turn {self._turn}): {problem}")

    def _line_number(self, offset: int) -> int:
        return 1 + self._parts.before.count("\n") + self._parts.turns.count("\n", 0, offset)
