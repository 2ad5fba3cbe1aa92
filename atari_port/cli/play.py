"""`scorch` and `scorch play`"""

import argparse
from collections.abc import Sequence
from pathlib import Path

from atari_port.cli.common import (
    Commands,
    add_command,
    add_picture_arguments,
    chosen_content,
    chosen_view,
)
from atari_port.content import ContentPack
from atari_port.core import Setup
from atari_port.core.setup_json import read_match
from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.library.bot_seat import BotProcess, BotSeat


def make_default(parser: argparse.ArgumentParser) -> None:
    add_picture_arguments(parser)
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
    add_picture_arguments(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    setup = read_match(arguments.match) if arguments.match else None
    content = chosen_content(arguments)
    setup, bots = _seat_bots(setup, arguments.bots, content)
    from atari_port.ui import launch  # loads pyxel, which no other command needs

    launch.run(content, setup, chosen_view(arguments), bots)


def _seat_bots(
    setup: Setup | None, requests: Sequence[str], content: ContentPack
) -> tuple[Setup | None, dict[int, BotSeat]]:
    if not requests:
        return setup, {}
    if setup is None:
        raise ScorchError("--bot: needs a match file, whose seat the bot takes")
    specs = {}
    for request in requests:
        number, _, spec = request.partition("=")
        if not spec:
            Field(request, "--bot").expect("SEAT=BOT, such as 2=example")
        seat = Field(number, "--bot", "seat").integer(1, len(setup.players)) - 1
        setup, specs[seat] = setup.with_human(seat), spec
    processes = {seat: BotProcess.loaded(spec) for seat, spec in specs.items()}
    return setup, {seat: BotSeat(process, setup, content) for seat, process in processes.items()}
