"""Runs generated cases on the original and the port, and reports any difference."""

import argparse
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from atari_port.core.setup_json import fresh_seed
from rom_tests.support.golden import cases
from rom_tests.support.golden.random_cases import OF_COMMANDS, OF_ROUTINES, generate
from rom_tests.support.golden.verdict import DisagreementError
from rom_tests.support.rig import Parts, run_tool, the_machine

_AGREE, _DIFFER = "agree", "differ"
_HANG, _WRECK = "agree until the original hangs", "until it wrecks its memory"
_VERDICTS = (_AGREE, _HANG, _WRECK, _DIFFER)


def _compare_seed(seed: int, subjects: list[str]) -> str:
    machine, subject = the_machine(), subjects[seed // 2 % len(subjects)]
    name, pack = f"{subject} {seed}", machine.parts.pack_for(seed)
    try:
        last = cases.compare(name, generate(subject, seed), machine, pack)
    except DisagreementError as error:
        print(*traceback.format_exception_only(error), sep="", end="", flush=True)
        return _DIFFER
    return _HANG if last == cases.HANGS else _WRECK if last == cases.WRECKED else _AGREE


def _run(arguments: argparse.Namespace) -> bool:
    Parts.find()  # so that a missing part is reported once
    seeds = range(arguments.seed, arguments.seed + arguments.cases)
    compare = partial(_compare_seed, subjects=list(OF_COMMANDS if arguments.keys else OF_ROUTINES))
    with ProcessPoolExecutor(arguments.jobs) as pool:
        verdicts = Counter(pool.map(compare, seeds, chunksize=50))
    counts = ", ".join(f"{verdicts[verdict]:,} {verdict}" for verdict in _VERDICTS)
    print(f"seeds {seeds.start}-{seeds.stop - 1}: {counts}")
    return not verdicts[_DIFFER]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cases", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=fresh_seed(), help="the first (default: fresh)")
    parser.add_argument(
        "--keys", action="store_true", help="press keys, instead of calling routines"
    )
    parser.add_argument("--jobs", type=int, help="processes (default: one to a core)")
    run_tool(parser, _run)
