"""`scorch export`"""

import argparse
import re
import signal
from dataclasses import replace
from pathlib import Path

from atari_port.cli.common import Commands, add_command, add_picture_arguments, chosen_view
from atari_port.cli.replays import add_replay_argument, chosen_film, chosen_source
from atari_port.cli.verify import add_emulator_argument, film_to_verify
from atari_port.errors import ScorchError
from atari_port.export.reel import Cut, Reel, clip_of, highlights_of
from atari_port.export.rendition import Rendition
from atari_port.files.json_input import Field
from atari_port.replay.film import Film, FilmedShot, duration
from atari_port.terminal import warn
from atari_port.video import Scheme, View

MAX_SCALE = 6
_SPAN = re.compile(r"\s*([0-9]{0,9})\s*([-\N{EN DASH}]?)\s*([0-9]{0,9})\s*")


def register(commands: Commands) -> None:
    parser = add_command(commands, "export", "write a recorded game as a GIF, MP4, WAV or PNGs")
    add_replay_argument(parser)
    parser.add_argument("out", type=Path, metavar="OUT", help="a .gif, .mp4 or .wav, or a folder")
    part = parser.add_mutually_exclusive_group()
    part.add_argument("--turns", metavar="A-B", help="only these turns, such as 3-5, 3- or 3")
    part.add_argument("--frames", metavar="A-B", help="only these frames, counted from 0")
    part.add_argument("--shot", metavar="N", help="only one shot: its number, `best` or `last`")
    part.add_argument(
        "--highlights", action="store_true", help="only the best shot and the best kills"
    )
    parser.add_argument(
        "--scale",
        type=int,
        choices=range(1, MAX_SCALE + 1),
        default=1,
        metavar="N",
        help=f"make each pixel N by N, up to {MAX_SCALE}",
    )
    parser.add_argument(
        "--wide-pixels",
        action="store_true",
        help="with --view 160x192, make each pixel twice as wide as it is high",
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

    from atari_port.export.targets import exporting

    if arguments.emulator and not arguments.exact:
        raise ScorchError("--emulator: is used only with --exact")
    rendition = _chosen_rendition(arguments)
    if arguments.exact:
        film, parts = film_to_verify(chosen_source(arguments), arguments)
    else:
        film, parts = chosen_film(arguments), None
    # Frames have other numbers at the emulator's pace, so they are checked only once it is known.
    cuts = [] if parts and arguments.frames is not None else _chosen_cuts(film, arguments)
    last = film.turns if arguments.turns is None else _chosen_turns(film, arguments.turns)[-1]
    shortfall = film.shortfall if last == film.turns else None
    _unwind_when_told_to_stop()
    with exporting(arguments.out, arguments.force) as write:
        if parts:
            from atari_port.emulator.verify.command import compare, paced

            # The next turn's first frames still show this one.
            so_far = replace(film.replay, stretches=film.replay.stretches[: last + 2])
            film = Film(paced(so_far, compare(parts, so_far, film.content)), film.content)
            cuts = _chosen_cuts(film, arguments)
        frames = sum(len(cut.frames) for cut in cuts)
        with tqdm(total=frames, unit=" frames", leave=False, disable=None) as bar:
            write(Reel(film, cuts, rendition, bar.update))
    warn(shortfall)
    clock = "the emulator's pace" if film.replay.pace else "the port's clock"
    print(f"{arguments.out}: {frames} frames, {duration(frames)} by {clock}")
    for cut in cuts:
        if cut.caption:
            print(f"  frames {cut.frames[0]}-{cut.frames[-1]}  {cut.caption}")


def _unwind_when_told_to_stop() -> None:
    """That takes the unfinished file with it."""
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is signal.SIG_DFL:
            signal.signal(getattr(signal, name), signal.default_int_handler)


def _chosen_rendition(arguments: argparse.Namespace) -> Rendition:
    view = chosen_view(arguments) or View.NATIVE
    if arguments.wide_pixels and view is not View.SMALL:
        raise ScorchError("--wide-pixels: is used only with --view 160x192")
    return Rendition(
        view, Scheme[arguments.colours.upper()], arguments.scale, arguments.wide_pixels
    )


def _chosen_cuts(film: Film, arguments: argparse.Namespace) -> list[Cut]:
    if arguments.highlights:
        return highlights_of(film)
    if arguments.shot is not None:
        return [clip_of(film, _chosen_shot(film, arguments.shot))]
    if arguments.frames is not None:
        return [Cut(_chosen_span(film, "--frames", arguments.frames, range(film.frames)))]
    turns = _chosen_turns(film, "1-" if arguments.turns is None else arguments.turns)
    frames = range(film.start_of(turns.start), film.start_of(turns.stop))
    if not frames:
        raise ScorchError(f"--turns: the game ends as turn {turns[0]} begins, so it has no frames")
    return [Cut(frames)]


def _chosen_shot(film: Film, typed: str) -> FilmedShot:
    word = typed.strip().lower()
    if not film.shots:
        raise ScorchError(f"--shot: none is fired in {film.replay.source}")
    if word == "best":
        if not film.best_shot:
            raise ScorchError(f"--shot: none is the best, as none did harm in {film.replay.source}")
        return film.best_shot
    if word == "last":
        return film.shots[-1]
    if not word.isdecimal():
        Field(typed, "--shot").expect(f"best, last or a number from 1 to {len(film.shots)}")
    return film.shots[Field(word, "--shot").integer(1, len(film.shots)) - 1]


def _chosen_turns(film: Film, typed: str) -> range:
    return _chosen_span(film, "--turns", typed, range(1, film.turns + 1))


def _chosen_span(film: Film, flag: str, typed: str, whole: range) -> range:
    span, limits = _SPAN.fullmatch(typed), f"{whole[0]}-{whole[-1]}"
    if not span or not (span[1] or span[3]) or (span[3] and not span[2]):
        raise ScorchError(f"{flag}: {typed!a} must be like 3-5, 3- or 3")
    first = int(span[1] or whole[0])
    last = first if not span[2] else int(span[3]) if span[3] else None
    if film.damage and (last is None or last > whole[-1]):
        raise ScorchError(f"{film.damage}; {flag} {limits} exports what comes before")
    last = whole[-1] if last is None else last
    if not whole[0] <= first <= last <= whole[-1]:
        raise ScorchError(f"{flag}: {typed!a} must lie within {limits}, the lower first")
    return range(first, last + 1)
