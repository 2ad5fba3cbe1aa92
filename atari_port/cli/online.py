"""The arguments of `scorch host`, `scorch join`, `scorch serve` and `scorch web`."""

import argparse
from pathlib import Path

from atari_port.cli.common import (
    Commands,
    add_command,
    add_content_arguments,
    add_picture_arguments,
)
from atari_port.net.invite import DEFAULT_PORT, EVERYWHERE, LOOPBACK
from atari_port.net.room_key import VARIABLE

_WEB_PORT = DEFAULT_PORT + 1


def register(commands: Commands) -> None:
    host = add_command(commands, "host", "open a room for friends on other machines")
    host.add_argument("match", nargs="?", type=Path, metavar="MATCH.json")
    place = host.add_mutually_exclusive_group()
    _add_listen(place, EVERYWHERE)
    place.add_argument("--server", metavar="URL", help="open the room on this `scorch serve`")
    _add_room_key(host, "the key of a --server that asks for one")
    host.add_argument("--turn-limit", default="0", metavar="SECONDS", help="by default, none")
    host.add_argument("--new", action="store_true", help="open a new room, and do not resume one")
    _add_public_url(host, "the invite leads there")
    _add_pages(host)
    _add_player(host)

    join = add_command(commands, "join", "enter a friend's room, or come back to it")
    join.add_argument("invite", metavar="INVITE", help="or a link, or a message that holds one")
    _add_player(join)

    serve = add_command(commands, "serve", "keep many rooms, with no window")
    _add_listen(serve, LOOPBACK)
    serve.add_argument("--certificate", type=Path, metavar="FILE", help="serve wss, by this PEM")
    serve.add_argument("--key", type=Path, metavar="FILE", help="its key, if that is apart")
    _add_public_url(serve, "invites lead there")
    _add_room_key(serve, "the key that is then needed to open a room")
    serve.add_argument(
        "--trust-proxy",
        action="append",
        default=[],
        metavar="ADDRESS",
        help="believe the X-Forwarded-For of this IP address or network; may be repeated",
    )
    _add_pages(serve)
    add_content_arguments(serve)

    web = add_command(commands, "web", "play in this machine's browser")
    about = f"by default {_WEB_PORT}; a browser keeps each port's games and settings apart"
    web.add_argument("--port", default=str(_WEB_PORT), help=about)
    web.add_argument("--no-open", action="store_true", help="only print the page's address")
    web.set_defaults(public_url=None, trust_proxy=[])
    _add_pages(web)
    add_content_arguments(web)

    for name, parser in (("host", host), ("join", join), ("serve", serve), ("web", web)):
        parser.set_defaults(run=_run, online_command=name)


def _add_listen(parser: "argparse._ActionsContainer", host: str) -> None:
    about = f"by default {host}:{DEFAULT_PORT}; port 0 is any free one"
    parser.add_argument("--listen", default=host, metavar="HOST:PORT", help=about)


def _add_public_url(parser: argparse.ArgumentParser, effect: str) -> None:
    about = f"of a forwarded port, a tunnel or a proxy; {effect}, and its page is admitted"
    parser.add_argument("--public-url", metavar="URL", help=about)


def _add_room_key(parser: argparse.ArgumentParser, which: str) -> None:
    about = f"holds {which}; by default ${VARIABLE} does"
    parser.add_argument("--room-key-file", type=Path, metavar="FILE", help=about)


def _add_pages(parser: argparse.ArgumentParser) -> None:
    about = "the game for browsers; by default what `make web` has built"
    parser.add_argument("--site", type=Path, metavar="DIR", help=about)
    parser.add_argument(
        "--allow-origin",
        action="append",
        default=[],
        metavar="ORIGIN",
        help="also admit pages from there, such as https://example.org; may be repeated",
    )


def _add_player(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--name", default="", help="what the others see")
    parser.add_argument("--watch", action="store_true", help="take no seat")
    parser.add_argument("--headless", action="store_true", help="one game, with no window")
    parser.add_argument(
        "--bot",
        metavar="BOT",
        help="plays with --headless: `stand-in`, `example`, FILE.py[:Class], MODULE:Class, or in "
        "the other modes a computer's level",
    )
    parser.add_argument("--record", type=Path, metavar="FILE", help="write the game's replay")
    parser.add_argument("--force", action="store_true", help="replace that file if it exists")
    add_picture_arguments(parser)


def _run(arguments: argparse.Namespace) -> None:
    from atari_port.cli import rooms, serving  # the network, which no other command needs

    commands = {"host": rooms.host, "join": rooms.join, "serve": serving.serve, "web": serving.web}
    commands[arguments.online_command](arguments)
