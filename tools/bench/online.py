"""Loads a real `scorch serve` on loopback. `python -m tools.bench.online` runs this part alone."""

import argparse
import asyncio
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import AsyncExitStack, contextmanager
from http import HTTPStatus
from http.client import HTTPConnection
from itertools import groupby
from multiprocessing import get_context
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from websockets.asyncio.client import ClientConnection, connect

from atari_port.content import built_in
from atari_port.core import Action, Command
from atari_port.files.json_input import Field
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.classic.computer.stand_in import StandIn
from atari_port.modes.classic.mode import CLASSIC
from atari_port.modes.classic.online import ClassicOnline
from atari_port.net import abilities, folders, games, limits
from atari_port.net.invite import Invite, fresh_secret
from atari_port.net.membership import plain_match
from atari_port.net.messages import PROTOCOL, Give, Hello, Json, Leave, Opening, Ready, Sit, Start
from atari_port.net.server import site
from atari_port.net.shapes import write
from atari_port.session import Session
from atari_port.session.match_file import match_from_json, match_to_json

_ROOMS, _PEOPLE, _SCRIPTS = 200, 4, 10
_WAVES = (40, 10, 10)  # seconds of play
_KEY_SECONDS, _THINKING_SECONDS, _FRAME_RATE = 0.05, 2, 50
_SCORCH = (sys.executable, "-m", "atari_port")
_END = CLASSIC.write_command(Command(Action.END_GAME))
_ASKING_SECONDS, _LONGEST_CROWD_SECONDS, _ANSWER_TARGET = 0.02, 60, 0.05
_FRIENDS, _VISITS = 6, 20
_CYBORG = {"level": "cyborg"}
_MATCHES: dict[str, Json] = {
    "Horde": {"mode": "horde", "players": [_CYBORG] * 6},
    "Campaign": {
        "mode": "campaign",
        "players": [_CYBORG | {"rung": len(CAMPAIGN.rules.ladder.rungs)}] * 2,
    },
    "classic": {"options": {"rounds": 10, "cash": "20K"}, "players": [_CYBORG] * 6},
}
_CROWDS = ((40, "Horde"), (200, "Horde"), (200, "Campaign"), (200, "classic"))


class Step(NamedTuple):
    seat: int
    turn: int
    at: int  # the commands before it
    word: str
    pause: float  # that a person would make before it


class Script(NamedTuple):
    """A game that was played beforehand, so that the load itself costs little."""

    match: Json
    steps: list[Step]


def _script(seed: int, rounds: int) -> Script:
    players = [{"level": "human"}] * _PEOPLE
    match = {"seed": seed, "options": {"rounds": rounds}, "players": players}
    seats = {seat: StandIn() for seat in range(_PEOPLE)}
    session = Session(*match_from_json(Field(match, "")), built_in(), seats, checksums=False)
    online, turn, watched_from, at = ClassicOnline(CLASSIC), 0, 0, 0
    steps: list[Step] = []
    while (command := session.next_command()) is not None:
        game = session.game
        if (giver := online.giver(game, command)) is not None:
            is_next_key = bool(steps) and (steps[-1].at, steps[-1].seat) == (at - 1, giver)
            pause = _THINKING_SECONDS + (game.frame - watched_from) / _FRAME_RATE
            word = CLASSIC.write_command(command)
            steps.append(
                Step(max(giver, 0), turn, at, word, _KEY_SECONDS if is_next_key else pause)
            )
            watched_from = game.frame
        session.give(command)
        turn, at = turn + session.game.at_checkpoint, at + 1
    return Script(match, steps)


async def _enter(
    stack: AsyncExitStack, invite: Invite, match: Json, first: object = None
) -> ClientConnection:
    patient = connect(invite.url, proxy=None, max_queue=None, open_timeout=None, ping_timeout=None)
    link = await stack.enter_async_context(patient)
    content, opening = [built_in().identity], Opening(match, starts_when_full=True)
    hello = Hello(
        PROTOCOL, invite.secret, fresh_secret(), "", abilities.own({}), content, "", 0, opening
    )
    await link.send(write(hello))
    await link.send(write(first or Sit(None, "", "", {})))
    await _until(link, "welcome")
    return link


async def _until(link: ClientConnection, kind: str) -> Any:
    while (message := json.loads(await link.recv()))["type"] != kind:
        assert message["type"] not in ("undone", "refused"), message
    return message


async def _room(url: str, script: Script, rng: Random, begin: float, end: float) -> list[float]:
    """For each command, the time from its sending until the last of the four has it."""
    invite, delays = Invite(url, fresh_secret()), []
    await asyncio.sleep(rng.uniform(0, begin - time.monotonic()))
    async with AsyncExitStack() as stack:
        links = [await _enter(stack, invite, script.match) for _ in range(_PEOPLE)]
        game = (await _until(links[0], "begin"))["game"]
        for step in script.steps:
            await asyncio.sleep(min(step.pause * rng.uniform(0.5, 1.5), end - time.monotonic()))
            if (sent := time.monotonic()) >= end:
                break
            await links[step.seat].send(write(Give(game, step.turn, step.word)))
            for link in links:
                while (await _until(link, "moves"))["at"] < step.at:
                    pass
            delays += [time.monotonic() - sent] * (sent >= begin)
        await asyncio.sleep(rng.uniform(0.5, 3))
        await links[0].send(write(Give(game, 0, _END)))  # or the room would be kept for later
        for link in links:
            await link.send(write(Leave()))
    return delays


async def _wave(url: str, pid: int, scripts: list[Script], seconds: int) -> None:
    begin = time.monotonic() + 10
    rooms = asyncio.gather(
        *(
            _room(url, scripts[number % len(scripts)], Random(number), begin, begin + seconds)
            for number in range(_ROOMS)
        )
    )
    await asyncio.sleep(begin - time.monotonic())
    before = _cpu_seconds(pid)
    await asyncio.sleep(seconds)
    spent, full = _cpu_seconds(pid) - before, _megabytes(pid)
    delays = [delay for room in await rooms for delay in room]
    while any(folders.folder("rooms").glob("*.journal")):
        await asyncio.sleep(0.5)
    await asyncio.sleep(5)
    marks = statistics.quantiles(delays, n=100)
    print(
        f"{_ROOMS} rooms of {_PEOPLE} for {seconds} s: "
        f"{len(delays) / seconds:.0f} commands a second, "
        f"relayed in {marks[49] * 1e3:.1f} ms (median) and {marks[98] * 1e3:.1f} ms (99%); the "
        f"server used {spent / seconds:.0%} of a core, {spent / len(delays) * 1e3:.2f} ms a "
        f"command, and {full:.0f} MB; {_megabytes(pid):.0f} MB once they had closed"
    )


async def _join_late(url: str) -> None:
    """The whole command, from its start until it has caught up, seen the end and exited."""
    script, invite = _script(0, 50), Invite(url, fresh_secret())
    async with AsyncExitStack() as stack:
        link = await _enter(stack, invite, script.match)
        for _ in range(_PEOPLE - 1):
            await link.send(write(Sit(None, "", "", {})))
        game = (await _until(link, "begin"))["game"]
        for run in _runs(script.steps[:-1]):
            await link.send(write(Give(game, run[0].turn, " ".join(step.word for step in run))))
            while (await _until(link, "moves"))["at"] < run[0].at:
                pass
            await asyncio.sleep(1 / limits.MESSAGES_A_SECOND)
        start, spent, last = time.monotonic(), sum(os.times()[2:4]), script.steps[-1]
        guest = await asyncio.create_subprocess_exec(
            *_SCORCH, "join", str(invite), "--headless", stdout=subprocess.DEVNULL
        )
        await _until(link, "roster")
        await link.send(write(Give(game, last.turn, last.word)))
        assert await guest.wait() == 0
        print(
            f"joining 50 rounds at their end, {last.at:,} commands: "
            f"{time.monotonic() - start:.2f} s ({sum(os.times()[2:4]) - spent:.2f} s of CPU)"
        )


def _open_rooms(url: str, count: int, kind: str) -> None:
    """All at once, with their matches written out whole, as `scorch host` sends them."""
    online = games.online_of(_MATCHES[kind])
    setups = (online.set_up(Field(_MATCHES[kind] | {"seed": seed}, "")) for seed in range(count))
    matches = [match_to_json(online.mode, setup) for setup in setups]

    async def open_and_go(match: Json) -> None:
        async with AsyncExitStack() as stack:
            await _until(await _enter(stack, Invite(url, fresh_secret()), match, Start()), "begin")

    async def open_all() -> None:
        await asyncio.wait_for(asyncio.gather(*map(open_and_go, matches)), 200)

    asyncio.run(open_all())


async def _beside_computers(url: str, count: int, kind: str) -> None:
    """A lobby keeps asking, from before the other rooms open until the last of their games ends."""
    async with AsyncExitStack() as stack:
        link = await _enter(stack, Invite(url, fresh_secret()), plain_match(CLASSIC.name))
        await _until(link, "roster")
        opener = stack.enter_context(ProcessPoolExecutor(1, get_context("spawn")))
        crowd = opener.submit(_open_rooms, url, count, kind)  # apart, so as not to slow the asking
        start, delays, ended = time.monotonic(), [], 0
        while ended < count and time.monotonic() < start + _LONGEST_CROWD_SECONDS:
            delays.append(await _time_an_answer(link))
            ended = len(list(folders.folder("replays").glob("[!.]*.scorch")))
        seconds = time.monotonic() - start
        crowd.result()
    print(
        f"a quiet room beside {count} {kind} rooms of Cyborgs, for {seconds:.0f} s, in which "
        f"{ended} ended: {_answers(delays)}"
    )


def _download(url: str, names: list[str]) -> int:
    """Friends fetch every file at once, as fast as loopback goes, and again. Returns the bytes."""

    def fetch(name: str) -> int:
        connection = HTTPConnection(url.removeprefix("ws://"), timeout=60)
        connection.request("GET", f"/{name}", headers={"Accept-Encoding": "gzip"})
        with connection.getresponse() as response:
            assert response.status == HTTPStatus.OK, name
            return len(response.read())

    with ThreadPoolExecutor(_FRIENDS * len(names)) as friends:
        return sum(sum(friends.map(fetch, names * _FRIENDS)) for _ in range(_VISITS))


async def _beside_downloads(url: str, names: list[str]) -> None:
    async with AsyncExitStack() as stack:
        link = await _enter(stack, Invite(url, fresh_secret()), plain_match(CLASSIC.name))
        await _until(link, "roster")
        elsewhere = stack.enter_context(ProcessPoolExecutor(1, get_context("spawn")))
        downloads, delays = elsewhere.submit(_download, url, names), []
        while not downloads.done():
            delays.append(await _time_an_answer(link))
    print(
        f"a quiet room beside {_FRIENDS} friends who download the site at once, {_VISITS} times "
        f"over and {downloads.result() / _FRIENDS / _VISITS / 1e6:.1f} MB each: {_answers(delays)}"
    )


async def _time_an_answer(link: ClientConnection) -> float:
    await asyncio.sleep(_ASKING_SECONDS)
    sent = time.monotonic()
    await link.send(write(Ready(True)))
    await _until(link, "roster")
    return time.monotonic() - sent


def _answers(delays: list[float]) -> str:
    return (
        f"{len(delays)} answers in {statistics.median(delays) * 1e3:.1f} ms (median) and "
        f"{max(delays) * 1e3:.1f} ms (slowest; target {_ANSWER_TARGET * 1e3:.0f})"
    )


def _runs(steps: list[Step]) -> Iterator[list[Step]]:
    """The steps that no command of the server's comes between, as many as a message takes."""
    for _, numbered in groupby(enumerate(steps), lambda each: each[1].at - each[0]):
        run = [step for _, step in numbered]
        for first in range(0, len(run), limits.WORDS_AT_ONCE):
            yield run[first : first + limits.WORDS_AT_ONCE]


def _cpu_seconds(pid: int) -> float:
    figures = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(figures[11]) + int(figures[12])) / os.sysconf("SC_CLK_TCK")


def _megabytes(pid: int) -> float:
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 1e6


@contextmanager
def _server() -> Iterator[tuple[str, int]]:
    command = [*_SCORCH, "serve", "--listen", "127.0.0.1:0"]
    with tempfile.TemporaryDirectory() as home:
        os.environ["SCORCH_HOME"] = home
        with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
            try:
                assert server.stdout
                url = server.stdout.readline().decode().strip()
                os.sched_setaffinity(server.pid, {max(os.sched_getaffinity(0))})
                yield url, server.pid
            finally:
                server.terminate()


def _people() -> None:
    scripts = [_script(seed, 10) for seed in range(_SCRIPTS)]
    with _server() as (url, pid):
        print(f"a server with no rooms: {_megabytes(pid):.0f} MB")
        for seconds in _WAVES:
            asyncio.run(asyncio.wait_for(_wave(url, pid, scripts, seconds), 300))
        asyncio.run(asyncio.wait_for(_join_late(url), 300))


def _computers() -> None:
    for count, kind in _CROWDS:
        with _server() as (url, _):
            asyncio.run(asyncio.wait_for(_beside_computers(url, count, kind), 300))


def _downloads() -> None:
    if not (folder := site.find()):
        print(f"downloads are not measured: {site.NOT_BUILT}")
        return
    with _server() as (url, _):
        asyncio.run(asyncio.wait_for(_beside_downloads(url, list(site.read(folder))), 300))


_PARTS = {"people": _people, "computers": _computers, "downloads": _downloads}


def online(only: str | None = None) -> None:
    if sys.platform != "linux":
        print("the server is measured only on Linux")
        return
    for name in [only] if only else _PARTS:
        _PARTS[name]()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", nargs="?", choices=_PARTS, help="what loads the server")
    online(parser.parse_args().part)
