"""An X server of the tests' own."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest


def need(what):
    give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
    give_up(f"the window's tests need {what}")


@contextmanager
def x_server(size, *other_tools):
    missing = [tool for tool in ("Xvfb", "xdotool", *other_tools) if not shutil.which(tool)]
    if missing:
        need(" and ".join(missing))
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-screen",
        "0",
        f"{size}x24",
        "-nolisten",
        "tcp",
        "-noreset",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        number = server.stdout.readline().decode().strip()
        assert number, "Xvfb did not start"
        try:
            yield f":{number}"
        finally:
            server.terminate()
