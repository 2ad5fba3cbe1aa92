"""What a browser gets from a server, over loopback."""

import asyncio
import gzip
import socket

import pytest
from net_moves import fetch
from websockets.asyncio.client import connect
from websockets.exceptions import InvalidStatus

from atari_port.errors import ScorchError
from atari_port.net import limits
from atari_port.net.invite import LOOPBACK
from atari_port.net.server import gate
from atari_port.net.server.origins import Origin
from atari_port.net.server.pages import Pages
from rom_tests.support.online_games import serving

LARGE = 12_000_000  # more than the system's buffers hold


@pytest.fixture
def visit(tmp_path):
    """Runs a scene, which gets the port, against a server with those pages."""

    def visit(pages, scene):
        async def run():
            async with serving(tmp_path, pages=pages) as (_, port, _):
                return await scene(port)

        return asyncio.run(asyncio.wait_for(run(), 60))

    return visit


def get(port, path, *method, **headers):
    return asyncio.to_thread(fetch, f"http://{LOOPBACK}:{port}{path}", *method, **headers)


def test_files_are_compressed_and_cached_by_their_kind(visit, site):
    async def scene(port):
        (site / "index.html").write_text("another version")
        page = await get(port, "/?from=chat", Accept_Encoding="br, gzip;q=0.8")
        assert gzip.decompress(page.body) == b"index.html" * 100
        assert page.headers["Cache-Control"] == "no-cache"
        policy = page.headers["Content-Security-Policy"]
        assert policy.startswith("default-src 'none'; script-src 'self' 'wasm-unsafe-eval';")
        assert f"connect-src 'self' blob: ws://{LOOPBACK}:{port} " in policy
        known = {"If_None_Match": f'"other", W/{page.headers["ETag"]}'}
        assert (await get(port, "/", Accept_Encoding="gzip", **known)).status == 304
        plain = await get(port, "/", Accept_Encoding="gzip;q=0", **known)
        assert plain.body == b"index.html" * 100
        core = await get(port, "/behind/proxy/assets/core-1.wasm", "HEAD")
        assert (core.headers["Content-Type"], core.headers["Content-Length"]) == (
            "application/wasm",
            "1800",
        )
        assert "immutable" in core.headers["Cache-Control"]
        game = await get(port, "/assets/game-2.zip", Accept_Encoding="gzip")
        assert game.body == b"assets/game-2.zip" * 100
        about = await get(port, "/server.json")
        assert (about.body, about.headers["Cache-Control"]) == (b'{"rooms": "many"}', "no-store")

    visit(Pages(site), scene)


def test_nothing_but_the_sites_own_files_is_served(visit, site):
    for path in (site.parent / "private.txt", site / "notes.txt", site / "assets/.hidden"):
        path.write_text("private")
    (site / "assets/link.txt").symlink_to(site.parent / "private.txt")
    paths = "/../private.txt /assets/%2e%2e/notes.txt /notes.txt /assets/.hidden /assets/link.txt"

    async def scene(port):
        for path in [*paths.split(), "/assets/", "/assets/index.html", "/%00", "/../"]:
            assert (await get(port, path, Accept="text/html")).status == 404, path
        assert (await get(port, "/", "DELETE")).status == 405
        assert (await get(port, "/play", Accept="text/html")).headers["Location"] == "./play/"
        for secret in ("abcdefghjktnpqrs", "abcd-efgh-jktn-pqrs", "Abcdefgh-JKTNPQRS"):
            answer = await get(port, f"/{secret}", Accept="text/html")
            assert answer.headers["Location"] == "./#abcdefghjktnpqrs"
        odd = await get(port, "/", Host="den; script-src *")
        assert "*" not in odd.headers["Content-Security-Policy"]

    visit(Pages(site), scene)


def test_without_a_site_a_browser_is_told_how_to_get_it(visit):
    assert b"make web" in visit(Pages(), lambda port: get(port, "/")).body


@pytest.mark.parametrize("limit", ["SITE_FILES", "SITE_BYTES"])
def test_an_oversized_site_is_refused(site, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 3)
    with pytest.raises(ScorchError, match="past a site's limit"):
        Pages(site)


def test_only_its_own_pages_and_those_named_may_connect(visit, site):
    async def admits(port, host, origin, **headers):
        line = socket.create_connection((LOOPBACK, port))
        how = {"sock": line, "origin": origin, "additional_headers": headers, "proxy": None}
        try:
            async with connect(f"ws://{host}/any/", **how):
                return True
        except InvalidStatus as error:
            return error.response.status_code != 403

    async def scene(port):
        for origin in (None, "http://den:7157", "https://Friend.test:443"):
            assert await admits(port, "den:7157", origin), origin
        for origin in ("http://den", "http://den:7158", "http://friend.test", "null", "file://"):
            assert not await admits(port, "den:7157", origin), origin
        proxy = {"X-Forwarded-Proto": "https"}
        assert await admits(port, "den", "https://den")
        assert await admits(port, "den", "https://den", **proxy)
        assert not await admits(port, "den", "http://den", **proxy)
        assert not await admits(port, "den", "https://den", Origin="https://other.test")

    visit(Pages(site, [Origin.of("https://friend.test/")]), scene)
    assert not visit(Pages(), lambda port: admits(port, "den", "http://den"))


async def begin_download(port):
    reader, writer = await asyncio.open_connection(LOOPBACK, port)
    writer.write(b"GET /assets/game-2.zip HTTP/1.1\r\nHost: den\r\n\r\n")
    await reader.readuntil(b"\r\n\r\n")
    return reader, writer


@pytest.mark.parametrize("limit", ["HELLO_SECONDS", "STALLED_SECONDS", "DOWNLOAD_SECONDS"])
def test_a_slow_download_has_its_own_limits(visit, site, monkeypatch, limit):
    (site / "assets/game-2.zip").write_bytes(bytes(LARGE))
    monkeypatch.setattr(gate, "CLOSE_SECONDS", 0.1)

    async def scene(port):
        await get(port, "/assets/game-2.zip", "HEAD")  # until it has been prepared
        monkeypatch.setattr(limits, limit, 0.4)
        reader, writer = await begin_download(port)
        await asyncio.sleep(0.6)
        size = len(await reader.read())
        writer.close()
        return size

    assert (visit(Pages(site), scene) == LARGE) == (limit == "HELLO_SECONDS")


def test_one_download_too_many_is_refused_and_none_holds_the_server_up(visit, site, monkeypatch):
    (site / "assets/game-2.zip").write_bytes(bytes(LARGE))
    monkeypatch.setattr(limits, "DOWNLOADS", 1)

    async def scene(port):
        _, first = await begin_download(port)
        assert (await get(port, "/")).status == 503
        first.transport.abort()
        while (await get(port, "/")).status != 200:
            await asyncio.sleep(0.01)
        monkeypatch.setattr(limits, "DOWNLOADS", 2)
        return await begin_download(port)

    visit(Pages(site), scene)
