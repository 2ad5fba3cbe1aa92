"""A made-up next edition of a mode, which is the newest for the length of a `with` block."""

import json
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from unittest.mock import patch

from atari_port.plans.shipped import SHIPPED, ShippedPlans
from atari_port.session.modes import mode_named


@contextmanager
def editing(path: Path) -> Iterator[Any]:
    data = json.loads(path.read_text(encoding="utf-8"))
    yield data
    path.write_text(json.dumps(data), encoding="utf-8")


def _horde(folder: Path, plans: Path) -> None:
    with editing(folder / "figures.json") as figures:
        figures["starting_credits"] += 100
        for each in (*figures["robots"].values(), *figures["roles"].values()):
            each["health"] += 10
    with editing(min((folder / "missions").iterdir())) as mission:
        mission["waves"][0]["credits"] += 50


def _siege(folder: Path, plans: Path) -> None:
    """It has a fourth level."""
    with editing(folder / "figures.json") as figures:
        figures["defences_by_level"].append(4)
        for each in (*figures["fighters"].values(), *figures["buildings"].values()):
            each["health"] += 10
    shutil.copy(folder / "villages" / "3.json", folder / "villages" / "4.json")
    with editing(folder / "villages" / "1.json") as village:
        village["name"] = "Newtown"


def _sums(folder: Path, plans: Path) -> None:
    with editing(folder / "figures.json") as figures:
        figures["first_interval"] -= 10
        figures["tower_height"] -= 1
        figures["points"]["+"] += 1


def _campaign(folder: Path, plans: Path) -> None:
    """Every part is half as strong, the ladder is shorter, and the arsenal and a map differ."""
    with editing(folder / "figures.json") as figures:
        figures["costs"]["forward"] += 1
        figures["pay"]["win"] += 1000
        for model in figures["models"].values():
            model["strength"] = {part: full // 2 for part, full in model["strength"].items()}
    with editing(folder / "ladder.json") as ladder:
        del ladder["rungs"][-1]
    with editing(plans / "arsenal.json") as arsenal:
        for weapon in arsenal["weapons"]:
            weapon["damage"] = weapon.get("damage", 0) + 1
    (plans / "maps" / "dunes.json").unlink()
    shutil.copy(plans / "maps" / "meadow.json", plans / "maps" / "dunes.json")
    with editing(plans / "maps" / "dunes.json") as plan:
        plan["name"] = "Dunes"


CHANGES = {"campaign": _campaign, "horde": _horde, "siege": _siege, "sums": _sums}


@contextmanager
def made_up_edition(name: str = "horde") -> Iterator[Any]:
    """Give the mode in that edition. It is made as a real one is, by copying the last folders."""
    last: Any = mode_named(name)
    number, plans_number = last.edition + 1, max(SHIPPED) + 1
    with TemporaryDirectory() as temporary:
        editions = Path(temporary, "editions")
        folder = shutil.copytree(last.rules.folder, editions / str(number))
        plans = shutil.copytree(last.rules.plans.folder, Path(temporary, "plans"))
        with editing(folder / "edition.json") as contents:
            contents["plans"] = plans_number
        CHANGES[name](folder, plans)
        with (
            patch.dict(last.all_rules, type(last.rules).all_in(editions)),
            patch.dict(SHIPPED, {plans_number: ShippedPlans(plans)}),
        ):
            yield mode_named(name)
