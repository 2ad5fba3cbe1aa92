"""All the drawers in one zip. No name in a zip is ever used as a path."""

import io
import json
import time
import zipfile
import zlib
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from atari_port.belongings.drawer import Drawer, Read, Restoring
from atari_port.errors import ScorchError
from atari_port.files.json_input import parse_json
from atari_port.files.versions import is_newer
from atari_port.replay.format import MAX_BYTES as MAX_FILE_BYTES
from atari_port.terminal import printable

FORMAT_NAME, FORMAT_VERSION = "scorch backup", 1
MAX_BYTES = 64 * 1024 * 1024
MAX_UNPACKED = 256 * 1024 * 1024
MAX_FILES = 20_000

_MANIFEST = "scorch-backup.json"
_ZIP, _ZIP_ENTRY = b"PK\x03\x04", b"PK\x01\x02"
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # the others are unpacked without a bound
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)


class Backup(NamedTuple):
    data: bytes
    problems: list[str]  # with the files that are left out


def backup_name() -> str:
    return f"scorch-backup-{time.strftime('%Y%m%d-%H%M%S')}.zip"


def make_backup(drawers: Sequence[Drawer]) -> Backup:
    """Nothing is made that `restore` would refuse for its size."""
    packed, problems, files, size = io.BytesIO(), [], 0, 0
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        manifest = json.dumps({"format": FORMAT_NAME, "version": FORMAT_VERSION})
        archive.writestr(_MANIFEST, manifest)
        for drawer in drawers:
            for item in drawer.backed_up():
                try:
                    data = item.read()
                except ScorchError as error:
                    problems.append(str(error))
                    continue
                files, size = files + 1, size + len(data)
                _check_size("the backup", packed.tell(), files + 1, size + len(manifest))
                name = item.name.encode(errors="replace").decode()
                archive.writestr(f"{drawer.folder}/{name}", data)
    _check_size("the backup", packed.tell())
    return Backup(packed.getvalue(), problems)


def is_backup(data: bytes) -> bool:
    """Even one that is cut short."""
    return data.startswith(_ZIP) and _MANIFEST.encode() in data


def restore(data: bytes, source: str, drawers: Sequence[Drawer]) -> Restoring:
    if not is_backup(data):
        raise ScorchError(f"{source}: is not a Scorch backup")
    folders, restoring = _folders_in(data, source), Restoring()
    for drawer in drawers:
        drawer.restore(folders.pop(drawer.folder, {}), restoring)
    restoring.problems += (
        printable(f"{folder:.40}{'/' * bool(folder)}{name:.40}: is of no known kind")
        for folder, files in folders.items()
        for name in files
    )
    return restoring


def _folders_in(data: bytes, source: str) -> dict[str, dict[str, Read]]:
    _check_size(source, len(data), data.count(_ZIP_ENTRY))  # before zipfile lists them all
    try:
        archive = zipfile.ZipFile(io.BytesIO(data))
    except _ZIP_ERRORS as error:
        raise ScorchError(f"{source}: is a backup that is cut short or damaged") from error
    _check_size(source, unpacked=sum(entry.file_size for entry in archive.infolist()))
    entries = {entry.filename.replace("\\", "/"): entry for entry in archive.infolist()}
    # One that was unpacked and packed again may be inside a folder, with the system's own files.
    manifests = (name for name in entries if name.rpartition("/")[2] == _MANIFEST)
    if not (manifest := min(manifests, key=len, default="")):
        raise ScorchError(f"{source}: is not a Scorch backup")
    label = parse_json(_unpack(archive, entries.pop(manifest)), f"{source}: {_MANIFEST}")
    if is_newer(label, FORMAT_VERSION):
        raise ScorchError(f"{source}: is from a newer Scorch; update this one")
    folders: dict[str, dict[str, Read]] = {}
    for path, entry in entries.items():
        folder, _, name = path.removeprefix(manifest.removesuffix(_MANIFEST)).rpartition("/")
        if name and not name.startswith("."):
            folders.setdefault(folder, {})[name] = partial(_unpack, archive, entry)
    return folders


def _unpack(archive: zipfile.ZipFile, entry: zipfile.ZipInfo) -> bytes:
    name = f"{entry.filename:.80}"
    if entry.file_size > MAX_FILE_BYTES:
        raise ScorchError(f"{name}: is larger than the limit of {MAX_FILE_BYTES:,} bytes")
    if entry.compress_type not in _METHODS:
        raise ScorchError(f"{name}: is packed by another method than deflate")
    try:
        with archive.open(entry) as file:
            return file.read(entry.file_size + 1)  # which bounds one that lies about its size
    except _ZIP_ERRORS as error:
        raise ScorchError(f"{name}: is damaged, or needs a password") from error


def _check_size(source: str, packed: int = 0, files: int = 0, unpacked: int = 0) -> None:
    for size, limit, unit in (
        (packed, MAX_BYTES, "bytes"),
        (files, MAX_FILES, "files"),
        (unpacked, MAX_UNPACKED, "bytes when unpacked"),
    ):
        if size > limit:
            raise ScorchError(f"{source}: is past the limit of {limit:,} {unit}")
