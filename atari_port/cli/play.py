"""`scorch` and `scorch play`"""

import argparse
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from atari_port.cli.common import Commands, add_command, add_content_arguments, chosen_content
from atari_port.content import ContentPack
from atari_port.core import Level, Setup
from atari_port.errors import ScorchError
from atari_port.json_input import Field
from atari_port.library.bot_seat import BotProcess, BotSeat
from atari_port.match_file import read_match
from atari_port.video import View

_VIEWS = {"native": View.NATIVE, "160x192": View.SMALL}


def make_default(parser: argparse.ArgumentParser) -> None:
    _add_window_arguments(parser)
    parser.set_defaults(run=_run, match=None, bots=[])


def register(commands: Commands) -> None:
    parser = add_command(commands, "play", "open the window on a match")
    parser.add_argument("match", nargs="?", type=Path, metavar="MATCH.json")
    parser.add_argument(
        "--bot",
        action="append",
        default=[],
        dest="bots",
        metavar="SEAT=BOT",
        help="put a bot (`example`, FILE.py[:Class] or MODULE:Class) in this seat, from 1",
    )
    _add_window_arguments(parser)
    parser.set_defaults(run=_run)


def _add_window_arguments(parser: argparse.ArgumentParser) -> None:
    add_content_arguments(parser)
    parser.add_argument(
        "--view",
        choices=_VIEWS,
        default=argparse.SUPPRESS,
        help="the Atari's 336x240 picture, or one of exactly 160x192",
    )


def _run(arguments: argparse.Namespace) -> None:
    setup = read_match(arguments.match) if arguments.match else None
    content = chosen_content(arguments)
    setup, bots = _seat_bots(setup, arguments.bots, content)
    from atari_port import ui  # loads pyxel, which no other command needs

    ui.run(content, setup, _VIEWS.get(getattr(arguments, "view", "")), bots)


def _seat_bots(
    setup: Setup | None, requests: Sequence[str], content: ContentPack
) -> tuple[Setup | None, dict[int, BotSeat]]:
    if not requests:
        return setup, {}
    if setup is None:
        raise ScorchError("--bot: needs a match file, whose seat the bot takes")
    players, specs = list(setup.players), {}
    for request in requests:
        number, _, spec = request.partition("=")
        if not spec:
            Field(request, "--bot").expect("SEAT=BOT, such as 2=example")
        seat = Field(number, "--bot", "seat").integer(1, len(players)) - 1
        players[seat], specs[seat] = replace(players[seat], level=Level.HUMAN), spec
    setup = replace(setup, players=tuple(players))
    return setup, {seat: BotSeat(BotProcess(spec), setup, content) for seat, spec in specs.items()}
