"""What the site is built from, besides web/package-lock.json. Each part is pinned by its hash."""

import asyncio
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from rattler import Channel, Client
from rattler.package_streaming import download_and_extract

_FOLDER = Path("build/web-parts")
_FOR_PYODIDE = (
    *("--python-version", "3.14", "--platform", "pyemscripten_2026_0_wasm32"),
    *("--only-binary", ":all:"),
)


class Part(NamedTuple):
    name: str
    sha256: str


_NUMPY = Part("numpy==2.6.0rc1", "e716de8a724cf127b8a0accf200d13cc1f985021dfa99894085ea60c16755da8")
_SEGNO = Part("segno==1.6.6", "28c7d081ed0cf935e0411293a465efd4d500704072cdb039778a2ab8736190c7")
_PLATFORMDIRS = Part(
    "platformdirs==4.16.0", "b1e850499b77dd0c1d949a34c72f54efa964c59e66eb94bcc9ea05ceeb33dc18"
)
_CFFI = Part("cffi==2.1.1", "dd31f52ea1086513bb9df30f8fcee9b8918323ae067a3d5b78bc826a000712be")
# Only its headers are used, and they are the same for every processor.
_PYTHON = Part(
    "linux-64/python-3.14.2-h32b2ec7_102_cp314.conda",
    "1ef5ff792c067d41fb359840fe61cd0c6d51b64cc619570d4d3057b9434bc7a0",
)


def wheels() -> list[Path]:
    """Unpacked."""
    return [
        _kept(part, partial(_from_pypi, _FOR_PYODIDE)) for part in (_NUMPY, _PLATFORMDIRS, _SEGNO)
    ]


def cffi_source() -> Path:
    [source] = _kept(_CFFI, partial(_from_pypi, ("--no-binary", "cffi"))).iterdir()
    return source


def python() -> Path:
    return _kept(_PYTHON, _from_conda_forge)


def _kept(part: Part, fetch: Callable[[Part, Path], None]) -> Path:
    folder = _FOLDER / part.sha256[:12]
    if not folder.exists():
        _FOLDER.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=_FOLDER) as scratch:
            fetch(part, Path(scratch, "unpacked"))
            Path(scratch, "unpacked").rename(folder)
    return folder


def _from_pypi(options: tuple[str, ...], part: Part, into: Path) -> None:
    wanted, downloads = into.with_name("wanted.txt"), into.with_name("downloads")
    wanted.write_text(f"{part.name} --hash=sha256:{part.sha256}\n")
    pip = (sys.executable, "-m", "pip", "download", "--quiet", "--no-deps", *options)
    subprocess.run([*pip, "--requirement", wanted, "--dest", downloads], check=True)
    [archive] = downloads.iterdir()
    shutil.unpack_archive(archive, into, "zip" if archive.suffix == ".whl" else None)


def _from_conda_forge(part: Part, into: Path) -> None:
    url = f"{Channel('conda-forge').base_url}{part.name}"
    asyncio.run(download_and_extract(Client(), url, into, bytes.fromhex(part.sha256)))
