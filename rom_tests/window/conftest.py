import os
import shutil
import subprocess

import pytest
from window_driver import RunningGame


@pytest.fixture(scope="session")
def display():
    """An X server of the tests' own, just large enough for the window."""
    missing = [tool for tool in ("Xvfb", "xdotool") if not shutil.which(tool)]
    if missing:
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up(f"the window's tests need {' and '.join(missing)}")
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        "480x360x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        number = server.stdout.readline().decode().strip()
        assert number, "Xvfb did not start"
        yield f":{number}"
        server.terminate()


@pytest.fixture
def launch(display, home):
    """Starts `scorch` with the given arguments, and kills it after the test."""
    games = []

    def launch(*arguments, **popen):
        games.append(RunningGame(display, home, arguments, **popen))
        games[-1].focus()
        return games[-1]

    yield launch
    for game in games:
        assert "Traceback" not in game.kill()
