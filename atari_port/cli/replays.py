"""`scorch replays`, `scorch replay` and `scorch continue`, and what others share with them.

Commands import what is slow to load only when they run, so that the window opens soon.
"""

import argparse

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
from atari_port.replay.film import Film
from atari_port.replay.rerun import content_for
from atari_port.replay.saves import Save
from atari_port.replay.shelf import find_id, find_replay, replay_folder, summaries, unknown_id


def register(commands: Commands) -> None:
    add_command(commands, "replays", "list the recorded games").set_defaults(run=_list)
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
        "replay", metavar="ID|FILE", help="an id from `scorch replays`, `last`, or a file"
    )


def replay_content(arguments: argparse.Namespace, replay: Replay) -> ContentPack:
    is_chosen = "original" in arguments or "built_in" in arguments
    return chosen_content(arguments) if is_chosen else content_for(replay)


def chosen_film(arguments: argparse.Namespace) -> Film:
    replay = read_replay(find_replay(arguments.replay))
    return Film.with_frames(replay, replay_content(arguments, replay))


def _list(_: argparse.Namespace) -> None:
    found = summaries()
    if not found:
        print(f"No games yet. Each that is played in the window is recorded in {replay_folder()}")
        return
    print_table(
        ("Id", "Started", "Turns", "Content", "Players", "Note"),
        [
            (one.id, one.when, one.turns, one.content, ", ".join(one.players), one.note)
            for one in found
        ],
    )


def _watch(arguments: argparse.Namespace) -> None:
    film = chosen_film(arguments)
    from atari_port.ui import launch

    launch.run(film.content, film, chosen_view(arguments))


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
    from atari_port.ui import launch

    launch.run(content, save, chosen_view(arguments))
