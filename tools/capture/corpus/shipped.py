"""The data files of the newest edition, from which the recorders learn what there is to use."""

import json
from pathlib import Path
from typing import Any

import atari_port

_PACKAGE = Path(atari_port.__file__).parent


def figures(mode: str) -> Any:
    return _read(_edition(mode), "figures.json")[0]


def arsenal() -> Any:
    return _read(_plans(), "arsenal.json")[0]


def rungs() -> Any:
    return _read(_edition("campaign"), "ladder.json")[0]["rungs"]


def regions() -> Any:
    return _read(_edition("campaign"), "missions.json")[0]["regions"]


def war() -> Any:
    return _read(_edition("siege"), "war.json")[0]


def maps() -> list[Any]:
    return _read(_plans(), "*maps/*.json")


def missions() -> list[Any]:
    return _read(_edition("horde"), "missions/*.json")


def _edition(mode: str) -> Path:
    folder = _PACKAGE / "modes" / mode
    return max(folder.glob("editions/[0-9]*"), key=lambda path: int(path.name))


def _plans() -> Path:
    """Those of the campaign, whose corpus uses every ware and map."""
    [contents] = _read(_edition("campaign"), "edition.json")
    return _PACKAGE / "plans" / "editions" / str(contents["plans"])


def _read(folder: Path, pattern: str) -> list[Any]:
    if not (paths := sorted(folder.glob(pattern))):
        raise FileNotFoundError(folder / pattern)
    return [json.loads(path.read_text()) for path in paths]
