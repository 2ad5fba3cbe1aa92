"""Accepting connections, and keeping watch on each until its first message or its download.

asyncio's own server does not do the accepting. On Windows it closes the listening socket after one
failed accept (https://github.com/python/cpython/issues/93821), it hides a connection until the TLS
handshake is over, and it keeps to one certificate.
"""

import asyncio
import logging
import socket
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from http import HTTPStatus

from websockets.asyncio.server import Server, ServerConnection, serve
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response
from websockets.server import ServerProtocol

from atari_port.net import limits
from atari_port.net.server.callers import Caller, Network, caller_of
from atari_port.net.server.certificate import Certificate
from atari_port.net.server.pages import Pages, forwarded_for, plain, wants_health, wants_websocket

CLOSE_SECONDS = 2
_PIECE_BYTES = 64 * 1024
_PAUSE_SECONDS = 0.05  # after a failed accept, whose cause may last

log = logging.getLogger("scorch")
_UNHEARD = logging.Logger("websockets")  # it reports each scan of the port with a traceback
_UNHEARD.disabled = True


class Gate:
    def __init__(
        self,
        attend: Callable[[ServerConnection, Caller, str | bytes], Awaitable[None]],
        certificate: Certificate | None,
        pages: Pages,
        proxies: Sequence[Network],
        is_well: Callable[[], bool],
    ) -> None:
        """`attend` takes each connection over, with its first message."""
        self._attend, self._certificate, self._pages = attend, certificate, pages
        self._proxies, self._is_well = proxies, is_well
        self._strangers: dict[ServerConnection, asyncio.Task[None]] = {}  # the oldest first
        self._downloads: dict[ServerConnection, Caller] = {}
        self._websockets: Counter[Caller] = Counter()
        self.accepted = 0

    @asynccontextmanager
    async def open(self, listener: socket.socket) -> AsyncIterator[None]:
        async with serve(
            self._hear,
            sock=listener,
            start_serving=False,
            process_request=self._answer,
            server_header=None,
            open_timeout=None,
            logger=_UNHEARD,
        ) as server:
            server.is_serving = lambda: True  # type: ignore[method-assign]  # or it answers 503
            accepting = asyncio.create_task(self._accept(listener, server))
            try:
                yield
            finally:
                await _cancel(accepting, *self._strangers.values())
                for connection in self._downloads:
                    connection.transport.abort()

    async def _accept(self, listener: socket.socket, server: Server) -> None:
        loop, is_failing = asyncio.get_running_loop(), False
        while True:
            try:
                accepted, _ = await loop.sock_accept(listener)
            except OSError as error:
                if not is_failing:
                    log.warning("could not accept a connection: %s", error)
                is_failing = True
                await asyncio.sleep(_PAUSE_SECONDS)
                continue
            self.accepted += 1
            is_failing, connection = False, _connection(server)
            self._strangers[connection] = asyncio.create_task(self._watch(connection, accepted))
            await asyncio.sleep(0)  # or a flood of connections would keep the rooms waiting
            if len(self._strangers) > limits.STRANGERS:  # silent ones must keep nobody out
                await _cancel(next(iter(self._strangers.values())))

    async def _watch(self, connection: ServerConnection, accepted: socket.socket) -> None:
        """However this ends, the connection ends with it if it is still a stranger."""
        loop, transport = asyncio.get_running_loop(), None
        tls = self._certificate.context() if self._certificate else None
        try:
            async with asyncio.timeout(limits.HELLO_SECONDS):
                transport, _ = await loop.connect_accepted_socket(
                    lambda: connection,
                    accepted,
                    ssl=tls,
                    ssl_shutdown_timeout=CLOSE_SECONDS if tls else None,
                )
                await connection.wait_closed()
        except TimeoutError:
            log.info("dropped a client that said nothing for %d s", limits.HELLO_SECONDS)
        except OSError:
            pass  # it has gone, or does not speak TLS
        finally:
            if self._strangers.pop(connection, None) and transport:
                transport.abort()

    async def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets the WebSocket's handshake go on."""
        caller = self._caller(connection, request)
        if wants_websocket(request):
            refusal = self._pages.refusal(request, is_encrypted=self._certificate is not None)
            return refusal or self._count_in(connection, request, caller)
        if wants_health(request):
            if self._is_well():
                return plain(request, HTTPStatus.OK, "ok")
            return plain(request, HTTPStatus.SERVICE_UNAVAILABLE, "The rooms' clock has stopped.")
        response = await self._pages.answer(request)
        if response.status_code != HTTPStatus.OK:
            return response
        own = 0 if caller.is_local else sum(each == caller for each in self._downloads.values())
        if len(self._downloads) >= limits.DOWNLOADS or own >= limits.DOWNLOADS_EACH:
            busy = "Too many are downloading the game. Try again in a moment."
            return plain(request, HTTPStatus.SERVICE_UNAVAILABLE, busy, {"Retry-After": "10"})
        if watching := self._strangers.pop(connection, None):
            watching.cancel()
            self._downloads[connection] = caller
            try:
                await _send_in_pieces(connection, response)
            finally:
                del self._downloads[connection]
        return plain(request, HTTPStatus.GONE, "")  # to nobody, since the connection has ended

    def _caller(self, connection: ServerConnection, request: Request) -> Caller:
        peer = connection.remote_address or ("",)  # there is none if it has gone already
        return caller_of(peer[0], forwarded_for(request), self._proxies)

    def _count_in(
        self, connection: ServerConnection, request: Request, caller: Caller
    ) -> Response | None:
        """Not a `refused`, since a player who is reconnecting must keep trying."""

        def count_out(_: object) -> None:
            self._websockets[caller] -= 1
            if not self._websockets[caller]:
                del self._websockets[caller]

        if self._websockets[caller] >= limits.CONNECTIONS_EACH and not caller.is_local:
            log.info("refused a client from %s: it has too many connections", caller.address)
            crowded = "Your address has too many connections to this server."
            return plain(request, HTTPStatus.TOO_MANY_REQUESTS, crowded, {"Retry-After": "10"})
        self._websockets[caller] += 1
        connection.connection_lost_waiter.add_done_callback(count_out)
        return None

    async def _hear(self, connection: ServerConnection) -> None:
        with suppress(ConnectionClosed):
            first = await connection.recv()
            if connection.request and (watching := self._strangers.pop(connection, None)):
                watching.cancel()
                await self._attend(connection, self._caller(connection, connection.request), first)


async def _send_in_pieces(connection: ServerConnection, response: Response) -> None:
    """websockets would copy and encrypt it all at once, and give it two seconds to arrive."""
    transport, body = connection.transport, memoryview(response.body)
    head = Response(response.status_code, response.reason_phrase, response.headers)
    try:
        async with asyncio.timeout(limits.DOWNLOAD_SECONDS):
            transport.write(head.serialize())
            for start in range(0, len(body), _PIECE_BYTES):
                if transport.is_closing():
                    break
                transport.write(body[start : start + _PIECE_BYTES])
                await asyncio.wait_for(connection.drain(), limits.STALLED_SECONDS)
                await asyncio.sleep(0)
            if transport.can_write_eof():  # TLS cannot, and closing it could cut the rest off
                transport.write_eof()
            with suppress(TimeoutError):
                await asyncio.wait_for(connection.wait_closed(), limits.STALLED_SECONDS)
    except TimeoutError:
        log.info("dropped a download that was too slow")
    except OSError:
        pass  # it has gone
    finally:
        transport.abort()
    await connection.wait_closed()


def _connection(server: Server) -> ServerConnection:
    protocol = ServerProtocol(max_size=limits.MESSAGE_BYTES, logger=_UNHEARD)
    return ServerConnection(
        protocol,
        server,
        ping_interval=limits.PING_SECONDS,
        ping_timeout=limits.PONG_SECONDS,
        close_timeout=CLOSE_SECONDS,
    )


async def _cancel(*tasks: asyncio.Task[None]) -> None:
    for task in tasks:
        task.cancel()
    await asyncio.wait(tasks)
