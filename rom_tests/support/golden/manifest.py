"""fixtures/manifest.json: what the fixtures were captured with, and the inputs of each."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from atari_port.files.storage import write_atomically
from rom_tests.support.golden import FIXTURES
from rom_tests.support.golden.cases import Case
from rom_tests.support.golden.matches import Recipe
from rom_tests.support.golden.random_cases import generate

NAME = "manifest.json"
WRITTEN_GROUPS = ("hazards", "saved")  # cases that stand in the manifest in full


def read() -> dict[str, Any]:
    manifest: dict[str, Any] = json.loads((FIXTURES / NAME).read_bytes())
    return manifest


def write(manifest: dict[str, Any], fixtures: Path = FIXTURES) -> None:
    """One line to an entry, so that a change shows as such."""

    def section(value: object) -> str:
        if not isinstance(value, dict):
            return json.dumps(value)
        entries = (f"  {json.dumps(name)}: {json.dumps(value[name])}" for name in sorted(value))
        return "{\n" + ",\n".join(entries) + "\n }"

    sections = (f" {json.dumps(name)}: {section(value)}" for name, value in manifest.items())
    write_atomically(fixtures / NAME, ("{\n" + ",\n".join(sections) + "\n}\n").encode())


@cache
def matches(section: str = "matches") -> dict[str, Recipe]:
    return {name: Recipe.from_json(name, entry) for name, entry in read()[section].items()}


def case_groups() -> list[str]:
    return [*read()["generated"], *WRITTEN_GROUPS]


def cases(group: str) -> dict[str, Case]:
    if group in WRITTEN_GROUPS:
        written: dict[str, Case] = read()[group]
        return written
    return {f"{group} {seed}": generate(group, seed) for seed in range(read()["generated"][group])}
