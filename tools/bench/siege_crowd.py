"""Siege's live frames with 100 actors: `python -m tools.bench.siege_crowd`.

A person storms a village of 100 buildings and walls, again and again. Only the frames count in
which at least 100 fighters and buildings stand.
"""

import os
import tempfile
from collections.abc import Iterator
from unittest.mock import patch

import numpy as np

from atari_port.modes.siege.rules.game import SiegeGame
from tools.bench.frames import Trial, frame_times
from tools.bench.modes import MATCHES

_ACTORS, _FRAMES = 100, 10_000


def _crowded_times(seed: int) -> Iterator[float]:
    match = {"mode": "siege", **MATCHES["siege"], "seed": seed, "players": [{"level": "cyborg"}]}
    look, games = SiegeGame.look, list[SiegeGame]()

    def watched(game: SiegeGame) -> object:
        games[:] = [game]
        return look(game)

    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, SCORCH_HOME=home),
        patch.object(SiegeGame, "look", watched),
    ):
        for seconds in frame_times(Trial("", match, has_person=True, is_crowded=True)):
            battle = games[0].battle
            if sum(one.health > 0 for one in battle.buildings) + len(battle.fighters) >= _ACTORS:
                yield seconds
            elif not (any(games[0].reserves) or battle.waiting):
                return


if __name__ == "__main__":
    times, seed = list[float](), 0
    while len(times) < _FRAMES:
        times += _crowded_times(seed := seed + 1)
    median, high, worst = np.percentile(np.array(times) * 1000, (50, 99, 100))
    print(
        f"{len(times):,} frames: median {median:.1f} ms, "
        f"99% under {high:.1f} ms, worst {worst:.1f} ms"
    )
