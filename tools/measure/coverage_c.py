"""Measures how many of the core's lines the tests execute. Needs gcc and gcov."""

import json
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from tools.measure.scratch_copy import scratch_copy

TARGET = 0.97
_FOR_TESTS_ONLY = "native/classic/probe.c"
_FOR_MODES_ONLY = tuple(f"native/engine/{name}.c" for name in ("boxes", "scenery", "shot"))
_FOR_AGENTS_ONLY = ("native/agents/picture.c", "native/agents/sight.c")
# Each run's tests, and the files that it leaves out. The counts add up from one run to the next.
_RUNS = {
    "the classic game, by the golden traces": (
        ("-m", "golden", "--ignore=rom_tests/golden/test_golden_films.py"),
        _FOR_MODES_ONLY + _FOR_AGENTS_ONLY,
    ),
    "the whole core, with the tests of its calls": (
        ("rom_tests/engine", "rom_tests/envs", "rom_tests/properties/test_core_guards.py"),
        (),
    ),
}


def _executions(root: Path) -> Iterator[tuple[str, int, int]]:
    """File, line and count. A header's lines come once for each file that includes it."""
    for notes in root.glob("native/**/*.gcno"):
        command = ["gcov", "--json-format", "--stdout", str(notes)]
        done = subprocess.run(command, cwd=root, capture_output=True, check=True)
        for source in json.loads(done.stdout)["files"]:
            if source["file"].startswith("native/") and source["file"] != _FOR_TESTS_ONLY:
                for line in source["lines"]:
                    yield source["file"], line["line_number"], line["count"]


def _missed(root: Path, left_out: tuple[str, ...] = ()) -> tuple[list[tuple[str, int]], int]:
    """The lines that have not run so far, and how many lines there are."""
    counts = Counter[tuple[str, int]]()
    for file, number, count in _executions(root):
        if file not in left_out:
            counts[file, number] += count
    return sorted(place for place, count in counts.items() if not count), len(counts)


def main() -> int | str:
    shares = []
    with scratch_copy() as copy:
        if not copy.build("-O0 --coverage"):
            return "the core does not build with --coverage"
        for title, (tests, left_out) in _RUNS.items():
            if not copy.python("-m", "pytest", *tests):
                return f"{title}: the tests do not pass with --coverage"
            missed, lines = _missed(copy.root, left_out)
            for file, number in missed:
                text = (copy.root / file).read_text(encoding="utf-8").splitlines()[number - 1]
                print(f"{file}:{number}: {text.strip()}")
            shares.append(1 - len(missed) / lines)
            print(f"{title}: {lines - len(missed):,} of {lines:,} lines, {shares[-1]:.2%}")
    return int(min(shares) < TARGET)


if __name__ == "__main__":
    sys.exit(main())
