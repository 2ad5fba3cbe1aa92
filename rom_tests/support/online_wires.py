"""A server and its clients with no sockets and no clock: a test says when anything arrives."""

import time
from collections import deque
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from atari_port.content import ContentPack, built_in
from atari_port.net.client.client import Client
from atari_port.net.client.tickets import Ticket
from atari_port.net.invite import fresh_secret
from atari_port.net.messages import Json, Opening
from atari_port.net.server.adjourned import Adjourned
from atari_port.net.server.hall import Hall, Visit
from atari_port.net.server.room import Room
from atari_port.session import Session

_MOST_EXCHANGES = 10_000


class Wire:
    """One connection of one client."""

    def __init__(self, hall: Hall, client: Client) -> None:
        self.hall, self.client, self.visit = hall, client, Visit(self)
        self.up: deque[str] = deque([client.hello()])
        self.down: deque[str] = deque()
        self.is_open = True
        self.is_stalled = False

    def send(self, text: str) -> None:
        self.down.append(text)

    def close(self) -> None:
        self.is_open = False

    def carry(self) -> bool:
        """Whether anything moved."""
        self.up += iter(self.client.outgoing, None)
        has_moved = not self.is_stalled and bool((self.up and self.is_open) or self.down)
        while has_moved and self.up and self.is_open:
            self.hall.receive(self.visit, self.up.popleft())
        while has_moved and self.down:
            self.client.receive(self.down.popleft())
        return has_moved


class Network:
    def __init__(self, folder: Path, packs: Sequence[ContentPack] = ()) -> None:
        self.now, self._began = 1000.0, time.time()
        self.invite = f"127.0.0.1:1/{fresh_secret()}"
        self.finished: list[Session[Any]] = []
        self.wires: dict[Client, Wire] = {}
        self.hall = self._hall(folder, [*packs, built_in()])

    def clock(self) -> float:
        return self.now

    @property
    def room(self) -> Room:
        [room] = self.hall.rooms.values()
        return room

    @property
    def game(self) -> Any:
        assert self.room.referee
        return self.room.referee.session.game

    def host(
        self, match: Json, name: str = "Ann", *, at_once: bool = True, limit: int = 0
    ) -> Client:
        return self.join(name, opening=Opening(match, limit, at_once))

    def join(self, name: str, packs: Sequence[ContentPack] = (), **how: Any) -> Client:
        ticket = Ticket(self.invite, name)
        return self.connect(Client(ticket, [*packs, built_in()], clock=self.clock, **how))

    def connect(self, client: Client) -> Client:
        self.wires[client] = Wire(self.hall, client)
        self.settle()
        return client

    def cut(self, client: Client) -> None:
        """What was on its way is lost."""
        self.hall.part(self.wires.pop(client).visit)
        client.cut_off("cut")

    def settle(self) -> None:
        for _ in range(_MOST_EXCHANGES):
            for client in [each for each in self.wires if each.must_rebuild()]:
                self.cut(client)
                if not client.ended:
                    self.wires[client] = Wire(self.hall, client)
            if not sum(wire.carry() for wire in self.wires.values()):
                return
        raise AssertionError("the network never falls silent")

    def wait(self, seconds: float) -> None:
        self.now += seconds
        self.hall.tick()
        self.settle()

    def restart(self) -> None:
        """As after kill -9: the server has only what is on the disk, and nobody is connected."""
        for client in self.wires:
            client.cut_off("cut")
        self.wires.clear()
        self.hall = self._hall(self.hall.folder, self.hall.packs)
        self.hall.resume()

    def _hall(self, folder: Path, packs: Sequence[ContentPack]) -> Hall:
        adjourned = Adjourned(lambda: self._began + self.now)
        return Hall(folder, packs, self.finished.append, clock=self.clock, adjourned=adjourned)
