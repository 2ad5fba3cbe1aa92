"""What must hold for any messages, on each side. The input has one message a line."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from atari_port.content import built_in
from atari_port.net import messages
from atari_port.net.client.client import Client
from atari_port.net.client.tickets import Ticket
from atari_port.net.links.headless import Bot, Headless
from atari_port.net.messages import NEWS, REQUESTS, Give, Opening
from atari_port.net.shapes import MalformedError, write
from rom_tests.support.online_wires import Network, Wire

_INVITE, _GAME = "127.0.0.1/abcdefghjknpqrst", "the-game"
_PLAYERS = [{"level": "human"}, {"level": "human"}, {"level": "moron"}]
_MATCH = {"seed": 4, "options": {"rounds": 1}, "players": _PLAYERS}
_MOST_LINES = 40


def check_message(data: bytes) -> None:
    """The readers of both sides alone, which is far quicker than what follows."""
    for vocabulary in (REQUESTS, NEWS):
        message = None
        with suppress(MalformedError):
            message = vocabulary.read(data)
        if message:
            assert vocabulary.read(write(message)) == message


def check_requests(data: bytes) -> None:
    """From a stranger, and then from the owner. The guest must understand all that it is told."""
    with tempfile.TemporaryDirectory() as folder:
        network = _network(Path(folder))
        owner, guest = network.host(_MATCH, at_once=False), network.join("Bob")
        stranger = Wire(network.hall, _client())
        for line in data.split(b"\n")[:_MOST_LINES]:
            guest.request(messages.Ready(True))
            network.settle()
            game = owner.replica.begin.game if owner.replica else ""
            wire = stranger if b"hello" in line else network.wires[owner]
            if wire.is_open:
                network.hall.receive(wire.visit, line.replace(_GAME.encode(), game.encode()))
            network.settle()
        for text in stranger.down:
            NEWS.read(text)
        for client in (owner, guest):
            assert not re.search("from the server|fault in Scorch", client.ended or "")
        if guest.replica and not guest.ended:
            guest.replica.catch_up()
            assert not guest.replica.fault
        rooms = {*network.hall.rooms, *network.hall.adjourned.rooms}
        network.restart()
        assert {*network.hall.rooms, *network.hall.adjourned.rooms} == rooms


def check_news(data: bytes) -> None:
    """Given to a bot's client, and to one that shows and predicts as a window does."""
    bot, window = Headless(_client(), Bot(), lambda _: None), _client()
    for line in data.split(b"\n")[:_MOST_LINES]:
        for client in (bot.client, window):
            if not client.ended:
                client.receive(line)
        bot.act()
        if replica := window.replica:
            for _ in range(_MOST_LINES):
                replica.step()
            replica.decide_ahead(window.seats)
    for client in (bot.client, window):
        assert (client.ended or "").isprintable()
        assert all(said.text.isprintable() for _, said in client.chat)
        client.outgoing()


def sample_messages() -> Iterator[bytes]:
    for sample in (*sample_requests(), *sample_news()):
        yield from sample.split(b"\n")


def sample_requests() -> Iterator[bytes]:
    lobby = (
        messages.Sit(0, "Anne", "", {}),
        messages.Arrange(3, "human"),
        messages.Sit(None, "Cy", "", {}),
        messages.Stand(3),
        messages.Arrange(3, None),
        messages.Choose(None, "wind", "9B"),
        messages.Limit(30),
        messages.Say("hi"),
        messages.Ready(True),
    )
    game = (messages.Start(), Give(_GAME, 0, "b1 x x"), messages.Kick(2), Give(_GAME, 1, "l f"))
    evening = (
        *(messages.Switch("horde", False), messages.Lock(True), messages.Rekey(_INVITE[-16:])),
        *(messages.Switch("classic", True), messages.Start(), messages.Skip(0)),
        *(messages.Pause(True), messages.Hand(1, None), messages.Hand(2, 2), messages.Adjourn()),
    )
    yield _lines(*lobby)
    yield _lines(*evening)
    yield _lines(
        *(messages.Switch("campaign", False), messages.Series({"goal": 2})),
        messages.Bring(0, {"squad": {"name": "Ann", "tanks": [{"name": "Bolt"}]}}),
        *(messages.Concede(0), messages.Series({}), messages.Series(None)),
    )
    yield _lines(*game, Give(_GAME, 1, "Q"), messages.Leave())
    yield _client().hello().encode()
    opener = Client(Ticket(_INVITE[:-1] + "z", ""), [built_in()], opening=Opening(_MATCH, 30, True))
    yield opener.hello().encode()


def sample_news() -> Iterator[bytes]:
    with tempfile.TemporaryDirectory() as folder:
        network = _network(Path(folder))
        owner = network.host(_MATCH)
        network.connect(guest := _client())
        network.cut(guest)
        wire = Wire(network.hall, Client(guest.ticket, guest.packs))
        network.hall.receive(wire.visit, wire.up.popleft())
        assert owner.replica
        for request in (messages.Say("hi"), Give(owner.replica.begin.game, 0, "b1 x x")):
            owner.request(request)
            network.settle()
    last = (messages.Denied("no"), messages.Undone("no"), messages.Refused("no"))
    yield "\n".join(wire.down).encode() + b"\n" + _lines(*last)


def _network(folder: Path) -> Network:
    network = Network(folder)
    network.invite = _INVITE
    return network


def _client() -> Client:
    return Client(Ticket(_INVITE, "Zed"), [built_in()])


def _lines(*records: Any) -> bytes:
    return "\n".join(map(write, records)).encode()
