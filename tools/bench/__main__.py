"""Measures the port's speed, beside the emulator's if it is there. See docs/performance.md."""

import json
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
import timeit
import tracemalloc
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from atari_port import Match
from atari_port.content import built_in
from atari_port.core import (
    CHOICES,
    CONTINUE,
    Battlefield,
    Game,
    Hitbox,
    Hitboxes,
    Launch,
    Phase,
    Setup,
    Weapon,
)
from atari_port.errors import ScorchError
from atari_port.video import BattlePage, Painter, View
from rom_tests.support.random_play import random_setup
from rom_tests.support.rig import Original, the_machine
from tools.bench.envs import environments
from tools.bench.frames import whole_games
from tools.bench.online import online
from tools.bench.replays import replays

_MATCHES = 10
_FRAME_BUDGET = 0.020
_HEAVY_FRAMES = 3000
_HEAVY_MATCH = {
    "seed": 1,
    "options": {"missiles": "hare", "walls": "boxy"},
    "players": [{"level": "moron", "inventory": {"Death's Head": 99}}] * 6,
}


def _best(action: Callable[[], object], number: int) -> float:
    return min(timeit.repeat(action, timer=time.process_time, number=number, repeat=7)) / number


def _play(setup: Setup) -> Game:
    game = Game(setup, built_in())
    while game.phase is not Phase.GAME_OVER:
        game.apply(CONTINUE)
    return game


def _emulate(setups: list[Setup], drawing: bool) -> float:
    spent = 0.0
    for setup in setups:
        original = Original(the_machine(), setup, built_in(), drawing=drawing)
        start = time.process_time()
        while original.phase is not Phase.GAME_OVER:
            original.apply(CONTINUE)
        spent += time.process_time() - start
    return spent


def headless_matches() -> None:
    speeds = CHOICES["missiles"]
    setups = [random_setup(seed) for seed in range(_MATCHES)]
    setups = [
        replace(setup, options=replace(setup.options, missiles=str(speeds[n % len(speeds)])))
        for n, setup in enumerate(setups)
    ]
    frames = sum(_play(setup).frame for setup in setups)
    port = _best(lambda: [_play(setup) for setup in setups], 1)
    print(f"{_MATCHES} headless matches, {frames:,} frames: {port * 1e3:.0f} ms")
    try:
        for drawing, how in ((True, "flat out"), (False, "flat out, with no picture")):
            spent = _emulate(setups, drawing)
            print(f"  atari800 {how}: {spent:.1f} s; the port is {spent / port:,.0f} times as fast")
    except ScorchError as error:
        print(f"  no emulator to compare with: {error}")


def small_calls() -> None:
    game = Game(random_setup(5), built_in())
    for _ in range(5):
        game.apply(CONTINUE)
    page = BattlePage(game.screen)
    for view in View:
        paint = Painter(built_in(), view).paint
        spent = _best(partial(paint, page), 200)
        print(f"composing a frame, {view.width}x{view.height}: {spent * 1e3:.2f} ms")
    match = Match(["cyborg"] * 6, seed=1)
    match.advance()
    print(f"a clone: {_best(match.clone, 5000) * 1e6:.1f} microseconds")


def engine_calls() -> None:
    field = Battlefield(built_in(), seed=7)
    field.generate(roughness=1)
    crowd = [Hitbox(x, field.heights[x] - 8, 8, 8) for x in range(10, 310, 3)]
    boxes, launch = Hitboxes(crowd), Launch((4, 20), 45, 400, Weapon.MISSILE)
    calls: dict[str, Callable[[], object]] = {
        "Hitboxes": lambda: Hitboxes(crowd),
        "trace": lambda: field.trace(launch, boxes),
        "copy": field.copy,
        "copy and fire": lambda: field.copy().fire(launch, boxes),
        "digest": lambda: field.digest,
    }
    for name, call in calls.items():
        print(f"{name}, with {len(crowd)} boxes: {_best(call, 1000) * 1e6:.0f} microseconds")


def long_matches() -> None:
    def play(rounds: int, matches: int) -> None:
        for seed in range(matches):
            Match(["tosser"] * 4, seed=seed, options={"rounds": rounds}).advance()

    for rounds, matches in ((10, 25), (50, 5)):
        spent = _best(partial(play, rounds, matches), 1)
        tracemalloc.start()
        play(rounds, 1)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        per_round = spent / matches / rounds
        print(f"{rounds} rounds: {per_round * 1e3:.2f} ms and {peak / rounds / 1e3:.1f} KB a round")


def _run_window(frames: int, *words: str) -> tuple[float, list[float]]:
    """The time to the first frame, and each frame's work."""
    display = [] if "DISPLAY" in os.environ or sys.platform != "linux" else ["xvfb-run", "-a"]
    command = [*display, sys.executable, "-m", "tools.bench.window", str(frames), *words]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    report = json.loads(done.stdout)
    return report["first_frame"], report["work"]


def window() -> None:
    if sys.platform == "linux" and "DISPLAY" not in os.environ and not shutil.which("xvfb-run"):
        print("no display and no xvfb-run, so the window is not measured")
        return
    with tempfile.TemporaryDirectory() as home:
        os.environ["SCORCH_HOME"] = home
        first = statistics.median(_run_window(1)[0] for _ in range(5))
        print(f"from the command to the first frame: {first:.2f} s")
        match = Path(home, "heavy.json")
        match.write_text(json.dumps(_HEAVY_MATCH))
        work = _run_window(_HEAVY_FRAMES, "play", str(match))[1][1:]
    late = sum(spent > _FRAME_BUDGET for spent in work)
    print(
        f"six tanks with Death's Heads: {late} of {len(work):,} frames over 20 ms; "
        f"median {statistics.median(work) * 1e3:.1f} ms, worst {max(work) * 1e3:.1f} ms"
    )


if __name__ == "__main__":
    for measure in (
        headless_matches,
        small_calls,
        engine_calls,
        long_matches,
        window,
        whole_games,
        replays,
        online,
        environments,
    ):
        measure()
