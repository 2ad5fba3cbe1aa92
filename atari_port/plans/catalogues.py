"""Where maps and arsenals are found: built in, in the user's folders, or in any file."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Generic, Self, TypeVar

from atari_port import terminal
from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.files.json_input import Field, fold, parse_json
from atari_port.files.records import Readers, read_record
from atari_port.files.versions import is_newer
from atari_port.plans.arsenals import ArsenalPlan
from atari_port.plans.maps import MapPlan
from atari_port.plans.shipped import ShippedPlans, newest_plans
from atari_port.plans.text import VERSION

SUFFIX = ".json"
MAX_BYTES = 256 * 1024
MAX_STORED = 200  # of each kind

P = TypeVar("P", bound=MapPlan | ArsenalPlan)
Warn = Callable[[str], None]


@dataclass(frozen=True)
class ListedPlan(Generic[P]):
    label: str  # its name, with its file's if another has the same
    plan: P
    path: Path | None = None  # if it is the user's


@dataclass(frozen=True)
class Catalogue(Generic[P]):
    noun: str
    kind: type[P]
    pick: Callable[[ShippedPlans], Iterable[P]]
    shipped: ShippedPlans | None = None  # by default, the newest

    def with_shipped(self, shipped: ShippedPlans) -> Self:
        return replace(self, shipped=shipped)

    def built_in(self) -> Iterable[P]:
        return self.pick(self.shipped or newest_plans())

    @property
    def folder(self) -> Path:
        return storage.data_folder() / f"{self.noun}s"

    def read(self, field: Field, *, opens_files: bool) -> P:
        """From a name, a path or a whole object. A path starts at the file that gives it.

        What comes from a replay or a room must be read with `opens_files` off.
        """
        if not isinstance(field.value, str):
            return self.read_whole(field)
        text, plans = field.value.strip(), {plan.name: plan for plan in self.built_in()}
        if opens_files and fold(text) not in map(fold, plans):
            path = Path(field.source).parent / os.path.expanduser(text)  # noqa: PTH111 - never raises
            is_stored = Path(field.source).is_relative_to(storage.data_folder())
            if is_stored and not os.path.lexists(path):
                path = self.folder / path.name  # where it went, if both were dropped in
            if text.lower().endswith(SUFFIX) or os.path.isfile(path):  # noqa: PTH113 - likewise
                try:
                    return self.parse(storage.read_limited(path, MAX_BYTES), path)
                except ScorchError as error:
                    field.fail(str(error))
            plans = {found.label: found.plan for found in self.listed(terminal.warn)}
        return field.choice(plans)

    def read_whole(self, field: Field) -> P:
        if is_newer(field, VERSION):
            field.fail("is from a newer Scorch; update this one")
        return read_record(self.kind, field, ignored=("version",))

    def parse(self, data: bytes, path: Path) -> P:
        return self.read_whole(parse_json(data, str(path)))

    def listed(self, warn: Warn) -> list[ListedPlan[P]]:
        """The user's own, and then the built-in ones."""
        built_in = [ListedPlan(plan.name, plan) for plan in self.built_in()]
        taken = {fold(found.label) for found in built_in}
        own = []
        for path, plan in self._stored(warn):
            label = f"{plan.name} ({path.stem})" if fold(plan.name) in taken else plan.name
            taken.add(fold(label))
            own.append(ListedPlan(label, plan, path))
        return [*own, *built_in]

    def _stored(self, warn: Warn) -> Iterator[tuple[Path, P]]:
        paths = json_files(self.folder)
        if len(paths) > MAX_STORED:
            warn(f"{self.folder}: only the first {MAX_STORED} of {len(paths)} files are listed")
        for path in paths[:MAX_STORED]:
            try:
                yield path, self.read_whole(json_or_set_aside(path))
            except ScorchError as error:
                warn(str(error))


def json_files(folder: Path) -> list[Path]:
    with suppress(OSError):
        named = (path for path in folder.iterdir() if path.suffix.lower() == SUFFIX)
        return sorted(path for path in named if path.is_file() and path.name[0] != ".")
    return []


def json_or_set_aside(path: Path) -> Field:
    """Only what is not JSON is moved. A file with a wrong value stays where it is being edited."""
    data = storage.read_limited(path, MAX_BYTES)
    try:
        return parse_json(data, str(path))
    except ScorchError as error:
        if kept := storage.set_aside(path):
            raise ScorchError(f"{error}. It was set aside as {kept.name}.") from error
        raise


MAPS = Catalogue("map", MapPlan, lambda shipped: shipped.maps.values())
ARSENALS = Catalogue("arsenal", ArsenalPlan, lambda shipped: (shipped.arsenal,))


def plan_readers(shipped: ShippedPlans, *, opens_files: bool) -> Readers:
    """For `read_record`, so that every map and arsenal in a set-up may be a name or a path."""
    return {
        MapPlan: partial(MAPS.with_shipped(shipped).read, opens_files=opens_files),
        ArsenalPlan: partial(ARSENALS.with_shipped(shipped).read, opens_files=opens_files),
    }
