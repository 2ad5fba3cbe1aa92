"""Getting through to a server, and being told why not. All of it is on loopback."""

import asyncio
import errno
import shutil
import socket
import ssl
import subprocess
from contextlib import asynccontextmanager
from http import HTTPStatus
from http.client import HTTPSConnection

import pytest
from net_moves import match
from websockets.asyncio.server import serve

from atari_port.content import built_in
from atari_port.errors import ScorchError
from atari_port.net import limits
from atari_port.net.client import pacing
from atari_port.net.invite import LOOPBACK, Address
from atari_port.net.server.certificate import Certificate
from atari_port.net.server.pages import Pages
from atari_port.net.server.sockets import Server, listen
from rom_tests.support.online_games import play_room, serving


def run(playing):
    return asyncio.run(asyncio.wait_for(playing, 40))


async def plays(url):
    return (await play_room(url, match("human", "moron"))).sessions[0].game.over


@pytest.fixture
def renew(tmp_path):
    """Writes a certificate and its key, and returns their paths."""
    if not shutil.which("openssl"):
        pytest.skip("needs openssl, to make a certificate")
    key, path = tmp_path / "key.pem", tmp_path / "certificate.pem"
    words = "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test"
    more = ["-addext", f"subjectAltName=IP:{LOOPBACK}", "-keyout", key, "-out", path]

    def renew():
        subprocess.run([*words.split(), *more], check=True, capture_output=True)
        return path, key

    return renew


@asynccontextmanager
async def encrypted(folder, certificate, pages=None):
    listener = listen(Address(LOOPBACK, 0))
    async with Server(folder, [built_in()], pages=pages).serving(listener, certificate):
        yield listener.getsockname()[1]


def test_wss_needs_the_systems_trust_and_follows_a_renewal(tmp_path, monkeypatch, renew):
    path, key = renew()
    with pytest.raises(ScorchError, match="not a certificate and its unencrypted key"):
        Certificate(path, None)
    trusted = tmp_path / "trusted.pem"

    def system(protocol):
        context = ssl.SSLContext(protocol)
        context.load_verify_locations(trusted)
        return context

    async def scene():
        async with encrypted(tmp_path, Certificate(path, key)) as port:
            url = f"wss://{LOOPBACK}:{port}/games/scorch/"
            with pytest.raises(ScorchError, match="its certificate is not trusted"):
                await plays(url)
            monkeypatch.setattr("truststore.SSLContext", system)
            shutil.copy(path, trusted)
            key.write_text("half written")
            assert await plays(url)
            shutil.copy(renew()[0], trusted)
            assert await plays(url)

    run(scene())


def test_the_site_is_served_over_tls_too(tmp_path, renew, site):
    path, key = renew()
    (site / "assets/game-2.zip").write_bytes(game := bytes(range(256)) * 20_000)

    def download(port):
        trust = ssl.create_default_context(cafile=path)
        connection = HTTPSConnection(LOOPBACK, port, context=trust)
        connection.request("GET", "/assets/game-2.zip")
        return connection.getresponse().read()

    async def scene():
        async with encrypted(tmp_path, Certificate(path, key), Pages(site)) as port:
            return await asyncio.to_thread(download, port) == game

    assert run(scene())


def test_a_missing_wss_is_named_at_once(tmp_path, renew):
    async def scene():
        async with encrypted(tmp_path, Certificate(*renew())) as port:
            with pytest.raises(ScorchError, match=f"encrypted; use wss://{LOOPBACK}:{port}$"):
                await plays(f"ws://{LOOPBACK}:{port}")

    run(scene())


def test_a_needless_wss_is_named_at_once(tmp_path, monkeypatch):
    monkeypatch.setattr(pacing, "_CUT_SECONDS", 0)

    async def scene():
        async with encrypted(tmp_path, None) as port:
            with pytest.raises(ScorchError, match=f"not encrypted; use ws://{LOOPBACK}:{port}$"):
                await plays(f"wss://{LOOPBACK}:{port}")

    run(scene())


def test_a_proxy_that_cuts_off_wss_is_not_said_to_be_unencrypted(monkeypatch):
    monkeypatch.setattr(pacing, "_CUT_SECONDS", 0)

    async def answer(reader, writer):
        if (await reader.read(4096)).startswith(b"GET"):
            writer.write(b"HTTP/1.1 400 Bad Request\r\n\r\n")
        writer.close()

    async def scene():
        async with await asyncio.start_server(answer, LOOPBACK, 0) as front:
            await plays(f"wss://{LOOPBACK}:{front.sockets[0].getsockname()[1]}")

    with pytest.raises(ScorchError, match="the connection was cut"):
        run(scene())


@pytest.mark.parametrize(
    ("status", "location", "said"),
    [
        (502, "", "the proxy answers, but the server behind it does not"),
        (404, "", "there is nothing at that path"),
        (301, "/scorch/", "its address ends in a slash; use ws://.*/scorch/$"),
        (308, f"https://{LOOPBACK}/scorch", "begin the address with wss://"),
    ],
)
def test_a_proxys_answer_is_explained(monkeypatch, status, location, said):
    monkeypatch.setattr(pacing, "FIRST_SECONDS", 0)
    monkeypatch.setattr(pacing, "ABSENT_SECONDS", 0)

    def answer(connection, _):
        response = connection.respond(HTTPStatus(status), "")
        response.headers["Location"] = location
        return response

    async def scene():
        async with serve(None, LOOPBACK, 0, process_request=answer) as front:
            await plays(f"ws://{LOOPBACK}:{front.sockets[0].getsockname()[1]}/scorch")

    with pytest.raises(ScorchError, match=said):
        run(scene())


def test_each_address_of_a_name_is_tried(tmp_path, monkeypatch):
    monkeypatch.setattr(pacing, "FIRST_SECONDS", 0)
    monkeypatch.setattr(pacing, "ABSENT_SECONDS", 0)

    async def scene():
        loop = asyncio.get_running_loop()

        async def look_up(*_, **__):
            return [(socket.AF_INET, socket.SOCK_STREAM, 6, "", (LOOPBACK, each)) for each in ports]

        async def connect(sock, address, really=loop.sock_connect):
            await (asyncio.Event().wait() if address[1] == silent else really(sock, address))

        loop.getaddrinfo, loop.sock_connect, silent = look_up, connect, 0
        async with serving(tmp_path) as (_, port, _):
            ports = [silent, port]
            assert await plays("ws://localhost")
        async with serving(tmp_path) as (_, other, _):
            ports = [port, other]
        with pytest.raises(ScorchError, match="no server is listening there"):
            await plays("ws://localhost")

    run(scene())


def test_a_failed_accept_is_logged_and_the_next_succeeds(tmp_path, caplog):
    failures = [OSError(errno.EINVAL, "the network name is no longer available")] * 2

    async def scene():
        loop = asyncio.get_running_loop()

        async def accept(listener, really=loop.sock_accept):
            if failures:
                raise failures.pop()
            return await really(listener)

        loop.sock_accept = accept
        async with serving(tmp_path) as (_, port, _):
            assert await plays(f"ws://{LOOPBACK}:{port}")

    run(scene())
    assert caplog.text.count("could not accept") == 1


@pytest.mark.parametrize("has_tls", [False, True])
def test_connections_with_no_handshake_count_and_delay_no_stop(
    tmp_path, monkeypatch, renew, has_tls
):
    monkeypatch.setattr(limits, "STRANGERS", 3)
    monkeypatch.setattr(limits, "HELLO_SECONDS", 1000)

    async def scene():
        async with encrypted(tmp_path, Certificate(*renew()) if has_tls else None) as port:
            silent = [await asyncio.open_connection(LOOPBACK, port) for _ in range(4)]
            assert await silent[0][0].read() == b""
            assert not silent[1][0].at_eof()
        for reader, writer in silent:
            assert await reader.read() == b""
            writer.close()

    run(scene())
