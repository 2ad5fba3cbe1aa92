"""What the server and its clients both do with a game."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from atari_port.content import ContentPack
from atari_port.errors import IllegalCommandError, ScorchError
from atari_port.files.json_input import Field
from atari_port.net import limits
from atari_port.net.messages import Begin, Json
from atari_port.session import DEFAULT_MODE, AnyCommand, Mode, Session, Simulation, mode_named
from atari_port.session.modes import MODES, has_part
from atari_port.session.online import Online, online_part


def online_named(name: object) -> Online[Any]:
    if not (isinstance(name, str) and name in MODES):
        raise ScorchError("the room's mode is not known to this Scorch; update it")
    mode = mode_named(name)
    if (online := online_part(mode)) is None:
        raise ScorchError(f"{mode.name} cannot be played online")
    return online


def online_of(match: Json) -> Online[Any]:
    return online_named(match.get("mode", DEFAULT_MODE))


def online_modes() -> list[str]:
    return [name for name in MODES if has_part(name, "Online")]


def own_rules() -> dict[str, int]:
    return {name: mode_named(name).edition for name in MODES}


def start(begin: Begin, packs: Iterable[ContentPack]) -> Session[Any]:
    online = online_of(begin.match)
    if begin.rules != online.mode.edition:
        raise ScorchError(
            rules_differ(online.mode, "the room has", begin.rules, online.mode.edition)
        )
    for pack in packs:
        if pack.identity == begin.content:
            return Session(online.mode, online.set_up(Field(begin.match, "the match")), pack)
    raise ScorchError(f"the game needs the content {begin.content}, which is not here")


def rules_differ(mode: Mode[Any, Any], who_has: str, theirs: int, ours: int | None) -> str:
    yours = f"has version {ours}" if ours is not None else "does not know that mode"
    return (
        f"the rules differ: {who_has} version {theirs} of {mode.name}, and your Scorch {yours}; "
        "update the older one"
    )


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
