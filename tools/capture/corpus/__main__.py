"""Record the corpus of the newest edition of some modes, with the Scorch that Python imports."""

import argparse
import hashlib
import json
import sys
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory

import atari_port
from rom_tests.support.corpus import CORPUS
from rom_tests.support.corpus.data_folder import empty_home
from rom_tests.support.corpus.stored_games import REPLAY
from rom_tests.support.golden import FIXTURES, manifest
from tools.capture.corpus import campaign, classic, horde, siege, sums
from tools.capture.corpus.recording import Shelf

_RECORDERS: dict[str, Callable[[Shelf], None]] = {
    "classic": classic.record,
    "campaign": campaign.record,
    "horde": horde.record,
    "siege": siege.record,
    "sums": sums.record,
}


def _record(mode: str) -> None:
    """The edition is the one that its replays name. A folder that is there is never replaced."""
    (CORPUS / mode).mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=FIXTURES) as scratch, empty_home():
        (folder := Path(scratch, mode, "new")).mkdir(parents=True)
        _RECORDERS[mode](Shelf(folder))
        header = next(folder.glob(f"*{REPLAY}")).read_text().partition("\n")[0]
        edition = CORPUS / mode / str(json.loads(header)["rules"])
        if edition.exists():
            sys.exit(f"{edition} is recorded already; remove it first, unless it is released")
        folder.rename(edition)
    _enter_in_manifest(edition)
    print(edition)


def _enter_in_manifest(edition: Path) -> None:
    entries, prefix = manifest.read(), f"{edition.relative_to(FIXTURES).as_posix()}/"
    files = {name: sha for name, sha in entries["files"].items() if not name.startswith(prefix)}
    for path in filter(Path.is_file, edition.rglob("*")):
        files[path.relative_to(FIXTURES).as_posix()] = hashlib.sha256(path.read_bytes()).hexdigest()
    manifest.write(entries | {"files": files})


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("modes", nargs="+", choices=_RECORDERS)
    modes = parser.parse_args().modes
    print(f"recording with {Path(atari_port.__file__).parent}")
    for name in modes:
        _record(name)
