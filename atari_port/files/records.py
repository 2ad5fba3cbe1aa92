"""Frozen dataclasses to and from JSON that people have typed, with errors that name the field.

A member may be a bool, an Enum, another such class, a `Mapping` by an Enum, `X | None`, or an int,
a str, a `tuple[X, ...]` or a `Mapping` by text that is annotated with the limits of its value or
its length. One with a default may be left out. A ValueError from `__post_init__` is reported for
the object's place.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import MISSING, fields, is_dataclass
from enum import Enum
from functools import cache
from types import UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, Union, get_args, get_origin, get_type_hints

from atari_port.files.json_input import Field

_OTHER_SPACES = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")  # as word processors put in

T = TypeVar("T")
# As a field's metadata: it is neither read nor written.
UNSTORED = {"is_stored": False}
# As a field's metadata: it is not written while it has its default, as older readers refuse it.
SPARSE = {"is_sparse": True}
Readers = Mapping[type, Callable[[Field], Any]]


class Within(NamedTuple):
    least: int
    most: int


class OneOf(NamedTuple):
    """In place of limits, for a str."""

    names: tuple[str, ...]


def read_record(
    kind: type[T], field: Field, ignored: tuple[str, ...] = (), readers: Readers | None = None
) -> T:
    """`ignored` names members that the caller reads, such as a version.

    `readers` read the records of their classes, at any depth, in place of this function.
    """
    hints, required = _layout(kind)  # type: ignore[arg-type]
    members = field.members((*ignored, *map(_key, hints)), required)
    given = (name for name in hints if _key(name) in members)
    values = {name: _read(hints[name], members[_key(name)], readers or {}) for name in given}
    try:
        return kind(**values)
    except ValueError as error:
        field.fail(str(error))


def write_record(value: Any) -> Any:
    """Defaults are written too, so that a file keeps its meaning when one is changed."""
    if is_dataclass(value):
        members = ((member, getattr(value, member.name)) for member in _stored(value))
        return {
            _key(member.name): write_record(held)
            for member, held in members
            if member.metadata != SPARSE or held != member.default
        }
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, Mapping):
        return {write_record(key): write_record(member) for key, member in value.items()}
    return [write_record(element) for element in value] if isinstance(value, tuple) else value


def limits_of(kind: type, member: str) -> Within:
    """Of a member's value, or of its length."""
    limits: Within = get_args(_layout(kind)[0][member])[1]
    return limits


def _stored(record: Any) -> list[Any]:
    return [member for member in fields(record) if member.metadata != UNSTORED]


def _key(name: str) -> str:
    return name.removesuffix("_")  # as in `class_`


@cache
def _layout(kind: Any) -> tuple[dict[str, Any], list[str]]:
    hints = get_type_hints(kind, include_extras=True)
    required = [one for one in _stored(kind) if one.default is one.default_factory is MISSING]
    return {one.name: hints[one.name] for one in _stored(kind)}, [
        _key(one.name) for one in required
    ]


def _read(hint: Any, field: Field, readers: Readers) -> Any:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated and isinstance(parts[1], OneOf):
        return field.choice({name: name for name in parts[1].names})
    if origin is Annotated:
        return _read_within(parts[0], parts[1], field, readers)
    if origin in (Union, UnionType):
        return None if field.value is None else _read(parts[0], field, readers)
    if origin is Mapping:
        keys = {str(key.value): key for key in parts[0]}
        members = field.members(keys).items()
        return {keys[name]: _read(parts[1], member, readers) for name, member in members}
    if hint is bool:
        return field.boolean()
    if hint in readers:
        return readers[hint](field)
    if is_dataclass(hint):
        return read_record(hint, field, (), readers)  # type: ignore[arg-type]
    if isinstance(hint, type) and issubclass(hint, Enum):
        return field.choice({str(member.value): member for member in hint})
    raise TypeError(
        f"{field.path}: {hint} needs its limits, as Annotated[..., Within(least, most)]"
    )


def _read_within(hint: Any, limits: Within, field: Field, readers: Readers) -> Any:
    if hint is int:
        return field.integer(*limits)
    if hint is str:
        text = _OTHER_SPACES.sub(" ", field.text()).strip()
        if not (limits.least <= len(text) <= limits.most and text.isprintable()):
            field.expect(f"one line of {limits.least} to {limits.most} characters")
        return text
    if get_origin(hint) is Mapping:
        (key, value), entries = get_args(hint), field.entries()
        _check_count(len(entries), limits, field)
        mapping = {
            _read(key, name, readers): _read(value, member, readers) for name, member in entries
        }
        if len(mapping) < len(entries):
            field.fail("has a name that is given twice")
        return mapping
    elements = field.elements()
    _check_count(len(elements), limits, field)
    return tuple(_read(get_args(hint)[0], element, readers) for element in elements)


def _check_count(count: int, limits: Within, field: Field) -> None:
    if not limits.least <= count <= limits.most:
        allowed = " to ".join(map(str, sorted(set(limits))))
        field.fail(f"there must be {allowed}, not {count}")
