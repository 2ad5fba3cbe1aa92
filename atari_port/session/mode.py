"""What a mode's rules and files are to the shell. `modes.py` finds its other parts."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple, Self, TypeVar

from atari_port.content import ContentPack
from atari_port.files.json_input import Field
from atari_port.session.seat import Seat
from atari_port.session.simulation import AnyCommand, Simulation

S = TypeVar("S")
G = TypeVar("G", bound=Simulation)


class Glance(NamedTuple):
    """What can be told of a replay without playing it."""

    players: tuple[str, ...]
    can_continue: bool  # a person plays in it, and it is not over
    remark: str = ""  # for the list


class Mode(ABC, Generic[S, G]):
    """A kind of game, whose set-ups are of type S and whose simulations are of type G."""

    name: str
    edition = 1  # of the rules that this object plays. Replays and the protocol call it `rules`
    is_real_time = False  # if so, its checkpoints are no turns, and a replay goes by the clock
    has_prelude = False  # if so, turn 1 begins at the first checkpoint, and not at the start
    epilogue: "AnyCommand | None" = None  # follows the last turn, and is no turn of its own

    @property
    def editions(self) -> Sequence[int]:
        """All that can be played, oldest first."""
        return (self.edition,)

    def in_edition(self, edition: int) -> Self:
        """The same mode, as it reads set-ups and starts games in another of its `editions`."""
        return self

    @property
    def edition_remark(self) -> str:
        """Empty for the newest."""
        return "" if self.edition == self.editions[-1] else f"edition {self.edition}"

    def lacks(self, edition: int) -> str:
        """What to say of something whose edition is not among `editions`."""
        return (
            f"was made by a newer Scorch (edition {edition} of {self.name}; this one has "
            f"{self.editions[-1]}); update Scorch"
        )

    @abstractmethod
    def start(self, setup: S, content: ContentPack) -> G: ...

    def computer(self, game: G, seat: int) -> Seat:
        """A player for a seat that decides and is not a person's. It may come in at any point."""
        raise NotImplementedError

    def is_original(self, setup: S) -> bool:
        """Whether the Atari plays this very game, so that `scorch verify` can compare them."""
        return False

    def remark(self, setup: S) -> str:
        """What sets this game apart from what one would take it for. It is shown as it opens."""
        return ""

    def on_resuming(self, game: G) -> Sequence[AnyCommand]:
        """The commands that a saved game needs as it is picked up again."""
        return ()

    def ways_in(self, game: G) -> Sequence[tuple[str, AnyCommand]]:
        """Commands by which a viewer can take a computer's seat here, each with its label."""
        return ()

    def saves_after(self, before: G, after: G) -> bool:
        """Whether a command that led from one to the other is worth a write to the disk."""
        return after.at_checkpoint

    # Files

    @abstractmethod
    def read_setup(self, match: Field, *, needs_seed: bool = False) -> S:
        """From a match file, or from the same JSON in a replay."""

    @abstractmethod
    def write_setup(self, setup: S) -> dict[str, object]: ...

    @abstractmethod
    def read_command(self, word: str) -> AnyCommand | None:
        """None if the word is no command of this mode."""

    @abstractmethod
    def write_command(self, command: AnyCommand) -> str:
        """A word with no spaces that starts with a letter."""

    def name_command(self, command: AnyCommand) -> str:
        """For messages."""
        return self.write_command(command)

    @abstractmethod
    def glance(self, match: Any, turns: str) -> Glance:
        """From a replay's match, as plain JSON, and its lines of turns. Lists ask for thousands.

        Neither has been checked. Any error in looking them up counts as damage.
        """

    def count_turns(self, turns: str) -> int:
        """In a replay's lines of turns, which have not been checked."""
        closing = [] if self.epilogue is None else [self.write_command(self.epilogue)]
        has_epilogue = turns[turns.rfind("\n") + 1 :].split(maxsplit=2)[1:] == closing
        return max(turns.count("\n") + 1 - self.has_prelude - has_epilogue, 0) if turns else 0
