"""Today's server and client, driven by the lines of a transcript. This follows private modules."""

import json
import shutil
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from atari_port.content import built_in
from atari_port.net import folders
from atari_port.net.client.client import Client
from atari_port.net.client.tickets import Ticket, tickets
from atari_port.net.invite import LOOPBACK, fingerprint
from atari_port.net.messages import REQUESTS, Opening
from atari_port.net.server.hall import Visit
from rom_tests.support.online_wires import Network

ROOM = "aaaabbbbccccdddd"

_SECONDS_A_MESSAGE = 0.05  # which keeps within the server's limits
_SERIES_ID = 1  # in place of a random one, which would be in every roster


class _Peer(NamedTuple):
    inbox: list[str]

    def send(self, text: str) -> None:
        self.inbox.append(text)

    def close(self) -> None:
        """The message before it has told the client so."""


class ServerEnd:
    def __init__(self, folder: Path) -> None:
        self.journal = folder / f"{fingerprint(ROOM)}.journal"
        self.inboxes: defaultdict[str, list[str]] = defaultdict(list)  # by the client's name
        self._network = Network(folder)
        self._visits: dict[str, Visit] = {}

    def receive(self, name: str, text: str) -> None:
        if name not in self._visits:
            self._visits[name] = Visit(_Peer(self.inboxes[name]))
        self._network.now += _SECONDS_A_MESSAGE
        with mock.patch("secrets.randbits", return_value=_SERIES_ID):
            self._network.hall.receive(self._visits[name], text)

    def cut(self, name: str) -> None:
        self._network.hall.part(self._visits.pop(name))

    def wait(self, seconds: int) -> None:
        self._network.wait(seconds)

    def resume(self, journal: Path) -> None:
        """As after a kill and an update: it has only that journal, and nobody is connected."""
        shutil.copy(journal, self.journal)
        self._visits.clear()
        self._network.restart()

    def seats_for(self, ticket: Ticket) -> list[str]:
        """The names on the seats that a client gets by showing it."""
        client = self._network.connect(Client(ticket, [built_in()], sits=False))
        assert client.roster, client.ended
        return [client.roster.seats[seat].name for seat in client.seats]


def open_ticket(path: Path) -> list[Ticket]:
    """What the game finds, once that file is among its tickets."""
    shutil.copy(path, folders.folder("tickets") / f"{path.stem}.json")
    return list(tickets())


class ClientEnd:
    def __init__(self, name: str, start: str) -> None:
        """`start` is JSON: the client's token, and the match if it opens the room."""
        how = json.loads(start)
        ticket = Ticket(f"{LOOPBACK}:1/{ROOM}", name, token=how["token"])
        opening = Opening(how["match"]) if "match" in how else None
        self.client = Client(ticket, [built_in()], opening=opening, sits=False, clock=lambda: 0)
        self._hello: str | None = self.client.hello()

    def reconnect(self) -> None:
        self._hello = self.client.hello()

    def cut(self) -> None:
        self.client.cut_off("cut")

    def request(self, text: str) -> None:
        self.client.request(REQUESTS.read(text))

    def play(self, text: str) -> None:
        """The giver's seat, and then commands."""
        giver, *words = text.split()
        replica = self.client.replica
        assert replica
        for word in words:
            replica.ask(int(giver), replica.agreed.mode.read_command(word))

    def outgoing(self) -> str | None:
        hello, self._hello = self._hello, None
        return hello or self.client.outgoing()

    def receive(self, text: str) -> None:
        self.client.receive(text)
        if self.client.connected and self.client.replica and self.client.replica.behind:
            self.client.replica.catch_up()

    def view(self) -> str:
        """What a person at this client has to go by, as JSON."""
        client, replica = self.client, self.client.replica
        seen = {
            "seats": client.seats,
            "chat": [f"{said.name}: {said.text}" for _, said in client.chat],
            "notices": len(client.notices),
            "ended": client.ended is not None,
        }
        if replica:
            game = replica.shown.game
            seen |= {"commands": replica.received, "fault": replica.fault, "over": game.over}
            seen |= {"checksum": f"{game.checksum():08x}"}
        return json.dumps(seen)
