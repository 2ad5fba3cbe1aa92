"""Freezing Scorch into a folder, and packing that."""

import io
import shutil
import tarfile
from pathlib import Path

from PIL import Image

from atari_port.version import VERSION
from tools.dist import floor, licences
from tools.dist.runtime import Runtime
from tools.dist.targets import Target
from tools.web.icons import icon

_HERE = Path("tools/dist")
_ICON_SIZES = (16, 32, 48, 64, 128, 256)


def build(target: Target) -> Path:
    shutil.rmtree(target.folder, ignore_errors=True)
    runtime, download = Runtime(target), target.folder / target.name
    runtime.install()
    _freeze(runtime, download)
    licences.write(runtime, download)
    shutil.copy(_HERE / "README.txt", download)
    if target.system == "linux":
        floor.check(download)
    _pack(download, target.archive)
    return target.archive


def _freeze(runtime: Runtime, download: Path) -> None:
    system, folder = runtime.target.system, runtime.target.folder.relative_to(Path.cwd())
    frozen, picture = folder / "frozen", _write_icon(folder, system)
    shutil.copy(_HERE / "start.py", folder)  # from within tools/, it would freeze the checkout
    shutil.copy(_HERE / "spec.py", folder / "scorch.spec")
    runtime.run(
        *("-m", "PyInstaller", "--log-level", "ERROR"),
        *("--workpath", folder / "work", "--distpath", frozen),
        *(folder / "scorch.spec", "--", picture.name, VERSION),
    )
    if system == "macos":
        download.mkdir()
        (frozen / "scorch.app").rename(download / "scorch.app")
        (download / "scorch").symlink_to("scorch.app/Contents/MacOS/scorch")
        return
    (frozen / "scorch").rename(download)
    if system == "windows":  # a terminal takes `scorch` for a .com before an .exe
        (download / "scorch-console.exe").rename(download / "scorch.com")
    else:  # a Linux program cannot hold it, and under its name it would pass for the program
        shutil.copy(picture, download / "icon.png")


def _write_icon(folder: Path, system: str) -> Path:
    """Each size is drawn apart, so that its pixels stay sharp."""
    *smaller, largest = (Image.open(io.BytesIO(icon(size))).convert("RGBA") for size in _ICON_SIZES)
    path = folder / ("scorch.ico" if system == "windows" else "scorch.png")
    largest.save(path, append_images=smaller if system == "windows" else [])
    return path


def _pack(download: Path, archive: Path) -> None:
    """It gets its name only once it is whole."""
    packed = download.with_name(archive.name)
    if archive.suffix == ".zip":
        shutil.make_archive(str(download), "zip", download.parent, download.name)
    else:
        with tarfile.open(packed, "w:gz", compresslevel=6) as tar:
            tar.add(download, download.name, filter=_of_nobody)
    packed.replace(archive)


def _of_nobody(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = ""
    return entry
