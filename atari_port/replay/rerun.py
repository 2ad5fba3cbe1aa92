"""Playing a replay's commands again, and checking that they give the same game."""

from collections.abc import Iterator

from atari_port.content import ContentPack, built_in, installed_original
from atari_port.core import Command, Game
from atari_port.errors import ScorchError
from atari_port.modes.classic.checksum import CHECKED_PHASES, checksum
from atari_port.replay.format import Replay, ReplayMismatchError

_HOW_TO_GET = {"original": "--original PATH", "built-in": "--built-in"}


def content_for(replay: Replay, preferred: ContentPack | None = None) -> ContentPack:
    """The pack that it was played with if that is at hand, or else one that it will refuse."""
    if preferred and preferred.identity == replay.content_identity:
        return preferred
    try:
        return (replay.content_name == "original" and installed_original()) or built_in()
    except ScorchError as error:
        raise ReplayMismatchError(str(error)) from error


def start_game(replay: Replay, content: ContentPack) -> Game:
    if content.identity != replay.content_identity:
        same_name = content.name == replay.content_name
        advice = (
            "this Scorch has another" if same_name else f"use {_HOW_TO_GET[replay.content_name]}"
        )
        raise ReplayMismatchError(
            f"{replay.source}: from turn 1 it needs the {replay.content_name} content "
            f"{replay.content_identity[:16]!a}; {advice}"
        )
    return Game(replay.setup, content)


def rerun(replay: Replay, game: Game, first_turn: int = 0) -> Iterator[Command]:
    """Yield each command for the caller to give to `game`, and check where it leads.

    Turns count from 1, and turn 0 is what comes before the first. `game` is at `first_turn`.
    """
    for turn, (commands, expected) in enumerate(replay.stretches[first_turn:], start=first_turn):
        for given, command in enumerate(commands):
            if not game.allows(command) or (given and game.phase in CHECKED_PHASES):
                raise ScorchError(
                    f"{replay.source}: is damaged: in turn {turn}, {command.action.name} is not "
                    "possible"
                )
            yield command
        if expected != (checksum(game) if game.phase in CHECKED_PHASES else None):
            raise ScorchError(
                f"{replay.source}: is damaged: the checksum after turn {turn} does not match"
            )
