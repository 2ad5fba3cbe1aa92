"""The desktop's client for a room, in the test's own process."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Self

from atari_port.content import built_in
from atari_port.files.json_input import Field
from atari_port.net.client.client import Client
from atari_port.net.client.tickets import Ticket
from atari_port.net.invite import Invite
from atari_port.net.links.pump import Pump
from web.tests.support import PATIENCE


class Visitor:
    def __init__(self, link: str, name: str = "Eve", *, sits: bool = True) -> None:
        invite = Invite.read(Field(link, "the link"))
        self.client = Client(Ticket(str(invite), name), [built_in()], sits=sits)
        self._pump = Pump(self.client, invite.url)
        self._aside = ThreadPoolExecutor(1)  # Playwright's event loop has this thread

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.client.leave()
        with self._aside:
            self._aside.submit(self._pump.close).result()

    def until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE
        while not condition():
            if self.client.ended or time.monotonic() > deadline:
                raise TimeoutError(self.client.ended or "the room has not come to that")
            self.client.wake()
            self._aside.submit(self._pump.turn).result()
            time.sleep(0.005)

    def await_turn_of(self, seat: int, after: int) -> Any:
        """The game, once it waits for that seat past that frame."""

        def game() -> Any:
            if not (self.client.connected and (replica := self.client.replica)):
                return None
            replica.catch_up()
            now = replica.agreed.game
            return now if now.frame > after and seat in now.deciders else None

        self.until(game)
        return game()
