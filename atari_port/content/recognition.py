"""Finding Scorch 1.57 in a file, or else saying what the file is."""

import hashlib
import io
import zipfile
import zlib
from importlib.resources import files
from pathlib import PurePosixPath

from atari_port.content import xex
from atari_port.errors import ScorchError

ORIGINAL_SHA256 = "2b721d992d954a75c299e309a19c3d39aff3135be01c8d1a68c839b8e14c0fdc"
ORIGINAL_BYTES = 56_604

_MOST_ENTRIES = 10_000  # in a zip
_MOST_OPENED = 50  # of those
_MOST_UNPACKED = 300_000  # bytes of each, which is enough to tell what it is
_ZIP, _ZIP_ENTRY = b"PK", b"PK\x01\x02"
# Python unpacks the other methods without a bound on their size.
_ZIP_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ENCRYPTED = 1  # among an entry's flags
_ATARI_SUFFIXES = (".xex", ".car", ".atr", ".bin", ".rom")

_CARTRIDGE, _DISK = "a cartridge image", "a disk image"
_BY_START: dict[tuple[bytes, ...], str] = {
    (b"CART",): _CARTRIDGE,
    (b"\x96\x02", b"AT8X"): _DISK,
    (b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!"): "an archive that has to be unpacked first",
    (_ZIP,): "a zip that has to be unpacked first",
}
# Raw dumps have no header, only the size of the chip or the disk.
_BY_SIZE = {
    **{1024 << doublings: _CARTRIDGE for doublings in range(3, 11)},
    **dict.fromkeys((92_160, 133_120, 184_320), _DISK),
}


def game_at_start(data: bytes) -> bytes | None:
    """Without whatever follows it: transfers such as XMODEM pad a file to whole blocks."""
    program = data[:ORIGINAL_BYTES]
    return program if hashlib.sha256(program).hexdigest() == ORIGINAL_SHA256 else None


def may_hold_game(name: str, data: bytes) -> bool:
    """Whether `game_in` is the one to say what this file is."""
    return data.startswith((xex.MARKER, _ZIP)) or (
        name.lower().endswith(_ATARI_SUFFIXES) and not data.lstrip().startswith(b"{")
    )


def game_in(data: bytes, source: str) -> bytes:
    if program := game_at_start(data):
        return program
    if not data.startswith(_ZIP):
        raise ScorchError(f"{source}: is {_describe(data)}")
    try:
        return _game_in_zip(data, source)
    except (zipfile.BadZipFile, zlib.error, EOFError, ValueError, NotImplementedError) as error:
        raise ScorchError(f"{source}: is a zip that is cut short or damaged") from error


def _game_in_zip(data: bytes, source: str) -> bytes:
    if data.count(_ZIP_ENTRY) > _MOST_ENTRIES:  # before zipfile makes an object of each
        raise ScorchError(f"{source}: is a zip with more than the limit of {_MOST_ENTRIES:,} files")
    first = None
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        for entry in _likeliest(archive.infolist()):
            if entry.flag_bits & _ENCRYPTED or entry.compress_type not in _ZIP_METHODS:
                first = first or f"whose {entry.filename} has to be unpacked by another program"
                continue
            with archive.open(entry) as file:
                start = file.read(_MOST_UNPACKED)
            if program := game_at_start(start):
                return program
            first = first or f"whose {entry.filename} is {_describe(start)}"
    raise ScorchError(f"{source}: is a zip {first or 'with no Atari program in it'}")


def _likeliest(entries: list[zipfile.ZipInfo]) -> list[zipfile.ZipInfo]:
    def signs(entry: zipfile.ZipInfo) -> tuple[bool, ...]:
        path = PurePosixPath(entry.filename.lower())
        return (
            path.name == "scorch.xex",
            entry.file_size == ORIGINAL_BYTES,
            path.suffix in _ATARI_SUFFIXES and path.name.startswith("scorch"),
            path.suffix in (*_ATARI_SUFFIXES, ".zip"),
        )

    likely = (entry for entry in entries if any(signs(entry)))
    return sorted(likely, key=signs, reverse=True)[:_MOST_OPENED]


def _describe(data: bytes) -> str:
    if not data:
        return "empty"
    for size, digest, what in _relatives():
        if hashlib.sha256(data[: int(size)]).hexdigest().startswith(digest):
            return what
    for starts, what in _BY_START.items():
        if data.startswith(starts):
            return what
    if b"<!doctype html" in data[:100].lower():
        return "a web page, not the file that the page shows"
    if xex.is_program(data[:_MOST_UNPACKED]):
        return "an Atari program, but another one, another version or a changed copy"
    if len(data) in _BY_SIZE:
        return f"{_BY_SIZE[len(data)]}, to judge by its size"
    if data.startswith(xex.MARKER):
        return "an Atari program that is cut short or damaged"
    return "not an Atari program"


def _relatives() -> list[list[str]]:
    """The authors' other files: the size of each, how its SHA-256 begins, and what it is."""
    text = files("atari_port.content").joinpath("relatives.txt").read_text(encoding="ascii")
    return [line.split(maxsplit=2) for line in text.splitlines()]
