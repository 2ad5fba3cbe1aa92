"""What a mode gives the shell, and the table of all modes."""

import pkgutil
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from atari_port.content import ContentPack
from atari_port.core import Screen
from atari_port.files.json_input import Field
from atari_port.session.online import Online
from atari_port.session.seat import Seat
from atari_port.session.simulation import AnyCommand, Simulation
from atari_port.video import Page

if TYPE_CHECKING:
    from atari_port.replay.format import Replay
    from atari_port.replay.projection import Projection
    from atari_port.session.session import Session
    from atari_port.ui.screens import Screens

# By the name that files give it. A mode is loaded when it is first needed.
MODES = {
    "classic": "atari_port.modes.classic.mode:CLASSIC",
    "campaign": "atari_port.modes.campaign.mode:CAMPAIGN",
    "horde": "atari_port.modes.horde.mode:HORDE",
    "siege": "atari_port.modes.siege.mode:SIEGE",
    "sums": "atari_port.modes.sums.mode:SUMS",
}
DEFAULT_MODE = "classic"

S = TypeVar("S")
G = TypeVar("G", bound=Simulation)


class Glance(NamedTuple):
    """What can be told of a replay without playing it."""

    players: tuple[str, ...]
    can_continue: bool  # a person plays in it, and it is not over
    remark: str = ""  # for the list


class Results(NamedTuple):
    about: str  # the seed and the like
    heading: Sequence[str]
    rows: Sequence[Sequence[str | int]]  # best first


class Mode(ABC, Generic[S, G]):
    """A kind of game, whose set-ups are of type S and whose simulations are of type G."""

    name: str
    rules = 1  # rises when the same commands would give another game
    is_real_time = False  # if so, its checkpoints are no turns, and a replay goes by the clock
    has_prelude = False  # if so, turn 1 begins at the first checkpoint, and not at the start
    epilogue: "AnyCommand | None" = None  # follows the last turn, and is no turn of its own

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

    def resume(self, session: "Session[G]") -> None:
        """Give what commands a saved game needs as it is picked up again."""

    def ways_in(self, game: G) -> Sequence[tuple[str, AnyCommand]]:
        """Commands by which a viewer can take a computer's seat here, each with its label."""
        return ()

    def saves_after(self, before: G, after: G) -> bool:
        """Whether a command that led from one to the other is worth a write to the disk."""
        return after.at_checkpoint

    def ports(self, game: G) -> Mapping[int, int]:
        """The joystick ports of the people, by seat, if each is to have a pad of their own."""
        return {}

    def online(self) -> Online[G] | None:
        """How it is played over the network, if it can be."""
        return None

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

    # `scorch simulate`

    @abstractmethod
    def log(self, session: "Session[G]") -> Iterator[dict[str, Any]]:
        """Play on, and yield a line for each event."""

    @abstractmethod
    def results(self, game: G) -> Results: ...

    # The picture

    @abstractmethod
    def page(self, game: G, screen: Screen, tick: int) -> Page:
        """`screen` may lag behind the game, while its timeline is played."""

    def projection(self, replay: "Replay") -> "Projection | None":
        """How its replays are laid out in time, if that is not just as their timelines say."""
        return None

    @abstractmethod
    def screens(self) -> "type[Screens]":
        """Import them here and not before, so that a program with no window loads no pyxel."""


def mode_named(name: str = DEFAULT_MODE) -> Mode[Any, Any]:
    mode: Mode[Any, Any] = pkgutil.resolve_name(MODES[name])
    return mode
