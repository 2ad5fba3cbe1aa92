"""Plays random matches on the original and the port, and reports any difference."""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from atari_port import content
from atari_port.errors import ScorchError
from atari_port.match_file import fresh_seed
from tools.random_play import RandomPlayer, random_setup
from tools.rig import OriginalHangsError, Parts, parts, the_machine
from tools.rig.duel import Outcome, compare_match


def compare_seed(seed: int, humans: bool) -> Outcome | None:
    """Odd seeds use the original's content and even ones ours. None if the original hangs."""
    machine = the_machine()
    pack = content.read_original(machine.parts.xex) if seed % 2 else content.built_in()
    setup = random_setup(seed, humans=humans)
    try:
        return compare_match(machine, setup, pack, RandomPlayer(seed), joystick=seed % 4 >= 2)
    except OriginalHangsError:
        return None


def _run(seeds: range, humans: bool, jobs: int | None) -> int:
    Parts.find().link()
    agreed: list[Outcome] = []
    differing = hung = 0
    with ProcessPoolExecutor(jobs) as pool:
        outcomes = pool.map(partial(compare_seed, humans=humans), seeds)
        for seed, outcome in zip(seeds, outcomes, strict=True):
            if outcome and not outcome.difference:
                agreed.append(outcome)
                continue
            hung += outcome is None
            differing += outcome is not None
            problem = outcome.difference if outcome else "agrees until the original hangs"
            print(f"seed {seed}: {problem}", flush=True)
    print(
        f"seeds {seeds.start}-{seeds.stop - 1}: {len(agreed)} agree to the end, {hung} until the "
        f"original hangs, {differing} differ; {sum(o.turns for o in agreed):,} turns, "
        f"{sum(len(o.commands) for o in agreed):,} commands, "
        f"{sum(o.writes for o in agreed):,} playfield writes, "
        f"{sum(o.frames for o in agreed):,} frames"
    )
    return int(differing > 0)


def main() -> int | str:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--seed", type=int, default=fresh_seed(), help="the first (default: fresh)")
    parser.add_argument("--humans", action="store_true", help="seat people, who press random keys")
    parser.add_argument("--jobs", type=int, help="processes (default: one to a core)")
    parts.add_arguments(parser)
    arguments = parser.parse_args()
    parts.adopt_arguments(arguments)
    seeds = range(arguments.seed, arguments.seed + arguments.matches)
    try:
        return _run(seeds, arguments.humans, arguments.jobs)
    except ScorchError as error:
        return str(error)


if __name__ == "__main__":
    sys.exit(main())
