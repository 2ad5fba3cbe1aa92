"""Where the modes' figures stand, in data files and in named constants, and how to change one."""

import ast
import json
from collections.abc import Iterator
from fnmatch import fnmatchcase
from functools import reduce
from operator import getitem
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

_SHARED_DATA_MODE = "campaign"  # which uses the arsenal and every shipped map
_HELD_BY_TRACES = "classic"
_NO_FIGURES = (("version",), ("plans",))
_OF_SET_UP = (
    # A replay has its own copy of these.
    "plans/*",
    "*/ladder.json *",
    "*/missions.json troops.*",
    *(f"*/missions.json *.{part}.*" for part in ("objective", "options", "enemy")),
    # These are the terms of a raid, by which the war's record is worked out afterwards.
    *(f"*/war.json *{name}" for name in (".par", ".loot", "_par", "par_a_post", "loot_a_post")),
    "*/war.json *.unlocking",
    "*/war.json wagon_prices.*",
)


class Figure(NamedTuple):
    file: str  # from the package's folder
    keys: tuple[str | int, ...]

    def __str__(self) -> str:
        return f"{self.file} {'.'.join(map(str, self.keys))}"

    @property
    def mode(self) -> str:
        top, folder, *_ = self.file.split("/")
        return folder if top == "modes" else _SHARED_DATA_MODE

    @property
    def edition(self) -> str | None:
        """The number of the mode's folder that it is in, if it is in one."""
        parts = self.file.split("/")
        return parts[3] if parts[0] == "modes" and parts[2] == "editions" else None

    @property
    def is_of_set_up(self) -> bool:
        """Whether only a comparison of set-ups can show a change, as no replay plays through it."""
        return any(fnmatchcase(str(self), pattern) for pattern in _OF_SET_UP)

    def changed(self, text: str, way: int) -> tuple[str, str]:
        """Its file's text with the figure 10% up or down, and the change in words."""
        if self.file.endswith(".py"):
            tree = ast.parse(text)
            node = dict(_constants(tree))[self.keys]
            before = ast.literal_eval(node)
            node.value = after = _nudged(before, way)
            return ast.unparse(tree), f"{before} to {after}"
        data = json.loads(text)
        holder = reduce(getitem, self.keys[:-1], data)
        before = holder[self.keys[-1]]
        holder[self.keys[-1]] = after = _nudged(before, way)
        return json.dumps(data), f"{before} to {after}"


def figures_in(package: Path, dice: Random) -> Iterator[Figure]:
    patterns = ("plans/editions/**/*.json", "modes/*/editions/**/*.json", "modes/*/**/*.py")
    for path in sorted(path for pattern in patterns for path in package.glob(pattern)):
        file, text = path.relative_to(package).as_posix(), path.read_text()
        if path.suffix == ".json":
            yield from (Figure(file, keys) for keys in _numbers(json.loads(text), (), dice))
        elif not file.startswith(f"modes/{_HELD_BY_TRACES}/"):
            yield from (Figure(file, keys) for keys, _ in _constants(ast.parse(text)))


def _nudged(number: int, way: int) -> int:
    return number + way * max((abs(number) + 5) // 10, 1)


def _numbers(value: Any, keys: tuple[str | int, ...], dice: Random) -> Iterator[tuple[Any, ...]]:
    """A map's heights count as one figure, or they would be most of all there are."""
    if keys[-1:] == ("heights",):
        yield (*keys, dice.randrange(len(value)))
    elif isinstance(value, dict | list):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            yield from _numbers(part, (*keys, key), dice)
    elif type(value) is int and keys not in _NO_FIGURES:
        yield keys


def _constants(module: ast.Module) -> Iterator[tuple[tuple[str | int, ...], ast.Constant]]:
    """The whole numbers in a module's constants, each by the name and its place there."""
    for line in module.body:
        if isinstance(line, ast.Assign):
            names = ast.unparse(line.targets[0]).strip("()").replace(" ", "")
            parts = (node for node in ast.walk(line.value) if isinstance(node, ast.Constant))
            numbers = [node for node in parts if type(node.value) is int]
            numbers.sort(key=lambda node: (node.lineno, node.col_offset))
            if names.isupper():
                yield from (((names, place), node) for place, node in enumerate(numbers))
