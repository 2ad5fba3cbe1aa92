"""Where missions are found: built in, in the user's folder, or in any file."""

import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache, partial
from itertools import count
from pathlib import Path

from atari_port import terminal
from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.files.json_input import Field, fold, read_json
from atari_port.files.memory import read_versioned
from atari_port.files.records import Readers, read_record
from atari_port.modes.horde.rules.figures import FOLDER
from atari_port.modes.horde.rules.missions import Mission, map_fault
from atari_port.plans.catalogues import MAPS, MAX_BYTES, MAX_STORED, SUFFIX, json_files
from atari_port.plans.maps import MapPlan

VERSION = 1

_LARGEST_VERSION = 2**31


def own_folder() -> Path:
    return storage.data_folder() / "missions"


@cache
def built_in_missions() -> dict[str, Mission]:
    """By name, in the order in which to play them."""
    missions = (_read_whole(read_json(path), opens_files=False) for path in _built_in_files())
    return {mission.name.lower(): mission for mission in missions}


def first_mission() -> Mission:
    return next(iter(built_in_missions().values()))


def built_in_name(mission: Mission) -> str | None:
    name = mission.name.lower()
    return name if built_in_missions().get(name) == mission else None


def mission_on(plan: MapPlan) -> Mission:
    """A map that comes with no waves gets those of the first mission."""
    if fault := map_fault(plan):
        raise ScorchError(fault.capitalize())
    return replace(first_mission(), name=plan.name, map=plan)


def read_mission(field: Field, *, opens_files: bool) -> Mission:
    """A mission or a bare map, by its name, by its path or whole."""
    if not isinstance(field.value, str):
        if field.peek("heights"):
            return _on_map(field, MAPS.read_whole(field))
        return _read_whole(field, opens_files)
    text, named = field.value.strip(), dict(built_in_missions())
    if fold(text) in map(fold, named):
        return field.choice(named)
    path = Path(field.source).parent / os.path.expanduser(text)  # noqa: PTH111 - never raises
    if opens_files and (text.lower().endswith(SUFFIX) or os.path.isfile(path)):  # noqa: PTH113
        try:
            file = read_json(path, MAX_BYTES)
            if isinstance(file.value, str):
                file.expect("an object in { }")
            return read_mission(file, opens_files=True)
        except ScorchError as error:
            field.fail(str(error))
    plans = {plan.name: plan for plan in MAPS.built_in()}
    if opens_files:
        named |= own_missions(terminal.warn)
        plans = {found.label: found.plan for found in MAPS.listed(terminal.warn)}
    taken = set(map(fold, named))
    choices: dict[str, Mission | MapPlan] = {**named}
    choices |= {name: plan for name, plan in plans.items() if fold(name) not in taken}
    chosen = field.choice(choices)
    return chosen if isinstance(chosen, Mission) else _on_map(field, chosen)


def own_missions(warn: Callable[[str], None]) -> Iterator[tuple[str, Mission]]:
    """Each under its file's name. A wrong one is reported, and stays where it is being edited."""
    for path in json_files(own_folder())[:MAX_STORED]:
        try:
            yield path.stem, _read_whole(read_json(path, MAX_BYTES), opens_files=True)
        except ScorchError as error:
            warn(str(error))


def copy_for_editing(name: str) -> Path:
    """Of a built-in mission, into the user's folder."""
    source = _built_in_files()[list(built_in_missions()).index(name)]
    paths = (own_folder() / f"my-{name}-{number}{SUFFIX}" for number in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    storage.write_atomically(path, source.read_bytes())
    return path


def _built_in_files() -> list[Path]:
    return sorted((FOLDER / "missions").glob(f"*{SUFFIX}"))


@cache
def _built_in_maps() -> dict[str, MapPlan]:
    plans = (read_versioned(path, MapPlan, 1) for path in (FOLDER / "maps").glob(f"*{SUFFIX}"))
    return {fold(plan.name): plan for plan in plans}


def _read_whole(field: Field, opens_files: bool) -> Mission:
    stated = field.peek("version")
    if stated and stated.integer(1, _LARGEST_VERSION) > VERSION:
        field.fail("is from a newer Scorch; update this one")
    readers: Readers = {MapPlan: partial(_read_map, opens_files=opens_files)}
    return read_record(Mission, field, ("version",), readers)


def _read_map(field: Field, opens_files: bool) -> MapPlan:
    own = _built_in_maps().get(fold(field.value)) if isinstance(field.value, str) else None
    return own or MAPS.read(field, opens_files=opens_files)


def _on_map(field: Field, plan: MapPlan) -> Mission:
    if fault := map_fault(plan):
        field.fail(fault)
    return mission_on(plan)
