"""Play games of bots through a proxy that delays and cuts, and compare every copy of each."""

import argparse
import asyncio
import tempfile
import time
from pathlib import Path
from random import Random

from atari_port.core import CHOICES
from atari_port.modes.classic.online import ClassicOnline
from atari_port.net.messages import Json
from rom_tests.support.online_games import play_through_proxy


def _match(seed: int, rounds: int) -> Json:
    rng = Random(seed)
    people = rng.randint(2, 4)
    levels = ["human"] * people + rng.choices(ClassicOnline.levels, k=rng.randint(0, 2))
    rng.shuffle(levels)
    options = {row: rng.choice(values) for row, values in CHOICES.items()} | {"rounds": rounds}
    return {"seed": seed, "options": options, "players": [{"level": level} for level in levels]}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.check.online", description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=1)
    arguments = parser.parse_args()
    matches = [_match(seed, arguments.rounds) for seed in range(arguments.games)]
    start = time.monotonic()
    with tempfile.TemporaryDirectory() as folder:
        playing = play_through_proxy(Path(folder), matches, delay=0.15, jitter=0.05)
        proxy = asyncio.run(asyncio.wait_for(playing, 1800 * arguments.rounds))
    print(
        f"{len(matches)} games ended the same everywhere, through {proxy.cuts:,} cuts, in "
        f"{time.monotonic() - start:.0f} s ({time.process_time():.0f} s of CPU)"
    )


if __name__ == "__main__":
    main()
