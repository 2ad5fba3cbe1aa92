"""Building and running Windows programs on Linux."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

_PREFIX = Path("build/dist/wine").absolute()
_SYSTEM = _PREFIX / "drive_c/windows/system32"
_RANDOM = _SYSTEM / "bcryptprimitives.dll"
# No offers to download Mono and Gecko, and no entries in the user's own menus.
_OVERRIDES = "ucrtbase=n,b;mscoree,mshtml,winemenubuilder.exe="
ENVIRONMENT = {"WINEPREFIX": str(_PREFIX), "WINEDEBUG": "-all", "WINEDLLOVERRIDES": _OVERRIDES}


def compile_library(sources: Sequence[Path], options: Sequence[str], library: Path) -> None:
    zig = (sys.executable, "-m", "ziglang", "cc", "-target", "x86_64-windows-gnu")
    subprocess.run([*zig, "-O2", "-s", "-shared", *sources, *options, "-o", library], check=True)


def prepare(python: Path) -> None:
    """Give wine 8 two libraries that Windows 10 has: numpy needs one, and pyxel the other."""
    if not (_PREFIX / "prepared").exists():
        run(["wineboot", "--init"])
        (_SYSTEM / "ucrtbase.dll").unlink()
        shutil.copy(python / "ucrtbase.dll", _SYSTEM)
        run(["winecfg", "-v", "win10"])
        if not _RANDOM.exists():
            compile_library([Path(__file__).with_name("wine_random.c")], ["-ladvapi32"], _RANDOM)
        (_PREFIX / "prepared").touch()


@contextmanager
def kept_running() -> Iterator[None]:
    """Or each program would start wine anew, and wine's services would keep its pipes open."""
    ours, nowhere = os.environ | ENVIRONMENT, subprocess.DEVNULL
    subprocess.run(["wineserver", "--wait"], env=ours, check=True)
    try:
        for command in (["wineserver", "--persistent"], ["wine", "wineboot"]):
            subprocess.run(command, env=ours, stdout=nowhere, stderr=nowhere, check=True)
        yield
    finally:
        subprocess.run(["wineserver", "--kill"], env=ours, check=False)


def run(command: Sequence[str | Path], libraries: Path | None = None) -> None:
    """Through pipes, since Python cannot start under wine with a file as one of its streams."""
    path = {"WINEPATH": f"Z:{libraries}"} if libraries else {}
    done = subprocess.run(
        ["wine", *command], env=os.environ | ENVIRONMENT | path, input=b"", capture_output=True
    )
    sys.stderr.buffer.write(done.stdout + done.stderr)
    done.check_returncode()
