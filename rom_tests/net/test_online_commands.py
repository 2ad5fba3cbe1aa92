"""The real commands, as processes on loopback."""

import json
import signal
import socket
import subprocess
import sys
import time

import pytest
from net_moves import fetch, match

from atari_port.cli.dispatch import _parser
from atari_port.files.json_input import Field
from atari_port.net.client import keyring, pacing
from atari_port.net.invite import Address
from atari_port.replay import read_replay

LISTEN = ("--listen", "127.0.0.1:0")
BOT = ("--headless", "--bot", "stand-in")
# It stops in its first turn until the test lets it go on, so the game is surely under way.
WAITING_BOT = """
import pathlib, time
from atari_port import Bot
class Waiter(Bot):
    def take_turn(self, match):
        pathlib.Path("waiting").touch()
        while not pathlib.Path("go").exists():
            time.sleep(0.02)
        match.fire(90, 0)
"""
BROWSER = """
import pathlib, sys
pathlib.Path("opening").write_text(sys.argv[1])
pathlib.Path("opening").rename("opened")
"""


@pytest.fixture
def start(tmp_path):
    (tmp_path / "match.json").write_text(json.dumps(match()))
    (tmp_path / "waiter.py").write_text(WAITING_BOT)
    processes = []

    def start(*words):
        command = [sys.executable, "-m", "atari_port", *words]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        processes.append(subprocess.Popen(command, cwd=tmp_path, text=True, **pipes))
        return processes[-1]

    yield start
    for process in processes:
        process.kill()
        process.communicate()


def wait_for(path):
    for _ in range(2000):
        if path.exists():
            return
        time.sleep(0.02)
    raise AssertionError(f"{path} never came")


def kill(process):
    process.kill()
    process.communicate()  # until its children have gone too


def finish(tmp_path, home, *processes):
    for process in processes:
        _, errors = process.communicate(timeout=120)
        assert process.returncode == 0, errors
    [servers] = (home / "online/replays").glob("*.scorch")
    games = [read_replay(path) for path in (servers, tmp_path / "a", tmp_path / "b")]
    assert len({(repr(game.setup), game.stretches) for game in games}) == 1


def test_a_killed_host_and_a_killed_guest_both_come_back(start, tmp_path, home):
    hosting = ("host", "match.json", *LISTEN, *BOT, "--record", "a")
    host = start(*hosting)
    invite = host.stdout.readline().strip()
    guest = start("join", invite, "--headless", "--bot", "waiter.py")
    wait_for(tmp_path / "waiting")
    kill(host)
    kill(guest)
    host = start(*hosting)
    assert host.stdout.readline().strip() == invite
    finish(tmp_path, home, host, start("join", invite, *BOT, "--record", "b"))
    assert list((home / "online/hosted").iterdir()) == []


def test_a_killed_server_resumes_and_its_clients_find_it_unaided(start, tmp_path, home):
    server = start("serve", *LISTEN)
    url = server.stdout.readline().strip()
    host = start("host", "match.json", "--server", url, *BOT, "--record", "a")
    invite = host.stdout.readline().strip()
    guest = start("join", invite, "--headless", "--bot", "waiter.py", "--record", "b")
    wait_for(tmp_path / "waiting")
    kill(server)
    (tmp_path / "go").touch()
    server = start("serve", "--listen", url.removeprefix("ws://"))
    for process in (host, guest):
        process.wait(120)
    server.terminate()
    log = server.communicate(timeout=60)[1]
    finish(tmp_path, home, host, guest)
    assert "resumed" in log
    assert invite.rpartition("/")[2] not in log
    assert sys.platform == "win32" or (server.returncode, "stopped" in log) == (0, True)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
def test_a_server_outlives_a_hang_up_and_stops_without_waiting_for_the_silent(start, site):
    server = start("serve", *LISTEN, "--site", site)
    port = int(server.stdout.readline().rpartition(":")[2])
    assert server.stderr.readline().endswith(f"browsers at http://127.0.0.1:{port}/\n")
    with socket.create_connection(("127.0.0.1", port)):
        server.send_signal(signal.SIGHUP)
        assert "SIGHUP" in server.stderr.readline()
        server.terminate()
        log = server.communicate(timeout=60)[1]
    assert (server.returncode, "said nothing" in log, "stopped" in log) == (0, False, True)


def test_a_host_with_the_site_prints_an_old_invite_and_then_a_link(start, tmp_path, home, site):
    host = start("host", "match.json", *LISTEN, *BOT, "--site", site, "--record", "a")
    address, secret = host.stdout.readline().strip().split("/")
    link = host.stdout.readline().split()[-1]
    assert link == f"http://{address}/#{secret}"
    assert json.loads(fetch(f"http://{address}/server.json").body) == {"rooms": "one"}
    finish(tmp_path, home, host, start("join", link, *BOT, "--record", "b"))


def test_web_opens_its_page_and_a_room_there_has_a_link(start, tmp_path, site, monkeypatch):
    (tmp_path / "browser.py").write_text(BROWSER)
    monkeypatch.setenv("BROWSER", f'"{sys.executable}" browser.py %s')
    page = start("web", "--port", "0", "--site", site).stdout.readline().strip()
    wait_for(tmp_path / "opened")
    assert (tmp_path / "opened").read_text() == page
    assert json.loads(fetch(f"{page}server.json").body) == {"rooms": "many"}
    host = start("host", "--server", page, *BOT)
    secret = host.stdout.readline().strip().rpartition("/")[2]
    assert host.stdout.readline().split()[-1] == f"{page}#{secret}"


def test_a_server_with_a_key_opens_rooms_under_its_public_name(
    start, tmp_path, scorch, monkeypatch
):
    (tmp_path / "key").write_text("open sesame\n")
    server = start("serve", *LISTEN, "--room-key-file", "key", "--public-url", "https://den.test")
    url = server.stderr.readline().split()[-1]
    hosting = ("host", "--server", url, *BOT)
    assert "needs a key to open a room; the key goes in $SCORCH" in scorch(*hosting).refusal
    keyring.keep(url, "open sesame")
    assert start(*hosting).stdout.readline().startswith("wss://den.test/")
    monkeypatch.setenv("SCORCH_ROOM_KEY", "open barley")
    assert "that is not this server's key" in scorch(*hosting).refusal

    typed = iter(["short", "open wheat", ""])
    monkeypatch.setattr("sys.stdin.isatty", lambda: True)
    monkeypatch.setattr("getpass.getpass", lambda _: next(typed))
    said = scorch(*hosting).err
    assert (said.count("not this server's key"), said.count("8 to 64 letters")) == (3, 1)
    assert start(*hosting, "--room-key-file", "key").stdout.readline().startswith("wss://den.test/")


def test_only_a_host_listens_beyond_loopback_by_default():
    defaults = [_parser([]).parse_args([command]).listen for command in ("host", "serve")]
    addresses = [str(Address.read(Field(each, "it"))) for each in defaults]
    assert addresses == ["0.0.0.0:7157", "127.0.0.1:7157"]


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (("join", "nonsense"), "the invite: must be an invite"),
        (("join", "127.0.0.1:1/abcdefghjktnpqrs", *BOT), "no server is listening there"),
        (("host", *LISTEN, "--headless", "--bot", "cyborg"), "give it a seat in the match file"),
        (("host", *LISTEN, *BOT, "--record", "no/such"), "there is no such folder"),
        (("host", *LISTEN, *BOT, "--turn-limit", "7"), "allowed: 0, 15, 30"),
        (("host", *LISTEN, *BOT, "--name", "a\x1b"), "--name: must be a name"),
        (("serve", "--listen", "127.0.0.1:x"), "--listen: must be HOST:PORT"),
        (("serve", *LISTEN, "--certificate", "none.pem"), "none.pem: No such file"),
        (("serve", *LISTEN, "--allow-origin", "*"), "--allow-origin: must be a scheme and a host"),
        (("host", *LISTEN, *BOT, "--site", "nowhere"), "nowhere: is not a built site"),
        (("host", "--server", "127.0.0.1:1", *BOT, "--site", "."), "belong to the server"),
        (("serve", *LISTEN, "--room-key-file", "none"), "none: cannot be read"),
        (("serve", *LISTEN, "--trust-proxy", "caddy"), "--trust-proxy: must be an IP address"),
        (("host", *LISTEN, *BOT, "--room-key-file", "key"), "--room-key-file: needs --server"),
        (("web", "--port", "65536"), "--port: must be a number"),
        (("web", "--port", "0", "--no-open"), "run `make web`"),
    ],
)
def test_a_mistake_gets_one_clear_line(scorch, monkeypatch, words, said):
    monkeypatch.setattr(pacing, "ABSENT_SECONDS", 0)
    monkeypatch.setattr("atari_port.net.server.site._USUAL_PLACES", ())
    assert said in scorch(*words).refusal
