"""What a PC offers the App."""

import os
from collections.abc import Callable
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path

from atari_port.desktop import clipboard
from atari_port.desktop.jobs import ExportJob, WritingJob
from atari_port.export.album import add_to_album
from atari_port.export.orders import Order
from atari_port.files.storage import downloads_folder
from atari_port.net.client.client import Client
from atari_port.net.client.tickets import tickets
from atari_port.net.invite import page_at
from atari_port.net.server.own import OwnServer
from atari_port.ui.online.usual import recall
from atari_port.ui.platform import LOCAL_SITE, Connection, Platform
from atari_port.ui.sound import Output


class Desktop(Platform):
    can_quit = has_folders = True

    def __init__(self, speaker: Output) -> None:
        self.speaker, self.start_server = speaker, OwnServer
        self.film_formats = (".gif", ".mp4") if find_spec("av") else (".gif",)

    @property
    def site(self) -> str:
        """That of the last server that was used. The player's own ends with its room."""
        chosen = recall().server
        with suppress(OSError):
            for ticket in tickets():
                if not ticket.hosting or ticket.room.url == chosen:
                    return page_at(ticket.room.url)
        return page_at(chosen) if chosen else LOCAL_SITE

    def hand_over(self, name: str, data: bytes) -> str:
        def write(scratch: Path) -> None:
            scratch.write_bytes(data)

        path = add_to_album(downloads_folder() / name, write)
        return self.place_of(path) + f", as {path.name}" * (path.name != name)

    def copy(self, text: str) -> None:
        clipboard.copy(text)

    def paste(self) -> str:
        return clipboard.paste()

    def place_of(self, exported: Path) -> str:
        home, folder = os.path.expanduser("~"), exported.parent  # noqa: PTH111 - which never raises
        return str("~" / folder.relative_to(home) if folder.is_relative_to(home) else folder)

    def export(self, order: Order) -> ExportJob:
        return ExportJob(order)

    def connect(self, client: Client, url: str) -> Connection:
        from atari_port.net.links.pump import Pump  # sockets are slow to load

        return Pump(client, url)

    def write_in_background(self, write: Callable[[], None]) -> WritingJob:
        return WritingJob(write)
