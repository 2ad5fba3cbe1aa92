"""A `scorch` command that runs beside the browser."""

import select
import subprocess
import sys
from pathlib import Path
from typing import Self

from web.tests.support import PATIENCE


class Desktop:
    def __init__(self, folder: Path, *words: object) -> None:
        command = [sys.executable, "-u", "-m", "atari_port", *map(str, words)]
        self._process = subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE, bufsize=0)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.communicate()

    def line(self) -> str:
        """The next that it prints."""
        output = self._process.stdout
        if not (output and select.select([output], [], [], PATIENCE)[0]):
            raise TimeoutError(f"{self._process.args!r} prints nothing")
        return output.readline().decode().strip()

    def finish(self) -> None:
        self._process.communicate(timeout=PATIENCE)
        if status := self._process.returncode:
            raise subprocess.CalledProcessError(status, self._process.args)
