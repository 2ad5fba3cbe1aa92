"""Where missions are found: built in, in the user's folder, or in any file."""

import os
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count
from pathlib import Path

from atari_port import terminal
from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.files.json_input import Field, fold, read_json
from atari_port.modes.horde.rules.edition import HordeEdition
from atari_port.modes.horde.rules.missions import Mission, map_fault
from atari_port.plans.catalogues import MAPS, MAX_BYTES, MAX_STORED, SUFFIX, json_files
from atari_port.plans.maps import MapPlan


def own_folder() -> Path:
    return storage.data_folder() / "missions"


def mission_on(edition: HordeEdition, plan: MapPlan) -> Mission:
    """A map that comes with no waves gets those of the first mission."""
    if fault := map_fault(plan):
        raise ScorchError(fault.capitalize())
    return replace(edition.first_mission, name=plan.name, map=plan)


def read_mission(edition: HordeEdition, field: Field, *, opens_files: bool) -> Mission:
    """A mission or a bare map, by its name, by its path or whole."""
    if not isinstance(field.value, str):
        if field.peek("heights"):
            return _on_map(edition, field, MAPS.read_whole(field))
        return edition.read_whole_mission(field, opens_files=opens_files)
    text, named = field.value.strip(), dict(edition.missions)
    if fold(text) in map(fold, named):
        return field.choice(named)
    path = Path(field.source).parent / os.path.expanduser(text)  # noqa: PTH111 - never raises
    if opens_files and (text.lower().endswith(SUFFIX) or os.path.isfile(path)):  # noqa: PTH113
        try:
            file = read_json(path, MAX_BYTES)
            if isinstance(file.value, str):
                file.expect("an object in { }")
            return read_mission(edition, file, opens_files=True)
        except ScorchError as error:
            field.fail(str(error))
    plans = edition.plans.maps
    if opens_files:
        named |= own_missions(edition, terminal.warn)
        listed = MAPS.with_shipped(edition.plans).listed(terminal.warn)
        plans = {found.label: found.plan for found in listed}
    taken = set(map(fold, named))
    choices: dict[str, Mission | MapPlan] = {**named}
    choices |= {name: plan for name, plan in plans.items() if fold(name) not in taken}
    chosen = field.choice(choices)
    return chosen if isinstance(chosen, Mission) else _on_map(edition, field, chosen)


def own_missions(
    edition: HordeEdition, warn: Callable[[str], None]
) -> Iterator[tuple[str, Mission]]:
    """Each under its file's name. A wrong one is reported, and stays where it is being edited."""
    for path in json_files(own_folder())[:MAX_STORED]:
        try:
            file = read_json(path, MAX_BYTES)
            yield path.stem, edition.read_whole_mission(file, opens_files=True)
        except ScorchError as error:
            warn(str(error))


def copy_for_editing(edition: HordeEdition, name: str) -> Path:
    """Of a built-in mission, into the user's folder."""
    source = edition.file_of(name)
    paths = (own_folder() / f"my-{name}-{number}{SUFFIX}" for number in count(1))
    path = next(path for path in paths if not os.path.lexists(path))
    storage.write_atomically(path, source.read_bytes())
    return path


def _on_map(edition: HordeEdition, field: Field, plan: MapPlan) -> Mission:
    if fault := map_fault(plan):
        field.fail(fault)
    return mission_on(edition, plan)
