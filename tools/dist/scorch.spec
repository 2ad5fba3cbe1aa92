# For PyInstaller. `python -m tools.dist` runs it, with the icon and the version as arguments.
import sys
from importlib.util import find_spec
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, get_package_paths

icon, version = str(Path(SPECPATH, sys.argv[1])), sys.argv[2]


def modules_in(folder, package=()):
    """By their files, since importing them all to ask takes long."""
    for path in folder.iterdir():
        if (path / "__init__.py").exists():
            yield from modules_in(path, (*package, path.name))
        elif path.suffix in (".py", ".so", ".pyd"):
            name = path.name.partition(".")[0]
            if name != "__main__":
                yield ".".join(package if name == "__init__" else (*package, name))


def whole(package):
    return modules_in(Path(get_package_paths(package)[1]), [package])


# A bot may import any of the standard library and numpy, but for tools that no game has a use for.
left_out = """
    _curses _curses_panel _tkinter antigravity crypt _crypt curses distutils ensurepip idlelib
    lib2to3 nis pydoc_data readline test this tkinter turtle turtledemo venv
    numpy._pyinstaller numpy.conftest numpy.distutils numpy.f2py numpy._core._simd
    atari_port.browser atari_port.envs cffi pyxel.cli pyxel.editor setuptools
""".split()
standard = modules_in(Path(get_package_paths("json")[0]))
wanted = [*filter(find_spec, sys.stdlib_module_names), *whole("numpy"), *whole("atari_port"), "_cffi_backend"]
wanted += [name for name in standard if name.partition(".")[0] in sys.stdlib_module_names]
wanted += collect_submodules("websockets.asyncio")
unwanted = tuple(f"{name}." for name in left_out)

analysis = Analysis(
    [str(Path(SPECPATH, "start.py"))],
    hiddenimports=[
        name
        for name in wanted
        if not f"{name}.".startswith(unwanted) and not {"test", "tests"} & {*name.split(".")}
    ],
    excludes=left_out,
    # pyxel changes to the folder of the file that starts it, so that must exist.
    module_collection_mode={"atari_port.desktop.window": "pyz+py"},
    datas=collect_data_files("atari_port"),
)


def is_carried(name, source, kind):
    """The system's graphics drivers load into our process, and need the system's own C++ library.

    Windows 10 has its C library itself.
    """
    is_the_systems = name.lower().startswith(("libstdc++.", "libgcc_s.so", "ucrtbase", "api-ms-"))
    is_ours = kind == "SYMLINK" or Path(source).is_relative_to(sys.prefix)
    return is_ours and not is_the_systems


code = PYZ(analysis.pure)


def program(name, console):
    options = [("X utf8", None, "OPTION")] if sys.platform == "linux" else []
    return EXE(
        code,
        analysis.scripts,
        options,
        exclude_binaries=True,
        name=name,
        console=console,
        icon=None if sys.platform == "linux" else icon,
    )


programs = [program("scorch", console=sys.platform == "linux")]
if sys.platform == "win32":
    programs.append(program("scorch-console", console=True))
binaries = [entry for entry in analysis.binaries if is_carried(*entry)]
folder = COLLECT(*programs, binaries, analysis.datas, name="scorch")
if sys.platform == "darwin":
    BUNDLE(folder, name="scorch.app", icon=icon, version=version)
