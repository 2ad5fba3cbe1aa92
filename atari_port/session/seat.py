"""Those who decide: people, bots and whoever else can give a seat's commands."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from atari_port.session.simulation import AnyCommand

if TYPE_CHECKING:
    from atari_port.session.session import Session


class Seat(ABC):
    forfeit: str | None = None  # why, once it has given up the game

    @abstractmethod
    def decide(self, session: "Session[Any]", wait: bool) -> AnyCommand | None:
        """Its next command, or None if it has none yet. Without `wait` it answers at once."""


class Person(Seat):
    """Gives the commands that it has been handed, in order."""

    def __init__(self, commands: Iterable[AnyCommand] = ()) -> None:
        self._commands = deque(commands)

    def hand(self, command: AnyCommand) -> None:
        self._commands.append(command)

    def decide(self, session: "Session[Any]", wait: bool) -> AnyCommand | None:
        return self._commands.popleft() if self._commands else None
