"""Builds and tests Scorch with the oldest version of each package that pyproject.toml allows.

It works in a copy of the project and in an environment of its own, so the checkout is untouched.
"""

import os
import subprocess
import sys
from pathlib import Path

from tools.measure.scratch_copy import scratch_copy

# Between them, these use every package that Scorch depends on.
_TESTS = (
    "rom_tests/golden/test_golden_tables.py",  # cffi
    "rom_tests/video/test_screens_golden.py",  # numpy
    "rom_tests/audio/test_pokey.py",
    "rom_tests/replay/test_export_colours.py",  # pillow, av and tqdm
    "rom_tests/formats/test_released_formats.py",  # filelock and platformdirs
    "rom_tests/envs/test_env_interfaces.py::test_check_env",  # gymnasium
    "rom_tests/envs/test_env_interfaces.py::test_pettingzoos_checks",
    "rom_tests/net/test_invites.py",  # ifaddr
    "rom_tests/net/test_sockets.py",  # websockets and truststore
    "rom_tests/net/test_site.py",
    "rom_tests/ui/test_invite_link.py",  # segno
    "rom_tests/window/test_window_size.py::test_square_pixels_are_a_setting",  # pyxel
)


def _run(*words: str | Path, folder: Path) -> None:
    kept = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    quick_build = {"CFLAGS": "-O0"}
    if subprocess.run(words, cwd=folder, env=kept | quick_build, check=False).returncode:
        sys.exit(f"{' '.join(map(str, words))} failed")


def main() -> None:
    with scratch_copy() as copy:
        root, uv = copy.root, (sys.executable, "-m", "uv")
        python = root / ".venv/bin/python"
        install = (*uv, "pip", "install", "--python", python, "--resolution", "lowest-direct")
        _run(*uv, "venv", "--quiet", "--python", sys.executable, folder=root)
        _run(*install, "--requirements", "pyproject.toml", "--extra", "dev", folder=root)
        # So that the core is built by the oldest setuptools and cffi too.
        _run(*install, "--no-deps", "--no-build-isolation", "--editable", ".", folder=root)
        _run(python, "-m", "pytest", "--quiet", "-m", "not emulator", *_TESTS, folder=root)


if __name__ == "__main__":
    main()
