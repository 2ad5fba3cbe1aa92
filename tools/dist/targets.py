"""The systems that a download can be built for."""

import platform
import sys
from dataclasses import dataclass
from pathlib import Path

from atari_port.version import VERSION

GLIBC = "2.28"  # the oldest that pyxel's wheel runs on
MACOS = "14.0"  # the wheels are chosen to run on this


@dataclass(frozen=True)
class Target:
    system: str
    processor: str
    conda_platform: str
    wheel_platform: str  # as uv names it

    @property
    def name(self) -> str:
        return f"scorch-{VERSION}-{self.system}-{self.processor}"

    @property
    def folder(self) -> Path:
        """Where it is built."""
        return Path("build/dist", self.system).absolute()

    @property
    def archive(self) -> Path:
        return Path("dist", self.name + (".zip" if self.system == "windows" else ".tar.gz"))

    @property
    def needs_wine(self) -> bool:
        return self.system == "windows" and sys.platform != "win32"


_MANYLINUX = f"manylinux_{GLIBC.replace('.', '_')}"
WINDOWS = Target("windows", "x86_64", "win-64", "x86_64-pc-windows-msvc")
_FOR_THEIR_OWN_MACHINES = {
    ("linux", "x86_64"): Target("linux", "x86_64", "linux-64", f"x86_64-{_MANYLINUX}"),
    ("linux", "aarch64"): Target("linux", "arm64", "linux-aarch64", f"aarch64-{_MANYLINUX}"),
    ("macos", "x86_64"): Target("macos", "x86_64", "osx-64", "x86_64-apple-darwin"),
    ("macos", "arm64"): Target("macos", "arm64", "osx-arm64", "aarch64-apple-darwin"),
}
SYSTEMS = ("linux", "windows", "macos")


def target_for(system: str) -> Target:
    if system == "windows":
        return WINDOWS
    here = {"darwin": "macos"}.get(sys.platform, sys.platform), platform.machine()
    if system != here[0] or here not in _FOR_THEIR_OWN_MACHINES:
        sys.exit(f"the download for {system} cannot be built on {' '.join(here)}")
    return _FOR_THEIR_OWN_MACHINES[here]
