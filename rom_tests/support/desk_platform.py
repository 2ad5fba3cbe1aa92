"""The platform of the tests' desk: no window, no sound, and all work done at once."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from atari_port.export.orders import Order
from atari_port.export.worker import fulfil
from atari_port.net.client.client import Client
from atari_port.net.links.pump import Pump
from atari_port.net.server.own import OwnServer
from atari_port.ui.platform import Connection, Job, JobAtOnce, Platform
from rom_tests.support.desk_speaker import DeskSpeaker


class DeskPlatform(Platform):
    can_quit = has_folders = True
    film_formats = (".gif", ".mp4")

    def __init__(self) -> None:
        self.speaker, self.start_server = DeskSpeaker(), OwnServer
        self.link: Callable[[Client, str], Connection] = Pump  # a test may lay its own wires
        self.handed: dict[str, bytes] = {}
        self.clipboard = ""

    def clock(self) -> float:
        """It stands still, so that no frame's work depends on the machine's speed."""
        return 0

    def hand_over(self, name: str, data: bytes) -> str:
        self.handed[name] = data
        return "the tray"

    def copy(self, text: str) -> None:
        self.clipboard = text

    def paste(self) -> str:
        return self.clipboard

    def export(self, order: Order) -> Job[Path]:
        return JobAtOnce(partial(fulfil, order))

    def connect(self, client: Client, url: str) -> Connection:
        return self.link(client, url)
