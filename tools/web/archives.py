"""The archives that the page unpacks. An update to the game leaves the larger two as they are."""

import gzip
import hashlib
import io
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tools.web import parts, pyodide, side_modules

_KEPT = Path("build/web-modules")
_UNUSED_STANDARD = """
    _pydecimal.py _pyrepl doctest.py mailbox.py multiprocessing pdb.py pydoc.py pydoc_data sqlite3
    unittest wsgiref xmlrpc
"""
_UNUSED_NUMPY = """
    *.a *.pxd *.pyi *_tests.* _pyinstaller f2py fft include lapack_lite.* ma polynomial random
    sboms testing tests
"""
_DESKTOP_ONLY = "*.pyd *.pyi *.so __pycache__ cli desktop emulator envs site"


def engine() -> bytes:
    """Python itself. It comes apart, so that it can be compiled while the rest is unpacked."""
    return _compressed((pyodide.FOLDER / "pyodide.asm.wasm").read_bytes())


def libraries() -> bytes:
    """It is kept, as it takes long to make."""
    backend, wheels = side_modules.cffi_backend(), parts.wheels()
    inputs = repr([backend, *wheels]).encode() + Path(__file__).read_bytes()
    kept = _KEPT / f"{hashlib.sha256(inputs).hexdigest()[:12]}.bin"
    if not kept.exists():
        kept.write_bytes(_libraries(backend, wheels))
    return kept.read_bytes()


def _libraries(backend: Path, wheels: list[Path]) -> bytes:
    with _scratch() as folder:
        packages, standard = folder / "packages", folder / "standard"
        for wheel in wheels:
            ignore = shutil.ignore_patterns(*_UNUSED_NUMPY.split())
            shutil.copytree(wheel, packages, ignore=ignore, dirs_exist_ok=True)
        shutil.copy(backend, packages)
        shutil.copy(parts.cffi_source() / "LICENSE", packages / "cffi-LICENSE")
        unused = _UNUSED_STANDARD.split()
        with zipfile.ZipFile(pyodide.FOLDER / "python_stdlib.zip") as whole:
            used = (name for name in whole.namelist() if name.split("/")[0] not in unused)
            whole.extractall(standard, used)
        pyodide.run("compile_libraries", packages)
        pyodide.run("compile_libraries", standard)
        (folder / "python_stdlib.zip").write_bytes(_zipped(standard))
        shutil.rmtree(standard)
        return _compressed(_zipped(folder))


def game() -> bytes:
    with _scratch() as folder:
        package = folder / "packages" / "atari_port"
        shutil.copytree(
            "atari_port", package, ignore=shutil.ignore_patterns(*_DESKTOP_ONLY.split())
        )
        shutil.copy(side_modules.core(), package / "core")
        shutil.copy("LICENSE", package)
        pyodide.run("compile_game", package.parent)
        return _compressed(_zipped(folder))


@contextmanager
def _scratch() -> Iterator[Path]:
    """Within the project, where Pyodide can see it."""
    with tempfile.TemporaryDirectory(dir="build") as folder:
        yield Path("build", Path(folder).name)


def _compressed(data: bytes) -> bytes:
    """A browser undoes gzip by itself, and faster than a script could undo a zip's compression."""
    return gzip.compress(data, compresslevel=6, mtime=0)


def _zipped(folder: Path) -> bytes:
    """With no dates, so that the same files give the same bytes."""
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for path in sorted(path for path in folder.rglob("*") if path.is_file()):
            entry = zipfile.ZipInfo(path.relative_to(folder).as_posix())
            archive.writestr(entry, path.read_bytes())
    return data.getvalue()
