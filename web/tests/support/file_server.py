"""A plain file server on loopback, which knows nothing of Scorch."""

import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fnmatch import fnmatch
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from web.tests.support import SITE

_SUB_FOLDER = "/games/scorch/"

Answer = Callable[[SimpleHTTPRequestHandler], object]


class FileServer(ThreadingHTTPServer):
    def __init__(self, site: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.site = site
        self.url = f"http://127.0.0.1:{self.server_port}{_SUB_FOLDER}"
        self.asked: list[str] = []  # as URLs
        self.mishaps: dict[str, Answer] = {}  # in place of the files that match these patterns

    def handle_error(self, request: Any, client_address: Any) -> None:
        if not isinstance(sys.exception(), ConnectionError):  # as when a tab closes
            super().handle_error(request, client_address)


class _Handler(SimpleHTTPRequestHandler):
    server: FileServer

    def do_GET(self) -> None:
        self.server.asked.append(self.server.url.removesuffix(_SUB_FOLDER) + self.path)
        mishaps = list(self.server.mishaps.items())
        if answer := next((each for pattern, each in mishaps if fnmatch(self.path, pattern)), None):
            answer(self)
        elif self.path.startswith(_SUB_FOLDER):
            super().do_GET()
        else:
            self.send_error(404)

    def translate_path(self, path: str) -> str:
        self.directory = str(self.server.site)
        return super().translate_path(path.replace(_SUB_FOLDER, "/", 1))

    def log_message(self, *_: Any) -> None:
        pass


@contextmanager
def serving(site: Path = SITE) -> Iterator[FileServer]:
    """From a sub-folder."""
    if not (site / "index.html").exists():
        raise FileNotFoundError(f"{site}: is not built; run `make web`")
    with FileServer(site) as server:
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()
