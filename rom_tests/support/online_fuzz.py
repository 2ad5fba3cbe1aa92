"""What must hold for any messages, on each side. The input has one message a line."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from ipaddress import ip_network
from pathlib import Path
from typing import Any

from atari_port.content import built_in
from atari_port.errors import ScorchError
from atari_port.net import messages
from atari_port.net.client import keyring
from atari_port.net.client.client import Client
from atari_port.net.client.tickets import Ticket
from atari_port.net.links.headless import Bot, Headless
from atari_port.net.messages import NEWS, REQUESTS, Give, Opening
from atari_port.net.room_key import parse_key
from atari_port.net.server.callers import caller_of
from atari_port.net.server.openers import Openers
from atari_port.net.shapes import MalformedError, write
from rom_tests.support.online_wires import Network, Wire

_INVITE, _GAME = "127.0.0.1/abcdefghjknpqrst", "the-game"
_PLAYERS = [{"level": "human"}, {"level": "human"}, {"level": "moron"}]
_MATCH = {"seed": 4, "options": {"rounds": 1}, "players": _PLAYERS}
_MOST_LINES = 40
_KEY, _PROXIES = "open sesame", [ip_network("10.0.0.0/8"), ip_network("fd00::/8")]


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
        network.hall.openers = Openers(_KEY)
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
        assert len(rooms) <= 1 or _has_the_key(data)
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


def check_key(data: bytes) -> None:
    """As a key's file, and as one that was remembered. It writes in SCORCH_HOME."""
    keyring.path_for(_INVITE).write_bytes(data)
    keys = [keyring.recall(_INVITE)]
    with suppress(ScorchError):
        keys.append(parse_key(data, "the-file"))
        assert parse_key(keys[-1].encode(), "the-file") == keys[-1]
    for key in keys:
        hello = replace(REQUESTS.read(_client().hello()), room_key=key)
        assert REQUESTS.read(write(hello)).room_key == key


def check_forwarded(data: bytes) -> None:
    """Whatever a client puts in the header, it cannot pass for another address."""
    header = data.decode("latin-1")
    assert caller_of("192.0.2.1", header, _PROXIES).address == "192.0.2.1"
    assert caller_of("10.0.0.1", f"{header}, 192.0.2.1", _PROXIES).address == "192.0.2.1"
    caller = caller_of("10.0.0.1", header, _PROXIES)
    assert caller.address.isprintable()
    assert not caller.is_local


def sample_keys() -> Iterator[bytes]:
    yield f"{_KEY}\n".encode()
    yield write(keyring.RoomKey(_KEY)).encode()


def sample_forwarded() -> Iterator[bytes]:
    yield b"192.0.2.7:4711, ::ffff:10.0.0.2"
    yield b"fe80::1%eth0, [fd00::5]:80"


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
    yield _lines(replace(REQUESTS.read(opener.hello()), room_key=_KEY))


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


def _has_the_key(data: bytes) -> bool:
    for line in data.split(b"\n"):
        with suppress(MalformedError):
            if getattr(REQUESTS.read(line), "room_key", "") == _KEY:
                return True
    return False


def _network(folder: Path) -> Network:
    network = Network(folder)
    network.invite = _INVITE
    return network


def _client() -> Client:
    return Client(Ticket(_INVITE, "Zed"), [built_in()])


def _lines(*records: Any) -> bytes:
    return "\n".join(map(write, records)).encode()
