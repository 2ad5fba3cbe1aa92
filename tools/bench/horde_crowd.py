"""Horde's live frames with 100 actors: `python -m tools.bench.horde_crowd`.

That is about twice as many as the rules find room for, so robots are added at each step of a
march. A person and five allies play, and the frames count from the first march on.
"""

import os
import tempfile
from dataclasses import replace
from unittest.mock import patch

import numpy as np

from atari_port.modes.horde.rules.arena import Arena
from atari_port.modes.horde.rules.arrivals import add
from atari_port.modes.horde.rules.figures import Kind
from tools.bench.frames import Trial, frame_times

_ACTORS, _FRAMES, _STEPS = 100, 10_000, 200
_KINDS = (Kind.SCOUT, Kind.SOLDIER, Kind.PYRO, Kind.HEAVY, Kind.MEDIC)
_MATCH = {"mode": "horde", "seed": 1, "players": [{"level": "cyborg"}, *[{"level": "ally"}] * 5]}


def _fill(arena: Arena) -> None:
    """Nobody is destroyed and the bomb never arrives, so the crowd lasts."""
    for number in range(len(arena.robots) + len(arena.tanks), _ACTORS):
        robot = add(arena, _KINDS[number % len(_KINDS)], arena.route.gate - number * 37 % 200)
        robot.figures = replace(robot.figures, health=50_000, damage=1)
        robot.health = 25_000
    arena.step %= _STEPS  # so that there is no overtime
    if arena.carrier and arena.bomb < arena.route.hatch + 20:
        arena.carrier, arena.carried, arena.bomb = None, 0, arena.route.entry


def crowded_times() -> list[float]:
    times: list[float] = []
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, SCORCH_HOME=home),
        patch("atari_port.modes.horde.rules.game.let_in", side_effect=_fill) as fill,
    ):
        for seconds in frame_times(Trial("", _MATCH, has_person=True, is_crowded=True)):
            times += [seconds] * fill.called
            if len(times) == _FRAMES:
                break
    return times


if __name__ == "__main__":
    milliseconds = np.array(crowded_times()) * 1000
    median, high, worst = np.percentile(milliseconds, (50, 99, 100))
    print(
        f"{len(milliseconds):,} frames: median {median:.1f} ms, "
        f"99% under {high:.1f} ms, worst {worst:.1f} ms"
    )
