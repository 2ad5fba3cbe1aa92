"""What the server and its clients both do with a game."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from atari_port.content import ContentPack
from atari_port.errors import IllegalCommandError, ScorchError
from atari_port.files.json_input import Field
from atari_port.net import limits
from atari_port.net.messages import Begin, Json
from atari_port.replay import ReplayMismatchError
from atari_port.session import DEFAULT_MODE, AnyCommand, Mode, Session, Simulation, mode_named
from atari_port.session.modes import MODES, has_part
from atari_port.session.online import Online, online_part


def online_named(name: object, edition: int | None = None) -> Online[Any]:
    """By default in the newest edition."""
    if not (isinstance(name, str) and name in MODES):
        raise ReplayMismatchError("the room's mode is not known to this Scorch; update it")
    mode = mode_named(name)
    if edition is not None and edition not in mode.editions:
        raise ReplayMismatchError(f"the game {mode.lacks(edition)}")
    if (online := online_part(mode.in_edition(edition or mode.edition))) is None:
        raise ScorchError(f"{mode.name} cannot be played online")
    return online


def online_of(match: Json, edition: int | None = None) -> Online[Any]:
    return online_named(match.get("mode", DEFAULT_MODE), edition)


def online_modes() -> list[str]:
    return [name for name in MODES if has_part(name, "Online")]


def start(begin: Begin, packs: Iterable[ContentPack]) -> Session[Any]:
    online = online_of(begin.match, begin.rules)
    for pack in packs:
        if pack.identity == begin.content:
            return Session(online.mode, online.set_up(Field(begin.match, "the match")), pack)
    raise ScorchError(f"the game needs the content {begin.content}, which is not here")


def read_words(mode: Mode[Any, Any], words: Iterable[str]) -> list[AnyCommand]:
    commands = [
        mode.read_command(word) if len(word) <= limits.WORD_LETTERS else None for word in words
    ]
    if any(command is None for command in commands):
        raise IllegalCommandError(f"that is no command of {mode.name}")
    return commands


def give_all(session: Session[Any], commands: Sequence[AnyCommand]) -> int:
    """Return how many checkpoints they have passed."""
    turns = 0

    def script(game: Simulation) -> Iterator[AnyCommand]:
        nonlocal turns
        for command in commands:
            yield command
            turns += game.at_checkpoint

    session.follow(script)
    return turns
