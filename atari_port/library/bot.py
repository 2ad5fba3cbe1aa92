"""The classes that people's own opponents derive from."""

from abc import ABC, abstractmethod

from atari_port.library.match import Match
from atari_port.library.mode_match import ModeMatch


class Bot(ABC):
    """A player for a human's seat. One is made, with no arguments, for each match.

    Each call gets a copy of the match in which the bot's seat is `match.mover`. What the bot does
    to that copy, until its decision is over, is then done to the real match.
    """

    def shop(self, match: Match) -> None:  # noqa: B027 (buying nothing is a fair default)
        """Call `match.buy` as often as you like. The shop is left for you."""

    @abstractmethod
    def take_turn(self, match: Match) -> None:
        """End with `match.fire`."""


class ModeBot(ABC):
    """A player for a mode that has two sides. One is made, with no arguments, for each match."""

    @abstractmethod
    def choose(self, match: ModeMatch) -> str:
        """The next command for the seat `match.deciders[0]`. The match is a copy to try them on."""
