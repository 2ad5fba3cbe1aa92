"""The game for browsers: where its files are, and which of them may be served."""

import gzip
import hashlib
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from atari_port.errors import ScorchError
from atari_port.files import storage
from atari_port.net import limits

INDEX, ASSETS = "index.html", "assets"
NOT_BUILT = (
    "the game for browsers has not been built; run `make web` in Scorch's source folder, or name "
    "a built site with --site"
)

_PACKAGE = Path(__file__).resolve().parents[2]
_USUAL_PLACES = (_PACKAGE.parent / "build" / "web", _PACKAGE / "site")
_TOP_FILES = (INDEX, "sw.js", "manifest.webmanifest")
_KINDS = {  # not `mimetypes`, whose answers depend on the machine
    ".bin": "application/octet-stream",
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".zip": "application/zip",
}
_COMPRESSED_ALREADY = (".bin", ".png", ".zip")


class Prepared(NamedTuple):
    kind: str
    tag: str
    plain: bytes
    gzipped: bytes | None


def find(named: Path | None = None) -> Path | None:
    if named and not (named / INDEX).is_file():
        raise ScorchError(f"{named}: is not a built site: it has no {INDEX}")
    return named or next((each for each in _USUAL_PLACES if (each / INDEX).is_file()), None)


def read(folder: Path) -> dict[str, bytes]:
    """All at once, so that a rebuild never mixes two versions, and no request names a path."""
    files: dict[str, bytes] = {}
    folder, size = folder.resolve(), 0
    for path in chain(map(folder.joinpath, _TOP_FILES), (folder / ASSETS).rglob("*")):
        name = path.relative_to(folder).as_posix()
        if path.is_file() and path.resolve().is_relative_to(folder) and "/." not in name:
            size += path.stat().st_size
            if size > limits.SITE_BYTES or len(files) == limits.SITE_FILES:
                most = f"{limits.SITE_FILES:,} files and {limits.SITE_BYTES:,} bytes"
                raise ScorchError(f"{folder}: is past a site's limit of {most}")
            files[name] = storage.read_limited(path, limits.SITE_BYTES)
    if INDEX not in files:
        raise ScorchError(f"{folder}: is not a built site: it has no {INDEX} of its own")
    return files


def prepare(name: str, data: bytes) -> Prepared:
    """It is slow, but lets other threads run."""
    suffix = Path(name).suffix
    gzipped = None if suffix in _COMPRESSED_ALREADY else gzip.compress(data, 6, mtime=0)
    kind = _KINDS.get(suffix, "application/octet-stream")
    return Prepared(kind, hashlib.sha256(data).hexdigest()[:24], data, gzipped)
