"""Reading JSON that people have typed: lenient about spelling, exact about what is wrong."""

import difflib
import json
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import NoReturn, TypeVar

from atari_port.errors import ScorchError
from atari_port.storage import read_limited

MAX_BYTES = 64 * 1024
MAX_DEPTH = 8

_T = TypeVar("_T")
_LONGEST_QUOTE = 40
_MOST_LISTED = 16
_EXACT_FLOATS = 2**53
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*"?|[\[\]{}]', re.DOTALL)


class _Pairs(tuple[tuple[str, object], ...]):
    """A JSON object with its repeated keys still in it."""


@dataclass(frozen=True)
class Field:
    """A JSON value that knows where it came from, so that its errors can say."""

    value: object
    source: str
    path: str = ""

    def fail(self, problem: str) -> NoReturn:
        raise ScorchError(": ".join(part for part in (self.source, self.path, problem) if part))

    def expect(self, allowed: str) -> NoReturn:
        self.fail(f"must be {allowed}, not {_quote(self.value)}")

    def members(self, known: Collection[str], required: Collection[str] = ()) -> dict[str, "Field"]:
        """The members of an object, under their proper spellings."""
        pairs = tuple(self.value.items()) if isinstance(self.value, dict) else self.value
        if not isinstance(pairs, tuple):
            self.expect("an object in { }")
        members: dict[str, Field] = {}
        for key, value in pairs:
            name = Field(key, self.source, self.path).choice({name: name for name in known})
            if name in members:
                self.fail(f'"{name}" is given twice')
            members[name] = Field(value, self.source, f"{self.path}.{name}".lstrip("."))
        for name in required:
            if name not in members:
                self.fail(f'"{name}" is missing')
        return members

    def peek(self, name: str) -> "Field | None":
        """One member of an object, whatever else it holds: for reading a version first."""
        pairs = tuple(self.value.items()) if isinstance(self.value, dict) else self.value
        for key, value in pairs if isinstance(pairs, tuple) else ():
            if _fold(key) == _fold(name):
                return Field(value, self.source, name)
        return None

    def elements(self) -> list["Field"]:
        """The elements of a list, numbered from 1 in errors."""
        if not isinstance(self.value, list):
            self.expect("a list in [ ]")
        return [
            Field(value, self.source, f"{self.path}[{number}]")
            for number, value in enumerate(self.value, start=1)
        ]

    def text(self) -> str:
        if not isinstance(self.value, str):
            self.expect("text in quotes")
        return self.value

    def integer(self, low: int, high: int) -> int:
        number = _as_integer(self.value)
        if number is None or not low <= number <= high:
            self.expect(f"a whole number from {low} to {high}")
        return number

    def boolean(self) -> bool:
        return self.choice({"true": True, "false": False})

    def choice(self, options: Mapping[str, _T]) -> _T:
        """The option that the value names, whatever its case, spaces and underscores."""
        number = _as_integer(self.value)
        spelling = _fold(str(self.value if number is None else number))
        names = {_fold(name): name for name in options}
        if spelling in names and self.value is not None:
            return options[names[spelling]]
        problem = f"{_quote(self.value)} is not known"
        for nearest in difflib.get_close_matches(spelling[:_LONGEST_QUOTE], names, n=1):
            problem += f' (did you mean "{names[nearest]}"?)'
        listed = list(options)
        if len(listed) > _MOST_LISTED:
            listed = [*listed[:3], f"... {listed[-1]}"]
        self.fail(f"{problem}; allowed: {', '.join(listed)}")


def read_json(path: Path, limit: int = MAX_BYTES) -> Field:
    return parse_json(read_limited(path, limit), str(path))


def parse_json(data: bytes, source: str) -> Field:
    """Accepts UTF-8, UTF-16 and UTF-32, with or without a byte-order mark."""
    file = Field(None, source)
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        file.fail("is not text in UTF-8 or UTF-16")
    if not text.strip():
        file.fail("is empty")
    if _depth(text) > MAX_DEPTH:
        file.fail(f"is nested more than {MAX_DEPTH} levels deep")
    try:
        return Field(json.loads(text, object_pairs_hook=_Pairs), source)
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            file.fail(f"is cut off: the JSON ends unfinished at line {error.lineno}")
        file.fail(f"is not valid JSON: line {error.lineno}, column {error.colno}: {error.msg}")
    except ValueError:
        file.fail("holds a number with too many digits")


def _depth(text: str) -> int:
    depth = deepest = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        deepest = max(deepest, depth)
    return deepest


def _fold(name: str) -> str:
    plain = name.casefold().replace("\N{RIGHT SINGLE QUOTATION MARK}", "'")
    return re.sub(r"[\s_-]", "", plain.replace("\N{HORIZONTAL ELLIPSIS}", "..."))


def _as_integer(value: object) -> int | None:
    match value:
        case bool():
            return None
        case int():
            return value
        case float() if value.is_integer() and abs(value) < _EXACT_FLOATS:
            return int(value)
        case str() if re.fullmatch(r"\s*[-+]?[0-9]{1,30}\s*", value):
            return int(value.strip())
    return None


def _quote(value: object) -> str:
    if isinstance(value, list | tuple | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = json.dumps(value)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."
