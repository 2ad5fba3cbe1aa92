"""Steps of the build that run inside Pyodide: `inside_pyodide.py FUNCTION PATH...`"""

import py_compile
import re
import sys
import sysconfig
from pathlib import Path


def write_config(header: Path) -> None:
    """pyconfig.h, as it was when this Python was built. What it left undefined is listed as 0."""
    settings = sysconfig.get_config_vars()
    names = re.findall(r"^(?:#define|/\* #undef) (\w+)", header.read_text(), re.MULTILINE)
    lines = (
        f"#define {name} {settings[name]}\n" for name in dict.fromkeys(names) if settings.get(name)
    )
    header.write_text("#pragma once\n" + "".join(lines))


def compile_libraries(folder: Path) -> None:
    """Without their docstrings, which are a third of their size."""
    _compile(folder, optimise=2)


def compile_game(folder: Path) -> None:
    _compile(folder, optimise=0)


def _compile(folder: Path, optimise: int) -> None:
    """Each source gives way to its byte code, which saves seconds at every start."""
    for source in list(folder.rglob("*.py")):
        py_compile.compile(
            str(source),
            str(source.with_suffix(".pyc")),
            str(source.relative_to(folder)),
            doraise=True,
            optimize=optimise,
            invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
        )
        source.unlink()


if __name__ == "__main__":
    globals()[sys.argv[1]](*map(Path, sys.argv[2:]))
