"""Addresses and invites, as people type them."""

import hashlib
import re
import secrets
import unicodedata
from contextlib import suppress
from ipaddress import IPv4Network
from typing import NamedTuple, Self
from urllib.parse import urlsplit

from atari_port.files.json_input import Field

DEFAULT_PORT = 7157
LOOPBACK, EVERYWHERE = "127.0.0.1", "0.0.0.0"
VPN_RANGE = IPv4Network("100.64.0.0/10")  # where Tailscale and its like put their machines
_LETTERS = "abcdefghjknpqrstuvxyz23456789"  # none that look alike, even four pixels wide
_SECRET_LENGTH = 16  # 77 bits
SECRET = re.compile(f"[{_LETTERS}]{{{_SECRET_LENGTH}}}")
_SCHEMES = {"ws": "ws", "http": "ws", "wss": "wss", "https": "wss"}
HOST = re.compile(r"[a-z0-9_-]{1,63}(\.[a-z0-9_-]{1,63})*\.?|[0-9a-f.]*(:[0-9a-f.]*){2,}")
_PATH = re.compile(r"[\w./~%-]*", re.ASCII)
_LONGEST = 200
_WRAPPING = " \t\r\n\ufeff\u200b\"'`<>.,\u201c\u201d\u2018\u2019"  # as a chat program leaves it


def fresh_secret() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_SECRET_LENGTH))


def plain_secret(typed: str) -> str:
    return re.sub(r"[\s-]", "", typed).lower()


def fingerprint(secret: str) -> str:
    """What stands for a secret in logs and files."""
    return hashlib.sha256(secret.encode()).hexdigest()[:32]


class Address(NamedTuple):
    host: str
    port: int

    @classmethod
    def read(cls, typed: Field) -> Self:
        with suppress(ValueError):
            parts = urlsplit(f"//{typed.text().strip()}")
            if HOST.fullmatch(parts.hostname or "") and not parts.path and not parts.username:
                return cls(str(parts.hostname), DEFAULT_PORT if parts.port is None else parts.port)
        typed.expect(f"HOST:PORT, such as {LOOPBACK}:{DEFAULT_PORT}")

    def __str__(self) -> str:
        return f"[{self.host}]:{self.port}" if ":" in self.host else f"{self.host}:{self.port}"

    @property
    def from_here(self) -> "Address":
        """Where this machine reaches a server that listens on this address."""
        return self._replace(host={EVERYWHERE: LOOPBACK, "::": "::1"}.get(self.host, self.host))


def read_server(typed: Field) -> str:
    """A server's URL. With no scheme it is plain `ws`, on Scorch's own port by default."""
    url = _url(_tidy(typed)) or typed.expect("HOST:PORT, or a URL such as wss://example.org")
    return without_lone_slash(url)


class Invite(NamedTuple):
    url: str
    secret: str

    @classmethod
    def read(cls, typed: Field) -> Self:
        """A link, whose fragment is the secret, or else the address, a slash and the secret."""
        text = _tidy(typed).rstrip("/")
        page, is_link, secret = text.partition("#")
        if is_link:  # a chat program may have added a query
            url = _url(page.partition("?")[0].removesuffix("index.html"))
            url, secret = url and without_lone_slash(url), secret.removeprefix("/")
        else:
            server, _, secret = text.rpartition("/")
            url = _url(server)
        if not url:
            typed.expect("an invite: a link, or the host's address, a slash and 16 letters")
        secret = plain_secret(secret)
        if not SECRET.fullmatch(secret):
            typed.fail(
                f"must end in {_SECRET_LENGTH} letters and digits, with no 0, 1, i, l, m, o or w"
            )
        return cls(url, secret)

    @property
    def link(self) -> str:
        """A browser sends no fragment, so the secret stays out of every log."""
        return f"{page_at(self.url)}#{self.secret}"

    @property
    def grouped(self) -> str:
        """For somebody who reads it out."""
        return str(self._in_fours)

    @property
    def grouped_link(self) -> str:
        return self._in_fours.link

    @property
    def _in_fours(self) -> "Invite":
        return self._replace(secret="-".join(re.findall("....", self.secret)))

    def __str__(self) -> str:
        short = self.url.removeprefix("ws://")
        return f"{short if _url(short) == self.url else self.url}/{self.secret}"


def page_at(url: str) -> str:
    """Where a browser finds the site of the server at that URL."""
    return f"http{url.removeprefix('ws').rstrip('/')}/"


def without_lone_slash(url: str) -> str:
    has_path = urlsplit(url).path.strip("/")  # whose last slash matters to a proxy
    return url if has_path else url.rstrip("/")


def _tidy(typed: Field) -> str:
    return unicodedata.normalize("NFKC", typed.text()).strip(_WRAPPING)


def _url(text: str) -> str | None:
    has_scheme = "://" in text
    with suppress(ValueError, KeyError):
        parts = urlsplit(text if has_scheme else f"ws://{text}")
        host, scheme = parts.hostname or "", _SCHEMES[parts.scheme]
        extras = parts.username or parts.query or parts.fragment or len(text) > _LONGEST
        if HOST.fullmatch(host) and _PATH.fullmatch(parts.path) and parts.port != 0 and not extras:
            address = str(Address(host, parts.port or DEFAULT_PORT))
            if has_scheme and parts.port is None:
                address = address.rpartition(":")[0]
            return f"{scheme}://{address}{parts.path}"
    return None
