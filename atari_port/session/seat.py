"""Those who decide: people, bots and whoever else can give a seat's commands."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterable
from typing import Any, Protocol, TypeVar

from atari_port.content import ContentPack
from atari_port.session.history import History
from atari_port.session.simulation import AnyCommand, Simulation

G_co = TypeVar("G_co", bound=Simulation, covariant=True)


class Situation(Protocol[G_co]):
    """As much of a session as a seat may look at."""

    setup: Any
    content: ContentPack

    @property
    def mode_name(self) -> str: ...
    @property
    def edition(self) -> int: ...
    @property
    def game(self) -> G_co: ...
    @property
    def history(self) -> History: ...
    def commands_since(self, mark: History) -> list[AnyCommand]: ...


class Seat(ABC):
    forfeit: str | None = None  # why, once it has given up the game

    @property
    def is_thinking(self) -> bool:
        """Whether its last None was only a pause. It thinks on each time that it is asked."""
        return False

    @abstractmethod
    def decide(self, session: Situation[Any], wait: bool) -> AnyCommand | None:
        """Its next command, or None if it has none yet. Without `wait` it answers at once."""


class Person(Seat):
    """Gives the commands that it has been handed, in order."""

    def __init__(self, commands: Iterable[AnyCommand] = ()) -> None:
        self._commands = deque(commands)

    def hand(self, command: AnyCommand) -> None:
        self._commands.append(command)

    def decide(self, session: Situation[Any], wait: bool) -> AnyCommand | None:
        return self._commands.popleft() if self._commands else None
