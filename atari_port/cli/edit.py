"""`scorch edit`"""

import argparse
from pathlib import Path

from atari_port.cli.common import (
    Commands,
    add_command,
    add_picture_arguments,
    chosen_content,
    chosen_view,
)


def register(commands: Commands) -> None:
    parser = add_command(commands, "edit", "open the map editor or the arsenal editor")
    parser.add_argument("noun", choices=("map", "arsenal"))
    parser.add_argument(
        "file",
        nargs="?",
        type=Path,
        metavar="FILE",
        help="a .json file, which need not exist yet, or the name of a stored or built-in one",
    )
    add_picture_arguments(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    from atari_port.editors.start import opening

    content, editor = chosen_content(arguments), opening(arguments.noun, arguments.file)
    from atari_port.desktop import launch

    launch.run(content, editor, chosen_view(arguments))
