"""Starts the probe as a fork of a process that has loaded the game, which saves half a second."""

import atexit
import multiprocessing
import os
import runpy
import sys
from pathlib import Path

from atari_port.session.modes import MODES

# None of these loads pyxel, so each window still loads SDL and its drivers for itself.
PRELOADED = [
    "atari_port.cli.dispatch",
    "atari_port.cli.play",
    "atari_port.cli.online",
    "atari_port.editors.start",
    "atari_port.ui.app",
    *(f"{package}.screens.main" for package in MODES.values()),
]


class Fork:
    """As much of `subprocess.Popen` as the tests use. Its three streams are pipes of text."""

    def __init__(self, script, arguments, env, cwd=None):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(PRELOADED)
        (stdin, to_stdin), (from_stdout, stdout), (from_stderr, stderr) = (
            context.Pipe(duplex=False) for _ in range(3)
        )
        words = [str(word) for word in (script, *arguments)]
        streams = (stdin, stdout, stderr)
        self._process = context.Process(target=_run, args=(words, env, cwd or Path.cwd(), streams))
        with stdin, stdout, stderr:
            self._process.start()
        self.pid = self._process.pid
        self.kill, self.terminate = self._process.kill, self._process.terminate
        self.stdin = _as_text(to_stdin, "w")
        self.stdout = _as_text(from_stdout, "r")
        self.stderr = _as_text(from_stderr, "r")

    @property
    def returncode(self):
        return self._process.exitcode

    def wait(self, timeout):
        self._process.join(timeout)
        assert self.returncode is not None, "the game has not ended"


def _as_text(pipe, mode):
    with pipe:
        return os.fdopen(os.dup(pipe.fileno()), mode)


def _run(words, env, cwd, streams):
    for number, stream in enumerate(streams):
        with stream:
            os.dup2(stream.fileno(), number)
    # The old ones remember what kind of file they had.
    sys.stdout, sys.stderr = (os.fdopen(number, "w", 1, closefd=False) for number in (1, 2))
    os.environ.clear()
    os.environ.update(env)
    os.chdir(cwd)
    sys.argv = words
    try:
        runpy.run_path(words[0], run_name="__main__")
    finally:
        atexit._run_exitfuncs()  # which a fork would leave out
