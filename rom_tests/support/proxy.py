"""A bad network on loopback: it delays what passes, by uneven amounts, and cuts connections."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from random import Random

LOOPBACK = "127.0.0.1"
_CHUNK = 64 * 1024


@dataclass
class Proxy:
    target: int  # the server's port
    delay: float = 0.15  # seconds, each way
    jitter: float = 0.05  # more or less
    cut_chance: float = 0.02  # that a piece of data is lost, together with its connection
    seed: int = 0
    port: int = 0
    cuts: int = 0
    _writers: set[asyncio.StreamWriter] = field(default_factory=set)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[str]:
        """Yields its URL."""
        self._random = Random(self.seed)
        async with await asyncio.start_server(
            self._relay, LOOPBACK, self.port, backlog=1024
        ) as server:
            self.port = server.sockets[0].getsockname()[1]
            try:
                yield f"ws://{LOOPBACK}:{self.port}"
            finally:
                self.cut_all()

    def cut_all(self) -> None:
        for writer in self._writers:
            writer.transport.abort()

    async def _relay(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        writers, ways = {writer}, []
        self._writers |= writers
        with suppress(OSError, asyncio.CancelledError):
            far_reader, far_writer = await asyncio.open_connection(LOOPBACK, self.target)
            writers.add(far_writer)
            self._writers |= writers
            ways = [
                asyncio.create_task(self._carry(*way))
                for way in ((reader, far_writer), (far_reader, writer))
            ]
            await asyncio.wait(ways, return_when=asyncio.FIRST_COMPLETED)
        for way in ways:
            way.cancel()
        for each in writers:
            each.close()
        self._writers -= writers

    async def _carry(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        """Pieces keep their order, and do not wait for each other's delays."""
        clock = asyncio.get_running_loop().time
        pieces: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def collect() -> None:
            data = b"..."
            while data:
                try:
                    data = await reader.read(_CHUNK)
                except OSError:
                    data = b""
                late = self.delay + self._random.uniform(-self.jitter, self.jitter)
                pieces.put_nowait((clock() + late, data))

        collecting = asyncio.create_task(collect())
        try:
            while True:
                due, data = await pieces.get()
                await asyncio.sleep(due - clock())
                if not data or writer.is_closing():
                    return
                if self._random.random() < self.cut_chance:
                    self.cuts += 1
                    return
                writer.write(data)
        finally:
            collecting.cancel()
