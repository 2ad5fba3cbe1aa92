"""`scorch verify`, and what `scorch export --exact` shares with it."""

import argparse
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from atari_port.cli.common import Commands, add_command
from atari_port.cli.replays import add_replay_argument, chosen_source
from atari_port.content import built_in, content_of
from atari_port.errors import ScorchError
from atari_port.replay import Replay, read_replay, write_replay
from atari_port.replay.film import Film
from atari_port.replay.moments import SharedMoment, is_moment
from atari_port.replay.shelf import find_replay
from atari_port.terminal import warn

if TYPE_CHECKING:
    from atari_port.emulator import Parts


def register(commands: Commands) -> None:
    parser = add_command(commands, "verify", "compare a recorded game with the emulator's frames")
    add_replay_argument(parser)
    parser.add_argument(
        "--store-pace",
        action="store_true",
        help="if nothing differs, add the emulator's timing to the replay",
    )
    parser.add_argument(
        "--original",
        type=Path,
        metavar="PATH",
        default=argparse.SUPPRESS,  # which leaves alone one given before the command's name
        help="the scorch.xex to run (default: $SCORCH_XEX, or the copy kept by `scorch original`)",
    )
    add_emulator_argument(parser)
    parser.epilog = "It needs the original game, the emulator's library and a C compiler."
    parser.set_defaults(run=_run)


def add_emulator_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--emulator",
        type=Path,
        metavar="PATH",
        help="atari800's libatari800.a, compiled with -fPIC (default: $LIBATARI800)",
    )


def film_to_verify(
    source: Replay | SharedMoment, arguments: argparse.Namespace
) -> tuple[Film, "Parts"]:
    """With no pace, and with the content that it was played with, as both packs are at hand."""
    from atari_port.emulator import Parts

    replay = source.flat if isinstance(source, SharedMoment) else source
    if not replay.mode.is_original(replay.setup):
        raise ScorchError(f"{replay.source}: is not the original's game, so no emulator plays it")
    parts = Parts.find(getattr(arguments, "original", None), arguments.emulator)
    content = content_of(parts.game) if replay.content_name == "original" else built_in()
    if isinstance(source, SharedMoment):
        return source.film(content), parts
    return Film.with_frames(replace(replay, pace=None), content), parts


def _run(arguments: argparse.Namespace) -> None:
    from atari_port.emulator.verify.command import compare, paced, print_counts

    if arguments.store_pace and is_moment(arguments.replay):
        raise ScorchError("--store-pace: needs an id or a file, as a link holds no pace")
    path = find_replay(arguments.replay) if arguments.store_pace else None
    source = read_replay(path) if path else chosen_source(arguments)
    film, parts = film_to_verify(source, arguments)
    replay = film.replay if isinstance(source, SharedMoment) else source
    if film.damage:
        raise ScorchError(film.damage)
    if replay.cut_short:
        warn(f"{replay.source}: is cut short, and is verified as far as it goes")
    report = compare(parts, replay, film.content)
    print_counts(report)
    verified = paced(replay, report)
    if path:
        if read_replay(path) != replay:
            raise ScorchError(f"{path}: has been played on meanwhile, so its pace is not stored")
        write_replay(verified, path)
        print(f"The emulator's pace is stored in {path}")
