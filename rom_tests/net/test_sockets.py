"""Over real connections, all on loopback."""

import asyncio
import weakref
from http import HTTPStatus

import pytest
from net_moves import match
from websockets.asyncio.client import connect
from websockets.asyncio.server import serve
from websockets.exceptions import ConnectionClosed, InvalidStatus

from atari_port.errors import ScorchError
from atari_port.net import limits
from atari_port.net.client import pacing
from atari_port.net.invite import LOOPBACK
from atari_port.net.server import sockets
from atari_port.net.server.sockets import _Peer
from rom_tests.support.online_games import play_room, play_through_proxy, serving


def run(playing):
    return asyncio.run(asyncio.wait_for(playing, 120))


def test_games_through_a_proxy_that_delays_and_cuts_end_the_same_everywhere(tmp_path):
    matches = [match("human", "moron", "human", seed=seed) for seed in range(6)]
    proxy = run(play_through_proxy(tmp_path, matches, delay=0.01, jitter=0.01, cut_chance=0.05))
    assert proxy.cuts > 3


def test_a_closed_room_leaves_nothing_in_memory(tmp_path, monkeypatch):
    monkeypatch.setattr(sockets, "CLOSE_SECONDS", 0.1)

    async def scene():
        async with serving(tmp_path) as (server, port, _):
            rooms = []
            server.hall.on_game_over = lambda _: rooms.extend(
                map(weakref.ref, server.hall.rooms.values())
            )
            await play_room(f"ws://{LOOPBACK}:{port}", match())
            [room] = rooms
            while room():  # the server collects it by itself
                await asyncio.sleep(0.02)
            return server.hall.rooms

    assert run(scene()) == {}


def test_silent_and_oversized_clients_keep_nobody_out(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "STRANGERS", 3)
    monkeypatch.setenv("ws_proxy", f"http://{LOOPBACK}:1")  # which the game must not use
    monkeypatch.setenv("no_proxy", "")

    async def scene():
        async with serving(tmp_path) as (_, port, finished):
            url = f"ws://{LOOPBACK}:{port}"
            silent = [await connect(url, proxy=None) for _ in range(4)]
            await silent[0].wait_closed()
            await silent[1].send("x" * (limits.MESSAGE_BYTES + 1))
            await silent[1].wait_closed()
            with pytest.raises(InvalidStatus):
                await connect(url, proxy=None, origin="https://example.org")
            await play_room(url, match())
            return len(finished)

    assert run(scene()) == 1


def test_a_client_that_does_not_read_is_cut_off_without_a_wait(monkeypatch):
    monkeypatch.setattr(limits, "UNSENT_BYTES", 1000)

    async def scene():
        closing = asyncio.Future()

        async def flood(connection):
            peer = _Peer(connection)
            for _ in range(300):
                peer.send("x" * 100_000)
            closing.set_result(connection.transport.is_closing())

        async with serve(flood, LOOPBACK, 0, compression=None) as server:
            port = server.sockets[0].getsockname()[1]
            client = await connect(f"ws://{LOOPBACK}:{port}", proxy=None)
            with pytest.raises(ConnectionClosed):  # noqa: PT012
                for _ in range(300):
                    await client.recv()
            return await closing

    assert run(scene())


def test_a_redirect_is_not_followed(tmp_path, monkeypatch):
    monkeypatch.setattr(pacing, "FIRST_SECONDS", 0)

    async def scene():
        async with serving(tmp_path) as (_, port, _):

            def redirect(connection, _):
                response = connection.respond(HTTPStatus.FOUND, "")
                response.headers["Location"] = f"ws://{LOOPBACK}:{port}"
                return response

            async with serve(None, LOOPBACK, 0, process_request=redirect) as front:
                await play_room(f"ws://{LOOPBACK}:{front.sockets[0].getsockname()[1]}", match())

    with pytest.raises(ScorchError, match=r"it is not a Scorch server.*302"):
        run(scene())
