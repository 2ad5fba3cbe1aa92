"""`scorch` and `scorch play`"""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from atari_port.cli.common import (
    Commands,
    add_command,
    add_picture_arguments,
    chosen_content,
    chosen_view,
)
from atari_port.content import ContentPack, built_in
from atari_port.core import Setup
from atari_port.errors import ScorchError
from atari_port.files.json_input import Field
from atari_port.library.bot_names import with_bots
from atari_port.library.bot_seat import BotProcess, BotSeat
from atari_port.replay.saves import Save
from atari_port.session import Session, read_match

if TYPE_CHECKING:
    from atari_port.ui.flow import Flow, Opening
    from atari_port.ui.host import Host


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
    if arguments.bots and not arguments.match:
        raise ScorchError("--bot: needs a match file, whose seat the bot takes")
    opening: Opening
    try:
        content = chosen_content(arguments)
    except ScorchError:
        if arguments.match or "original" in arguments:
            raise
        # Somebody who has no terminal can mend the kept copy only in the window.
        content, opening = built_in(), _title_with_warning
    else:
        opening = _begin(arguments.match, arguments.bots, content) if arguments.match else None
    from atari_port.desktop import launch

    launch.run(content, opening, chosen_view(arguments))


def _title_with_warning(host: "Host", flow: "Flow") -> None:
    flow.open(None)
    host.warn("The kept copy of scorch.xex is damaged. Drop it in again, or remove it under Files.")


def _begin(path: Path, requests: Sequence[str], content: ContentPack) -> Save:
    mode, setup = read_match(path)
    if requests and not isinstance(setup, Setup):
        raise ScorchError(f"--bot: bots play the classic game, and {path} is of {mode.name}")
    specs = {}
    for request in requests:
        number, _, spec = request.partition("=")
        if not spec:
            Field(request, "--bot").expect("SEAT=BOT, such as 2=example")
        specs[Field(number, "--bot", "seat").integer(1, len(setup.players)) - 1] = spec
    if specs:
        setup = with_bots(setup, specs)
    bots = {seat: BotSeat(BotProcess.loaded(spec)) for seat, spec in specs.items()}
    return Save(Session(mode, setup, content, bots))
