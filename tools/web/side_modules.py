"""Compiling the core and cffi's backend for Pyodide.

Zig's clang does it, which is a tenth of Emscripten's size. Pyodide supplies the C library, so all
that is needed of it is headers, and musl's for any 32-bit processor fit.
"""

import hashlib
import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib.resources import files
from pathlib import Path

from native.build import NATIVE, ffi
from tools.web import parts, pyodide

SUFFIX = ".cpython-314-wasm32-emscripten.so"
_FOLDER = Path("build/web-modules")
_ZIG = (sys.executable, "-m", "ziglang")
_LIBRARY = Path(str(files("ziglang"))) / "lib"
_SYSTEM_HEADERS = ("libc/include/riscv32-linux-musl", "libc/include/generic-musl", "include")
_COMPILING = (
    *("clang", "--target=wasm32-unknown-emscripten", "-O2", "-fPIC", "-DNDEBUG", "-c"),
    *("-fvisibility=hidden", "-fno-strict-overflow", "-nostdinc", "-w"),
    *(f"-isystem{_LIBRARY / folder}" for folder in _SYSTEM_HEADERS),
)
_LINKING = (
    "wasm-ld",
    "--shared",
    "--experimental-pic",
    "--strip-all",
    "--unresolved-symbols=import-dynamic",
)


def core() -> Path:
    wrapper = _FOLDER / "_native.c"
    _FOLDER.mkdir(parents=True, exist_ok=True)
    ffi.emit_c_code(str(wrapper))
    return _built("_native", [wrapper, *sorted(NATIVE.rglob("*.c"))], [NATIVE])


def cffi_backend() -> Path:
    source = parts.cffi_source() / "src" / "c"
    includes = [Path(__file__).with_name("include"), source / "libffi_arm64" / "include"]
    return _built("_cffi_backend", [source / "_cffi_backend.c"], includes)


def _built(name: str, sources: Sequence[Path], includes: Sequence[Path]) -> Path:
    """It is kept for as long as its sources, their headers and this file stay the same."""
    headers = sorted(header for folder in includes for header in folder.rglob("*.h"))
    inputs = b"".join(path.read_bytes() for path in (*sources, *headers, Path(__file__)))
    folder = _FOLDER / hashlib.sha256(inputs + pyodide.version().encode()).hexdigest()[:12]
    module = folder / f"{name}{SUFFIX}"
    if not module.exists():
        flags = [f"-I{include}" for include in (*includes, _python_headers(folder))]
        objects = [folder / f"{number}.o" for number in range(len(sources))]
        for source, compiled in zip(sources, objects, strict=True):
            subprocess.run([*_ZIG, *_COMPILING, *flags, source, "-o", compiled], check=True)
        subprocess.run([*_ZIG, *_LINKING, *objects, "-o", module], check=True)
    return module


def _python_headers(folder: Path) -> Path:
    headers = folder / "python"
    shutil.copytree(parts.python() / "include" / "python3.14", headers, dirs_exist_ok=True)
    pyodide.run("write_config", headers / "pyconfig.h")
    return headers
