"""The hall behind a WebSocket server."""

import asyncio
import logging
import socket
import sys
import time
from collections.abc import AsyncIterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast
from websockets.exceptions import ConnectionClosed

from atari_port.content import ContentPack
from atari_port.errors import ScorchError
from atari_port.net import folders, limits
from atari_port.net.invite import Address, fresh_secret
from atari_port.net.server import memory
from atari_port.net.server.callers import Caller, Network
from atari_port.net.server.certificate import Certificate
from atari_port.net.server.gate import CLOSE_SECONDS, Gate
from atari_port.net.server.hall import Hall, Visit, may_read_a_match
from atari_port.net.server.openers import Openers
from atari_port.net.server.pages import Pages
from atari_port.replay import Replay, replay_of, write_replay
from atari_port.replay.shelf import SUFFIX
from atari_port.session import Session

_TICK_SECONDS = 0.25
_PASSES = 4  # of the event loop between slices, since it takes several to answer a message
_OPEN_FILES = limits.STRANGERS + limits.DOWNLOADS + limits.ROOMS * (limits.SPECTATORS + 8)

log = logging.getLogger("scorch")


class _Peer:
    def __init__(self, connection: ServerConnection) -> None:
        self._connection = connection
        self.closing: asyncio.Task[None] | None = None

    def send(self, text: str) -> None:
        """One who reads too slowly is cut off, and can come back for what they have missed."""
        if self._connection.transport.get_write_buffer_size() > limits.UNSENT_BYTES:
            self._connection.transport.abort()
        elif not self._connection.transport.is_closing():
            broadcast([self._connection], text)

    def close(self) -> None:
        self.closing = self.closing or asyncio.create_task(self._connection.close())


class Server:
    def __init__(
        self,
        folder: Path,
        packs: Sequence[ContentPack],
        only: str | None = None,
        pages: Pages | None = None,
        *,
        room_key: str = "",
        proxies: Sequence[Network] = (),
        public_url: str = "",
    ) -> None:
        """`proxies` are trusted to say whom they forward."""
        self._pages, self._proxies = pages or Pages(), proxies
        self.hall = Hall(
            folder,
            packs,
            self._keep_replay,
            only,
            openers=Openers(room_key),
            has_site=self._pages.has_site,
            public_url=public_url,
        )
        self._scribe = ThreadPoolExecutor(1)  # each further thread would slow the rooms down
        self._turnstile = asyncio.Lock()
        self._working = False

    @asynccontextmanager
    async def serving(
        self, listener: socket.socket, certificate: Certificate | None = None
    ) -> AsyncIterator[None]:
        """The rooms outlast it: their clients keep trying, and the next server resumes them."""
        self.hall.resume()
        gate = Gate(
            self._attend, certificate, self._pages, self._proxies, lambda: not ticking.done()
        )
        with self._pages.ready():
            async with gate.open(listener):
                ticking = asyncio.create_task(self._tick(gate))
                try:
                    yield
                finally:
                    ticking.cancel()
        self.hall.busy.clear()
        await asyncio.wrap_future(self._scribe.submit(lambda: None))  # the last replays

    async def _attend(
        self, connection: ServerConnection, caller: Caller, first: str | bytes
    ) -> None:
        peer = _Peer(connection)
        visit = Visit(peer, caller)
        try:
            await self._receive(visit, first)
            while not peer.closing:
                await self._receive(visit, await connection.recv())
                await asyncio.sleep(0)  # or one client's burst would keep the others waiting
        except ConnectionClosed:
            pass
        except Exception:
            log.exception("a fault in Scorch ended a connection")
        finally:
            self.hall.part(visit)
            self._work_soon()

    async def _receive(self, visit: Visit, text: str | bytes) -> None:
        """Rooms open and begin one at a time, and the others get as long again after each."""
        if may_read_a_match(visit, text):
            async with self._turnstile:
                start = time.monotonic()
                self._deliver(visit, text)
                await asyncio.sleep(time.monotonic() - start)
        else:
            self._deliver(visit, text)

    def _deliver(self, visit: Visit, text: str | bytes) -> None:
        self.hall.receive(visit, text)
        self._work_soon()

    async def _tick(self, gate: Gate) -> None:
        collector, rooms = memory.Collector(), self.hall.rooms.values()
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            self.hall.tick()
            self._work_soon()
            commands = sum(len(room.referee.words) for room in rooms if room.referee)
            if collector.tick(len(rooms), commands, gate.accepted):  # once the connections close
                asyncio.get_running_loop().call_later(CLOSE_SECONDS + 1, memory.give_back)

    def _work_soon(self) -> None:
        if self.hall.busy and not self._working:
            self._working = True
            asyncio.get_running_loop().call_soon(self._work)

    def _work(self, passes: int = _PASSES) -> None:
        if passes:
            asyncio.get_running_loop().call_soon(self._work, passes - 1)
            return
        self._working = False
        self.hall.work()
        self._work_soon()

    def _keep_replay(self, session: Session[Any]) -> None:
        self._scribe.submit(_write, replay_of(session))


def _write(replay: Replay) -> None:
    try:
        folder = folders.folder("replays")
        path = folder / f"{time.strftime('%Y%m%d-%H%M%S')}-{fresh_secret()[:6]}{SUFFIX}"
        write_replay(replay, path)
        folders.keep_newest(folder, f"*{SUFFIX}", limits.REPLAYS)
        log.info("wrote %s", path)
    except (ScorchError, OSError) as error:
        log.warning("a game's replay was not kept: %s", error)


def listen(address: Address) -> socket.socket:
    _allow_many_connections()
    family = socket.AF_INET6 if ":" in address.host else socket.AF_INET
    both = address.host == "::" and socket.has_dualstack_ipv6()
    try:
        listener = socket.create_server(
            address, family=family, backlog=limits.STRANGERS, dualstack_ipv6=both
        )
    except OSError as error:
        reason = str(error.strerror).partition(" (")[0]
        raise ScorchError(f"cannot listen on {address}: {reason}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # which connections inherit
    return listener


def _allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
