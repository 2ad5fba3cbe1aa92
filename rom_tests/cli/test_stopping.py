"""Ctrl-C and closed output. Each comes at an event that the test names, never after a sleep."""

import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from atari_port import Match

COMMAND = sys.executable, "-m", "atari_port"
PATIENCE = 60  # seconds; what is stopped here would otherwise run for ten minutes or more
ENDLESS = "tournament", "--seeds", "20000", "--jobs", "1"
MATCH = {"seed": 1, "players": [{"level": "cyborg"}] * 2}
STUCK_BOT = """
import atari_port, re
class Stuck(atari_port.Bot):
    def take_turn(self, match):
        print("stuck", flush=True)
        re.match("(a*)*b", "a" * 34)  # holds the GIL, so no thread of this process can end it
"""
PRELUDE = """
import atexit, os, signal, sys
import loopback_guard  # as the suite's own sitecustomize would
def ctrl_c(): os.killpg(0, signal.SIGINT)
def at(wanted, act):
    def hook(event, details):
        if (event, *details)[:len(wanted)] == wanted and not done:
            done.append(True)
            act()
    done = []
    sys.addaudithook(hook)
class Finaliser:
    def __del__(self): ctrl_c(); sum(n for n in range(9))
is_child = "--child" in sys.orig_argv
is_command = "atari_port" in sys.orig_argv and not is_child
"""

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs process groups or a shell")


@pytest.fixture
def start(tmp_path, monkeypatch):
    """Starts the command in a group of its own. Each of its processes first runs `script`."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path), prepend=os.pathsep)
    (tmp_path / "match.json").write_text(json.dumps(MATCH))
    (tmp_path / "stuck.py").write_text(STUCK_BOT)
    started = []

    def start(*words, script="", redirection="", stdout=subprocess.PIPE):
        (tmp_path / "sitecustomize.py").write_text(PRELUDE + script)
        shell = ("sh", "-c", f'exec "$@" {redirection}', "sh") if redirection else ()
        pipes = {"stdout": stdout, "stderr": subprocess.PIPE, "text": True}
        started.append(
            subprocess.Popen([*shell, *COMMAND, *words], start_new_session=True, **pipes)
        )
        return started[-1]

    yield start
    for process in started:
        if not process.stderr.closed:  # the test has failed, and something still runs
            process.kill() if sys.platform == "win32" else os.killpg(process.pid, signal.SIGKILL)


def ending(process):
    """This returns only once every process of the command has let go of standard error."""
    _, said = process.communicate(timeout=PATIENCE)
    return process.returncode, said


@posix
@pytest.mark.parametrize("module", ["argparse", "numpy", "datetime", "atari_port.core._native"])
def test_ctrl_c_while_loading(start, module):
    assert ending(start("replays", script=f"at(('import', {module!r}), ctrl_c)")) == (130, "")


@posix
def test_ctrl_c_inside_a_finaliser_is_not_lost(start):
    script = "if is_command: at(('import', 'numpy'), Finaliser)"
    assert ending(start(*ENDLESS, script=script)) == (130, "")


@posix
def test_ctrl_c_as_the_process_exits(start):
    script = "atexit.register(lambda: Finaliser().__del__())"
    assert ending(start("replays", script=script)) == (0, "")


@posix
@pytest.mark.parametrize("words", [ENDLESS, ("play", "match.json", "--bot", "1=example")])
def test_ctrl_c_while_a_child_starts(start, words):
    assert ending(start(*words, script="if is_child: ctrl_c()")) == (130, "")


@posix
@pytest.mark.parametrize("again", [False, True])
def test_ctrl_c_does_not_wait_for_a_bot(start, again):
    # The second one comes while the workers are being told to end.
    script = """
def on_kill(event, _):
    if is_command and event == "os.kill" and os.path.exists("again"): ctrl_c()
sys.addaudithook(on_kill)
"""
    words = "tournament", "stuck.py", "moron", "--jobs", "2", "--time-limit", "600"
    process = start(*words, script=script)
    said = ""
    while said.count("stuck") < 2 or said.count("\n") < 2:
        said += process.stderr.readline() or pytest.fail(said)
    if again:
        Path("again").touch()
    os.killpg(process.pid, signal.SIGINT)
    assert ending(process) == (130, "")


@posix
def test_ctrl_c_does_not_wait_for_a_reader_that_has_paused(start):
    reader, writer = os.pipe()
    os.set_blocking(writer, False)
    os.write(writer, bytes(2**22))  # fills it
    os.set_blocking(writer, True)
    script = "at(('import', 'numpy'), lambda: (sys.stdout.write('unread'), ctrl_c()))"
    assert ending(start("replays", script=script, stdout=writer)) == (130, "")
    os.close(reader)
    os.close(writer)


@pytest.mark.parametrize("closed", ["pipe", pytest.param(">&-", marks=posix)])
@pytest.mark.parametrize(
    "words",
    [
        ["--help"],
        ["--version"],
        ["simulate", "match.json"],
        ["tournament", "moron", "cyborg", "--seeds", "1", "--csv"],
        pytest.param(ENDLESS, marks=posix),
    ],
    ids=" ".join,
)
def test_closed_output_ends_a_command_in_silence(start, words, closed):
    reader, writer = os.pipe()
    os.close(reader)
    process = start(*words, stdout=writer, redirection=closed.removeprefix("pipe"))
    os.close(writer)
    assert ending(process) == (141, "")


@posix
def test_closed_output_does_not_stop_a_file_being_written(start):
    process = start("simulate", "match.json", "--record", "game", redirection="<&- >&- 2>&-")
    assert ending(process) == (141, "")
    assert Match.from_replay("game").over


@posix
@pytest.mark.parametrize(
    ("words", "status", "lines"),
    [
        (["simulate", "absent.json"], 1, 0),
        (["--nonsense"], 2, 0),
        (["tournament", "example", "moron", "--seeds", "1"], 0, 3),
    ],
)
def test_closed_standard_error_changes_nothing_else(start, words, status, lines):
    process = start(*words, redirection="2>&-")
    out, _ = process.communicate(timeout=PATIENCE)
    assert (process.returncode, out.count("\n")) == (status, lines)


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
def test_a_full_disk_is_one_line(start):
    said = "scorch: [Errno 28] No space left on device\n"
    assert ending(start("--help", redirection=">/dev/full")) == (1, said)
