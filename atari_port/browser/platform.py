"""What a web page offers the App."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Literal
from urllib.parse import urljoin, urlsplit

from atari_port.browser import page as pages
from atari_port.browser.exports import Download
from atari_port.browser.speaker import BatchedSpeaker
from atari_port.content import ContentPack
from atari_port.errors import ScorchError
from atari_port.export.orders import Order
from atari_port.net.client.client import Client
from atari_port.net.client.polled_link import PolledLink
from atari_port.ui.platform import Platform
from atari_port.ui.speaker import RING

_DOWNLOADS = "your downloads"


class Browser(Platform):
    has_file_chooser = True

    def __init__(self, page: pages.Page, content: ContentPack) -> None:
        self._page = page
        self.speaker = self.batched_speaker = BatchedSpeaker(content, _Ring(page.sound))
        self.home_server = re.sub("^http", "ws", self.site) if page.rooms == "many" else ""

    @property
    def site(self) -> str:
        return urljoin(self._page.url, ".")

    def hand_over(self, name: str, data: bytes) -> str:
        self._page.files.download(name, data)
        return _DOWNLOADS

    def ask_for_files(self) -> None:
        self._page.files.choose()

    def copy(self, text: str) -> None:
        self._page.files.copy(text)

    def paste(self) -> None:
        self._page.files.paste()

    def place_of(self, exported: Path) -> str:
        return _DOWNLOADS

    def export(self, order: Order) -> Download:
        return Download(order, self._page.files)

    def connect(self, client: Client, url: str) -> PolledLink:
        only = None if self._page.rooms == "none" else self.site
        return PolledLink(client, url, _Socket(self._page.socket(), only))


class _Ring:
    def __init__(self, sound: pages.Sound) -> None:
        self._sound = sound

    def set_gain(self, gain: float) -> None:
        self._sound.gain(gain)

    def position(self) -> int:
        return self._sound.position()

    def load(self, clip: int, samples: bytes) -> None:
        self._sound.load(clip % RING, samples)

    def blank(self, clips: Sequence[int]) -> None:
        """A page's clip plays only once."""

    def mend(self) -> None:
        pass


class _Socket:
    def __init__(self, socket: pages.Socket, only: str | None) -> None:
        """A server's policy keeps its page to `only` that address, and the browser hides why."""
        self._socket, self._only = socket, only

    @property
    def state(self) -> Literal["opening", "open", "closed"]:
        return self._socket.state

    def open(self, url: str) -> None:
        if self._only and _place(url) != _place(self._only):
            raise ScorchError("this page belongs to another server; open the invite's own link")
        if reason := self._socket.open(url):
            raise ScorchError(reason)

    def send(self, text: str) -> None:
        self._socket.send(text)

    def take(self) -> Iterable[str]:
        return self._socket.take()

    def close(self) -> None:
        self._socket.close()


def _place(url: str) -> tuple[str | None, int | None]:
    parts = urlsplit(url)
    return parts.hostname, None if parts.port in (80, 443) else parts.port
