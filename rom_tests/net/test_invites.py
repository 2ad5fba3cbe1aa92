import errno
import socket
import sys
from types import SimpleNamespace

import ifaddr
import pytest

from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.net.client import tickets
from atari_port.net.invite import Address, Invite, read_server
from atari_port.net.membership import HOSTS_ADDRESS
from atari_port.net.server.adapters import from_elsewhere

SECRET = "abcdefghjktnpqrs"


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("192.168.1.5:7157/abcdefghjktnpqrs", "ws://192.168.1.5:7157"),
        ("Den.Local/ABCD-EFGH JKTN-PQRS", "ws://den.local:7157"),
        ("\ufeff <[::1]:9/abcdefghjktnpqrs/>.\r\n", "ws://[::1]:9"),
        ("“https://example.org/Play/abcdefghjktnpqrs”", "wss://example.org/Play"),
        ("ws://example.org/abcdefghjktnpqrs", "ws://example.org"),
        ("http://192.168.1.5:7157/#abcdefghjktnpqrs", "ws://192.168.1.5:7157"),
        ("<http://[::1]:9#ABCD-efgh-jktn-pqrs>", "ws://[::1]:9"),
        (
            "https://example.org/Play/index.html?from=a/b#abcdefghjktnpqrs",
            "wss://example.org/Play/",
        ),
        ("den/#abcdefghjktnpqrs", "ws://den:7157"),
    ],
)
def test_an_invite_is_read_as_people_paste_it(typed, url):
    invite = Invite.read(Field(typed, "it"))
    assert invite == (url, SECRET)
    assert Invite.read(Field(str(invite), "it")) == invite
    assert Invite.read(Field(invite.grouped_link, "it")).link == invite.link


@pytest.mark.parametrize(
    "typed",
    ["", SECRET, "a/abc", "a/abcdefghjktnpqr0", f"#{SECRET}", f"http://a/#moment=a/{SECRET}"]
    + [
        f"{server}/{SECRET}" for server in ("a:0", "a:99999", "ftp://a", "me@a", "a b", "a..b", "[")
    ],
)
def test_a_wrong_invite_is_refused(typed):
    with pytest.raises(ScorchError, match=r"^it: must"):
        Invite.read(Field(typed, "it"))


@pytest.mark.parametrize(
    ("typed", "url"),
    [("wss://den/scorch/", "wss://den/scorch/"), ("https://den/", "wss://den")],
)
def test_a_path_keeps_its_last_slash_in_an_invite_too(typed, url):
    assert read_server(Field(typed, "it")) == url
    assert Invite.read(Field(Invite(url, SECRET).grouped, "it")) == (url, SECRET)


@pytest.mark.skipif(sys.platform == "win32", reason="its locks are not fcntl's")
@pytest.mark.parametrize("number", [errno.ENOLCK, errno.EOPNOTSUPP])
def test_tickets_and_a_server_work_on_a_disk_without_locks(monkeypatch, scorch, number):
    def refuse(*_):
        raise OSError(number, "no locks here")

    async def stop_at_once(server, listener, certificate, announce):
        announce()

    monkeypatch.setattr("fcntl.flock", refuse)
    invite = Invite("ws://127.0.0.1:1", SECRET)
    ann = tickets.for_joining(invite, "Ann")
    ann.release()
    assert tickets.for_joining(invite, "Ann").ticket == ann.ticket
    monkeypatch.setattr("atari_port.cli.serving._serve_until_stopped", stop_at_once)
    for name in ("atari_port.net.server.memory.take_charge", "logging.basicConfig"):
        monkeypatch.setattr(name, lambda **_: None)
    assert scorch("serve", "--listen", "127.0.0.1:0").out.startswith("ws://127.0.0.1:")


def test_a_host_learns_its_addresses_without_a_socket_or_a_look_up(monkeypatch):
    listed = [
        "127.0.0.1",
        "172.17.0.1",
        ("fe80::1", 0, 2),
        "10.8.0.2",
        "169.254.1.1",
        "192.168.1.5",
    ]
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=ip)]) for ip in listed]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    for name in ("socket", "getaddrinfo", "gethostbyname"):
        monkeypatch.delattr(socket, name)
    found = [str(each) for each in from_elsewhere(HOSTS_ADDRESS)]
    assert found == ["192.168.1.5:7157", "10.8.0.2:7157", "172.17.0.1:7157"]
    assert HOSTS_ADDRESS.from_here == ("127.0.0.1", 7157)
    assert from_elsewhere(Address("127.0.0.1", 1)) == [("127.0.0.1", 1)]


def test_two_on_one_machine_are_two_people_and_each_comes_back_as_themselves():
    invite = Invite("ws://127.0.0.1:1", SECRET)
    ann, bob, nameless = (tickets.for_joining(invite, name) for name in ("Ann", "Bob", ""))
    assert len({held.ticket.token for held in (ann, bob, nameless)}) == 3
    ann.release()
    bob.release()
    assert tickets.for_joining(invite, "Cy").ticket.token != bob.ticket.token
    assert tickets.for_joining(invite, "Ann").ticket == ann.ticket
