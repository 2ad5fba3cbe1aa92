"""The data files of the newest edition, from which the recorders learn what there is to use."""

import json
from pathlib import Path
from typing import Any

import atari_port

_PACKAGE = Path(atari_port.__file__).parent


def figures(mode: str) -> Any:
    return _read(f"modes/{mode}/figures.json")[0]


def arsenal() -> Any:
    return _read("kit/arsenal.json")[0]


def rungs() -> Any:
    return _read("modes/campaign/ladder.json")[0]["rungs"]


def maps() -> list[Any]:
    return _read("kit/shipped_maps/*.json")


def missions() -> list[Any]:
    return _read("modes/horde/missions/*.json")


def _read(pattern: str) -> list[Any]:
    if not (paths := sorted(_PACKAGE.glob(pattern))):
        raise FileNotFoundError(_PACKAGE / pattern)
    return [json.loads(path.read_text()) for path in paths]
