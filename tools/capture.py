"""Captures fixtures/ from the original in the emulator, by the inputs in its manifest."""

import argparse
import hashlib
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from fnmatch import fnmatch
from functools import partial
from pathlib import Path
from typing import Any

from atari_port.content import ORIGINAL_SHA256, built_in
from atari_port.errors import ScorchError
from tools.golden import FIXTURES, manifest, matches
from tools.rig import Parts, parts, the_machine

Job = Callable[[Path], None]


def _capture_match(match: matches.Match, fixtures: Path) -> None:
    matches.capture(match, the_machine(), fixtures)


def jobs() -> dict[str, Job]:
    """What writes each part of the folder."""
    return {
        f"matches/{name}": partial(_capture_match, match)
        for name, match in manifest.matches().items()
    }


def _describe(fixtures: Path, found: Parts) -> dict[str, Any]:
    files = (path for path in fixtures.rglob("*") if path.is_file() and path.name != manifest.NAME)
    return manifest.read() | {
        "game_sha256": ORIGINAL_SHA256,
        "emulator": found.emulator_version(),
        "content": built_in().identity,
        "files": {
            path.relative_to(fixtures).as_posix(): hashlib.sha256(path.read_bytes()).hexdigest()
            for path in files
        },
    }


def capture(fixtures: Path, patterns: list[str], processes: int | None) -> None:
    found = Parts.find()
    found.link()
    chosen = {name: job for name, job in jobs().items() if any(fnmatch(name, p) for p in patterns)}
    if not chosen:
        raise ScorchError(f"no fixture is called {' or '.join(patterns)}")
    with ProcessPoolExecutor(processes) as pool:
        for name, done in [(name, pool.submit(job, fixtures)) for name, job in chosen.items()]:
            done.result()
            print(name, flush=True)
    manifest.write(_describe(fixtures, found), fixtures)


def main() -> int | str:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", default=["*"], help="such as 'matches/hazard-*'")
    parser.add_argument("--into", type=Path, default=FIXTURES, metavar="FOLDER")
    parser.add_argument("--jobs", type=int, help="processes (default: one to a core)")
    parts.add_arguments(parser)
    arguments = parser.parse_args()
    parts.adopt_arguments(arguments)
    try:
        capture(arguments.into, arguments.only, arguments.jobs)
    except ScorchError as error:
        return str(error)
    return 0


if __name__ == "__main__":
    sys.exit(main())
