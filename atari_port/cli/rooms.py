"""What `scorch host`, `scorch join` and `scorch serve` do."""

import argparse
import asyncio
import logging
import signal
import socket
import sys
from functools import partial
from typing import Any

from atari_port.cli.common import chosen_content, chosen_view, print_table
from atari_port.errors import ScorchError
from atari_port.files import locks
from atari_port.files.json_input import Field, read_json
from atari_port.files.storage import check_free
from atari_port.library.online_bots import OnlineBot
from atari_port.net import folders, games, limits, membership
from atari_port.net.invite import Address, Invite, read_server
from atari_port.net.links.headless import Headless
from atari_port.net.membership import Guest, Membership, Plan
from atari_port.net.messages import Opening
from atari_port.net.server import memory
from atari_port.net.server.certificate import Certificate
from atari_port.net.server.lobby import Lobby
from atari_port.net.server.own import OwnServer
from atari_port.net.server.sockets import Server, listen
from atari_port.replay import replay_of, write_replay
from atari_port.session import DEFAULT_MODE, Session, read_match
from atari_port.session.match_file import match_to_json
from atari_port.session.report import report_of
from atari_port.terminal import warn


def host(arguments: argparse.Namespace) -> None:
    plan = _plan(arguments)
    guest, bot = _guest(arguments)
    if bot:
        bot.check(games.online_of(plan.opening.match))
    room = membership.host(plan, guest, OwnServer, resumes=not arguments.new)

    def invite() -> None:
        """Not before the room is there, so that a script may join as soon as it has read this."""
        print(room.invite)
        for other in room.other_invites:
            print(f"or, on another of this machine's networks: {other}")
        if room.is_resumed:
            warn("this resumes the room that was cut short; --new would open another")

    room.client.on_first_welcome = invite
    _attend(room, bot, arguments)


def join(arguments: argparse.Namespace) -> None:
    invite = Invite.read(Field(arguments.invite, "the invite"))
    guest, bot = _guest(arguments)
    _attend(membership.join(invite, guest), bot, arguments)


def serve(arguments: argparse.Namespace) -> None:
    address = Address.read(Field(arguments.listen, "--listen"))
    if arguments.key and not arguments.certificate:
        raise ScorchError("--key: needs --certificate")
    certificate = arguments.certificate and Certificate(arguments.certificate, arguments.key)
    folder = folders.folder("rooms")
    server = Server(folder, membership.packs_with(chosen_content(arguments)))
    try:
        lock = locks.claim(folder / "server.lock")
    except TimeoutError:
        problem = "another server keeps its rooms here; give this one its own SCORCH_HOME"
        raise ScorchError(f"{folder}: {problem}") from None
    with lock, listen(address) as listener:
        scheme, port = "wss" if certificate else "ws", listener.getsockname()[1]
        url = f"{scheme}://{address._replace(port=port)}"
        logging.basicConfig(format="%(asctime)s %(message)s", level=logging.INFO)
        _load_the_modes()
        memory.take_charge()
        asyncio.run(_serve_until_stopped(server, listener, certificate, url))


def _load_the_modes() -> None:
    """Or the first room of each would keep the others waiting while its files are read."""
    for name in games.online_modes():
        Lobby.of(membership.plain_match(name))


async def _serve_until_stopped(
    server: Server, listener: socket.socket, certificate: Certificate | None, url: str
) -> None:
    stopped, loop, log = asyncio.Event(), asyncio.get_running_loop(), logging.getLogger("scorch")
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stopped.set))
    if sys.platform != "win32":
        ignore = partial(log.info, "SIGHUP: there is no certificate to read again")
        loop.add_signal_handler(signal.SIGHUP, certificate.reload if certificate else ignore)
    print(url)  # only now, so that a script may send a signal as soon as it has read this
    async with server.serving(listener, certificate):
        log.info("serving, with the %s content", server.hall.packs[0].name)
        await stopped.wait()
    log.info("stopped; the next start resumes %d rooms", len(server.hall.rooms))


def _plan(arguments: argparse.Namespace) -> Plan:
    match, source, editions = membership.plain_match(DEFAULT_MODE), "", None
    if arguments.match:
        mode, setup = read_match(arguments.match)
        games.online_named(mode.name)
        match = match_to_json(mode, setup)
        typed = read_json(arguments.match)
        source = repr(typed.value)
        editions = {mode.name: mode.edition} if typed.peek("edition") else None
    limits_by_name = {str(seconds): seconds for seconds in limits.TURN_LIMITS}
    turn_limit = Field(arguments.turn_limit, "--turn-limit").choice(limits_by_name)
    place = (
        Address.read(Field(arguments.listen, "--listen"))
        if arguments.server is None
        else read_server(Field(arguments.server, "--server"))
    )
    return Plan(
        Opening(match, turn_limit, starts_when_full=arguments.headless), place, source, editions
    )


def _guest(arguments: argparse.Namespace) -> tuple[Guest, OnlineBot | None]:
    for flag in ("bot", "record"):
        if getattr(arguments, flag) and not arguments.headless:
            raise ScorchError(f"--{flag}: needs --headless")
    if arguments.bot and arguments.watch:
        raise ScorchError("--bot: needs a seat, so it does not go with --watch")
    if arguments.record:
        check_free(arguments.record, arguments.force)
        if not arguments.record.absolute().parent.is_dir():
            raise ScorchError(f"{arguments.record}: cannot be written: there is no such folder")
    name, content = membership.read_name(Field(arguments.name, "--name")), chosen_content(arguments)
    bot = OnlineBot(arguments.bot) if arguments.bot else None
    sits = bot is not None if arguments.headless else not arguments.watch
    return Guest(name, content, sits), bot


def _attend(room: Membership, bot: OnlineBot | None, arguments: argparse.Namespace) -> None:
    if not arguments.headless:
        from atari_port.desktop import launch
        from atari_port.ui.online.room import Room

        launch.run(room.client.packs[0], partial(Room, membership=room), chosen_view(arguments))
        return

    def report(session: Session[Any]) -> None:
        if arguments.record:
            write_replay(replay_of(session), arguments.record)
        about, heading, rows = report_of(session.mode).results(session)
        print(f"{about}, {session.content.name} content")
        print_table(heading, rows)

    player = Headless(room.client, bot, warn)
    try:
        asyncio.run(player.play(room.url, report, stays=room.server is not None))
    except BaseException:
        room.suspend()
        raise
    room.finish()
