"""Which web pages may connect. Without this, any page could reach a server on its visitor's LAN."""

from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple, Self
from urllib.parse import urlsplit

from atari_port.files.json_input import Field
from atari_port.net.invite import HOST, page_at

_USUAL_PORTS = {"http": 80, "https": 443}


class Origin(NamedTuple):
    scheme: str
    host: str
    port: int

    @classmethod
    def read(cls, typed: Field) -> Self:
        expected = "a scheme and a host with no path, such as https://example.org"
        return cls.of(typed.text().strip()) or typed.expect(expected)

    @classmethod
    def at(cls, url: str) -> Self:
        """Of the page of the server with that URL."""
        return cls.read(Field(urlsplit(page_at(url))._replace(path="").geturl(), url))

    @classmethod
    def of(cls, text: str) -> Self | None:
        with suppress(ValueError, KeyError):
            parts = urlsplit(text)
            usual_port, host = _USUAL_PORTS[parts.scheme], parts.hostname or ""
            extras = "@" in text or parts.path.strip("/") or parts.query or parts.fragment
            if HOST.fullmatch(host) and not extras:
                return cls(parts.scheme, host, usual_port if parts.port is None else parts.port)
        return None


def admitted(named: Iterable[str], public_url: str) -> list[Origin]:
    """A tunnel or a proxy may not pass `Host` on, so the public page is admitted by name."""
    origins = [Origin.read(Field(each, "--allow-origin")) for each in named]
    return [*origins, Origin.at(public_url)] if public_url else origins


def own_origins(host: str, *, is_encrypted: bool) -> set[Origin]:
    """Of the pages at a request's `Host`. A plain request may have come through a TLS proxy."""
    schemes = ["https"] if is_encrypted else _USUAL_PORTS
    return {origin for scheme in schemes if (origin := Origin.of(f"{scheme}://{host}"))}
