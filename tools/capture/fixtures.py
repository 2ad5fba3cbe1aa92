"""Captures fixtures/ from the original in the emulator, by the inputs in its manifest."""

import argparse
import hashlib
import json
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from fnmatch import fnmatch
from functools import partial
from pathlib import Path
from typing import Any

from atari_port.content import ORIGINAL_SHA256, built_in
from atari_port.errors import ScorchError
from rom_tests.support import screens
from rom_tests.support.golden import FIXTURES, cases, films, items, manifest, matches, script, sound
from rom_tests.support.golden.scene import Scene
from rom_tests.support.rig import Parts, run_tool, the_machine

Job = Callable[[Path], None]

# Folders whose inputs stand in a module of their own.
FOLDERS = {"items": items.capture, "screens": screens.capture, "sound": sound.capture}


def _capture_match(match: matches.Recipe, fixtures: Path) -> None:
    matches.capture(match, the_machine(), fixtures)


def _capture_film(match: matches.Recipe, fixtures: Path) -> None:
    films.capture(match, the_machine(), fixtures)


def _capture_cases(group: str, fixtures: Path) -> None:
    cases.capture(group, manifest.cases(group), the_machine(), fixtures)


def _capture_folder(name: str, fixtures: Path) -> None:
    FOLDERS[name](fixtures / name)


def jobs() -> dict[str, Job]:
    """What writes each part of the folder."""
    return {
        **{f"matches/{m.name}": partial(_capture_match, m) for m in manifest.matches().values()},
        **{
            f"films/{m.name}": partial(_capture_film, m) for m in manifest.matches("films").values()
        },
        **{f"cases/{group}": partial(_capture_cases, group) for group in manifest.case_groups()},
        **{name: partial(_capture_folder, name) for name in FOLDERS},
    }


def _add(path: Path) -> str:
    """Put a case from a file among the manifest's inputs, and return the job that captures it."""
    inputs = manifest.read()
    try:
        inputs["saved"][path.stem] = case = json.loads(path.read_bytes())
        Scene.from_json(case)
        script.parse_steps(case["steps"])
    except (OSError, ValueError, LookupError, TypeError, AttributeError) as error:
        raise ScorchError(f"{path}: is not a case as in docs/rig.md ({error})") from error
    manifest.write(inputs)
    return "cases/saved"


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
    chosen = {name: job for name, job in jobs().items() if any(fnmatch(name, p) for p in patterns)}
    if not chosen:
        raise ScorchError(f"no fixture is called {' or '.join(patterns)}")
    with ProcessPoolExecutor(processes) as pool:
        for name, done in [(name, pool.submit(job, fixtures)) for name, job in chosen.items()]:
            done.result()
            print(name, flush=True)
    manifest.write(_describe(fixtures, found), fixtures)


def _run(arguments: argparse.Namespace) -> bool:
    only = [_add(arguments.add)] if arguments.add else arguments.only
    capture(arguments.into, only, arguments.jobs)
    return True


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("only", nargs="*", default=["*"], help="such as 'matches/people-*'")
    parser.add_argument("--into", type=Path, default=FIXTURES, metavar="FOLDER")
    parser.add_argument("--add", type=Path, metavar="CASE.json", help="keep this case for good")
    parser.add_argument("--jobs", type=int, help="processes (default: one to a core)")
    run_tool(parser, _run)
