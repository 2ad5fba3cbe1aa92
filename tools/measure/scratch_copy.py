"""A throwaway copy of the project, for measurements that build the core in another way."""

import os
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from rom_tests.support.golden import ROOT

_LEFT_BEHIND = shutil.ignore_patterns(".*", "build", "dist", "*.egg-info", "*.so", "__pycache__")
_LEFT_OUT = ("SCORCH_XEX", "SCORCH_LABELS", "LIBATARI800", "PYTHONDONTWRITEBYTECODE")
_LIBRARY = "atari_port/core/_native.abi3.so"


@dataclass(frozen=True)
class ScratchCopy:
    root: Path

    def python(self, *words: str, cpu_seconds: int = 3600) -> bool:
        """Run Python there, out of the rig's reach, and return whether it succeeded.

        The limit is on CPU time, so that a busy machine is not taken for a hang.
        """
        inherited = {name: os.environ[name] for name in os.environ if name not in _LEFT_OUT}
        done = subprocess.run(
            [sys.executable, *words],
            cwd=self.root,
            env=inherited | {"PYTHONPATH": str(self.root)},
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_CPU, (cpu_seconds, cpu_seconds)),
            check=False,
        )
        return done.returncode == 0

    def build(self, flags: str) -> bytes | None:
        """Compile what has changed since the last time. Return the library, or None on an error."""
        command = [
            "make",
            "-f",
            "tools/measure/core.mk",
            f"PYTHON={sys.executable}",
            f"CFLAGS={flags}",
        ]
        done = subprocess.run(command, cwd=self.root, capture_output=True, check=False)
        return None if done.returncode else (self.root / _LIBRARY).read_bytes()


@contextmanager
def scratch_copy() -> Iterator[ScratchCopy]:
    with tempfile.TemporaryDirectory(prefix="scorch-") as folder:
        yield ScratchCopy(shutil.copytree(ROOT, Path(folder, "project"), ignore=_LEFT_BEHIND))
