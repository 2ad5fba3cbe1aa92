"""What a PC offers the App."""

from collections.abc import Callable

from atari_port.desktop.jobs import ExportJob, WritingJob
from atari_port.export.orders import Order
from atari_port.net.client.client import Client
from atari_port.net.server.own import OwnServer
from atari_port.ui.platform import Connection, Platform
from atari_port.ui.sound import Output


class Desktop(Platform):
    def __init__(self, speaker: Output) -> None:
        self.speaker, self.start_server = speaker, OwnServer

    def export(self, order: Order) -> ExportJob:
        return ExportJob(order)

    def connect(self, client: Client, url: str) -> Connection:
        from atari_port.net.links.pump import Pump  # sockets are slow to load

        return Pump(client, url)

    def write_in_background(self, write: Callable[[], None]) -> WritingJob:
        return WritingJob(write)
