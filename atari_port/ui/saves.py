"""Where a match is recorded. Nothing is kept on disk yet."""

from atari_port.content import ContentPack
from atari_port.core import Command, Game, Setup, Timeline


class Recorder:
    def __init__(self, setup: Setup, content: ContentPack) -> None:
        self.game = Game(setup, content)

    def record(self, command: Command) -> Timeline:
        return self.game.record(command)

    def save(self) -> None:
        pass


def unfinished(content: ContentPack) -> Recorder | None:
    return None
