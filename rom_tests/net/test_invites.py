import errno
import re
import socket
import sys
from types import SimpleNamespace

import ifaddr
import pytest

from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.net.client import tickets
from atari_port.net.client.advice import Missing, what_to_check
from atari_port.net.invite import Address, Invite, read_server
from atari_port.net.membership import HOSTS_ADDRESS
from atari_port.net.pasted import find_invite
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


LINUX = [
    ("lo", "127.0.0.1"),
    ("virbr0", "192.168.122.1"),
    ("eth0", "192.168.0.9"),
    ("docker0", "172.17.0.1"),
    ("wg0", "192.168.7.2"),
    ("wlan0", ("fe80::1", 0, 2)),
    ("usb0", "169.254.1.1"),
    ("wlan0", "10.0.0.5"),
]
WINDOWS = [
    ("Ethernet 2", "192.168.9.1", "VirtualBox Host-Only Ethernet Adapter"),
    ("vEthernet (WSL)", "192.168.80.1", "Hyper-V Virtual Ethernet Adapter"),
    ("Hamachi", "25.1.2.3", "LogMeIn Hamachi Virtual Ethernet Adapter"),
    ("Wi-Fi", "172.20.10.2", "Intel(R) Wireless-AC 9560"),
]
MAC = [("bridge100", "192.168.64.1"), ("utun4", "100.70.1.2"), ("en0", "10.0.1.4")]


@pytest.mark.parametrize(
    ("listed", "names"),
    [
        (LINUX, "Wi-Fi, wlan0; VPN, wg0; Virtual, virbr0; Virtual, docker0; Unplugged, eth0"),
        (WINDOWS, "Wi-Fi; VPN, Hamachi; Virtual, Ethernet 2; Virtual, vEthernet (WSL)"),
        (MAC, "Network, en0; VPN, utun4; Virtual, bridge100"),
        (LINUX[:1], "This machine"),
    ],
)
def test_the_likeliest_address_leads_and_nothing_is_sent(monkeypatch, tmp_path, listed, names):
    def adapter(name, ip, description=""):
        own = SimpleNamespace(ip=ip, nice_name=name)
        return SimpleNamespace(name=name, nice_name=description or name, ips=[own])

    for name, state in {"eth0": "down", "wg0": "unknown", "wlan0": "up"}.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "operstate").write_text(f"{state}\n")
    monkeypatch.setattr("atari_port.net.server.adapters._LINUX_ADAPTERS", tmp_path)
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: [adapter(*each) for each in listed])
    for name in ("socket", "getaddrinfo", "gethostbyname"):
        monkeypatch.delattr(socket, name)
    found = from_elsewhere(HOSTS_ADDRESS)
    assert "; ".join(found.values()) == names
    assert next(iter(found)) == (listed[-1][1], 7157)
    assert list(from_elsewhere(Address("127.0.0.1", 1))) == [("127.0.0.1", 1)]


WRAPPINGS = [
    "Join us: ({})!",
    "Invite:{}, see you at 8.30 and/or later",
    "[{0}]({0})",
    "**{0}** ||spoiler|| _{0}_",
    "<{}|our room>",
    "> hi\r\n> `{}`\r\n\r\nand/just that they have https://example.org/understandings",
    "come\u2026{}\U0001f389",
    "\u6765\u5427\u200e{}\u200e\u3002",
    "{0}\nor, on another of this machine's networks: 10.0.0.9:7157/" + SECRET,
]


@pytest.mark.parametrize("wrapping", WRAPPINGS)
def test_an_invite_is_found_in_what_a_chat_puts_round_it(wrapping):
    for url in ("ws://192.168.1.5:7157", "wss://my_den.example.org/Play/", "ws://[::1]:9"):
        invite = Invite(url, SECRET)
        escaped = invite.grouped_link.replace("-", "\\-").replace("#", "\\#")
        dashed = invite.grouped.replace("-", "\u2013")
        for form in (str(invite), invite.link, escaped, dashed):
            assert find_invite(Field(wrapping.format(form), "it")) == invite


@pytest.mark.parametrize(
    ("typed", "problem"),
    [
        ("Join (10.0.0.9:7157/abcdefghjktnpqr)!", "16 letters and digits"),
        (f"Join 10.0.0.9:7157/{SECRET}t now", "16 letters and digits"),
        (f"Join 10.0.0.9:71x7/{SECRET}", "must be an invite"),
        (f"Join 192.168. 1.5:7157/{SECRET}", "must be an invite"),
        (f"old a:1/{SECRET} new a:1/{SECRET[::-1]}", "invites of 2 rooms"),
        ("a." * 5001, "limit of 10,000"),
    ],
    ids=range(6),
)
def test_a_message_with_no_one_sound_invite_is_refused(typed, problem):
    with pytest.raises(ScorchError, match=problem):
        find_invite(Field(typed, "it"))


@pytest.mark.parametrize(
    ("url", "missing", "advice"),
    [
        ("ws://localhost:7157", Missing.LISTENER, "only to your own machine"),
        ("ws://192.168.1.5:7000", Missing.ANSWER, "host's network .* port 7000"),
        ("ws://den.local:7157", Missing.LISTENER, "A machine is there"),
        ("ws://100.70.1.2:7157", Missing.ANSWER, "both on the VPN"),
        ("wss://example.org", Missing.ANSWER, "forwards TCP port 443 .* firewall"),
        ("wss://example.org", Missing.NAME, "spelling"),
    ],
)
def test_the_advice_fits_the_address_and_the_failure(url, missing, advice):
    assert re.search(advice, what_to_check(url, missing))


def test_two_on_one_machine_are_two_people_and_each_comes_back_as_themselves():
    invite = Invite("ws://127.0.0.1:1", SECRET)
    ann, bob, nameless = (tickets.for_joining(invite, name) for name in ("Ann", "Bob", ""))
    assert len({held.ticket.token for held in (ann, bob, nameless)}) == 3
    ann.release()
    bob.release()
    assert tickets.for_joining(invite, "Cy").ticket.token != bob.ticket.token
    assert tickets.for_joining(invite, "Ann").ticket == ann.ticket
