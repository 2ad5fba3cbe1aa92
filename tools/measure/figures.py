"""Change one figure of the modes at a time, by 10%, and see whether the corpus notices.

The changes are made in a copy of the package, and each is tried in a fork. A mode keeps the
figures that it has once read, so nothing here may import one.
"""

import argparse
import compileall
import multiprocessing
import shutil
import sys
from collections import Counter
from collections.abc import Sequence
from fnmatch import fnmatchcase
from importlib import import_module
from io import StringIO
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from rom_tests.support.corpus import editions
from rom_tests.support.golden import ROOT
from tools.measure.figure_sites import Figure, figures_in
from tools.measure.idle_figures import is_idle

_CHECKS = "rom_tests.support.corpus.checks"  # imported late, so that it gets the package's copy
_SET_UP = (":set_up", ":terms")  # the checks that compare figures, and play nothing
_OUT_OF_LIMITS = "out of limits"
_LONGEST_SECONDS = 120  # of one trial, since a changed rule may loop for ever
_TARGET_PERCENT = 95


class Trials:
    def __init__(self, package: Path) -> None:
        self._package = package
        self._catches = Counter[str]()  # by check, so that the likeliest are tried first

    def require_passing(self, mode: str) -> None:
        if failure := _first_failure(_checks_of(mode), ""):
            sys.exit(f"{failure} fails with nothing changed")

    def change(self, figure: Figure, way: int) -> tuple[str, str | None]:
        """Return the change, and the check that has caught it."""
        path = self._package / figure.file
        text, change = figure.changed(path.read_text(), way)
        original = path.rename(self._package.with_name("original"))  # so its bytecode stays valid
        path.write_text(text)
        failure = _first_failure(self._checks_for(figure), path.name)
        original.replace(path)
        self._catches[failure or ""] += 1
        return change, failure

    def _checks_for(self, figure: Figure) -> list[Any]:
        """A figure that stored games are played through has to be caught by playing them."""
        checks = _checks_of(figure.mode, figure.edition)
        namesake = Path(figure.file).stem.rpartition("-")[2]
        return sorted(
            (check for check in checks if check.name.endswith(_SET_UP) == figure.is_of_set_up),
            key=lambda check: (namesake not in check.name, -self._catches[check.name]),
        )


def _checks_of(mode: str, edition: str | None = None) -> list[Any]:
    folders = (each for each in editions(mode) if edition in (None, each.name))
    return [check for each in folders for check in import_module(_CHECKS).checks_of(each)]


def _first_failure(checks: Sequence[Any], changed_file: str) -> str | None:
    """The name of a check that fails, in a process that loads the mode afresh."""
    forks = multiprocessing.get_context("fork")
    answer, asked = forks.Pipe(duplex=False)
    child = forks.Process(target=_run_checks, args=(checks, changed_file, asked))
    child.start()
    asked.close()
    failure: str | None = answer.recv() if answer.poll(_LONGEST_SECONDS) else "never ends"
    child.kill()
    child.join()
    return failure


def _run_checks(checks: Sequence[Any], changed_file: str, answer: Connection) -> None:
    sys.stderr = StringIO()  # some games warn of wares that their small arsenal lacks
    for check in checks:
        try:
            check.run()
        except Exception as error:
            # The file's own reader refuses a figure that is past its limits. That is no catch.
            is_unreadable = changed_file and f"{changed_file}: " in str(error)
            answer.send(_OUT_OF_LIMITS if is_unreadable else check.name)
            return
    answer.send(None)


def _measure(package: Path, arguments: argparse.Namespace) -> dict[Figure, bool]:
    """Whether each change was caught. A figure that cannot be changed either way is left out."""
    dice, trials = Random(arguments.seed), Trials(package)
    figures = [
        figure
        for figure in figures_in(package, dice)
        if fnmatchcase(str(figure), arguments.only) and is_idle(str(figure)) == arguments.idle
    ]
    sample = set(dice.sample(figures, min(arguments.sample or len(figures), len(figures))))
    if not sample:
        sys.exit(f"no figure is called {arguments.only}")
    print(f"{len(sample)} of {len(figures)} figures")
    for mode in sorted({figure.mode for figure in sample}):
        trials.require_passing(mode)
    caught = {}
    for figure in filter(sample.__contains__, figures):
        for way in dice.sample((1, -1), 2):
            change, failure = trials.change(figure, way)
            if failure != _OUT_OF_LIMITS:
                caught[figure] = failure is not None
                break
        print(f"{figure}, {change}: {failure or 'MISSED'}", flush=True)
    return caught


def _report(caught: dict[Figure, bool]) -> bool:
    """Whether both kinds of figure meet the target."""
    is_met = True
    for is_of_set_up, how in ((False, "by playing stored games"), (True, "by a new game's set-up")):
        outcomes = [caught[figure] for figure in caught if figure.is_of_set_up == is_of_set_up]
        print(f"{sum(outcomes)} of {len(outcomes)} caught {how}")
        is_met &= 100 * sum(outcomes) >= _TARGET_PERCENT * len(outcomes)
    return is_met


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "only", nargs="?", default="*", help="such as '*horde/*figures.json bomb.*'"
    )
    parser.add_argument("--sample", type=int, metavar="COUNT", help="(default: every figure)")
    parser.add_argument("--seed", type=int, default=0, help="for the sample, and for up or down")
    parser.add_argument("--idle", action="store_true", help="try those that decide no stored game")
    options = parser.parse_args()
    with TemporaryDirectory(prefix="scorch-") as scratch:
        copy = shutil.copytree(ROOT / "atari_port", Path(scratch, "atari_port"))
        compileall.compile_dir(copy, quiet=1)
        sys.dont_write_bytecode = True  # or a change could outlive its trial
        sys.path.insert(0, scratch)
        results = _measure(copy, options)
    sys.exit(not (_report(results) or options.idle))
