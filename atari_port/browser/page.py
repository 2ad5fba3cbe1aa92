"""What the page does for Python. `Page` in web/src/page.ts is the other side of it."""

from typing import Literal, Protocol

from atari_port.video import Frame


class Bytes(Protocol):
    """A JavaScript Uint8Array."""

    def to_bytes(self) -> bytes: ...


class Display(Protocol):
    def configure(self, settings: str) -> None:
        """As JSON, whenever it changes."""

    def show(self, picture: Frame) -> None: ...


class Thumbs(Protocol):
    def show(self, layout: str) -> None:
        """As JSON, whenever it changes."""


class Sound(Protocol):
    """A ring of clips of one frame each, which plays round and round."""

    def position(self) -> int: ...
    def load(self, clip: int, samples: bytes) -> None: ...
    def gain(self, gain: float) -> None: ...


class Store(Protocol):
    def put(self, path: str, data: bytes) -> None: ...
    def remove(self, path: str) -> None: ...


class Film(Protocol):
    """A GIF in the making."""

    def add(self, picture: Frame, milliseconds: int) -> None: ...
    def download(self, name: str) -> None: ...


class Files(Protocol):
    def download(self, name: str, data: bytes) -> None: ...
    def png(self, name: str, picture: Frame, palette: bytes) -> None: ...
    def gif(self, palette: bytes) -> Film: ...
    def choose(self) -> None: ...
    def copy(self, text: str) -> None: ...
    def paste(self) -> None:
        """The text comes later, as news."""


class Socket(Protocol):
    state: Literal["opening", "open", "closed"]

    def open(self, url: str) -> str:
        """Why it never can be, or nothing."""

    def send(self, text: str) -> None: ...
    def take(self) -> list[str]: ...
    def close(self) -> None: ...


class Page(Protocol):
    url: str
    rooms: Literal["none", "one", "many"]  # that the page's server keeps
    display: Display
    thumbs: Thumbs
    sound: Sound
    store: Store
    files: Files

    def socket(self) -> Socket: ...
    def forget_link(self) -> None:
        """Take the fragment out of the address bar."""
