"""Fuzz one reader for some minutes of CPU time: `python -m tools.fuzz match`. Needs atheris.

The corpus and the inputs that fail are kept in build/fuzz/, so a run carries on from the last.
"""

import argparse
import os
import signal
import sys
import tempfile
import time
import traceback
import zlib
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import NoReturn

import atheris

with atheris.instrument_imports(include=["atari_port"]):
    from tools.fuzz.mutations import swap_token
    from tools.fuzz.readers import READERS
    from tools.fuzz.samples import SAMPLES

_LONGEST_INPUT = 8192
_HANG_SECONDS = 10
_MOST_MEMORY = 4 * 1024**3


class _Run:
    """Keeps the first input that fails at each place in the code, and goes on."""

    def __init__(self, check: Callable[[bytes], None], folder: Path, minutes: float) -> None:
        self._check, self._folder, self._minutes = check, folder, minutes
        self._start = time.process_time()
        self._inputs = 0
        self._places: set[str] = set()

    def try_input(self, data: bytes) -> None:
        self._inputs += 1
        signal.setitimer(signal.ITIMER_VIRTUAL, _HANG_SECONDS)
        try:
            self._check(data)
        except Exception as error:
            self._keep(data, error)
        minutes = (time.process_time() - self._start) / 60  # libFuzzer counts time on the wall
        if minutes >= self._minutes or _resident_bytes() > _MOST_MEMORY:
            self._finish(minutes)

    def _finish(self, minutes: float) -> NoReturn:
        """With time left it starts afresh: atheris never frees the arrays that comparing makes."""
        print(f"{minutes:.1f} minutes, {self._inputs:,} inputs, {len(self._places)} failures")
        sys.stdout.flush()
        if minutes < self._minutes and not self._places:
            rest = ("--minutes", str(self._minutes - minutes))
            os.execv(sys.executable, [sys.executable, "-m", "tools.fuzz", self._folder.name, *rest])
        os._exit(bool(self._places))

    def _keep(self, data: bytes, error: Exception) -> None:
        frame = traceback.extract_tb(error.__traceback__)[-1]
        place = f"{Path(frame.filename).name}:{frame.lineno} {type(error).__name__}"
        if place not in self._places:
            self._places.add(place)
            path = self._folder / f"failure-{zlib.crc32(data):08x}"
            path.write_bytes(data)
            print(f"{path}: {place}: {error}", flush=True)


def _resident_bytes() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE")


def _mutate(data: bytes, longest: int, seed: int) -> bytes:
    rng = Random(seed)
    if rng.random() < 0.5:
        return swap_token(data, rng)[:longest]
    return bytes(atheris.Mutate(data, longest))


def _call_it_a_hang(*_: object) -> NoReturn:
    raise TimeoutError(f"still running after {_HANG_SECONDS} s")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.fuzz", description=__doc__)
    parser.add_argument("reader", choices=READERS)
    parser.add_argument("--minutes", type=float, default=10)
    arguments = parser.parse_args()

    folder = Path("build/fuzz", arguments.reader)
    corpus = folder / "corpus"
    corpus.mkdir(parents=True, exist_ok=True)
    os.environ["SCORCH_HOME"] = tempfile.mkdtemp(prefix="home-", dir=folder)
    for number, sample in enumerate(SAMPLES[arguments.reader]()):
        (corpus / f"sample-{number}").write_bytes(sample)

    signal.signal(signal.SIGVTALRM, _call_it_a_hang)
    run = _Run(READERS[arguments.reader], folder, arguments.minutes)
    options = [f"-max_len={_LONGEST_INPUT}", f"-artifact_prefix={folder}/"]
    options += ["-timeout=300", "-rss_limit_mb=0"]
    atheris.Setup([parser.prog, str(corpus), *options], run.try_input, custom_mutator=_mutate)
    atheris.Fuzz()


main()
