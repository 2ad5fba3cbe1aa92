"""The wheel and the site, as they are published."""

import shutil
import subprocess
import sys
from pathlib import Path

from atari_port.version import VERSION

SITE = Path("build/web")


def wheel(folder: Path) -> Path:
    """By way of the sdist, and from a copy, or setuptools would pack what an old egg-info lists."""
    from tools.measure.scratch_copy import scratch_copy  # which Windows cannot load

    with scratch_copy() as copy:
        if SITE.is_dir():
            shutil.copytree(SITE, copy.root / SITE)
        command = [sys.executable, "-m", "build"]
        done = subprocess.run(command, cwd=copy.root, capture_output=True, text=True)
        if done.returncode:
            sys.exit(f"the wheel cannot be built:\n{done.stdout}{done.stderr}")
        [built] = copy.root.glob("dist/*.whl")
        return Path(shutil.copy(built, folder))


def site(folder: Path) -> Path:
    return Path(shutil.make_archive(str(folder / f"scorch-{VERSION}-site"), "zip", SITE))
