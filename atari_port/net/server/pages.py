"""What a server answers to a browser, until it has become a client."""

import asyncio
import json
import logging
import re
from collections.abc import Collection, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from email.utils import formatdate
from http import HTTPStatus
from pathlib import Path
from urllib.parse import unquote

from websockets.datastructures import Headers
from websockets.http11 import Request, Response

from atari_port.net.invite import SECRET, Address, plain_secret
from atari_port.net.server import site
from atari_port.net.server.origins import Origin, own_origins

_POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; "
    "img-src 'self' blob:; connect-src 'self' blob:{sockets}; worker-src 'self'; "
    "manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_ALWAYS = {
    "Connection": "close",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}
_FOR_EVER = "public, max-age=31536000, immutable"
_GZIP = re.compile(r"(^|,)\s*gzip\s*(,|$|;\s*q=(?!0(\.0*)?\s*(,|$)))", re.IGNORECASE)
_FOLDER = re.compile(r"[\w~-]+", re.ASCII)
_NO_SITE = (
    f"This is a Scorch server, but {site.NOT_BUILT}.\n\n"
    "Whoever runs it must do that, and start it again. Until then, play with `scorch join`."
)

log = logging.getLogger("scorch")


class Pages:
    def __init__(
        self, folder: Path | None = None, origins: Collection[Origin] = (), *, rooms: str = "many"
    ) -> None:
        """`origins` are those of other pages that may connect."""
        self._files = site.read(folder) if folder else {}
        self._origins, self._rooms = origins, rooms
        self._prepared: dict[str, Future[site.Prepared]] = {}

    @property
    def has_site(self) -> bool:
        return bool(self._files)

    @contextmanager
    def ready(self) -> Iterator[None]:
        """The files are compressed in a thread, the smallest first, while the rooms go on."""
        worker = ThreadPoolExecutor(1)
        for name in sorted(self._files, key=lambda name: len(self._files[name])):
            self._prepared[name] = worker.submit(site.prepare, name, self._files[name])
        try:
            yield
        finally:
            worker.shutdown(wait=False, cancel_futures=True)

    def refusal(self, request: Request, *, is_encrypted: bool) -> Response | None:
        """Of a WebSocket, if its page is not admitted."""
        if "Origin" not in request.headers:
            return None
        theirs, host = _header(request, "Origin"), _header(request, "Host")
        is_encrypted |= _header(request, "X-Forwarded-Proto") == "https"
        own = own_origins(host, is_encrypted=is_encrypted) if self.has_site else ()
        if Origin.of(theirs) in {*own, *self._origins}:
            return None
        log.info("refused a page of %.80r at the host %.80r; see --allow-origin", theirs, host)
        return plain(request, HTTPStatus.FORBIDDEN, "This server does not admit that page.")

    async def answer(self, request: Request) -> Response:
        if request.method not in ("GET", "HEAD"):
            allow = {"Allow": "GET, HEAD"}
            return plain(request, HTTPStatus.METHOD_NOT_ALLOWED, "It can only be read.", allow)
        if not self.has_site:
            return plain(request, HTTPStatus.NOT_FOUND, _NO_SITE)
        name = _name_in_site(request.path)
        if name == "server.json":
            about = json.dumps({"rooms": self._rooms}).encode()
            return _response(request, HTTPStatus.OK, {"Content-Type": "application/json"}, about)
        if name in self._prepared:
            file = await asyncio.shield(asyncio.wrap_future(self._prepared[name]))
            return _file(request, name, file)
        if _FOLDER.fullmatch(name) and "text/html" in _header(request, "Accept"):
            # An invite that is not a link, or a proxy's folder without its last slash.
            secret = plain_secret(name)
            place = f"./#{secret}" if SECRET.fullmatch(secret) else f"./{name}/"
            return plain(request, HTTPStatus.FOUND, "", {"Location": place})
        return plain(request, HTTPStatus.NOT_FOUND, "There is no such file.")


def wants_websocket(request: Request) -> bool:
    return "websocket" in _header(request, "Upgrade").lower()


def wants_health(request: Request) -> bool:
    return request.method in ("GET", "HEAD") and _name_in_site(request.path) == "health"


def forwarded_for(request: Request) -> str:
    return _header(request, "X-Forwarded-For")


def plain(
    request: Request, status: HTTPStatus, text: str, more: dict[str, str] | None = None
) -> Response:
    headers = {"Content-Type": "text/plain; charset=utf-8"} | (more or {})
    return _response(request, status, headers, f"{text}\n".encode())


def _name_in_site(target: str) -> str:
    """A proxy may leave its own folders in front."""
    *folders, last = unquote(target.partition("?")[0]).split("/")
    if any(part.startswith(".") for part in folders):
        return ""
    if site.ASSETS in folders:
        return "/".join([*folders[folders.index(site.ASSETS) :], last])
    return last or site.INDEX


def _file(request: Request, name: str, file: site.Prepared) -> Response:
    gzipped = file.gzipped if _GZIP.search(_header(request, "Accept-Encoding")) else None
    tag = f'"{file.tag}-gzip"' if gzipped else f'"{file.tag}"'
    headers = {
        "Cache-Control": _FOR_EVER if name.startswith(f"{site.ASSETS}/") else "no-cache",
        "ETag": tag,
        "Vary": "Accept-Encoding",
    }
    if tag in _header(request, "If-None-Match"):
        return _response(request, HTTPStatus.NOT_MODIFIED, headers, b"")
    headers |= {"Content-Type": file.kind} | ({"Content-Encoding": "gzip"} if gzipped else {})
    return _response(request, HTTPStatus.OK, headers, gzipped or file.plain)


def _response(request: Request, status: HTTPStatus, own: dict[str, str], body: bytes) -> Response:
    headers = _ALWAYS | {
        "Date": formatdate(usegmt=True),
        "Cache-Control": "no-store",
        "Content-Security-Policy": _POLICY.format(sockets=_own_sockets(request)),
    }
    if status is not HTTPStatus.NOT_MODIFIED:
        headers["Content-Length"] = str(len(body))
    body = b"" if request.method == "HEAD" else body
    return Response(status.value, status.phrase, Headers(headers | own), body)


def _own_sockets(request: Request) -> str:
    """Older Safaris do not count them as 'self'. A policy cannot name an IPv6 address."""
    origins = sorted(own_origins(_header(request, "Host"), is_encrypted=False))
    return "".join(
        f" {scheme.replace('http', 'ws')}://{Address(host, port)}"
        for scheme, host, port in origins
        if ":" not in host and "_" not in host
    )


def _header(request: Request, name: str) -> str:
    return ", ".join(request.headers.get_all(name))
