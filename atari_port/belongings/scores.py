"""The drawer of what a mode remembers, such as its high scores."""

from collections.abc import Callable
from dataclasses import fields
from typing import Any, Generic, TypeVar

from atari_port.belongings.drawer import Drawer, Item, Kept
from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.files.memory import Memory
from atari_port.files.records import write_record

T = TypeVar("T")


class ScoresDrawer(Drawer, Generic[T]):
    """`best_of` makes one record of the one that is here and the one that comes."""

    noun, heading = "record of progress in", "Scores and progress"

    def __init__(self, mode: str, kind: type[T], best_of: Callable[[T, T], T]) -> None:
        record: Any = kind
        self._mode, self._kind, self._best_of = mode, kind, best_of
        name, _, part = mode.capitalize().partition("-")
        self._label = f"{name} ({part})" if part else name
        self.folder, self.signs = f"progress/{mode}", [member.name for member in fields(record)]

    def items(self) -> list[Item]:
        path = Memory(self._mode, self._kind, _fail).path
        return [self._item(path, self._label)] if path.is_file() else []

    def keep(self, name: str, data: bytes) -> Kept:
        memory = Memory(self._mode, self._kind, _fail)
        theirs, before = memory.parse(self._parse(name, data)), memory.read()
        # Read once more, as the two together may be past a limit that each one keeps.
        after = memory.update(
            lambda ours: memory.parse(Field(write_record(self._best_of(ours, theirs)), name))
        )
        return Kept(self._label, is_new=after != before)


def _fail(problem: str) -> None:
    raise ScorchError(problem)
