"""The commands that a game has been given, and its checksums on the way."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Generic, NamedTuple, TypeVar

from atari_port.session.simulation import AnyCommand

_CHUNK = 64
T = TypeVar("T")


class Stretch(NamedTuple):
    """The commands up to a checkpoint, and the game's checksum there."""

    commands: tuple[AnyCommand, ...]
    checksum: int | None  # None if the recording stops before the checkpoint


class _Log(Generic[T]):
    """A list that never changes, and shares its chunks with the longer ones that are made of it.

    A chain of links would do the same, but Python frees one by recursion, which ends a browser's.
    """

    __slots__ = ("_chunks", "_rest")

    def __init__(self, chunks: tuple[tuple[T, ...], ...] = (), rest: tuple[T, ...] = ()) -> None:
        self._chunks, self._rest = chunks, rest

    def __len__(self) -> int:
        return len(self._chunks) * _CHUNK + len(self._rest)

    def plus(self, items: Sequence[T]) -> "_Log[T]":
        rest = (*self._rest, *items)
        if len(rest) < _CHUNK:
            return _Log(self._chunks, rest)
        whole = len(rest) - len(rest) % _CHUNK
        filled = tuple(rest[start : start + _CHUNK] for start in range(0, whole, _CHUNK))
        return _Log(self._chunks + filled, rest[whole:])

    def after(self, count: int) -> list[T]:
        first = min(count // _CHUNK, len(self._chunks))
        return list(chain(*self._chunks[first:], self._rest))[count - first * _CHUNK :]


Checkpoint = tuple[int, int]  # how many commands had been given, and the checksum


class History:
    """It never changes, so the copies of a session share it. Its length counts commands."""

    __slots__ = ("_checkpoints", "_commands")

    def __init__(self) -> None:
        self._commands: _Log[AnyCommand] = _Log()
        self._checkpoints: _Log[Checkpoint] = _Log()

    def __len__(self) -> int:
        return len(self._commands)

    def plus(self, commands: Sequence[AnyCommand], checkpoints: Sequence[Checkpoint]) -> "History":
        longer = object.__new__(History)
        longer._commands = self._commands.plus(commands)
        longer._checkpoints = (
            self._checkpoints.plus(checkpoints) if checkpoints else self._checkpoints
        )
        return longer

    def commands_after(self, count: int) -> list[AnyCommand]:
        return self._commands.after(count)

    def stretches(self) -> Iterator[Stretch]:
        commands, start = tuple(self._commands.after(0)), 0
        for end, checksum in self._checkpoints.after(0):
            yield Stretch(commands[start:end], checksum)
            start = end
        if start < len(commands):
            yield Stretch(commands[start:], None)
