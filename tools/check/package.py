"""Installs Scorch in a clean environment outside the checkout, to play, export and serve.

The wheel is built from the sdist. With --git it is installed from the checkout's git URL instead,
which gives the last commit. Playing needs xvfb-run and xdotool. If SCORCH_XEX and LIBATARI800 are
set, it also verifies.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from PIL import Image

from atari_port.session.modes import MODES
from rom_tests.support.golden import ROOT, manifest, matches
from tools.measure.scratch_copy import scratch_copy

_GOLDEN = "computers-00"
_HIDDEN = ("PYTHONPATH", "SCORCH_XEX", "SCORCH_LABELS")
_SEATS = {"classic": 2, "campaign": 2}  # the other modes can be played alone
_PATIENCE = 600  # seconds
# Stops the game once it has recorded a shot, which a person has to fire with real keys.
# A new turn takes no press until there has been a pause, which a slow machine needs to be longer.
_PLAY = """
"$1" play duel.json & game=$! presses=0
until grep -sqE ' f$' "$SCORCH_HOME"/replays/*.scorch; do
    kill -0 $game || exit
    xdotool search --pid $game windowfocus key Return 2>/dev/null
    sleep $(( (presses += 1) / 4 + 1 ))
done
kill $game
wait $game
"""
_SERVE = """
"$1" serve --listen 127.0.0.1:0 > url & server=$!
trap 'kill $server' EXIT
until [ -s url ]; do kill -0 $server || exit; sleep 0.1; done
"$1" host duel.json --server "$(head -n 1 url)" --headless --bot example --record online
"""


def _run(*words: str | Path, folder: Path) -> str:
    kept = {name: value for name, value in os.environ.items() if name not in _HIDDEN}
    own = {"SCORCH_HOME": str(folder / "home"), "SDL_AUDIODRIVER": "dummy"}
    done = subprocess.run(
        words, cwd=folder, env=kept | own, capture_output=True, text=True, timeout=_PATIENCE
    )
    if done.returncode:
        sys.exit(f"{' '.join(map(str, words))} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def _build_wheel(folder: Path) -> Path:
    """From a copy, because setuptools would also pack what an old egg-info lists."""
    with scratch_copy() as copy:
        _run(sys.executable, "-m", "build", "--outdir", folder, copy.root, folder=folder)
    [wheel] = folder.glob("*.whl")
    return wheel


def _use(scorch: Path, folder: Path) -> None:
    match = manifest.matches()[_GOLDEN]
    (folder / "match.json").write_text(json.dumps(match.to_json()["match"]))
    log = _run(scorch, "simulate", "match.json", "--json", "--record", "game", folder=folder)
    draws = [line["draws"] for line in map(json.loads, log.splitlines()) if line["event"] == "turn"]
    states = (step.state for step in matches.load(match))
    if draws != [state["draws"] for state in states if state["phase"] == "TURN"]:
        sys.exit("its turn log is not the emulator's")

    _run(scorch, "export", "game", "turn.gif", "--turns", "2", folder=folder)
    _run(scorch, "export", "game", "turn.wav", "--turns", "2", folder=folder)
    with Image.open(folder / "turn.gif") as gif:
        gif.seek(1)

    duel = {
        "seed": 1,
        "options": {"rounds": 1},
        "players": [{"level": "human"}, {"level": "moron"}],
    }
    (folder / "duel.json").write_text(json.dumps(duel))
    _run("xvfb-run", "--auto-servernum", "sh", "-c", _PLAY, "play", scorch, folder=folder)
    _run("sh", "-c", _SERVE, "serve", scorch, folder=folder)
    _run(scorch, "export", "online", "online.wav", "--turns", "1", folder=folder)


def _play_every_mode(scorch: Path, folder: Path) -> None:
    """Its picture and its sound need the art and the tune that the package must bring along."""
    for mode in MODES:
        match = {"mode": mode, "seed": 1, "players": [{"level": "cyborg"}] * _SEATS.get(mode, 1)}
        (folder / f"{mode}.json").write_text(json.dumps(match))
        _run(scorch, "simulate", f"{mode}.json", "--record", mode, folder=folder)
        for out in (f"{mode}.gif", f"{mode}.wav"):
            _run(scorch, "export", mode, out, "--frames", "1-50", folder=folder)


def _verify(scorch: Path, folder: Path) -> bool:
    """With only the kept copy of the game and the emulator's library, if those are at hand."""
    if not (os.environ.get("SCORCH_XEX") and os.environ.get("LIBATARI800")):
        return False
    _run(scorch, "original", Path(os.environ["SCORCH_XEX"]).absolute(), folder=folder)
    flag = f"--emulator={Path(os.environ['LIBATARI800']).absolute()}"
    _run(scorch, "export", "game", "exact.gif", "--turns", "2", "--exact", flag, folder=folder)
    return True


def main(from_git: bool) -> None:
    with tempfile.TemporaryDirectory(prefix="scorch é ") as name:
        folder = Path(name)
        source = f"git+{ROOT.as_uri()}" if from_git else _build_wheel(folder)
        _run(sys.executable, "-m", "venv", "environment", folder=folder)
        _run(folder / "environment/bin/python", "-m", "pip", "install", source, folder=folder)
        _use(folder / "environment/bin/scorch", folder)
        _play_every_mode(folder / "environment/bin/scorch", folder)
        verified = _verify(folder / "environment/bin/scorch", folder)
    exactly = ", exactly too" if verified else ""
    print(f"{Path(source).name}: plays every mode, serves and exports{exactly}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--git", action="store_true", help="install from the git URL")
    main(parser.parse_args().git)
