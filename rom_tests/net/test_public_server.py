"""What guards a server that anybody can reach: its key, and its limits for each address."""

import asyncio
import json
import logging
from contextlib import AsyncExitStack
from ipaddress import ip_network
from pathlib import Path
from textwrap import indent

import pytest
from net_moves import ask, fetch, match
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from atari_port.cli.dispatch import _parser
from atari_port.content import built_in
from atari_port.errors import ScorchError
from atari_port.net import limits
from atari_port.net.client.client import Client
from atari_port.net.client.tickets import Ticket
from atari_port.net.invite import LOOPBACK, fresh_secret
from atari_port.net.messages import Adjourn, Leave, Opening
from atari_port.net.room_key import parse_key
from atari_port.net.server.callers import LOCAL, UNKNOWN, Caller, caller_of
from atari_port.net.server.openers import Openers
from atari_port.net.server.pages import Pages
from rom_tests.support.online_games import serving
from rom_tests.support.online_wires import Wire

KEY = "open sesame"
NEEDED, WRONG = "this server needs a key to open a room", "that is not this server's key"
WAIT = "too many wrong keys have been tried; wait a minute"
ANN, BOB, CY = (Caller(f"192.0.2.{number}") for number in (1, 2, 3))


def opener():
    ticket = Ticket(f"127.0.0.1:1/{fresh_secret()}", "Ann")
    return Client(ticket, [built_in()], opening=Opening(match()))


def call(network, client, caller):
    network.wires[client] = Wire(network.hall, client)
    network.wires[client].visit.caller = caller
    network.settle()
    return client


def try_key(network, key, caller=ANN):
    """Why it did not open a room, if it did not."""
    client = call(network, opener(), caller)
    assert (client.ended, client.needs_key) == (NEEDED, True)
    client.try_key(key)
    return call(network, client, caller).ended


@pytest.fixture
def keyed(network):
    network.hall.openers = Openers(KEY)
    return network


def test_opening_needs_the_key_and_joining_does_not(keyed, tmp_path, caplog):
    caplog.set_level(logging.INFO)
    assert (try_key(keyed, KEY.upper()), keyed.hall.rooms) == (WRONG, {})
    assert try_key(keyed, KEY) is None
    keyed.invite = list(keyed.wires)[-1].ticket.invite
    assert keyed.join("Bob").seats == [1]
    [journal] = tmp_path.glob("*.journal")
    assert f"from {ANN.address}: {WRONG}" in caplog.text
    assert KEY not in (caplog.text + journal.read_text()).lower()


def test_a_key_is_sent_only_while_a_server_asks_for_it(keyed):
    client = opener()
    client.room_key = KEY
    assert "room_key" not in client.hello(), "the first release would refuse it"
    assert not call(keyed, client, ANN).ended
    assert call(keyed, client, ANN).seats
    assert "room_key" not in client.hello()


def test_a_client_that_cannot_give_a_key_is_told_so_in_its_own_revision(keyed):
    wire, hello = Wire(keyed.hall, opener()), json.loads(opener().hello())
    keyed.hall.receive(wire.visit, json.dumps(hello | {"rules": {"classic": 1}}))
    [refusal] = map(json.loads, wire.down)
    assert refusal.keys() == {"type", "reason", "room_is_gone"}
    assert "needs a key to open a room, and your Scorch is too old" in refusal["reason"]


def test_guessing_stops_for_that_address_even_with_the_right_key(keyed):
    assert [try_key(keyed, "a wrong key") for _ in range(6)] == [WRONG] * 5 + [WAIT]
    assert (try_key(keyed, KEY), try_key(keyed, KEY, BOB)) == (WAIT, None)
    keyed.wait(61)
    assert [try_key(keyed, key) for key in (KEY, KEY, "no", "no")] == [None, None, WRONG, WAIT]


def test_ever_new_addresses_get_no_more_guesses_and_make_none_forgotten(keyed, monkeypatch):
    monkeypatch.setattr(limits, "GUESSERS", 1)
    crowd = [ANN] * 5 + [Caller(f"198.51.100.{number}") for number in range(6)] + [ANN]
    assert [try_key(keyed, "no", each) for each in crowd] == [WRONG] * 10 + [WAIT] * 2
    keyed.wait(301)
    assert [try_key(keyed, "no", each) for each in [BOB] * 5 + [CY]] == [WRONG] * 6


def test_an_address_has_a_share_of_the_rooms_open_or_adjourned(network, monkeypatch):
    monkeypatch.setattr(limits, "ROOMS_EACH", 2)
    first, second = (call(network, opener(), ANN) for _ in range(2))
    ask(network, first, Adjourn())
    assert network.hall.adjourned.rooms
    assert "your address already has 2 rooms" in call(network, opener(), ANN).ended
    assert all(call(network, opener(), each).seats for each in (BOB, LOCAL, LOCAL, LOCAL))
    ask(network, second, Leave())
    assert call(network, opener(), ANN).seats


@pytest.mark.parametrize(
    ("peer", "header", "caller"),
    [
        ("192.0.2.1", "192.0.2.2", ANN),
        ("127.0.0.2", "192.0.2.2", LOCAL),
        ("127.0.0.1", "", LOCAL),
        ("127.0.0.1", "192.0.2.1, 192.0.2.2", BOB),
        ("::ffff:127.0.0.1", "192.0.2.1, 192.0.2.2:4711, 10.0.0.9", BOB),
        ("127.0.0.1", "::ffff:192.0.2.1", ANN),
        ("127.0.0.1", "[2001:db8:0:1::5]:4711", Caller("2001:db8:0:1::/64")),
        ("2001:db8:0:1:a:b:c:d", "", Caller("2001:db8:0:1::/64")),
        ("fe80::1%eth0", "", Caller("fe80::/64")),
        ("127.0.0.1", "192.0.2.1, hidden", UNKNOWN),
        ("127.0.0.1", "192.0.2.1,", UNKNOWN),
    ],
)
def test_only_a_trusted_proxy_says_who_is_calling(peer, header, caller):
    assert caller_of(peer, header, [ip_network("127.0.0.1"), ip_network("10.0.0.0/8")]) == caller


def run(scene, folder, **how):
    async def run():
        async with serving(folder, **how) as (server, port, _), AsyncExitStack() as stack:
            return await scene(server, port, stack)

    return asyncio.run(asyncio.wait_for(run(), 60))


def dial(port, caller):
    headers = {"X-Forwarded-For": caller.address}
    return connect(f"ws://{LOOPBACK}:{port}", proxy=None, additional_headers=headers)


def get(port, path, caller=ANN):
    url = f"http://{LOOPBACK}:{port}{path}"
    return asyncio.to_thread(fetch, url, X_Forwarded_For=caller.address)


@pytest.mark.parametrize(("proxy", "last"), [(LOOPBACK, WRONG), ("192.0.2.9", WAIT)])
def test_a_forwarded_address_has_its_own_guesses_if_the_proxy_is_trusted(tmp_path, proxy, last):
    async def scene(_, port, __):
        reasons = []
        for caller in [ANN] * 6 + [BOB]:
            async with dial(port, caller) as line:
                await line.send(json.dumps(json.loads(opener().hello()) | {"room_key": "no"}))
                reasons.append(json.loads(await line.recv())["reason"])
        return reasons

    assert run(scene, tmp_path, room_key=KEY, proxies=[ip_network(proxy)])[-2:] == [WAIT, last]


def test_connections_and_downloads_are_counted_for_each_address(tmp_path, site, monkeypatch):
    monkeypatch.setattr(limits, "CONNECTIONS_EACH", 1)
    monkeypatch.setattr(limits, "DOWNLOADS_EACH", 1)

    async def scene(_, port, stack):
        async with dial(port, ANN):
            with pytest.raises(InvalidStatus, match="429"):
                await dial(port, ANN)
            await stack.enter_async_context(dial(port, BOB))
        await stack.enter_async_context(dial(port, ANN))

        reader, writer = await asyncio.open_connection(LOOPBACK, port)
        stack.callback(writer.close)
        writer.write(f"GET / HTTP/1.1\r\nX-Forwarded-For: {ANN.address}\r\n\r\n".encode())
        await reader.readline()
        asked = [("/", ANN), ("/", BOB), ("/health", ANN)]
        return [(await get(port, *each)).status for each in asked]

    assert run(scene, tmp_path, pages=Pages(site), proxies=[ip_network(LOOPBACK)]) == [
        503,
        200,
        200,
    ]


def test_the_health_check_needs_no_site_and_fails_once_the_rooms_stand_still(tmp_path):
    async def scene(server, port, _):
        well = await get(port, "/behind/a/proxy/health")
        server.hall.tick = None  # a fault in Scorch
        while (await get(port, "/health")).status != 503:
            await asyncio.sleep(0.05)
        return well.status, well.body, well.headers["Cache-Control"]

    assert run(scene, tmp_path) == (200, b"ok\n", "no-store")


def test_the_manual_shows_the_files_that_are_deployed_and_the_unit_has_real_flags():
    root = Path(__file__).parents[2]
    manual = (root / "docs/server.md").read_text(encoding="utf-8")
    for name in ("Caddyfile", "nginx.conf", "scorch.service"):
        text = (root / "deploy" / name).read_text(encoding="utf-8")
        assert indent(text.expandtabs(4), "    ") in manual, name
    _, *words = text.replace("\\\n", "").partition("ExecStart=")[2].splitlines()[0].split()
    assert _parser([]).parse_args(words).trust_proxy == [LOOPBACK]


def test_a_keys_file_may_come_from_any_editor():
    assert parse_key(b"\xef\xbb\xbf\r\n open\xc2\xa0 sesame\t\r\n\r\n", "it") == KEY


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b"\n", "8 to 64 letters"),
        (b"sesame", "8 to 64 letters"),
        (b"sesame" * 11, "8 to 64 letters"),
        (b"# the key\nopen sesame", "on one line"),
        (b"{open sesame}", "no braces"),
        ("\xe9 open sesame".encode(), "ASCII"),
        (KEY.encode("utf-16"), "not UTF-8"),
    ],
)
def test_a_key_that_could_not_be_typed_is_refused_and_not_repeated(data, said):
    with pytest.raises(ScorchError, match=said) as refusal:
        parse_key(data, "it")
    assert "sesame" not in str(refusal.value)
