"""A Python of the target's own, with Scorch, its dependencies and PyInstaller installed in it.

It is conda-forge's, which runs on old systems, and can be had for Windows without Windows.
"""

import asyncio
import os
import shutil
import subprocess
import sys
from pathlib import Path

import rattler

from native.build import NATIVE, ffi
from tools.dist import wine
from tools.dist.packages import SITE
from tools.dist.targets import GLIBC, MACOS, Target

_PYTHON = "3.11"
_PYINSTALLER = "pyinstaller==6.22.3"
_OLDEST_SYSTEM = {
    "linux": {"__unix": "0", "__linux": "4.18", "__glibc": GLIBC},
    "macos": {"__unix": "0", "__osx": MACOS},
    "windows": {"__win": "10"},
}
_CORE = Path("atari_port/core/_native.abi3.so")


class Runtime:
    def __init__(self, target: Target) -> None:
        self.target, self.prefix = target, target.folder / "python"
        self._is_windows = target.system == "windows"
        library = "Lib" if self._is_windows else f"lib/python{_PYTHON}"
        self.packages = self.prefix / library / "site-packages"

    def install(self) -> None:
        asyncio.run(self._install_python())
        self._install_dependencies()
        self._install_scorch()

    def run(self, *words: str | Path) -> None:
        python = self.prefix / ("python.exe" if self._is_windows else "bin/python")
        command, libraries = [python, "-I", *words], self.prefix / "Library" / "bin"
        if self.target.needs_wine:
            wine.prepare(self.prefix)
            wine.run(command, libraries)
            return
        # So that PyInstaller finds our libraries before any that this machine has.
        paths = {
            "windows": {"PATH": f"{libraries}{os.pathsep}{os.environ['PATH']}"},
            "linux": {"LD_LIBRARY_PATH": str(self.packages / "pyxel" / "libs")},
        }
        subprocess.run(command, env=os.environ | paths.get(self.target.system, {}), check=True)

    async def _install_python(self) -> None:
        system = [
            rattler.GenericVirtualPackage(
                rattler.PackageName(name), rattler.Version(version), rattler.BuildString("0")
            )
            for name, version in _OLDEST_SYSTEM[self.target.system].items()
        ]
        platform = rattler.Platform(self.target.conda_platform)
        records = await rattler.solve(
            ["conda-forge"],
            [f"python={_PYTHON}"],
            platforms=[platform, "noarch"],
            virtual_packages=system,
        )
        await rattler.install(records, self.prefix, platform=platform, show_progress=False)

    def _install_dependencies(self) -> None:
        command: list[str | Path] = [sys.executable, "-m", "uv", "pip", "install", "--quiet"]
        command += ["--python", sys.executable, "--python-version", _PYTHON]
        command += ["--python-platform", self.target.wheel_platform, "--only-binary", ":all:"]
        command += ["--target", self.packages, "--link-mode", "copy"]
        command += ["--requirements", "pyproject.toml", "--extra", "mp4", _PYINSTALLER]
        subprocess.run(command, env=os.environ | {"MACOSX_DEPLOYMENT_TARGET": MACOS}, check=True)

    def _install_scorch(self) -> None:
        package = self.packages / "atari_port"
        built = shutil.ignore_patterns("__pycache__", "*.so", "*.pyd")
        shutil.copytree("atari_port", package, ignore=built)
        shutil.copytree(SITE, package / "site")
        if self._is_windows:
            self._compile_for_windows(package / "core" / "_native.pyd")
        else:
            shutil.copy(_CORE, package / "core")

    def _compile_for_windows(self, module: Path) -> None:
        wrapper = self.target.folder / "_native.c"
        ffi.emit_c_code(str(wrapper))
        sources = [wrapper, *sorted(NATIVE.rglob("*.c"))]
        python = [f"-I{self.prefix / 'include'}", str(self.prefix / "libs" / "python3.lib")]
        wine.compile_library(sources, [f"-I{NATIVE}", "-DPy_LIMITED_API", *python], module)
        (module.parent / "_native.lib").unlink(missing_ok=True)
