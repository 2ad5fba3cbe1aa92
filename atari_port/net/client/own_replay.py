"""A member's replay of a room's game, which is one file however often they come back to it."""

import os
from contextlib import suppress
from dataclasses import replace

from atari_port.errors import ScorchError
from atari_port.net.client.replica import Replica
from atari_port.net.client.tickets import Ticket
from atari_port.replay import Replay, read_replay, replay_of, write_replay
from atari_port.replay.shelf import ids_for, path_of
from atari_port.session import AnyCommand


def keep_replay(replica: Replica, ticket: Ticket) -> None:
    """A file that holds anything but the beginning of this game is left alone."""
    replay = replay_of(replica.whole())
    for replay_id in ids_for(f"{ticket.token} {replica.begin.game}"):
        if not os.path.lexists(path_of(replay_id)):
            break
        with suppress(ScorchError):
            if _continues(replay, earlier := read_replay(path_of(replay_id))):
                replay = replace(replay, started=earlier.started)
                break
    write_replay(replay, path_of(replay_id))


def _continues(replay: Replay, earlier: Replay) -> bool:
    write_setup = replay.mode.write_setup
    return (
        earlier.mode.name == replay.mode.name
        and write_setup(earlier.setup) == write_setup(replay.setup)
        and _commands(earlier) == _commands(replay)[: earlier.command_count]
    )


def _commands(replay: Replay) -> list[AnyCommand]:
    return [command for stretch in replay.stretches for command in stretch.commands]
