"""What a game is, to the code that saves, shows and plays games of every mode."""

from typing import Any, Protocol, Self, TypeAlias

from atari_port.core import Screen, Timeline

# Each mode has commands of its own. The shell compares them, and never looks inside one.
AnyCommand: TypeAlias = Any


class Simulation(Protocol):
    """A game that moves only by commands. The same commands always give the same game."""

    def copy(self) -> Self: ...

    def allows(self, command: AnyCommand) -> bool: ...

    def apply(self, command: AnyCommand) -> None:
        """Run flat out. A command that is not allowed raises IllegalCommandError."""

    def record(self, command: AnyCommand) -> Timeline:
        """Do as `apply` does, and return what was seen and heard."""

    def checksum(self) -> int:
        """32 bits of the state. Replays store it, so it may never change once it is released."""

    @property
    def deciders(self) -> tuple[int, ...]:
        """The seats, from 0, that may give a command now. If several may, a command says whose."""

    @property
    def unprompted(self) -> AnyCommand | None:
        """What happens if no seat gives a command, such as a tick. None if the game waits."""

    @property
    def at_checkpoint(self) -> bool:
        """Whether a replay begins a turn here, as a place to seek to. The game's end is one."""

    @property
    def over(self) -> bool: ...

    @property
    def people(self) -> tuple[int, ...]:
        """The seats that the game does not play by itself."""

    @property
    def names(self) -> tuple[str, ...]:
        """The players' names, by seat."""

    @property
    def frame(self) -> int:
        """Where the last timeline ended, and the next will start."""

    @property
    def screen(self) -> Screen:
        """A copy of the bytes that timelines change."""
