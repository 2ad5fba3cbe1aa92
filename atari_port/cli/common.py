"""Arguments and output that several commands share."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import TypeAlias

from atari_port import content
from atari_port.content import ContentPack
from atari_port.terminal import printable
from atari_port.terminal.streams import print_data
from atari_port.video import View

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"

_VIEWS = {"native": View.NATIVE, "160x192": View.SMALL}


def add_command(commands: Commands, name: str, summary: str) -> argparse.ArgumentParser:
    description = f"{summary[0].upper()}{summary[1:]}."
    return commands.add_parser(name, help=summary, description=description, allow_abbrev=False)


def add_content_arguments(parser: argparse.ArgumentParser) -> None:
    # With no defaults here, a subcommand leaves alone what was given before its name.
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument(
        "--original",
        type=Path,
        metavar="PATH",
        default=argparse.SUPPRESS,
        help="use the art, lines and music of this scorch.xex for one run",
    )
    choice.add_argument(
        "--built-in",
        action="store_true",
        default=argparse.SUPPRESS,
        help="use the built-in content even if the original's is kept",
    )


def chosen_content(arguments: argparse.Namespace) -> ContentPack:
    if "built_in" in arguments:
        return content.built_in()
    return content.choose(getattr(arguments, "original", None))


def add_picture_arguments(parser: argparse.ArgumentParser) -> None:
    add_content_arguments(parser)
    parser.add_argument(
        "--view",
        choices=_VIEWS,
        default=argparse.SUPPRESS,
        help="the Atari's 336x240 picture, or one of exactly 160x192",
    )


def chosen_view(arguments: argparse.Namespace) -> View | None:
    return _VIEWS.get(getattr(arguments, "view", ""))


def print_table(heading: Sequence[str], rows: Sequence[Sequence[str | int]]) -> None:
    """Numbers stand to the right of their columns and text to the left."""
    lines = [_printable_cells(row) for row in (heading, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    aligns = [">" if isinstance(cell, int) else "<" for cell in rows[0]]
    layout = "  ".join(f"{{:{align}{width}}}" for align, width in zip(aligns, widths, strict=True))
    print_data("".join(f"{layout.format(*line).rstrip()}\n" for line in lines))


def _printable_cells(row: Sequence[str | int]) -> list[str]:
    """A table may have thousands of rows, so each is checked as a whole first."""
    cells = list(map(str, row))
    return cells if "".join(cells).isprintable() else list(map(printable, cells))
