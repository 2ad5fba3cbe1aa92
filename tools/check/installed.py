"""Uses an installed `scorch` as a player would, in a folder outside the checkout."""

import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from PIL import Image

from atari_port.files.json_input import Field
from atari_port.net.invite import page_at
from atari_port.net.pasted import find_invite
from atari_port.session.modes import MODES
from rom_tests.support.golden import manifest, matches

_GOLDEN = "computers-00"
_HIDDEN = ("PYTHONPATH", "SCORCH_XEX", "SCORCH_LABELS")
_SEATS = {"classic": 2, "campaign": 2}  # the other modes can be played alone
_PATIENCE = 600  # seconds
_BYTES_OF_A_SOUND = 100  # different ones; silence has one
_BY_A_BOT = ("--headless", "--bot", "example")
_DUEL = {"seed": 1, "options": {"rounds": 1}, "players": [{"level": "human"}, {"level": "moron"}]}
# Stops the game once it has recorded a shot and a clip, which a person has to ask for by real keys.
# A new turn takes no press until there has been a pause, which a slow machine needs to be longer.
_PLAY = """
export SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE="$2"
"$1" play duel.json & game=$! presses=0
press() {
    kill -0 $game || exit
    xdotool search --onlyvisible --pid $game windowfocus key $1 2>/dev/null
    sleep $(( (presses += 1) / 4 + 1 ))
}
until grep -sqE ' f$' "$SCORCH_HOME"/replays/*.scorch; do press Return; done
presses=0
until ls "$SCORCH_HOME"/pictures/*.gif 2>/dev/null; do press c; done
kill $game
wait $game
"""


def _environment(folder: Path) -> dict[str, str]:
    kept = {name: value for name, value in os.environ.items() if name not in _HIDDEN}
    return kept | {"SCORCH_HOME": str(folder / "home")}


@contextmanager
def running(*words: str | Path, folder: Path) -> Iterator["subprocess.Popen[bytes]"]:
    """With all that it has started, it is ended afterwards, or when it has taken too long."""
    with subprocess.Popen(
        words,
        cwd=folder,
        env=_environment(folder),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    ) as process:

        def end() -> None:
            if process.poll() is not None:
                return
            if sys.platform == "win32":
                process.kill()
            else:
                os.killpg(process.pid, signal.SIGKILL)

        watchdog = threading.Timer(_PATIENCE, end)
        watchdog.start()
        try:
            yield process
        finally:
            watchdog.cancel()
            end()


def outcome(process: "subprocess.Popen[bytes]", status: int = 0) -> str:
    """What it has printed, or if it should fail, what it has complained of."""
    output, errors = (said.decode(errors="replace") for said in process.communicate())
    if process.returncode != status:
        sys.exit(f"{process.args!r} ended with {process.returncode}:\n{output}{errors}")
    return errors if status else output


def run(*words: str | Path, folder: Path, status: int = 0) -> str:
    with running(*words, folder=folder) as process:
        return outcome(process, status)


def _first_line(process: "subprocess.Popen[bytes]") -> str:
    assert process.stdout
    return process.stdout.readline().decode().strip() or sys.exit(outcome(process))


def simulate_and_export(scorch: Path, folder: Path) -> None:
    match = manifest.matches()[_GOLDEN]
    (folder / "match.json").write_text(json.dumps(match.to_json()["match"]))
    log = run(scorch, "simulate", "match.json", "--json", "--record", "game", folder=folder)
    draws = [line["draws"] for line in map(json.loads, log.splitlines()) if line["event"] == "turn"]
    states = (step.state for step in matches.load(match))
    if draws != [state["draws"] for state in states if state["phase"] == "TURN"]:
        sys.exit("its turn log is not the emulator's")

    run(scorch, "export", "game", "turn.gif", "--turns", "2", folder=folder)
    run(scorch, "export", "game", "turn.wav", "--turns", "2", folder=folder)
    with Image.open(folder / "turn.gif") as gif:
        gif.seek(1)


def play_in_the_window(scorch: Path, folder: Path, status: int = 0) -> None:
    """`status` is what it ends with at SIGTERM."""
    (folder / "duel.json").write_text(json.dumps(_DUEL))
    playing = ("xvfb-run", "--auto-servernum", "sh", "-c", _PLAY, "play", scorch)
    with tempfile.NamedTemporaryFile() as heard:  # on Windows, SDL takes no accent in its name
        run(*playing, heard.name, folder=folder, status=status)
        if len(set(heard.read())) < _BYTES_OF_A_SOUND:
            sys.exit("its window is silent")


def serve(scorch: Path, folder: Path) -> None:
    (folder / "duel.json").write_text(json.dumps(_DUEL))
    with running(scorch, "serve", "--listen", "127.0.0.1:0", folder=folder) as server:
        on_it = ("--server", _first_line(server))
        run(scorch, "host", "duel.json", *on_it, *_BY_A_BOT, "--record", "online", folder=folder)
    run(scorch, "export", "online", "online.wav", "--turns", "1", folder=folder)


def host(scorch: Path, folder: Path, site: Path | None) -> None:
    """It must serve that site, and its guest, which is the checkout's, must see the same game."""
    (folder / "two.json").write_text(json.dumps(_DUEL | {"players": [{"level": "human"}] * 2}))
    (guests := folder / "guest").mkdir()
    hosting = ("host", "two.json", "--listen", "127.0.0.1:0", *_BY_A_BOT)
    with running(scorch, *hosting, folder=folder) as room:
        invite = _first_line(room)
        if site:
            _compare_site(page_at(find_invite(Field(invite, "the invite")).url), site)
        seen = run(sys.executable, "-m", "atari_port", "join", invite, *_BY_A_BOT, folder=guests)
        told = outcome(room)
    if not seen or told.splitlines()[-3:] != seen.splitlines()[-3:]:
        sys.exit(f"the host and its guest differ:\n{told}{seen}")


def _compare_site(page: str, site: Path) -> None:
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    for path in (site / "index.html", *(site / "assets").iterdir()):
        url = f"{page.rstrip('/')}/{path.relative_to(site).as_posix()}"
        with direct.open(url, timeout=_PATIENCE) as answer:
            if answer.read() != path.read_bytes():
                sys.exit(f"{url}: is not the site's file")


def play_every_mode(scorch: Path, folder: Path) -> None:
    """Its picture and its sound need the art and the tune that the package must bring along."""
    for mode in MODES:
        match = {"mode": mode, "seed": 1, "players": [{"level": "cyborg"}] * _SEATS.get(mode, 1)}
        (folder / f"{mode}.json").write_text(json.dumps(match))
        run(scorch, "simulate", f"{mode}.json", "--record", mode, folder=folder)
        for out in (f"{mode}.gif", f"{mode}.wav"):
            run(scorch, "export", mode, out, "--frames", "1-50", folder=folder)


def verify(scorch: Path, folder: Path) -> bool:
    """With only the kept copy of the game and the emulator's library, if those are at hand."""
    if not (os.environ.get("SCORCH_XEX") and os.environ.get("LIBATARI800")):
        return False
    run(scorch, "original", Path(os.environ["SCORCH_XEX"]).absolute(), folder=folder)
    flag = f"--emulator={Path(os.environ['LIBATARI800']).absolute()}"
    run(scorch, "export", "game", "exact.gif", "--turns", "2", "--exact", flag, folder=folder)
    return True
