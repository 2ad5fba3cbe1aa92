"""Plays random matches on the original and the port, and reports any difference."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from atari_port.core.setup_json import fresh_seed
from atari_port.emulator import OriginalHangsError
from rom_tests.support.comparing.duel import Outcome, compare_match
from rom_tests.support.random_play import RandomPlayer, random_setup
from rom_tests.support.rig import Parts, run_tool, the_machine


def compare_seed(seed: int, humans: bool) -> Outcome | None:
    """None if the original hangs."""
    machine = the_machine()
    pack = machine.parts.pack_for(seed)
    setup = random_setup(seed, humans=humans)
    try:
        return compare_match(machine, setup, pack, RandomPlayer(seed), joystick=seed % 4 >= 2)
    except OriginalHangsError:
        return None


def _run(arguments: argparse.Namespace) -> bool:
    seeds = range(arguments.seed, arguments.seed + arguments.matches)
    Parts.find()  # so that a missing part is reported once
    agreed: list[Outcome] = []
    differing = hung = 0
    with ProcessPoolExecutor(arguments.jobs) as pool:
        outcomes = pool.map(partial(compare_seed, humans=arguments.humans), seeds)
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
    return not differing


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=100)
    parser.add_argument("--seed", type=int, default=fresh_seed(), help="the first (default: fresh)")
    parser.add_argument("--humans", action="store_true", help="seat people, who press random keys")
    parser.add_argument("--jobs", type=int, help="processes (default: one to a core)")
    run_tool(parser, _run)
