"""`scorch original`"""

import argparse
from pathlib import Path

from atari_port import content
from atari_port.cli.common import Commands, add_command


def register(commands: Commands) -> None:
    parser = add_command(
        commands, "original", "keep the art, lines and music of your scorch.xex for later runs"
    )
    choice = parser.add_mutually_exclusive_group(required=True)
    choice.add_argument("path", nargs="?", type=Path, metavar="PATH", help="Scorch 1.57's xex")
    choice.add_argument("--remove", action="store_true", help="go back to the built-in content")
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    if not arguments.remove:
        kept = content.install_original(arguments.path)
        print(f"That is Scorch 1.57. Its content will be used from now on, and is kept in {kept}")
    elif content.remove_original():
        print("Removed. The built-in content will be used from now on.")
    else:
        print("No original is kept. The built-in content is in use.")
