"""The three files that the user supplies, and linking our bus to the emulator."""

import argparse
import hashlib
import os
import re
import subprocess
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NoReturn, Self

from atari_port.content import ContentPack, built_in, read_original
from atari_port.errors import ScorchError
from atari_port.files.storage import replacing

_BUS = Path(__file__).with_name("bus.c")
_BUILD = Path(__file__).parents[2] / "build" / "rig"
_WRAPPED = ("MEMORY_HwGetByte", "MEMORY_HwPutByte", "ANTIC_Frame", "CPU_GO")
_KNOWN_LABELS = {"DISPLAY": 0x2010, "MOUNTAINTABLE": 0x0FDA, "TANKFONT": 0xA7A0}
_NEEDS = {
    "xex": ("SCORCH_XEX", "scorch.xex of Scorch 1.57"),
    "labels": ("SCORCH_LABELS", "the label table that MADS writes for Scorch 1.57"),
    "emulator": ("LIBATARI800", "atari800's static library, libatari800.a, compiled with -fPIC"),
}


_original_pack = cache(read_original)


class RigError(ScorchError):
    """A part of the rig is missing or wrong, or the emulator has stopped."""


def _add_arguments(parser: argparse.ArgumentParser) -> None:
    for name, (variable, what) in _NEEDS.items():
        parser.add_argument(f"--{name}", metavar="PATH", help=f"{what} (default: ${variable})")


def _adopt_arguments(arguments: argparse.Namespace) -> None:
    """Put paths from the command line where this process and its workers will look."""
    for name, (variable, _) in _NEEDS.items():
        if path := getattr(arguments, name):
            os.environ[variable] = path


def run_tool(
    parser: argparse.ArgumentParser, work: Callable[[argparse.Namespace], bool]
) -> NoReturn:
    """The `main` of a tool that uses the rig. `work` returns whether all is well."""
    _add_arguments(parser)
    arguments = parser.parse_args()
    _adopt_arguments(arguments)
    try:
        sys.exit(not work(arguments))
    except ScorchError as error:
        sys.exit(str(error))


def _needed(name: str, problem: str) -> RigError:
    variable, what = _NEEDS[name]
    return RigError(f"{problem}: set {variable} to {what} (see docs/rig.md)")


@dataclass(frozen=True)
class Parts:
    xex: Path
    labels: Path
    emulator: Path

    @staticmethod
    def unnamed() -> list[str]:
        """The variables that have yet to be set."""
        return [variable for variable, _ in _NEEDS.values() if not os.environ.get(variable)]

    @classmethod
    def find(cls) -> Self:
        paths = {}
        for name, (variable, _) in _NEEDS.items():
            if not os.environ.get(variable):
                raise _needed(name, "a part of the rig is missing")
            paths[name] = Path(os.environ[variable]).absolute()
            if not paths[name].is_file():
                raise _needed(name, f"{paths[name]} is not a file")
        _original_pack(paths["xex"])
        return cls(**paths)

    def pack_for(self, seed: int) -> ContentPack:
        """The original's content for odd seeds, and ours for even ones."""
        return _original_pack(self.xex) if seed % 2 else built_in()

    def read_labels(self) -> dict[str, int]:
        text = self.labels.read_text(encoding="ascii", errors="replace")
        rows = re.findall(r"^\w\w\t([0-9A-F]{4})\t(\S+)", text, re.MULTILINE)
        labels = {name: int(address, 16) for address, name in rows}
        if any(labels.get(name) != address for name, address in _KNOWN_LABELS.items()):
            raise _needed("labels", f"{self.labels} is not for this version of the game")
        return labels

    def emulator_version(self) -> str:
        title = re.search(rb"Atari 800 Emulator, Version ([\w.]+)", self.emulator.read_bytes())
        if not title:
            raise _needed("emulator", f"{self.emulator} is not atari800")
        return f"atari800 {title[1].decode()}"

    def link(self) -> Path:
        """Link bus.c with the emulator, unless that has been done, and return the library."""
        digest = hashlib.sha256(_BUS.read_bytes() + self.emulator.read_bytes()).hexdigest()
        library = _BUILD / f"bus-{digest[:16]}.so"
        if library.exists():
            return library
        flags = ["--no-undefined", "-Bsymbolic", "--undefined=libatari800_init"]
        flags += [f"--wrap={name}" for name in _WRAPPED]
        compiler = [os.environ.get("CC", "cc"), "-O2", "-shared", "-fPIC", f"-Wl,{','.join(flags)}"]
        libraries = os.environ.get("LIBATARI800_LIBS", "-lm").split()
        with replacing(library) as scratch:
            command = [*compiler, str(_BUS), str(self.emulator), *libraries, "-o", str(scratch)]
            done = subprocess.run(command, capture_output=True, text=True, check=False)
            if done.returncode:
                reason = done.stderr.strip().splitlines()[-2:][0]
                raise _needed("emulator", f"{self.emulator} cannot be linked ({reason})")
        return library
