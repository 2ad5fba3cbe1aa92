"""`scorch export`"""

import argparse
import re
import signal
from dataclasses import replace
from pathlib import Path

from atari_port.audio import FRAME_RATE
from atari_port.cli.common import Commands, add_command, add_picture_arguments, chosen_view
from atari_port.cli.replays import add_replay_argument, chosen_film
from atari_port.cli.verify import add_emulator_argument, film_to_verify
from atari_port.errors import ScorchError
from atari_port.replay import read_replay
from atari_port.replay.film import Film
from atari_port.replay.shelf import find_replay
from atari_port.terminal import warn
from atari_port.video import Scheme, View

MAX_SCALE = 6
_TURNS = re.compile(r"\s*([0-9]{0,9})\s*([-\N{EN DASH}]?)\s*([0-9]{0,9})\s*")


def register(commands: Commands) -> None:
    parser = add_command(commands, "export", "write a recorded game as a GIF, MP4, WAV or PNGs")
    add_replay_argument(parser)
    parser.add_argument("out", type=Path, metavar="OUT", help="a .gif, .mp4 or .wav, or a folder")
    parser.add_argument("--turns", metavar="A-B", help="only these turns, such as 3-5, 3- or 3")
    parser.add_argument(
        "--scale",
        type=int,
        choices=range(1, MAX_SCALE + 1),
        default=1,
        metavar="N",
        help=f"make each pixel N by N, up to {MAX_SCALE}",
    )
    parser.add_argument(
        "--colours",
        type=str.lower,
        choices=[scheme.name.lower() for scheme in Scheme],
        default=Scheme.GREYS.name.lower(),
        help="the colours of the hills (default: %(default)s)",
    )
    parser.add_argument(
        "--exact",
        action="store_true",
        help="verify it first, as `scorch verify` does, and export at the emulator's pace",
    )
    add_emulator_argument(parser)
    parser.add_argument("--force", action="store_true", help="replace OUT if it exists")
    add_picture_arguments(parser)
    parser.set_defaults(run=_run)


def _run(arguments: argparse.Namespace) -> None:
    from tqdm import tqdm

    from atari_port.export import Reel, exporting

    if arguments.emulator and not arguments.exact:
        raise ScorchError("--emulator: is used only with --exact")
    if arguments.exact:
        film, parts = film_to_verify(read_replay(find_replay(arguments.replay)), arguments)
    else:
        film, parts = chosen_film(arguments), None
    first, last = _chosen_turns(film, arguments.turns)
    shortfall = film.shortfall if last == film.turns else None
    view, scheme = chosen_view(arguments) or View.NATIVE, Scheme[arguments.colours.upper()]
    _unwind_when_told_to_stop()
    with exporting(arguments.out, arguments.force) as write:
        if parts:
            from atari_port.emulator.verify.command import compare, paced

            # The next turn's first frames still show this one.
            so_far = replace(film.replay, stretches=film.replay.stretches[: last + 2])
            film = Film(paced(so_far, compare(parts, so_far, film.content)), film.content)
        frames = _frames_of(film, first, last)
        with tqdm(total=len(frames), unit=" frames", leave=False, disable=None) as bar:
            write(Reel(film, frames, view, arguments.scale, bar.update, scheme))
    warn(shortfall)
    minutes, seconds = divmod(round(len(frames) / FRAME_RATE), 60)
    clock = "the emulator's pace" if film.replay.pace else "the port's clock"
    print(f"{arguments.out}: {len(frames)} frames, {minutes}:{seconds:02} by {clock}")


def _unwind_when_told_to_stop() -> None:
    """That takes the unfinished file with it."""
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)


def _chosen_turns(film: Film, turns: str | None) -> tuple[int, int]:
    span = _TURNS.fullmatch("1-" if turns is None else turns)
    if not span or not (span[1] or span[3]) or (span[3] and not span[2]):
        raise ScorchError(f"--turns: {turns!a} must be like 3-5, 3- or 3")
    first = int(span[1] or 1)
    last = first if not span[2] else int(span[3]) if span[3] else None
    if film.damage and (last is None or last > film.turns):
        raise ScorchError(f"{film.damage}; --turns 1-{film.turns} exports what comes before")
    last = film.turns if last is None else last
    if not 1 <= first <= last <= film.turns:
        raise ScorchError(f"--turns: {turns!a} must lie within 1-{film.turns}, the lower first")
    _frames_of(film, first, last)
    return first, last


def _frames_of(film: Film, first: int, last: int) -> range:
    frames = range(film.start_of(first), film.start_of(last + 1))
    if not frames:
        raise ScorchError(f"--turns: the game ends as turn {first} begins, so it has no frames")
    return frames
