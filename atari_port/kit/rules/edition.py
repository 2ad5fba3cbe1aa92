"""An edition of a mode: a folder of all the data that decide a game. See docs/editions.md."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Annotated, Self, TypeVar

from atari_port.files.json_input import read_json
from atari_port.files.numbered import numbered_folders
from atari_port.files.records import Within, read_record
from atari_port.plans.shipped import SHIPPED, ShippedPlans

T = TypeVar("T")


@dataclass(frozen=True)
class _Contents:
    plans: Annotated[int, Within(1, 9999)]  # a folder of plans/editions/


class Edition:
    """A mode derives from it, with a cached property for each thing that it keeps in the folder."""

    def __init__(self, number: int, folder: Path) -> None:
        self.number, self.folder = number, folder

    @classmethod
    def all_in(cls, parent: Path) -> dict[int, Self]:
        """By number. No file is read before it is needed."""
        return {number: cls(number, folder) for number, folder in numbered_folders(parent).items()}

    def read(self, kind: type[T], name: str) -> T:
        return read_record(kind, read_json(self.folder / name))

    @cached_property
    def plans(self) -> ShippedPlans:
        """The built-in maps and arsenal, which several modes and editions may share."""
        return SHIPPED[self.read(_Contents, "edition.json").plans]


E = TypeVar("E", bound=Edition)
