import ctypes.util
import os
import shutil
import subprocess
from multiprocessing import forkserver
from pathlib import Path

import pytest
import pyxel
from window_display import need, x_server
from window_driver import RunningGame


@pytest.fixture(scope="session")
def display():
    """An X server of the tests' own, just large enough for the window."""
    with x_server("480x360") as display:
        yield display


@pytest.fixture(scope="session")
def managed_display():
    """Another, with a window manager. Only that can make a window fullscreen."""
    with (
        x_server("800x600", "openbox") as display,
        subprocess.Popen(
            ["openbox", "--sm-disable", "--startup", "echo started"],
            env=os.environ | {"DISPLAY": display},
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        ) as manager,
    ):
        assert manager.stdout.readline(), "openbox did not start"
        yield display
        manager.terminate()


@pytest.fixture(params=["own SDL", "system SDL"])
def each_sdl(request, monkeypatch):
    """On Linux pyxel takes the system's SDL if there is one, and its own otherwise."""
    if request.param == "own SDL":
        folder = str(Path(pyxel.__file__).with_name("libs"))
        monkeypatch.setenv("LD_LIBRARY_PATH", folder, prepend=os.pathsep)
    elif not ctypes.util.find_library("SDL2-2.0"):
        need("the system's SDL2")
    return request.param


@pytest.fixture
def true_speed(monkeypatch):
    """For a game that does not wait for its player."""
    monkeypatch.setenv("PROBE_TRUE_SPEED", "1")


@pytest.fixture
def layout(display):
    """Sets the keyboard's layout, until the end of the test."""
    if not shutil.which("setxkbmap"):
        need("setxkbmap")

    def layout(name):
        subprocess.run(["setxkbmap", "-display", display, name], check=True)

    yield layout
    layout("us")


@pytest.fixture(scope="session")
def _fork_server():
    """It is waited for, so that `time make test` counts the windows' CPU time."""
    yield
    forkserver._forkserver._stop()


@pytest.fixture
def launch(display, home, request, _fork_server):
    """Starts `scorch` with the given arguments, and kills it after the test."""
    games = []
    # A fork would not heed LD_LIBRARY_PATH. These windows also try the start as a user makes it.
    sdl = "each_sdl" in request.fixturenames and request.getfixturevalue("each_sdl")
    afresh = sdl == "own SDL"

    def launch(*arguments, first_start=False, cwd=None):
        if not first_start and home.is_dir() and not (home / "settings.json").exists():
            (home / "settings.json").write_text('{"aids_offered": true}')
        games.append(RunningGame(display, home, arguments, cwd, afresh))
        games[-1].focus()
        return games[-1]

    yield launch
    for game in games:
        assert "Traceback" not in game.kill()
