"""What a mode tells the network. See docs/protocol.md for what is done with it."""

from collections.abc import Mapping, Sequence
from typing import Any, Final, Generic, NamedTuple, TypeAlias, TypeVar

from atari_port.files.json_input import Field
from atari_port.session.mode import Mode
from atari_port.session.modes import class_of_part, has_part
from atari_port.session.seat import Seat
from atari_port.session.simulation import AnyCommand, Simulation

G = TypeVar("G", bound=Simulation)

OWNER: Final = -1  # in place of a seat: whoever runs the room
HUMAN: Final = "human"

Value: TypeAlias = bool | int | str


class Choice(NamedTuple):
    """A line of the lobby. Its values are spelled as in a match file."""

    values: Sequence[Value]
    default: Value
    label: str = ""  # by default, the option's name
    about: str = ""  # in at most 38 letters
    words: Mapping[Any, str] = {}  # for values that do not speak for themselves
    abouts: Mapping[Any, str] = {}  # for values that have more to say than `about`, in 76 letters

    def offers(self, value: object) -> bool:
        return any(type(value) is type(each) and value == each for each in self.values)

    def in_words(self, value: Value) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        return self.words.get(value, str(value))


class Countdown(NamedTuple):
    """The server gives `command` this long after the game first asked, or sooner if it asks so."""

    seconds: int
    command: AnyCommand


class Online(Generic[G]):
    """A lobby is a match file in the making: its `options`, and a list of `players`."""

    about = ""  # for choosing a room's game, in at most 38 letters
    seats = range(2, 7)  # how many there may be
    levels: Sequence[str] = ("moron", "cyborg")  # of the computers
    options: Mapping[str, Choice] = {}
    player_options: Mapping[str, Choice] = {}  # members of a player, which each person chooses
    quick_options: Mapping[str, Value] = {}  # for a quick game, if the mode has one
    latecomers_hear = "You watch this game, and play in the next"  # in at most 42 letters

    def __init__(self, mode: Mode[Any, G]) -> None:
        self.mode = mode

    # The lobby

    def gist(self, options: Mapping[str, Value]) -> Sequence[str]:
        """A few words for each of the options that matter most, with the weightiest first."""
        return [choice.in_words(options[name]) for name, choice in self.options.items()]

    def belongings(self) -> Mapping[str, Mapping[str, object]]:
        """What a person at this machine can bring, by its label: whole members of a player."""
        return {}

    brought: Sequence[str] = ()  # the members that belongings may hold; the server takes no others

    def fit_name(self, name: str) -> str:
        """The nearest that a match file allows. An empty one is left out."""
        return name

    def set_up(self, match: Field) -> Any:
        """The server calls this on what strangers have sent, so it must open no file they name."""
        return self.mode.read_setup(match, needs_seed=True)

    # Commands

    def giver(self, game: G, command: AnyCommand) -> int | None:
        """The seat that may give this allowed command, or OWNER. None leaves it to the server."""
        return game.deciders[0] if game.deciders and command != game.unprompted else None

    def predicts(self, game: G, command: AnyCommand) -> bool:
        """Whether its giver may see it before the server agrees: a step that reveals nothing."""
        return False

    def skip_to(self, game: G, seat: int) -> Sequence[AnyCommand]:
        """For a seat that may decide ahead of its turn: commands that take a copy to that turn."""
        return ()

    def countdown(self, game: G) -> Countdown | None:
        """While there is one, the server holds back what the game would do unprompted."""
        return None

    def ending(self, game: G) -> AnyCommand | None:
        """The owner's command that ends the game early."""
        return None

    def admit(self, game: G, player: Field) -> AnyCommand | None:
        """The command that adds a latecomer to `game.people`, if one can come in now."""
        return None

    def take_over(self, game: G, seat: int) -> AnyCommand | None:
        """The command that gives a computer's seat to a person, if that can be done now."""
        return None

    def standings(self, game: G) -> Sequence[tuple[str, int]]:
        """Names and points, best first, for those who wait while there is no picture."""
        return ()

    def digest(self, game: G) -> int:
        """32 bits of all that the rules read. Unlike the checksum, it is not kept in replays."""
        return game.checksum()

    # Players

    def stand_in(self, game: G, seat: int) -> Seat:
        """Plays for a person who has gone or has run out of time. It may come in at any point."""
        return self.mode.computer(game, seat)

    def bot(self, level: str, game: G, seat: int) -> Seat | None:
        """One of `levels`, to play a person's seat. None if the rules themselves play those."""
        return self.stand_in(game, seat)


def online_part(mode: Mode[Any, G]) -> Online[G] | None:
    """None if the mode cannot be played over the network."""
    return class_of_part(mode.name, "Online")(mode) if has_part(mode.name, "Online") else None
