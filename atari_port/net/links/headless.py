"""A client with no window: a bot plays its seats, or else it watches."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from atari_port.errors import ScorchError
from atari_port.net.client.client import Client
from atari_port.net.client.replica import Replica
from atari_port.net.links.link import Link
from atari_port.net.messages import Ready
from atari_port.session import AnyCommand, Seat, Session
from atari_port.session.online import OWNER, Online

_THINKING_SECONDS, _RESTING_SECONDS = 0.005, 5
_FAREWELL_SECONDS = 20  # that a host waits for the others to hear of the game's end


class Bot:
    """By default, the mode's stand-in."""

    def check(self, online: Online[Any]) -> None:
        """Raise a ScorchError if it cannot play that mode."""

    def seat(self, online: Online[Any], game: Any, number: int) -> Seat:
        return online.stand_in(game, number)


class Headless:
    def __init__(self, client: Client, bot: Bot | None, tell: Callable[[str], None]) -> None:
        self.client, self._bot, self._tell = client, bot, tell
        self._bots: dict[int, Seat] = {}
        self._thinking: _Thought | None = None
        self._readied = 0.0  # the time of the roster that was last answered

    async def play(
        self, url: str, on_over: Callable[[Session[Any]], None], *, stays: bool = False
    ) -> None:
        """One game, to its end. If it `stays`, it is the last to leave."""
        client, link = self.client, Link(self.client, url)
        running = asyncio.create_task(link.run())
        try:
            while not (session := self.act()):
                if client.ended:
                    raise ScorchError(client.ended)
                await _news(
                    link, running, _THINKING_SECONDS if self._thinking else _RESTING_SECONDS
                )
            on_over(session)
            until = client.clock() + _FAREWELL_SECONDS
            while stays and self._has_company and client.clock() < until:
                await _news(link, running, _RESTING_SECONDS)
            client.leave()
            await running
        except ScorchError:
            client.leave()
            await running
            raise
        finally:
            running.cancel()

    def act(self) -> Session[Any] | None:
        """Do all that can be done now. It returns the game once that is over."""
        client, replica = self.client, self.client.replica
        while client.notices:
            self._tell(client.notices.popleft())
        if client.rebuilding:
            self._bots, self._thinking = {}, None
            return None
        if self._bot and client.roster and not self._bots:
            self._bot.check(client.online)
        self._get_ready()
        if replica is None or not (client.connected or client.ended):
            return None
        if replica.behind:
            replica.catch_up()
        if replica.agreed.game.over and not replica.fault:
            return replica.agreed
        if replica.settled:
            self._decide(replica)
        client.wake()
        return None

    @property
    def _has_company(self) -> bool:
        members = self.client.roster.members if self.client.roster else []
        return sum(who.presence != "gone" for who in members) > 1 and not self.client.ended

    def _get_ready(self) -> None:
        client, roster = self.client, self.client.roster
        if roster and client.seats and not client.replica and client.roster_time != self._readied:
            self._readied = client.roster_time if client.connected else 0
            is_ready = any(who.ready for who in roster.members if who.number == client.member)
            if not (is_ready or roster.playing):
                client.request(Ready(True))

    def _decide(self, replica: Replica) -> None:
        game, online = replica.agreed.game, replica.online
        own = [seat for seat in game.deciders if seat in self.client.seats]
        if own and self._bot and not self._thinking:
            if own[0] not in self._bots:
                self._bots[own[0]] = self._bot.seat(online, game, own[0])
            self._thinking = _Thought(replica, own[0], self._bots[own[0]])
        if thought := self._thinking:
            if thought.is_done(self._tell):
                self._thinking = None
                for command in thought.commands if thought.turn == replica.turn else ():
                    replica.ask(thought.seat, command)
        elif self.client.is_owner and (command := replica.owners_move) is not None:
            replica.ask(OWNER, command)


class _Thought:
    """A bot's whole decision, made on a copy of the game, so that it travels in one piece."""

    def __init__(self, replica: Replica, seat: int, bot: Seat) -> None:
        self.seat, self.turn = seat, replica.turn
        self.commands: list[AnyCommand] = []
        self._bot, self._draft = bot, replica.agreed.copy()

    def is_done(self, tell: Callable[[str], None]) -> bool:
        had_forfeited = self._bot.forfeit
        while (command := self._next_command()) is not None:
            self._draft.give(command)
            self.commands.append(command)
            if self.seat not in self._draft.game.deciders or self._draft.game.at_checkpoint:
                break
        if self._bot.forfeit and not had_forfeited:
            tell(f"the bot forfeits in {self._bot.forfeit}")
        return bool(self.commands)

    def _next_command(self) -> AnyCommand | None:
        """None only while it waits for something outside, such as a bot's own process."""
        command = self._bot.decide(self._draft, False)
        while self._bot.is_thinking:
            command = self._bot.decide(self._draft, False)
        return command


async def _news(link: Link, running: "asyncio.Task[None]", seconds: float) -> None:
    if running.done():
        running.result()
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds):
            await link.heard.wait()
    link.heard.clear()
