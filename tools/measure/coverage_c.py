"""Measures how many of the core's lines the golden tests execute. Needs gcc and gcov."""

import json
import subprocess
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from tools.measure.scratch_copy import scratch_copy

TARGET = 0.97
_FOR_TESTS_ONLY = "native/classic/probe.c"


def _executions(root: Path) -> Iterator[tuple[str, int, int]]:
    """File, line and count. A header's lines come once for each file that includes it."""
    for notes in root.glob("native/**/*.gcno"):
        command = ["gcov", "--json-format", "--stdout", str(notes)]
        done = subprocess.run(command, cwd=root, capture_output=True, check=True)
        for source in json.loads(done.stdout)["files"]:
            if source["file"].startswith("native/") and source["file"] != _FOR_TESTS_ONLY:
                for line in source["lines"]:
                    yield source["file"], line["line_number"], line["count"]


def main() -> int | str:
    counts = Counter[tuple[str, int]]()
    with scratch_copy() as copy:
        if not (copy.build("-O0 --coverage") and copy.python("-m", "pytest", "-m", "golden")):
            return "the golden tests do not pass with --coverage"
        for file, number, count in _executions(copy.root):
            counts[file, number] += count
        missed = sorted(place for place, count in counts.items() if not count)
        for file, number in missed:
            text = (copy.root / file).read_text(encoding="utf-8").splitlines()[number - 1]
            print(f"{file}:{number}: {text.strip()}")
    share = 1 - len(missed) / len(counts)
    print(f"{len(counts) - len(missed):,} of {len(counts):,} lines, {share:.2%}")
    return int(share < TARGET)


if __name__ == "__main__":
    sys.exit(main())
