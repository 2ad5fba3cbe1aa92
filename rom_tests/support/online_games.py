"""Whole games of bots over real sockets, in one process, for the tests and tools of any mode."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, NamedTuple

from atari_port.content import built_in
from atari_port.net.client.client import Client
from atari_port.net.client.tickets import Ticket
from atari_port.net.games import online_of
from atari_port.net.invite import LOOPBACK, Address, Invite, fresh_secret
from atari_port.net.links.headless import Bot, Headless
from atari_port.net.messages import Json, Opening
from atari_port.net.server.pages import Pages
from atari_port.net.server.sockets import Server, listen
from atari_port.session import Session
from atari_port.session.online import HUMAN
from rom_tests.support.proxy import Proxy

_ROOMS_AT_ONCE = 60  # as the server, the proxy and all the clients share one core


class Serving(NamedTuple):
    server: Server
    port: int
    finished: list[Session[Any]]  # the server's own games


class Outcome(NamedTuple):
    sessions: list[Session[Any]]  # each client's
    complaints: list[str]  # such as a rebuild


@asynccontextmanager
async def serving(
    folder: Path, port: int = 0, pages: Pages | None = None, **guards: Any
) -> AsyncIterator[Serving]:
    server = Server(folder, [built_in()], pages=pages, **guards)
    listener = listen(Address(LOOPBACK, port))
    finished: list[Session[Any]] = []
    server.hall.on_game_over = finished.append
    async with server.serving(listener):
        yield Serving(server, listener.getsockname()[1], finished)


async def play_room(url: str, match: Json, bot: Bot | None = None) -> Outcome:
    """A client for each of the match's human seats plays it to the end."""
    invite, outcome = str(Invite(url, fresh_secret())), Outcome([], [])
    opening = Opening(match, starts_when_full=True)
    people = sum(player["level"] == HUMAN for player in match["players"])
    clients = [
        Client(Ticket(invite, f"Bot{number + 1}"), [built_in()], opening=opening)
        for number in range(people)
    ]
    players = [Headless(each, bot or Bot(), outcome.complaints.append) for each in clients]
    await asyncio.gather(*(player.play(url, outcome.sessions.append) for player in players))
    return outcome


async def play_through_proxy(
    folder: Path, matches: Sequence[Json], bot: Bot | None = None, **network: Any
) -> Proxy:
    """Play them side by side, each with a seed of its own, and check that everybody agrees."""
    async with serving(folder) as (_, port, finished):
        proxy = Proxy(port, **network)
        async with proxy.running() as url:
            places = asyncio.Semaphore(_ROOMS_AT_ONCE)

            async def play(match: Json) -> Outcome:
                async with places:
                    return await play_room(url, match, bot)

            outcomes = await asyncio.gather(*map(play, matches))
    servers = {session.mode.write_setup(session.setup)["seed"]: session for session in finished}
    for match, outcome in zip(matches, outcomes, strict=True):
        digest, own = online_of(match).digest, servers[match["seed"]]
        assert own.game.over
        assert not outcome.complaints, outcome.complaints
        for session in outcome.sessions:
            assert list(session.stretches()) == list(own.stretches()), match
            assert digest(session.game) == digest(own.game), match
    return proxy
