"""Unpacks a download from dist/ into a read-only folder with an awkward name, and uses it.

On Linux that includes the window, which needs xvfb-run and xdotool, and the download for Windows
runs under wine.
"""

import argparse
import json
import os
import shlex
import shutil
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from atari_port.version import VERSION
from tools.check import installed
from tools.check.installed import run
from tools.dist import wine
from tools.dist.packages import SITE
from tools.dist.targets import SYSTEMS, Target, target_for

_TERMINATED = 143  # a Windows program cannot catch SIGTERM
# Scorch itself has no use for these modules, so freezing would not find them.
_BOT = """\
import fractions, graphlib, sqlite3, statistics, xml.dom.minidom
import numpy.fft, numpy.ma, numpy.polynomial, numpy.random
from atari_port import Bot

class Sound(Bot):
    def take_turn(self, match):
        match.fire(int(numpy.random.default_rng(1).integers(30, 150)), 0)

class Faulty(Bot):
    def take_turn(self, match):
        match.buy("no such thing")
"""
# As by a double click. It gives the program's status if a box came up, and otherwise 0.
_FAIL = """
in_the_middle() { xdotool mousemove 450 180 getmouselocation --shell | sed -n s/WINDOW=//p; }
desktop=$(in_the_middle) seen=
"$1" & game=$!
while kill -0 $game 2>/dev/null; do
    box=$(xdotool search --onlyvisible --name 'cannot run' || in_the_middle)  # SDL's has no name
    [ "$box" != "$desktop" ] && xdotool windowfocus "$box" key Return 2>/dev/null && seen=yes
    sleep 0.3
done
[ -z "$seen" ] || wait $game
"""
_NO_OPENGL = "-extension GLX -screen 0 900x400x24 -noreset"


def _unpack(target: Target, folder: Path) -> Path:
    shutil.unpack_archive(target.archive, folder)
    for path in folder.rglob("*"):
        path.chmod(path.stat().st_mode & ~0o222)
    return folder / target.name / ("scorch.exe" if target.system == "windows" else "scorch")


def _run_through(words: list[str], program: Path, script: Path) -> Path:
    script.write_text(f'#!/bin/sh\nexec {shlex.join([*words, str(program)])} "$@"\n')
    script.chmod(0o755)
    return script


def _hold_a_tournament(scorch: Path, folder: Path) -> None:
    (folder / "bots.py").write_text(_BOT)
    playing = ("tournament", "--seeds", "2", "--jobs", "2", "--json", "bots.py:Sound", "example")
    standings = json.loads(run(scorch, *playing, folder=folder))["standings"]
    if [entrant["forfeits"] for entrant in standings] != [0, 0]:
        sys.exit(f"a bot has forfeited: {standings}")
    fault = run(
        scorch, "tournament", "--seeds", "1", "--json", "bots.py:Faulty", "moron", folder=folder
    )
    if "bots.py, line 11" not in fault:
        sys.exit(f"a bot's fault is not traced to its line: {fault}")


def _fail_visibly(scorch: Path, folder: Path) -> None:
    display = ("xvfb-run", "--auto-servernum", f"--server-args={_NO_OPENGL}")
    said = run(*display, "sh", "-c", _FAIL, "fail", scorch, folder=folder, status=1)
    if "OpenGL" not in said:
        sys.exit(f"it does not say that it needs OpenGL: {said}")


def _ask_its_version(*words: str | Path, folder: Path) -> None:
    if (version := run(*words, "--version", folder=folder).strip()) != f"scorch {VERSION}":
        sys.exit(f"it calls itself {version}")


def _use(scorch: Path, folder: Path, target: Target) -> None:
    _ask_its_version(scorch, folder=folder)
    installed.simulate_and_export(scorch, folder)
    run(scorch, "export", "game", "turn.mp4", "--frames", "1-50", folder=folder)
    installed.play_every_mode(scorch, folder)
    _hold_a_tournament(scorch, folder)
    installed.serve(scorch, folder)
    installed.host(scorch, folder, SITE)
    if sys.platform == "linux":
        installed.play_in_the_window(scorch, folder, _TERMINATED if target.needs_wine else 0)
        _fail_visibly(scorch, folder)


def main(target: Target, through: list[str]) -> None:
    with tempfile.TemporaryDirectory(prefix="scorch é ") as name, ExitStack() as stack:
        folder = Path(name)
        scorch = _unpack(target, folder / "download")
        if target.needs_wine:
            os.environ |= wine.ENVIRONMENT
            stack.enter_context(wine.kept_running())
            through = [*through, "wine"]
        if target.system == "windows":
            _ask_its_version(*through, scorch.with_suffix(".com"), folder=folder)
        if through:
            scorch = _run_through(through, scorch, folder / "scorch")
        _use(scorch, folder, target)
    print(f"{target.archive}: plays every mode, holds a tournament, hosts and exports")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("system", choices=SYSTEMS)
    parser.add_argument(
        "--through", type=shlex.split, default=[], help="a command that runs it, as in a chroot"
    )
    arguments = parser.parse_args()
    main(target_for(arguments.system), arguments.through)
