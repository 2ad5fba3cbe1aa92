"""A server's certificate, which is read again whenever its files change."""

import logging
import ssl
from pathlib import Path

from atari_port.errors import ScorchError

log = logging.getLogger("scorch")


class Certificate:
    def __init__(self, path: Path, key: Path | None) -> None:
        self._path, self._key = path, key
        self._seen = self._marks()
        self._context = self._read()

    def context(self) -> ssl.SSLContext:
        """For the next connection. Those that are open keep what they began with."""
        if self._marks() != self._seen:
            self.reload()
        return self._context

    def reload(self) -> None:
        """A renewal writes two files, one after the other, so a failure must stop nothing."""
        self._seen = self._marks()
        try:
            self._context = self._read()
        except ScorchError as error:
            log.warning("the last certificate stays in use: %s", error)
        else:
            log.info("read the certificate again")

    def _marks(self) -> list[tuple[int, ...]]:
        try:
            files = [path.stat() for path in (self._path, self._key) if path]
        except OSError:
            return []
        return [(each.st_ino, each.st_size, each.st_mtime_ns, each.st_ctime_ns) for each in files]

    def _read(self) -> ssl.SSLContext:
        context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
        try:
            context.load_cert_chain(self._path, self._key, password=lambda: b"")
        except OSError as error:
            files = f"{self._path} and {self._key}" if self._key else self._path
            is_garbled = isinstance(error, ssl.SSLError)
            garbled = "not a certificate and its unencrypted key, in PEM"
            raise ScorchError(f"{files}: {garbled if is_garbled else error.strerror}") from error
        return context
