"""The hall behind a WebSocket server."""

import asyncio
import ctypes
import gc
import logging
import socket
import ssl
import sys
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.exceptions import ConnectionClosed

from atari_port.content import ContentPack
from atari_port.errors import ScorchError
from atari_port.net import folders, limits
from atari_port.net.invite import Address, fresh_secret
from atari_port.net.server.hall import Hall, Visit
from atari_port.replay import Replay, replay_of, write_replay
from atari_port.replay.shelf import SUFFIX
from atari_port.session import Session

_TICK_SECONDS = 0.25
_CLOSE_SECONDS = 2
_OPEN_FILES = limits.STRANGERS + limits.ROOMS * (limits.SPECTATORS + 8)

log = logging.getLogger("scorch")
_UNHEARD = logging.Logger("websockets")  # it reports each scan of the port with a traceback
_UNHEARD.disabled = True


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
    def __init__(self, folder: Path, packs: Sequence[ContentPack], only: str | None = None) -> None:
        self.hall = Hall(folder, packs, self._keep_replay, only)
        self._strangers: dict[ServerConnection, None] = {}  # the oldest first
        self._working = False

    @asynccontextmanager
    async def serving(
        self, listener: socket.socket, tls: ssl.SSLContext | None = None
    ) -> AsyncIterator[None]:
        """The rooms outlast it: their clients keep trying, and the next server resumes them."""
        self.hall.resume()
        async with serve(
            self._attend,
            sock=listener,
            ssl=tls,
            origins=[None],  # so that a web page cannot reach a server on the visitor's machine
            compression=None,
            server_header=None,
            max_size=limits.MESSAGE_BYTES,
            open_timeout=limits.HELLO_SECONDS,
            ping_interval=limits.PING_SECONDS,
            ping_timeout=limits.PONG_SECONDS,
            close_timeout=_CLOSE_SECONDS,
            logger=_UNHEARD,
            backlog=limits.STRANGERS,
        ):
            ticking = asyncio.create_task(self._tick())
            try:
                yield
            finally:
                ticking.cancel()

    async def _attend(self, connection: ServerConnection) -> None:
        peer = _Peer(connection)
        visit = Visit(peer)
        try:
            self._receive(visit, await self._first_message(connection))
            while not peer.closing:
                self._receive(visit, await connection.recv())
                await asyncio.sleep(0)  # or one client's burst would keep the others waiting
        except TimeoutError:
            log.info("dropped a client that said nothing for %d s", limits.HELLO_SECONDS)
        except ConnectionClosed:
            pass
        except Exception:
            log.exception("a fault in Scorch ended a connection")
        finally:
            self.hall.part(visit)

    async def _first_message(self, connection: ServerConnection) -> str | bytes:
        """The oldest stranger makes way, so that silent ones cannot keep anybody out."""
        if len(self._strangers) >= limits.STRANGERS:
            oldest = next(iter(self._strangers))
            del self._strangers[oldest]
            oldest.transport.abort()
        self._strangers[connection] = None
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                return await connection.recv()
        finally:
            self._strangers.pop(connection, None)

    def _receive(self, visit: Visit, text: str | bytes) -> None:
        self.hall.receive(visit, text)
        self._work_soon()

    async def _tick(self) -> None:
        most = 0  # rooms, since memory was last given back
        while True:
            await asyncio.sleep(_TICK_SECONDS)
            self.hall.tick()
            self._work_soon()
            count = len(self.hall.rooms)
            if 2 * count < most:
                asyncio.get_running_loop().call_later(_CLOSE_SECONDS + 1, _give_memory_back)
                most = 0
            most = max(most, count)

    def _work_soon(self) -> None:
        if self.hall.busy and not self._working:
            self._working = True
            asyncio.get_running_loop().call_soon(self._work)

    def _work(self) -> None:
        self._working = False
        self.hall.work()
        self._work_soon()

    def _keep_replay(self, session: Session[Any]) -> None:
        asyncio.get_running_loop().run_in_executor(None, _write, replay_of(session))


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
        listener = socket.create_server(address, family=family, dualstack_ipv6=both)
    except OSError as error:
        reason = str(error.strerror).partition(" (")[0]
        raise ScorchError(f"cannot listen on {address}: {reason}") from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)  # which connections inherit
    return listener


def read_certificate(certificate: Path, key: Path | None) -> ssl.SSLContext:
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(certificate, key, password=lambda: b"")
    except OSError as error:
        files = f"{certificate} and {key}" if key else certificate
        is_garbled = isinstance(error, ssl.SSLError)
        reason = (
            "not a certificate and its unencrypted key, in PEM" if is_garbled else error.strerror
        )
        raise ScorchError(f"{files}: {reason}") from error
    return context


def _give_memory_back() -> None:
    """Once the rooms' connections have closed. Each is a cycle, and glibc keeps what is freed."""
    gc.collect()
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)


def _allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
