"""Finding the two files that the user supplies, and linking our bus to the emulator."""

import ctypes
import os
import re
import shlex
import subprocess
import tempfile
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from atari_port.content import installed_program, read_program
from atari_port.errors import ScorchError
from atari_port.files.storage import read_limited

_BUS = Path(__file__).with_name("bus.c")
_WRAPPED = (
    *("MEMORY_HwGetByte", "MEMORY_HwPutByte"),
    *("ANTIC_Frame", "GTIA_NewPmScanline", "CPU_GO", "CPU_NMI"),
)
_LIBRARY_LIMIT = 64_000_000  # bytes
_ARCHIVE = b"!<arch>\n"
_GAME = "the original game (keep your scorch.xex with `scorch original PATH`, or give --original)"
_EMULATOR = (
    "the emulator's static library (give --emulator, or set LIBATARI800 to, a libatari800.a "
    "compiled with -fPIC from https://github.com/atari800/atari800, commit bbe287d6)"
)
_COMPILER = "a C compiler with GNU ld or lld (install gcc or clang, or name yours in CC)"


class RigError(ScorchError):
    """A part of the rig is missing or wrong, or the emulator has stopped."""


@dataclass(frozen=True)
class Parts:
    game: bytes
    emulator: Path

    @classmethod
    def find(cls, game: Path | None = None, emulator: Path | None = None) -> Self:
        """What is not given comes from the environment, and the game else from the kept copy."""
        game, emulator = game or _named_by("SCORCH_XEX"), emulator or _named_by("LIBATARI800")
        program = read_program(game) if game else installed_program()
        if not (program and emulator):
            missing = [need for need, got in ((_GAME, program), (_EMULATOR, emulator)) if not got]
            raise RigError(f"running the original needs {', '.join(missing)} and a C compiler")
        parts = cls(program, emulator.absolute())
        parts.emulator_version()
        return parts

    def emulator_version(self) -> str:
        try:
            library = read_limited(self.emulator, _LIBRARY_LIMIT)
        except ScorchError as error:
            raise _needs(str(error), _EMULATOR) from error
        title = re.search(rb"Atari 800 Emulator, Version ([\w.]+)", library)
        if not (title and library.startswith(_ARCHIVE)):
            raise _needs(f"{self.emulator}: is another file", _EMULATOR)
        return f"atari800 {title[1].decode()}"

    def load_emulator(self) -> ctypes.CDLL:
        """A fresh copy, with bus.c linked in. That is quick, so nothing is kept on disk."""
        with tempfile.TemporaryDirectory(prefix="scorch-") as folder:
            linked = Path(folder, "bus.so")
            self._link(linked)
            try:
                return ctypes.CDLL(str(linked))
            except OSError as error:
                raise _needs(str(error), "TMPDIR to be a folder where programs may run") from error

    def _link(self, linked: Path) -> None:
        flags = ["--no-undefined", "-Bsymbolic", "--undefined=libatari800_init"]
        flags += [f"--wrap={name}" for name in _WRAPPED]
        compiler = os.environ.get("CC") or "cc"
        words = ["-O2", "-shared", "-fPIC", f"-Wl,{','.join(flags)}", "-o", str(linked)]
        words += [str(_BUS), str(self.emulator), *os.environ.get("LIBATARI800_LIBS", "-lm").split()]
        try:
            done = subprocess.run(
                [*shlex.split(compiler), *words], capture_output=True, text=True, errors="replace"
            )
        except (OSError, ValueError) as error:
            raise _needs(f"{compiler}: cannot be run", _COMPILER) from error
        if done.returncode:
            # The last line only says that the linker failed, and so may the one before it.
            lines = done.stderr.strip().splitlines()
            lines = [line for line in lines if "final link failed: bad value" not in line]
            reason = (lines or [f"{compiler} failed"])[-2:][0]
            raise _needs(
                f"{self.emulator}: cannot be linked ({reason})",
                f"{_COMPILER}, {_EMULATOR}, and in LIBATARI800_LIBS the libraries that it uses",
            )


def _named_by(variable: str) -> Path | None:
    return Path(os.environ[variable]) if os.environ.get(variable) else None


def _needs(problem: str, need: str) -> RigError:
    return RigError(f"{problem}; running the original needs {need}")
