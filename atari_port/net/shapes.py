"""Dataclasses as JSON. Whatever is read is checked against their annotations."""

import json
import math
from collections.abc import Callable
from copy import copy
from dataclasses import field, fields, is_dataclass
from functools import cache, partial
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    Generic,
    Literal,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
)

from atari_port.errors import ScorchError
from atari_port.net import limits

T = TypeVar("T")
_Reader = Callable[[Any], Any]
_LARGEST_NUMBER = 2**32 - 1


class MalformedError(ScorchError):
    """It names the member that is wrong, and never repeats what was sent."""


class UnknownKindError(MalformedError):
    """It may be sound, and from a newer Scorch."""


def added(revision: int, default: T) -> T:
    """A member that came with that revision of the protocol, and that may therefore be missing."""
    metadata = {"revision": revision, "default": default}
    return field(default_factory=lambda: copy(default), metadata=metadata)


def is_understood(record: object, revision: int) -> bool:
    """A record of a kind that was added says when, in its class's `first_revision`."""
    return bool(getattr(record, "first_revision", 1) <= revision)


def write(record: Any, revision: float = math.inf) -> str:
    """Without the added members that have their default, or that its reader would not know."""

    def members(part: Any) -> dict[str, Any]:
        written = dict(vars(part))
        for name, (since, default) in _added_to(part.__class__).items():
            if since > revision or written[name] == default:
                del written[name]
        return written

    tagged = {"type": type(record).__name__.lower(), **members(record)}
    return json.dumps(tagged, default=members, separators=(",", ":"))


@cache
def _added_to(kind: Any) -> dict[str, tuple[int, object]]:
    notes = {member.name: member.metadata for member in fields(kind) if member.metadata}
    return {name: (note["revision"], note["default"]) for name, note in notes.items()}


def parse(text: str | bytes) -> dict[str, Any]:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        raise MalformedError("is not JSON") from None
    if not isinstance(value, dict):
        raise MalformedError("is not a JSON object")
    return value


class Vocabulary(Generic[T]):
    """The records that one side may receive, each known by its `type`."""

    def __init__(self, *kinds: type[T]) -> None:
        self.kinds = {kind.__name__.lower(): kind for kind in kinds}

    def read(self, text: str | bytes) -> T:
        value = parse(text)
        tag = value.pop("type", None)
        if not isinstance(tag, str):
            raise MalformedError("has no type")
        if tag not in self.kinds:
            raise UnknownKindError("has no known type")
        record: T = _within(tag, _reader(self.kinds[tag]), value)  # type: ignore[arg-type]
        return record


@cache
def _reader(shape: Any) -> _Reader:
    origin, parts = get_origin(shape), get_args(shape)
    if is_dataclass(shape):
        hints = get_type_hints(shape, include_extras=True)
        return partial(_record, shape, {name: _reader(hint) for name, hint in hints.items()})
    if origin in (Union, UnionType):
        return partial(_either, [_reader(part) for part in parts])
    if origin is Annotated:
        return partial(_text, parts[1])
    if origin is Literal:
        return lambda value: _require(value, value in parts, f"one of {', '.join(parts)}")
    if origin is list:
        return lambda value: [*map(_reader(parts[0]), _plain(list, value))]
    if origin is dict:
        key, item = map(_reader, parts)
        return lambda value: {key(name): item(each) for name, each in _plain(dict, value).items()}
    return _anything if shape is Any else partial(_plain, shape)


def _record(kind: Any, readers: dict[str, _Reader], value: Any) -> Any:
    """Members that it does not know are passed over, since a newer Scorch may have added them."""
    if missing := readers.keys() - _plain(dict, value).keys() - _added_to(kind).keys():
        raise MalformedError(f"must have these members: {', '.join(sorted(missing))}")
    known = ((name, read) for name, read in readers.items() if name in value)
    return kind(**{name: _within(name, read, value[name]) for name, read in known})


def _within(name: str, read: _Reader, value: Any) -> Any:
    try:
        return read(value)
    except MalformedError as error:
        raise MalformedError(f"{name}: {error}") from None


def _either(readers: list[_Reader], value: Any) -> Any:
    for read in readers[1:]:
        try:
            return read(value)
        except MalformedError:
            continue
    return readers[0](value)


def _text(longest: int, value: Any) -> Any:
    fits = isinstance(value, str) and len(value) <= longest and value.isprintable()
    return _require(value, fits, f"plain text of up to {longest} letters")


def _plain(kind: type, value: Any) -> Any:
    if kind is int:
        fits = type(value) is int and 0 <= value <= _LARGEST_NUMBER
        return _require(value, fits, f"a whole number from 0 to {_LARGEST_NUMBER}")
    names = {
        bool: "true or false",
        str: "text",
        list: "a list",
        dict: "an object",
        NoneType: "null",
    }
    return _require(value, type(value) is kind, names[kind])


def _anything(value: Any, depth: int = 1) -> Any:
    _require(value, depth < limits.MESSAGE_DEPTH, f"at most {limits.MESSAGE_DEPTH} levels deep")
    if isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            _anything(part, depth + 1)
    return _require(value, not isinstance(value, float) or math.isfinite(value), "a finite number")


def _require(value: Any, holds: bool, expected: str) -> Any:
    if not holds:
        raise MalformedError(f"must be {expected}")
    return value
