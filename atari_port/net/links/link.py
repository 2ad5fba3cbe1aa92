"""A client's connection, which it makes again whenever it is cut."""

import asyncio
import logging
import ssl
import time
from contextlib import suppress

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from atari_port.net import limits
from atari_port.net.client.client import Client
from atari_port.net.client.pacing import CUT, Retries, Throttle
from atari_port.net.links import troubles

_UNHEARD = logging.Logger("websockets")
_UNHEARD.disabled = True


class _Direct(connect):
    def process_redirect(self, exc: Exception) -> Exception:
        """The game goes to no address but the one that the player gave."""
        return exc


class Link:
    def __init__(self, client: Client, url: str) -> None:
        self._client, self._url = client, url
        self._tls = troubles.system_trust() if url.startswith("wss://") else None
        self._has_got_through = False
        self._woken = asyncio.Event()
        self.heard = asyncio.Event()  # set by whatever may have changed the client
        client.wake = self._woken.set

    async def run(self) -> None:
        """Until the client has ended."""
        client, retries = self._client, Retries(self._client, self._url, time.monotonic())
        while not client.ended:
            trouble = CUT
            try:
                await self._converse()
            except ssl.SSLCertVerificationError as error:
                client.end(f"{self._url}: its certificate is not trusted: {error.verify_message}")
            except (OSError, EOFError, WebSocketException) as error:
                trouble = troubles.describe(error, self._url)
                if not self._has_got_through:
                    trouble = await troubles.wrong_scheme(error, self._url) or trouble
            pause = retries.after(trouble, time.monotonic())
            self.heard.set()
            if not client.ended:
                await asyncio.sleep(pause)

    async def _converse(self) -> None:
        async with _Direct(
            self._url,
            ssl=self._tls,
            happy_eyeballs_delay=limits.NEXT_ADDRESS_SECONDS,
            proxy=None,
            compression=None,
            user_agent_header=None,
            max_size=limits.MESSAGE_BYTES,
            open_timeout=limits.HELLO_SECONDS,
            ping_interval=limits.PING_SECONDS,
            ping_timeout=limits.PONG_SECONDS,
            close_timeout=1,
            logger=_UNHEARD,
        ) as connection:
            self._has_got_through = True
            self._client.must_rebuild()
            await connection.send(self._client.hello())
            speaking = asyncio.create_task(self._speak(connection))
            try:
                async for text in connection:
                    if speaking.done() or self._client.ended:
                        break
                    self._client.receive(text)
                    self.heard.set()
                    self._woken.set()
            finally:
                speaking.cancel()

    async def _speak(self, connection: ClientConnection) -> None:
        client, throttle = self._client, Throttle()
        with suppress(ConnectionClosed):
            while not (client.ended or client.must_rebuild()):
                if text := client.outgoing():
                    while delay := throttle.delay(text, time.monotonic()):
                        await asyncio.sleep(delay)
                    await connection.send(text)
                else:
                    self._woken.clear()
                    await self._woken.wait()
        connection.transport.abort()
