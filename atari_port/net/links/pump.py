"""A link for a program with a loop of its own, such as the window, where a thread would starve."""

import asyncio

from atari_port.net.client.client import Client
from atari_port.net.links.link import Link

_PASSES = 4  # from a socket to the client, or back, takes the event loop more than one
_FAREWELL_SECONDS = 0.5


class Pump:
    def __init__(self, client: Client, url: str) -> None:
        self._loop = asyncio.new_event_loop()
        self._running = self._loop.create_task(Link(client, url).run())

    def turn(self) -> None:
        """Send and receive what can be without waiting."""
        for _ in range(_PASSES):
            self._loop.call_soon(self._loop.stop)
            self._loop.run_forever()
        if self._running.done():
            self._running.result()

    def close(self) -> None:
        """A client that is leaving has a moment to say so."""
        loop = self._loop
        loop.run_until_complete(asyncio.wait([self._running], timeout=_FAREWELL_SECONDS))
        for task in (tasks := asyncio.all_tasks(loop)):
            task.cancel()
        if tasks:
            loop.run_until_complete(asyncio.wait(tasks, timeout=_FAREWELL_SECONDS))
        loop.close()
