"""Every message of the protocol. docs/protocol.md says when each is sent."""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeAlias

from atari_port.net import limits
from atari_port.net.shapes import Vocabulary, added
from atari_port.session.evening import Standing
from atari_port.session.series import SeriesState

PROTOCOL = 1
REVISION = 5  # rises whenever a member or a message is added
KEY_REVISION = 5
REASON_LETTERS = 400

Json: TypeAlias = dict[str, Any]
Key: TypeAlias = Annotated[str, 64]
Name: TypeAlias = Annotated[str, limits.NAME_LETTERS]
Line: TypeAlias = Annotated[str, limits.CHAT_LETTERS]
Reason: TypeAlias = Annotated[str, REASON_LETTERS]
Words: TypeAlias = Annotated[str, limits.MESSAGE_BYTES]
Value: TypeAlias = Key | int | bool

# From a client


@dataclass
class Opening:
    match: Json
    turn_limit: int = 0
    starts_when_full: bool = False


@dataclass
class Hello:
    protocol: int
    room: Key  # the invite's secret
    token: Key  # the client's own secret, by which it is known again
    name: Name
    rules: dict[Key, int]  # see `abilities.py`
    content: list[Key]  # the identities of its packs
    game: Key  # the game that it has some of, if any
    have: int  # how many of that game's commands
    opens: Opening | None  # if the room is not there yet
    room_key: Key = added(KEY_REVISION, "")  # only once a refusal has asked for it


@dataclass
class Sit:
    """Take a seat, by default the first open one, or change what one has brought to it."""

    seat: int | None
    name: Name
    label: Key
    brings: Json


@dataclass
class Stand:
    seat: int


@dataclass
class Arrange:
    """Open a seat, give it to a computer, or with no level remove it. One past the last is new."""

    seat: int
    level: Key | None


@dataclass
class Choose:
    """An option of the game, or of one seat."""

    seat: int | None
    name: Key
    value: Value


@dataclass
class Limit:
    seconds: int


@dataclass
class Ready:
    ready: bool


@dataclass
class Start:
    pass


@dataclass
class Kick:
    member: int


@dataclass
class Say:
    text: Line


@dataclass
class Give:
    game: Key
    turn: int  # the checkpoints that came before the first word, so that a late one is refused
    words: Words


@dataclass
class Leave:
    pass


@dataclass
class Ping:
    """For a client that cannot see the WebSocket's own pings."""

    first_revision = 3


@dataclass
class Switch:
    """To another mode, between games. A quick game also sets the options and the turn limit."""

    first_revision = 4
    mode: Key
    is_quick: bool


@dataclass
class Pause:
    first_revision = 4
    is_paused: bool


@dataclass
class Skip:
    """A stand-in finishes the turn that the game is waiting for."""

    first_revision = 4
    seat: int


@dataclass
class Hand:
    """Give a seat to a member who has none. With no member, its player is relieved of it."""

    first_revision = 4
    seat: int
    member: int | None


@dataclass
class Adjourn:
    first_revision = 4


@dataclass
class Lock:
    first_revision = 4
    is_locked: bool


@dataclass
class Rekey:
    """From now on newcomers need this secret. The server passes it on to the members."""

    first_revision = 4
    secret: Key


@dataclass
class Series:
    """Begin one on these terms, or with none call off the one that is on."""

    first_revision = 4
    terms: dict[Key, Value] | None


@dataclass
class Bring:
    """What a seat is to have in the series' next game."""

    first_revision = 4
    seat: int
    brings: Json


@dataclass
class Concede:
    """The whole series."""

    first_revision = 4
    seat: int


# From the server


@dataclass
class Who:
    number: int
    name: Name
    presence: Literal["here", "away", "gone"]
    ready: bool
    kept: int  # the seconds until one who is away has gone
    awaits_seat: bool = added(4, False)


@dataclass
class Place:
    name: Key
    level: Key
    member: int | None
    label: Key
    choices: dict[Key, Value]
    has_stand_in: bool = added(4, False)  # at the owner's word
    heir: int | None = added(4, None)  # the member who takes over from its computer


@dataclass
class Roster:
    mode: Key
    owner: int
    members: list[Who]
    seats: list[Place]
    options: dict[Key, Value]
    turn_limit: int
    games: int  # that have begun
    playing: bool
    edition: int = added(2, 1)
    is_paused: bool = added(4, False)
    is_adjourned: bool = added(4, False)  # and has not gone on yet
    is_locked: bool = added(4, False)
    evening: list[Standing] = added(4, [])
    series: SeriesState | None = added(4, None)  # one that is over stays until the next game
    series_players: list[int] = added(4, [])  # by seat: a member, or 0 for one who is out

    @property
    def running_series(self) -> SeriesState | None:
        return self.series if self.series and not self.series.is_over else None

    def who(self, number: int | None) -> Who | None:
        return next((who for who in self.members if who.number == number), None)

    @property
    def unseated(self) -> list[Who]:
        """Those who are here and have no seat, the ones who wait for one first."""
        seated = {place.member for place in self.seats}
        others = (
            who for who in self.members if who.number not in seated and who.presence == "here"
        )
        return sorted(others, key=lambda who: not who.awaits_seat)


@dataclass
class Begin:
    game: Key
    rules: int
    content: Key
    match: Json


@dataclass
class Moves:
    at: int  # the commands that came before these
    words: Words
    digest: int | None  # after the last of them
    seconds: int | None  # until the server stops waiting for the next


@dataclass
class Welcome:
    """The client has been told all that has happened."""

    member: int
    revision: int = added(2, 1)  # the server's
    has_site: bool = added(3, False)  # so that the invite can be a link
    public_url: Annotated[str, 256] = added(5, "")  # if the server has been told it


@dataclass
class Said:
    name: Name  # empty if the room itself speaks
    text: Line


@dataclass
class Told:
    """As when the room speaks, but of what an older client can do without."""

    first_revision = 4
    text: Line


@dataclass
class Denied:
    """The last request has had no effect."""

    reason: Reason


@dataclass
class Undone:
    """A command was not taken, and nor were those after it in the same message."""

    reason: Reason


@dataclass
class Refused:
    """The last message of a connection. Trying again will not help."""

    reason: Reason
    room_is_gone: bool = False
    adjourned_until: int = added(4, 0)  # in seconds since 1970
    needs_key: bool = added(KEY_REVISION, False)  # so another hello may help, if it has the key


@dataclass
class Pong:
    first_revision = 3


REQUESTS: Vocabulary[Any] = Vocabulary(
    *(Hello, Sit, Stand, Arrange, Choose, Limit, Ready, Start, Kick, Say, Give, Leave, Ping),
    *(Switch, Pause, Skip, Hand, Adjourn, Lock, Rekey, Series, Bring, Concede),
)
NEWS: Vocabulary[Any] = Vocabulary(
    Roster, Begin, Moves, Welcome, Said, Denied, Undone, Refused, Pong, Told, Rekey
)


def reason_of(error: Exception | str) -> str:
    return str(error)[:REASON_LETTERS]
