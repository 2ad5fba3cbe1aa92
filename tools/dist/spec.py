"""What to freeze. PyInstaller runs this as its spec, and passes it the icon and the version."""

import sys
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE
from PyInstaller.config import CONF
from PyInstaller.utils.hooks import collect_data_files, collect_submodules, get_package_paths

# A bot may import any of the standard library and numpy, but for tools that no game has a use for.
_LEFT_OUT = """
    _curses _curses_panel _tkinter antigravity crypt _crypt curses distutils ensurepip idlelib
    lib2to3 nis pydoc_data readline test this tkinter turtle turtledemo venv
    numpy._pyinstaller numpy.conftest numpy.distutils numpy.f2py numpy._core._simd
    atari_port.browser atari_port.envs cffi pyxel.cli pyxel.editor setuptools
"""
# The system's graphics drivers load into our process, and need the system's own C++ library.
# Windows 10 has its C library itself.
_OF_THE_SYSTEM = ("libstdc++.", "libgcc_s.so", "ucrtbase", "api-ms-")


def _modules_in(folder: Path, *package: str) -> Iterator[str]:
    """By their files, since importing them all to ask takes long."""
    for path in folder.iterdir():
        if (path / "__init__.py").exists():
            yield from _modules_in(path, *package, path.name)
        elif path.suffix in (".py", ".so", ".pyd"):
            name = path.name.partition(".")[0]
            if name != "__main__":
                yield ".".join(package if name == "__init__" else (*package, name))


def _wanted() -> Iterator[str]:
    yield from filter(find_spec, sys.stdlib_module_names)
    for package in ("numpy", "atari_port"):
        yield from _modules_in(Path(get_package_paths(package)[1]), package)
    yield "_cffi_backend"
    for name in _modules_in(Path(get_package_paths("json")[0])):
        if name.partition(".")[0] in sys.stdlib_module_names:
            yield name
    yield from collect_submodules("websockets.asyncio")


def _is_left_out(module: str) -> bool:
    is_a_test = bool({"test", "tests"} & {*module.split(".")})
    return is_a_test or any(f"{module}.".startswith(f"{name}.") for name in _LEFT_OUT.split())


def _is_carried(name: str, source: str, kind: str) -> bool:
    is_ours = kind == "SYMLINK" or Path(source).is_relative_to(sys.prefix)
    return is_ours and not name.lower().startswith(_OF_THE_SYSTEM)


def _freeze(here: Path, icon_name: str, version: str) -> None:
    is_linux, icon = sys.platform == "linux", str(here / icon_name)
    analysis = Analysis(
        [str(here / "start.py")],
        hiddenimports=[module for module in _wanted() if not _is_left_out(module)],
        excludes=_LEFT_OUT.split(),
        # pyxel changes to the folder of the file that starts it, so that must exist.
        module_collection_mode={"atari_port.desktop.window": "pyz+py"},
        datas=collect_data_files("atari_port"),
    )
    code = PYZ(analysis.pure)
    consoles = {"scorch": is_linux} | ({"scorch-console": True} if sys.platform == "win32" else {})
    programs = [
        EXE(
            code,
            analysis.scripts,
            [("X utf8", None, "OPTION")] if is_linux else [],
            exclude_binaries=True,
            name=name,
            console=has_console,
            icon=None if is_linux else icon,
        )
        for name, has_console in consoles.items()
    ]
    binaries = [entry for entry in analysis.binaries if _is_carried(*entry)]
    folder = COLLECT(*programs, binaries, analysis.datas, name="scorch")
    if sys.platform == "darwin":
        BUNDLE(folder, name="scorch.app", icon=icon, version=version)


_freeze(Path(CONF["specpath"]), *sys.argv[1:])
