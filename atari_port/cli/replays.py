"""`scorch replays`, `scorch replay` and `scorch continue`, and what others share with them.

Commands import what is slow to load only when they run, so that the window opens soon.
"""

import argparse
import math
import time

from atari_port.cli.common import (
    Commands,
    add_command,
    add_picture_arguments,
    chosen_content,
    chosen_view,
    print_table,
)
from atari_port.content import ContentPack
from atari_port.errors import ScorchError
from atari_port.replay import Replay, read_replay
from atari_port.replay.film import Film, duration
from atari_port.replay.moments import SharedMoment, is_moment, read_moment
from atari_port.replay.outcomes import Outcomes, ReplayResult
from atari_port.replay.rerun import content_for
from atari_port.replay.saves import Save
from atari_port.replay.shelf import (
    Summary,
    find_id,
    find_replay,
    replay_folder,
    summaries,
    unknown_id,
)
from atari_port.terminal import warn

# Processor time for the list, start-up aside. Winners get what the skimming leaves, or the least.
_LIST_SECONDS, _LEAST_SECONDS = 0.3, 0.03
_HEADING = (
    "Id",
    "Started",
    "Length",
    "Turns",
    "Content",
    "Mode",
    "Players",
    "Winner",
    "Name",
    "Note",
)


def register(commands: Commands) -> None:
    parser = add_command(commands, "replays", "list the recorded games")
    parser.add_argument(
        "--all", action="store_true", help="work out every winner and length, however long it takes"
    )
    parser.set_defaults(run=_list)
    parser = add_command(commands, "replay", "watch a recorded game in the window")
    add_replay_argument(parser)
    add_picture_arguments(parser)
    parser.set_defaults(run=_watch)
    parser = add_command(commands, "continue", "play on in an unfinished game")
    parser.add_argument("id", nargs="?", metavar="ID", help="(default: the newest such game)")
    add_picture_arguments(parser)
    parser.set_defaults(run=_continue)


def add_replay_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "replay",
        metavar="ID|FILE",
        help="an id from `scorch replays`, `last`, a file, or a link",
    )


def replay_content(arguments: argparse.Namespace, replay: Replay) -> ContentPack:
    is_chosen = "original" in arguments or "built_in" in arguments
    return chosen_content(arguments) if is_chosen else content_for(replay)


def chosen_source(arguments: argparse.Namespace) -> Replay | SharedMoment:
    if is_moment(arguments.replay):
        return read_moment(arguments.replay)
    return read_replay(find_replay(arguments.replay))


def chosen_film(arguments: argparse.Namespace) -> Film:
    source = chosen_source(arguments)
    if isinstance(source, SharedMoment):
        return source.film(replay_content(arguments, source.flat))
    return Film.with_frames(source, replay_content(arguments, source))


def _list(arguments: argparse.Namespace) -> None:
    deadline = math.inf if arguments.all else time.thread_time() + _LIST_SECONDS
    found = summaries()
    if not found:
        print(f"No games yet. Each that is played in the window is recorded in {replay_folder()}")
        return
    outcomes = Outcomes(found)
    try:
        is_whole = outcomes.work(found, max(deadline - time.thread_time(), _LEAST_SECONDS))
    finally:
        outcomes.save()
    print_table(_HEADING, [_row(game, outcomes.of(game)) for game in found])
    if not is_whole:
        warn("a ? is not worked out yet; `scorch replays --all` works out every one")


def _row(game: Summary, outcome: ReplayResult | None) -> tuple[str | int, ...]:
    length, winner, note = "?", "?", ", ".join(filter(None, (game.note, game.remark)))
    if outcome:
        length = duration(outcome.frames) if outcome.frames else ""
        winner = outcome.winner + " leads" * bool(outcome.winner and game.is_unfinished)
        note = ", ".join(filter(None, (note, outcome.points, outcome.problem)))
    players = ", ".join(game.players)
    return (
        game.id,
        game.when,
        f"{length:>6}",
        f"{game.turns:>5}" if game.has_turns else "",
        game.content,
        game.mode,
        players,
        winner,
        game.name,
        note,
    )


def _watch(arguments: argparse.Namespace) -> None:
    film = chosen_film(arguments)
    turn = read_moment(arguments.replay).turn if is_moment(arguments.replay) else 0
    from atari_port.desktop import launch

    launch.run(
        film.content,
        (lambda _, flow: flow.watch(film, paused_at=turn)) if turn else film,
        chosen_view(arguments),
    )


def _continue(arguments: argparse.Namespace) -> None:
    if arguments.id is None:
        replay_id = next((game.id for game in summaries() if game.can_continue), None)
        if replay_id is None:
            raise ScorchError("there is no unfinished game")
    elif (replay_id := find_id(arguments.id)) is None:
        raise unknown_id(arguments.id, "is no game's id")
    content = chosen_content(arguments)
    save = Save.resuming(replay_id, content)
    if save.session.game.over:
        raise ScorchError(f"{replay_id}: is over; `scorch replay {replay_id}` shows it")
    from atari_port.desktop import launch

    launch.run(content, save, chosen_view(arguments))
