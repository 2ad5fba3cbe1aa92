"""Squads and scores. They have no public API, so this uses the private modules that keep them."""

import json
import os
import pkgutil
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NoReturn
from unittest import mock

from atari_port.content import built_in
from atari_port.files.memory import Memory
from atari_port.files.records import write_record
from atari_port.replay import read_replay, session_of
from rom_tests.support.corpus.differences import DifferenceError, require_json
from rom_tests.support.corpus.stored_games import REPLAY

MEMORY = "memory.json"
SQUADS = "squads"  # holds a folder for each of some battles, with these three inside
AT_HOME, AWAY, PAID = "home", "away", "paid"

# These load when they are needed, so that checking one mode loads no other.
_SQUAD_STORE = "atari_port.modes.campaign.storage.store:SquadStore"
_READ_SQUAD = "atari_port.modes.campaign.storage.store:read_squad"
_CAMPAIGN_EDITION = "atari_port.modes.campaign.rules.edition:newest_edition"
_PROGRESS = "atari_port.modes.{}.storage.progress:{}Progress"


@contextmanager
def empty_home() -> Iterator[Path]:
    with TemporaryDirectory() as folder, mock.patch.dict(os.environ, SCORCH_HOME=folder):
        yield Path(folder)


def memory_of(mode: str) -> Memory[Any]:
    return Memory(mode, pkgutil.resolve_name(_PROGRESS.format(mode, mode.capitalize())), fail)


def squad_store() -> Any:
    return pkgutil.resolve_name(_SQUAD_STORE)(fail)


def game_of(replay: Path) -> Any:
    return session_of(read_replay(replay), built_in()).game


def check_memory(path: Path) -> None:
    mode = path.parents[1].name
    with empty_home() as home:
        shutil.copy(path, home / f"{mode}.json")
        require_kept(path, memory_of(mode).read())


def check_squads(folder: Path) -> None:
    """Each squad opens whole, and those that are away are paid for their battle as they were."""
    for stage in (AT_HOME, AWAY, PAID):
        with empty_home() as home:
            shutil.copytree(folder / stage, home / SQUADS)
            _require_squads(folder / stage, home)
            if stage == AWAY:
                squad_store().pay(game_of(folder.parents[1] / f"{folder.name}{REPLAY}"))
                _require_squads(folder / PAID, home)


def _require_squads(folder: Path, home: Path) -> None:
    """The store gives each as the newest edition has it, whose parts may bear less damage."""
    for path in sorted(folder.glob("*.json")):
        stored = squad_store().named(json.loads(path.read_text())["name"])
        written = pkgutil.resolve_name(_READ_SQUAD)(home / SQUADS / path.name)
        require_kept(path, written)
        carried = written.under(pkgutil.resolve_name(_CAMPAIGN_EDITION)().figures)
        require_json(write_record(carried), write_record(stored), str(path), may_grow=False)


def require_kept(path: Path, record: object) -> None:
    recorded = json.loads(path.read_text())
    del recorded["version"]
    require_json(recorded, write_record(record), str(path), may_grow=True)


def fail(warning: str) -> NoReturn:
    raise DifferenceError(warning)
