"""What `scorch host` and `scorch join` do."""

import argparse
import asyncio
import getpass
import re
import sys
from contextlib import suppress
from functools import partial
from typing import Any

from atari_port.cli.common import chosen_content, chosen_view, print_table
from atari_port.cli.serving import public_url
from atari_port.errors import ScorchError
from atari_port.files.json_input import Field, read_json
from atari_port.files.storage import check_free
from atari_port.library.online_bots import OnlineBot
from atari_port.net import games, limits, membership, room_key
from atari_port.net.invite import Address, read_server
from atari_port.net.links.headless import Headless
from atari_port.net.membership import Guest, Membership, Plan
from atari_port.net.messages import Opening
from atari_port.net.pasted import find_invite
from atari_port.net.server.own import OwnServer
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
    if arguments.server is not None and (arguments.site or arguments.allow_origin):
        raise ScorchError("--site and --allow-origin: belong to the server, and not with --server")
    if arguments.room_key_file and arguments.server is None:
        raise ScorchError(
            "--room-key-file: needs --server, since your own server has only your room"
        )
    key = "" if arguments.server is None else room_key.given_key(arguments.room_key_file)
    room = membership.host(plan, guest, OwnServer, resumes=not arguments.new)
    room.client.room_key = key or room.client.room_key

    left = "adjourned" if room.held.ticket.is_adjourned else "cut short"

    def invite() -> None:
        """Not before the room is there, so that a script may join as soon as it has read this."""
        print(room.invite)  # in the form that every release can join by
        if room.client.has_site:
            print(f"or, as a link for browsers too: {room.invite.link}")
        for other in room.other_invites:
            where = f"by another address ({room.ways[other.url]})"
            print(f"or, {where if room.server else 'from here'}: {room.spelled(other)}")
        if room.is_resumed:
            warn(f"this resumes the room that was {left}; --new would open another")

    room.client.on_first_welcome = invite
    _attend(room, bot, arguments)


def join(arguments: argparse.Namespace) -> None:
    invite = find_invite(Field(arguments.invite, "the invite"))
    guest, bot = _guest(arguments)
    _attend(membership.join(invite, guest), bot, arguments)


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
        Opening(match, turn_limit, starts_when_full=arguments.headless),
        place,
        source,
        editions,
        takes_any_port=not re.search(r":\d+\s*$", arguments.listen),
        public_url=public_url(arguments),
        site=arguments.site,
        origins=arguments.allow_origin,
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
        from atari_port.ui.online.arriving import arrive

        launch.run(room.client.packs[0], partial(arrive, membership=room), chosen_view(arguments))
        return

    def report(session: Session[Any]) -> None:
        if arguments.record:
            write_replay(replay_of(session), arguments.record)
        about, heading, rows = report_of(session.mode).results(session)
        print(f"{about}, {session.content.name} content")
        print_table(heading, rows)

    def has_played() -> bool:
        try:
            asyncio.run(player.play(room.url, report, stays=room.server is not None))
        except ScorchError:
            if not room.client.needs_key:
                raise
        return not room.client.needs_key

    player = Headless(room.client, bot, warn)
    try:
        while not has_played():
            room.try_key(_ask_for_key(str(room.client.ended)))
    except BaseException:
        room.suspend()
        raise
    room.finish()


def _ask_for_key(refusal: str) -> str:
    """Only of a person at a terminal, who can give up with an empty line."""
    problem = refusal
    with suppress(EOFError):
        while sys.stdin and sys.stdin.isatty():
            warn(problem)
            if not (typed := getpass.getpass("The server's key: ")):
                break
            try:
                return room_key.read_key(Field(typed, "what you typed"))
            except ScorchError as error:
                problem = str(error)
    raise ScorchError(f"{refusal}; the key goes in ${room_key.VARIABLE} or a --room-key-file")
