"""For tools.bench: the size of replays, and how fast they are listed, sought in and exported."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from atari_port.audio import FRAME_RATE
from atari_port.content import built_in
from atari_port.replay import Replay, write_replay
from atari_port.replay.film import Film
from atari_port.replay.format import format_replay
from atari_port.replay.names import SUFFIX, write_name
from atari_port.video import Painter
from rom_tests.support.random_replays import random_game

_GAMES = 20
_LISTED, _NAMED_EVERY = 5000, 10
# The window's list without the window, from the choice in the menu until it has been painted.
_OPENER = """import time
from atari_port.content import built_in
from atari_port.ui.app import App
from atari_port.ui.menus.replay_list import ReplayList
from atari_port.ui.input.reading import Reading
from atari_port.ui.settings.file import SettingsFile
from rom_tests.support.desk_platform import DeskPlatform
app = App(DeskPlatform(), built_in(), SettingsFile(), print)
start = time.process_time()
app.host.open(ReplayList(app.host, app.flow))
app.update(Reading())
app.paint()
print(time.process_time() - start)"""
_MAXRSS_UNIT = 1 if sys.platform == "darwin" else 1024
# A process's peak memory counts its parent's, so each export is started by a small one.
_LAUNCHER = """import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"""


def _slowest_seek(film: Film) -> float:
    """To any turn's first or last frame, until it is painted."""
    paint, slowest = Painter(film.content).paint, 0.0
    for turn in range(film.turns, 0, -1):
        for frame in (film.start_of(turn), film.start_of(turn + 1) - 1):
            start = time.process_time()
            paint(next(film.play(min(frame, film.frames - 1))).page)
            slowest = max(slowest, time.process_time() - start)
    return slowest


def _export(film: Film, name: str) -> None:
    with tempfile.TemporaryDirectory() as folder:
        write_replay(film.replay, Path(folder, "game"))
        files = Path(folder, "game"), Path(folder, name)
        command = [sys.executable, "-m", "atari_port", "export", *map(os.fspath, files)]
        start = time.perf_counter()
        peak = int(subprocess.check_output([sys.executable, "-c", _LAUNCHER, *command]))
        speed = film.frames / FRAME_RATE / (time.perf_counter() - start)
    print(f"  to {name}: {speed:.0f} times real time, {peak * _MAXRSS_UNIT / 1e6:.0f} MB")


def _time_lists(games: list[Replay]) -> None:
    """In processor time, the best of three, and each time with no cache of winners."""
    files = [format_replay(game) for game in games]
    with tempfile.TemporaryDirectory() as home:
        (folder := Path(home, "replays")).mkdir()
        for number in range(_LISTED):
            data = files[number % len(files)].replace(b'"started": 0', b'"started": %d' % number)
            (folder / f"{number:06}.scorch").write_bytes(data)
            if number % _NAMED_EVERY == 0:
                write_name(folder / f"{number:06}{SUFFIX}", f"Evening {number}")

        def run(*words: str) -> tuple[float, bytes]:
            Path(home, "replays-cache.json").unlink(missing_ok=True)
            before, variables = os.times(), os.environ | {"SCORCH_HOME": home}
            command = [sys.executable, *words]
            done = subprocess.run(command, env=variables, capture_output=True, check=True)
            return sum(os.times()[2:4]) - sum(before[2:4]), done.stdout

        terminal = min(run("-m", "atari_port", "replays")[0] for _ in range(3))
        window = min(float(run("-c", _OPENER)[1]) for _ in range(3))
    print(f"listing {_LISTED:,}: {terminal:.2f} s in the terminal, {window:.2f} s in the window")


def replays() -> None:
    games = [random_game(seed, built_in(), humans=True, turns=None) for seed in range(_GAMES)]
    films = [Film(game, built_in()) for game in games]
    largest = max(len(format_replay(game)) for game in games if game.setup.options.rounds == 10)
    print(f"{_GAMES} games with people: the largest ten-round replay is {largest / 1e3:.1f} KB")
    _time_lists(games)
    slowest = max(map(_slowest_seek, films))
    print(
        f"the slowest seek, of {sum(film.turns for film in films):,} turns: {slowest * 1e3:.0f} ms"
    )
    longest = max(films, key=lambda film: film.frames)
    print(f"exporting the longest, of {longest.frames:,} frames")
    for name in ("game.gif", "frames", "game.wav", "game.mp4"):
        _export(longest, name)
