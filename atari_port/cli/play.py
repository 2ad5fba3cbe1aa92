"""`scorch` and `scorch play`"""

import argparse
from pathlib import Path

from atari_port.cli.common import Commands, add_command, add_content_arguments, chosen_content
from atari_port.match_file import read_match
from atari_port.video import View

_VIEWS = {"native": View.NATIVE, "160x192": View.SMALL}


def make_default(parser: argparse.ArgumentParser) -> None:
    _add_window_arguments(parser)
    parser.set_defaults(run=_run, match=None)


def register(commands: Commands) -> None:
    parser = add_command(commands, "play", "open the window on a match")
    parser.add_argument("match", nargs="?", type=Path, metavar="MATCH.json")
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
    from atari_port import ui  # loads pyxel, which no other command needs

    ui.run(content, setup, _VIEWS.get(getattr(arguments, "view", "")))
