"""The `scorch` command. Each module of this package adds its own subcommands."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from atari_port.cli import export, original, play, replays, simulate, tournament, verify
from atari_port.errors import ScorchError, printable, warn

_INTERRUPTED = 130
_BROKEN_PIPE = 141


class _ShowVersion(argparse.Action):
    """Looks the version up only when asked, because that is slow."""

    def __call__(self, parser: argparse.ArgumentParser, *_: object) -> None:
        print(f"scorch {version('scorch-atari-port')}")
        parser.exit()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="scorch",
        description="Scorch, the Atari 8-bit artillery game. With no command, opens the window.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action=_ShowVersion, nargs=0, help="show the version and exit")
    play.make_default(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in (play, simulate, tournament, replays, export, verify, original):
        module.register(commands)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a path may not fit its encoding
    try:
        arguments.run(arguments)
        sys.stdout.flush()
    except ScorchError as error:
        warn(str(error))
        return 1
    except KeyboardInterrupt:
        return _INTERRUPTED
    except OSError as error:
        # Otherwise Python complains again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if isinstance(error, BrokenPipeError):
            return _BROKEN_PIPE
        warn(printable(str(error)))  # such as a full disk
        return 1
    return 0
