"""From a session to its replay and back, checking that the commands still give the same game."""

import time
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from atari_port.content import ContentPack, built_in, installed_original
from atari_port.errors import ScorchError
from atari_port.replay.format import Replay, ReplayMismatchError
from atari_port.session import AnyCommand, Session, Simulation

_HOW_TO_GET = {
    "original": "drop scorch.xex on the window (or use --original PATH)",
    "built-in": "use --built-in",
}


def replay_of(session: Session[Any], started: int | None = None) -> Replay:
    """`started` is in seconds since 1970, and by default now."""
    content, stretches = session.content, tuple(session.stretches())
    started = int(time.time()) if started is None else started
    return Replay(session.mode, session.setup, content.name, content.identity, started, stretches)


def session_of(
    replay: Replay, content: ContentPack, turn: int | None = None, *, checksums: bool = True
) -> Session[Any]:
    """A game that has gone as the replay does, for `turn` stretches or else to its end."""
    _require_content(replay, content)
    session = Session(replay.mode, replay.setup, content, checksums=checksums)
    session.follow(partial(rerun, replace(replay, stretches=replay.stretches[:turn])))
    return session


def content_for(replay: Replay, preferred: ContentPack | None = None) -> ContentPack:
    """The pack that it was played with if that is at hand, or else one that it will refuse."""
    if preferred and preferred.identity == replay.content_identity:
        return preferred
    try:
        return (replay.content_name == "original" and installed_original()) or built_in()
    except ScorchError as error:
        raise ReplayMismatchError(str(error)) from error


def start_game(replay: Replay, content: ContentPack) -> Any:
    """The mode's Simulation, before its first command."""
    _require_content(replay, content)
    return replay.mode.start(replay.setup, content)


def rerun(replay: Replay, game: Simulation) -> Iterator[AnyCommand]:
    """Yield each command for the caller to give to `game`, and check where it leads.

    Turns count from 1, and turn 0 is a mode's prelude.
    """
    for turn, (commands, expected) in enumerate(replay.stretches, 1 - replay.mode.has_prelude):
        for given, command in enumerate(commands):
            if not game.allows(command) or (given and game.at_checkpoint):
                name = replay.mode.name_command(command)
                raise ScorchError(
                    f"{replay.source}: is damaged: in turn {turn}, {name} is not possible"
                )
            yield command
        if expected != (game.checksum() if game.at_checkpoint else None):
            raise ScorchError(
                f"{replay.source}: is damaged: the checksum after turn {turn} does not match"
            )


def _require_content(replay: Replay, content: ContentPack) -> None:
    if content.identity != replay.content_identity:
        same_name = content.name == replay.content_name
        advice = "this Scorch has another" if same_name else _HOW_TO_GET[replay.content_name]
        raise ReplayMismatchError(
            f"{replay.source}: from turn 1 it needs the {replay.content_name} content "
            f"{replay.content_identity[:16]!a}; {advice}"
        )
