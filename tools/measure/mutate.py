"""Makes small random changes to the core, one at a time, and counts those that the tests catch."""

import argparse
import re
import sys
from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from typing import NamedTuple

from rom_tests.support.golden import ROOT
from tools.measure.scratch_copy import ScratchCopy, scratch_copy

TARGET = 0.95

_NOT_CODE = r"""/\*.*?\*/|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])'|^\#[^\n]*"""
_NUMBER = r"\b(?:0x[0-9a-f]+|[0-9]+)(?=u?\b)"
_SWAPS = {"<": "<=", ">": ">=", "==": "!=", "+": "-", "+=": "-=", "++": "--"}
_SWAPS |= {new: old for old, new in _SWAPS.items()}
_TOKEN = re.compile(rf"{_NOT_CODE}|(?P<number>{_NUMBER})|[-+<>=!]+", re.DOTALL | re.MULTILINE)
_FLAGS = "-O1"
# The tests that bear on the core, with those first that are the quickest to fail.
_MATCHES = "rom_tests/golden/test_golden_matches.py::test_"
_TRACES = (f"{_MATCHES}the_port_plays_the_match_as_the_original_did",)
_CALLS = (
    "rom_tests/properties/test_core_guards.py",
    "rom_tests/golden/test_golden_tables.py",
    "rom_tests/engine",
    "rom_tests/video/test_screens_golden.py",
)
_THE_REST = (
    "rom_tests/golden/test_golden_cases.py",
    f"{_MATCHES}it_does_so_flat_out_too",
    f"{_MATCHES}the_clock_keeps_the_originals_pace",
    f"{_MATCHES}it_keeps_the_pace_of_what_people_do_too",
    "rom_tests/formats",
    "rom_tests/properties/test_invariants.py",
)
_SEEN_BY_CALLS = {"boxes", "shot", "scenery", "scorch_engine", "items", "setup", "scenes", "sounds"}
_SEEN_BY_AGENTS = ("picture", "sight")
_HANG_SECONDS = 60  # a mutant that makes the tests hang is caught
_CAUGHT, _SURVIVED, _SAME = "caught", "SURVIVED", "same object code"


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


def _passes(copy: ScratchCopy, changed: str = "") -> bool:
    first = (*_CALLS, *_TRACES) if changed in _SEEN_BY_CALLS else (*_TRACES, *_CALLS)
    tests = ("rom_tests/envs",) if changed in _SEEN_BY_AGENTS else (*first, *_THE_REST)
    words = ("-m", "pytest", "-x", "--assert=plain", "--tb=no")
    return copy.python(*words, *tests, cpu_seconds=_HANG_SECONDS)


def _try(copy: ScratchCopy, mutant: Mutant, sound_library: bytes) -> str | None:
    """None if it does not compile."""
    sound = mutant.file.read_text(encoding="utf-8")
    mutant.file.write_text(mutant.applied_to(sound), encoding="utf-8")
    try:
        library = copy.build(_FLAGS)
        if library in (None, sound_library):
            return _SAME if library else None
        return _SURVIVED if _passes(copy, mutant.file.stem) else _CAUGHT
    finally:
        mutant.file.write_text(sound, encoding="utf-8")


def _try_share(count: int, seed: int, jobs: int, job: int) -> Counter[str]:
    verdicts = Counter[str]()
    with scratch_copy() as copy:
        library = copy.build(_FLAGS)
        if not (library and _passes(copy) and _passes(copy, _SEEN_BY_AGENTS[0])):
            raise SystemExit("the tests do not pass on the unchanged core")
        pool = list(mutants(copy.root / "native"))
        for mutant in Random(seed).sample(pool, len(pool))[job::jobs]:
            if verdicts[_CAUGHT] + verdicts[_SURVIVED] == len(range(job, count, jobs)):
                break
            if verdict := _try(copy, mutant, library):
                verdicts[verdict] += 1
                print(f"{verdict}: {mutant.describe(copy.root)}", flush=True)
    return verdicts


def _run(count: int, seed: int, jobs: int) -> int:
    with ProcessPoolExecutor(jobs) as pool:
        shares = pool.map(partial(_try_share, count, seed, jobs), range(jobs))
        verdicts = sum(shares, Counter[str]())
    print(
        f"{verdicts[_CAUGHT]} of {count} caught, besides {verdicts[_SAME]} with the same object "
        f"code; drawn from {len(list(mutants(ROOT / 'native'))):,}"
    )
    return int(verdicts[_CAUGHT] / count < TARGET)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--mutants", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    sys.exit(_run(arguments.mutants, arguments.seed, arguments.jobs))
