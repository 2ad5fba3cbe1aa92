"""From the command line to a subcommand, and from its outcome to an exit status."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any

from atari_port.errors import ScorchError
from atari_port.terminal import streams, warn
from atari_port.version import VERSION

if TYPE_CHECKING:
    from _typeshed import SupportsWrite

# By the module that registers them.
_COMMANDS = {
    "play": ("play",),
    "online": ("host", "join", "serve", "web"),
    "simulate": ("simulate",),
    "tournament": ("tournament",),
    "replays": ("replays", "replay", "continue"),
    "backups": ("backup", "restore"),
    "edit": ("edit",),
    "export": ("export",),
    "verify": ("verify",),
    "original": ("original",),
}
_BROKEN_PIPE = 141


class _Parser(argparse.ArgumentParser):
    """Prints plain text a line at a time, as the guarded streams ask."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self.color = False  # which Python 3.14 turns on

    def print_usage(self, file: "SupportsWrite[str] | None" = None) -> None:
        print(*self.format_usage().splitlines(), sep="\n", file=file)

    def print_help(self, file: "SupportsWrite[str] | None" = None) -> None:
        print(*self.format_help().splitlines(), sep="\n", file=file)


class _ShowVersion(argparse.Action):
    """argparse's own would pass over a closed output."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object) -> None:
        print(f"scorch {VERSION}")
        parser.exit()


def _parser(argv: Sequence[str]) -> argparse.ArgumentParser:
    """If the first word is a command, only its module is loaded, which starts sooner."""
    parser: argparse.ArgumentParser = _Parser(
        prog="scorch",
        description="Scorch, the Atari 8-bit artillery game. With no command, opens the window.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    names = [name for name in _COMMANDS if argv and argv[0] in _COMMANDS[name]] or list(_COMMANDS)
    if "play" in names:
        import_module("atari_port.cli.play").make_default(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in names:
        import_module(f"atari_port.cli.{name}").register(commands)
    return parser


def dispatch(argv: Sequence[str]) -> int:
    with streams.guarded():
        try:
            arguments = _parser(argv).parse_args(argv)
            arguments.run(arguments)
            sys.stdout.flush()
        except BrokenPipeError:
            return _BROKEN_PIPE
        except (ScorchError, OSError) as error:  # the latter such as a full disk
            warn(str(error))
            return 1
    return 0
