"""The licences of all that a download carries, as a folder with an index."""

import asyncio
import json
import shutil
from collections.abc import Iterator
from importlib.metadata import distributions
from pathlib import Path
from typing import Final, NamedTuple

import rattler
from rattler.package_streaming import PackageArchive

from tools.dist.runtime import Runtime

_SECTIONS: Final = ("info", "pkg")  # of a conda package; the texts may be in either
_NODE = Path("web/node_modules")
_BUILD_TOOLS = "altgraph macholib packaging pefile pycparser pywin32-ctypes setuptools"
# PyAV's wheel has these libraries without their licences. By the starts of their files' names,
# these are the packages of conda-forge that have the texts.
_IN_PYAV = {
    "alsa-lib": "asound",
    "dav1d": "dav1d",
    "ffmpeg": "avcodec avdevice avfilter avformat avutil swresample swscale",
    "gmp": "gmp",
    "gnutls": "gnutls",
    "lame": "mp3lame",
    "libdrm": "drm",
    "libgcc": "gcc_s stdc++",
    "libiconv": "iconv",
    "libopus": "opus",
    "libunistring": "unistring",
    "libvpl": "vpl",
    "libvpx": "vpx",
    "libwebp-base": "sharpyuv webp",
    "libwinpthread": "winpthread",
    "libxcb": "xcb",
    "libzlib": "zlib",
    "nettle": "hogweed nettle",
    "svt-av1": "SvtAv1Enc",
    "x264": "x264",
    "x265": "x265",
    "xorg-libxau": "Xau",
}
_INDEX = """\
Scorch is under the MIT licence, in LICENSE.txt beside this folder. This download also carries the
work of others. Each line below names a folder here that has its licence, and where to find it.

MP4 is written by PyAV, with FFmpeg, x264 and x265. The last two are under the GNU GPL, so whoever
passes this download on must keep to that licence. https://github.com/PyAV-Org/pyav-ffmpeg names the
source of every library in PyAV, and has the scripts that build them. Among them is libvmaf,
which is Netflix's, under the BSD+Patent licence (https://github.com/Netflix/vmaf).

The game for browsers holds Pyodide, unchanged. It is under the Mozilla Public License 2.0
(https://mozilla.org/MPL/2.0/), and its source is at https://github.com/pyodide/pyodide.

"""


class _Work(NamedTuple):
    name: str
    where: str
    texts: dict[str, bytes]


def write(runtime: Runtime, download: Path) -> None:
    shutil.copy("LICENSE", download / "LICENSE.txt")
    works = [*_of_python(runtime, download), *_of_wheels(runtime), *_of_the_site()]
    works += asyncio.run(_inside_wheels(runtime))
    folder, lines = download / "licences", {}
    for name, where, texts in works:
        if not texts:
            raise SystemExit(f"{name}: its licence was not found")
        lines[name.lower()] = f"{name}: {where}\n"
        for path, text in texts.items():
            (folder / name / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / name / path).write_bytes(text)
    index = _INDEX + "".join(line for _, line in sorted(lines.items()))
    (folder / "README.txt").write_text(index, encoding="utf-8")


def _texts_in(folder: Path, pattern: str = "**/*") -> dict[str, bytes]:
    paths = (path for path in folder.glob(pattern) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _of_python(runtime: Runtime, download: Path) -> Iterator[_Work]:
    """Python, and those of its libraries of which a file is in the download."""
    carried = {
        path.name for path in download.rglob("*") if {".so", ".dll", ".dylib"} & {*path.suffixes}
    }
    for path in (runtime.prefix / "conda-meta").glob("*.json"):
        record = json.loads(path.read_text(encoding="utf-8"))
        is_public_domain = record["name"] == "libsqlite"
        if carried & {Path(file).name for file in record["files"]} and not is_public_domain:
            texts = _texts_in(Path(record["extracted_package_dir"], "info", "licenses"))
            yield _Work(record["name"], f"{record['version']}, from conda-forge", texts)


def _of_wheels(runtime: Runtime) -> Iterator[_Work]:
    """A wheel's bill of materials lists what is compiled into it, such as pyxel's crates."""
    for wheel in distributions(path=[str(runtime.packages)]):
        if wheel.name.lower() not in _BUILD_TOOLS.split():
            texts = {
                "/".join(file.parts[1:]): file.read_binary()
                for file in wheel.files or ()
                if file.parts[0].endswith(".dist-info")
                and file.parts[1].lower().startswith(("licen", "copying", "sboms"))
            }
            yield _Work(wheel.name, f"{wheel.version}, from PyPI", texts)


def _of_the_site() -> Iterator[_Work]:
    """Its Python packages have their licences with them, inside the site."""
    for name, version in json.loads(Path("web/package.json").read_bytes())["dependencies"].items():
        pattern = "package.json" if name == "pyodide" else "LICENSE*"  # it has no other statement
        yield _Work(name, f"{version}, from npm", _texts_in(_NODE / name, pattern))


async def _inside_wheels(runtime: Runtime) -> list[_Work]:
    holders = {"sdl2": "pyxel"} | dict.fromkeys(_libraries_of_pyav(runtime), "PyAV")
    found = await rattler.Gateway().query(
        ["conda-forge"], ["linux-64", "win-64"], list(holders), recursive=False
    )
    records = sorted((each for some in found for each in some), key=lambda each: each.version)
    urls = {record.name.normalized: record.url for record in records}
    texts = await asyncio.gather(*(_texts_at(urls[name]) for name in holders))
    return [
        _Work(name, f"inside {holder}", its)
        for (name, holder), its in zip(holders.items(), texts, strict=True)
    ]


def _libraries_of_pyav(runtime: Runtime) -> Iterator[str]:
    for path in (*runtime.packages.glob("av.libs/*"), *runtime.packages.glob("av/.dylibs/*")):
        library = path.name.removeprefix("lib")
        names = [name for name in _IN_PYAV if library.startswith((*_IN_PYAV[name].split(),))]
        if not names and not library.startswith("vmaf"):  # of which the index speaks
            raise SystemExit(f"{path.name}: is new in PyAV; name its licence in {__file__}")
        yield from names


async def _texts_at(url: str) -> dict[str, bytes]:
    archive, texts = await PackageArchive.from_url(rattler.Client(), url), {}
    for section in _SECTIONS:
        async for entry in archive.stream(section):
            if entry.is_file and (path := entry.name.partition("/licenses/")[2]):
                texts[path] = await entry.read()
        if texts:
            break
    return texts
