"""Makes small random changes to the core, one at a time, and counts those that the tests catch."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import NamedTuple

from tools.measure.scratch_copy import ScratchCopy, scratch_copy

TARGET = 0.95

_NOT_CODE = r"""/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|^\#[^\n]*"""
_NUMBER = r"\b(?:0x[0-9a-f]+|[0-9]+)(?=u?\b)"
_SWAPS = {"<": "<=", ">": ">=", "==": "!=", "+": "-", "+=": "-=", "++": "--"}
_SWAPS |= {new: old for old, new in _SWAPS.items()}
_TOKEN = re.compile(rf"{_NOT_CODE}|(?P<number>{_NUMBER})|[-+<>=!]+", re.DOTALL | re.MULTILINE)
_FLAGS = "-O1 -g0"
# The quickest to fail come first. A mutant that makes them hang is caught.
_QUICK = ("rom_tests/golden/test_golden_cases.py", "rom_tests/golden/test_golden_matches.py")
_TEST_RUNS = {
    "golden traces": _QUICK,
    "other tests": ("-m", "not window", *(f"--ignore={path}" for path in _QUICK)),
}
_SURVIVED = "SURVIVED"
_HANG_SECONDS = 240


class Mutant(NamedTuple):
    file: Path
    start: int
    old: str
    new: str

    def applied_to(self, text: str) -> str:
        return text[: self.start] + self.new + text[self.start + len(self.old) :]

    def describe(self, root: Path) -> str:
        text = self.file.read_text(encoding="utf-8")
        number = text.count("\n", 0, self.start)
        line = self.applied_to(text).splitlines()[number].strip()
        return f"{self.file.relative_to(root)}:{number + 1}: {self.old} to {self.new} in `{line}`"


def mutants(native: Path) -> Iterator[Mutant]:
    """Every constant plus one, every comparison's twin and every sign's opposite."""
    for file in sorted(native.rglob("*.[ch]")):
        if file.stem == "probe":  # serves only the tests
            continue
        for token in _TOKEN.finditer(file.read_text(encoding="utf-8")):
            old = token[0]
            if token["number"]:
                yield Mutant(file, token.start(), old, str(int(old, 0) + 1))
            elif old in _SWAPS:
                yield Mutant(file, token.start(), old, _SWAPS[old])


def _verdict(copy: ScratchCopy) -> str | None:
    """None if it does not compile."""
    if not copy.build(_FLAGS):
        return None
    for name, run in _TEST_RUNS.items():
        if not copy.python("-m", "pytest", "-x", *run, cpu_seconds=_HANG_SECONDS):
            return f"caught by the {name}"
    return _SURVIVED


def _try(copy: ScratchCopy, mutant: Mutant) -> str | None:
    sound = mutant.file.read_text(encoding="utf-8")
    mutant.file.write_text(mutant.applied_to(sound), encoding="utf-8")
    try:
        return _verdict(copy)
    finally:
        mutant.file.write_text(sound, encoding="utf-8")


def _run(count: int, seed: int) -> int | str:
    tried = caught = 0
    with scratch_copy() as copy:
        if _verdict(copy) != _SURVIVED:
            return "the tests do not pass on the unchanged core"
        pool = list(mutants(copy.root / "native"))
        for mutant in Random(seed).sample(pool, len(pool)):
            if tried == count:
                break
            if verdict := _try(copy, mutant):
                tried, caught = tried + 1, caught + (verdict != _SURVIVED)
                print(f"{verdict}: {mutant.describe(copy.root)}", flush=True)
    print(f"{caught} of {tried} caught ({caught / tried:.1%}), drawn from {len(pool):,}")
    return int(caught / tried < TARGET)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mutants", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    sys.exit(_run(arguments.mutants, arguments.seed))
