"""Reading JSON that people have typed: lenient about spelling, exact about what is wrong."""

import difflib
import json
import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from numbers import Integral
from pathlib import Path
from typing import NoReturn, TypeVar

from atari_port.errors import ScorchError
from atari_port.files.storage import read_limited

MAX_BYTES = 64 * 1024
MAX_DEPTH = 8

_T = TypeVar("_T")
_LONGEST_QUOTE = 40
_MOST_LISTED = 16
_EXACT_FLOATS = 2**53
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.)*"?|[\[\]{}]', re.DOTALL)
_ARCHIVE_STARTS = (b"\x1f\x8b", b"PK\x03\x04", b"\xfd7zXZ", b"BZh", b"\x28\xb5\x2f\xfd")
# By the pattern that begins at the last character that was understood.
_COMMON_SLIPS = {
    r",\s*[\]}]": "remove the comma before the closing bracket",
    r".?\s*(//|/\*|#)": "JSON has no comments",
    r".?\s*['\u2018\u2019\u201c\u201d]": 'text needs straight double quotes, as in "moron"',
}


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
        pairs = self._pairs()
        if pairs is None:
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

    def entries(self) -> list[tuple["Field", "Field"]]:
        """The names and values of an object whose names are the user's own."""
        pairs = self._pairs()
        if pairs is None:
            self.expect("an object in { }")
        source, path = self.source, self.path
        return [
            (Field(key, source, path), Field(value, source, f"{path}.{key:.{_LONGEST_QUOTE}}"))
            for key, value in pairs
        ]

    def peek(self, name: str) -> "Field | None":
        """One member of an object, whatever else it holds: for reading a version first."""
        for key, value in self._pairs() or ():
            if isinstance(key, str) and fold(key) == fold(name):
                return Field(value, self.source, name)
        return None

    def without(self, name: str) -> "Field":
        """The same object, less the member that `peek` finds. A second of that name stays."""
        pairs = list(self._pairs() or ())
        keys = [fold(key) if isinstance(key, str) else key for key, _ in pairs]
        del pairs[keys.index(fold(name))]
        value = dict(pairs) if isinstance(self.value, dict) else _Pairs(pairs)
        return Field(value, self.source, self.path)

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

    def choice(self, options: Mapping[str, _T], words: Mapping[_T, str] | None = None) -> _T:
        """The option that the value names, whatever its case, spaces and underscores.

        An error explains the options by their `words`.
        """
        if isinstance(self.value, str) and self.value in options:  # two may be spelled alike
            return options[self.value]
        number = _as_integer(self.value)
        spelling = fold(self.value if isinstance(self.value, str) else _quote(self.value))
        spelling = spelling if number is None else _quote(number)
        names = {fold(name): name for name in options}
        if spelling in names:
            return options[names[spelling]]
        problem = f"{_quote(self.value)} is not known"
        # One number is no misspelling of another.
        alike = [name for name in names if number is None or not name.isdecimal()]
        for nearest in difflib.get_close_matches(spelling[:_LONGEST_QUOTE], alike, n=1):
            problem += f' (did you mean "{names[nearest]}"?)'
        said = {name: words.get(one, name) if words else name for name, one in options.items()}
        listed = [name if word == name else f"{name} ({word})" for name, word in said.items()]
        if len(listed) > _MOST_LISTED:
            listed = [*listed[:3], f"... {listed[-1]}"]
        self.fail(f"{problem}; allowed: {', '.join(listed)}")

    def _pairs(self) -> _Pairs | None:
        if isinstance(self.value, Mapping):
            return _Pairs(self.value.items())
        return self.value if isinstance(self.value, _Pairs) else None


def read_json(path: Path, limit: int = MAX_BYTES) -> Field:
    return parse_json(read_limited(path, limit), str(path))


def parse_json(data: bytes, source: str, max_depth: int = MAX_DEPTH) -> Field:
    """Accepts UTF-8, UTF-16 and UTF-32, with or without a byte-order mark."""
    file = Field(None, source)
    if data.startswith(_ARCHIVE_STARTS):
        file.fail("is compressed; unpack it first")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        file.fail("is not text in UTF-8 or UTF-16")
    if not text.strip():
        file.fail("is empty")
    if _depth(text) > max_depth:
        file.fail(f"is nested more than {max_depth} levels deep")
    try:
        return Field(json.loads(text, object_pairs_hook=_Pairs), source)
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated"):
            file.fail(f"is cut off: the JSON ends unfinished at line {error.lineno}")
        file.fail(f"is not valid JSON: line {error.lineno}, column {error.colno}: {_slip(error)}")
    except ValueError:
        file.fail("holds a number with too many digits")


def _slip(error: json.JSONDecodeError) -> str:
    # Python points at a spare comma from 3.13 on, and before that at the bracket after it.
    starts = (error.pos, max(len(error.doc[: error.pos].rstrip()) - 1, 0))
    for pattern, advice in _COMMON_SLIPS.items():
        if any(re.match(pattern, error.doc[start:]) for start in starts):
            return advice
    return error.msg.removesuffix(" at")


def _depth(text: str) -> int:
    depth = deepest = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        deepest = max(deepest, depth)
    return deepest


def fold(name: str) -> str:
    """The same few names come again and again. Long text is not worth remembering."""
    return _fold(name) if len(name) <= _LONGEST_QUOTE else _fold.__wrapped__(name)


@lru_cache(maxsize=2048)
def _fold(name: str) -> str:
    plain = unicodedata.normalize("NFKC", name).casefold()
    # A hyphen between words goes, but a minus sign stays.
    return re.sub(r"[\s_]|(?<=\w)-", "", plain.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))


def _as_integer(value: object) -> int | None:
    match value:
        case bool():
            return None
        case Integral():
            return int(value)
        case float() if value.is_integer() and abs(value) < _EXACT_FLOATS:
            return int(value)
        case str() if re.fullmatch(r"\s*[-+]?[0-9]{1,30}\s*", value):
            return int(value.strip())
    return None


def _quote(value: object) -> str:
    match value:
        case _Pairs() | Mapping():
            return "an object"
        case list() | tuple():
            return "a list"
        case int() if abs(value) >= 10**_LONGEST_QUOTE:
            return f"a number of more than {_LONGEST_QUOTE} digits"
        case str() | bool() | float() | None:
            text = json.dumps(value, ensure_ascii=False)
        case _:
            text = str(value)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."
