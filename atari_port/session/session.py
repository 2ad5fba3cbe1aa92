"""The one place that asks whose command is next, gives it, and remembers it."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain
from typing import Any, Generic, Self, TypeVar

from atari_port.content import ContentPack
from atari_port.core import Timeline
from atari_port.session.history import History, Stretch
from atari_port.session.mode import Mode
from atari_port.session.seat import Seat
from atari_port.session.simulation import AnyCommand, Simulation

G = TypeVar("G", bound=Simulation)
_UNBEGUN = History()


class Session(Generic[G]):
    """A game, its history and its seats.

    Commands are given to a copy of the game, which then takes its place, together with the longer
    history, in one assignment. So an interrupt or a refused command changes nothing, and a `game`
    that has been read stays as it was. Read it again after each command, and never change it.
    """

    __slots__ = ("_checksums", "_computers", "_now", "content", "mode", "seats", "setup")

    def __init__(
        self,
        mode: Mode[Any, G],
        setup: Any,
        content: ContentPack,
        seats: Mapping[int, Seat] | None = None,
        *,
        checksums: bool = True,
    ) -> None:
        """Without `checksums` it runs faster, and has to play again to give its `stretches`."""
        self.mode, self.setup, self.content = mode, setup, content
        self.seats = dict(seats or {})
        self._computers: dict[int, Seat] = {}
        self._checksums = checksums
        self._now: tuple[G, History] = mode.start(setup, content), _UNBEGUN

    @property
    def mode_name(self) -> str:
        return self.mode.name

    @property
    def edition(self) -> int:
        return self.mode.edition

    @property
    def game(self) -> G:
        return self._now[0]

    @property
    def history(self) -> History:
        """A mark of this moment, for `commands_since`."""
        return self._now[1]

    def copy(self) -> Self:
        """The same game so far, with nobody seated."""
        twin = object.__new__(type(self))
        twin.mode, twin.setup, twin.content, twin.seats = self.mode, self.setup, self.content, {}
        twin._computers, twin._checksums, twin._now = {}, self._checksums, self._now
        return twin

    def start_from(self, game: G, setup: Any) -> None:
        """Forget the past, and go on from this game. No replay can be made of what follows."""
        self.setup, self._checksums, self._now, self._computers = setup, False, (game, _UNBEGUN), {}

    def rewind(self, earlier: Self) -> None:
        """Take back all that has been given since `earlier` was copied from this session."""
        self._now, self._computers = earlier._now, {}

    def seat(self, number: int) -> Seat | None:
        """Whoever sits there: the mode's computer, or else one of `seats`."""
        if number in self.game.people:
            return self.seats.get(number)
        if number not in self._computers:
            self._computers[number] = self.mode.computer(self.game, number)
        return self._computers[number]

    @property
    def is_thinking(self) -> bool:
        """Whether `next_command` has stopped short, and comes nearer to a command at each call."""
        return any(seat and seat.is_thinking for seat in map(self.seat, self.game.deciders))

    def next_command(self, *, wait: bool = True) -> AnyCommand | None:
        """Ask the seats that may decide. If none does, it is what the game does by itself.

        While a seat is thinking, the later seats and the game's own time wait for it.
        """
        game = self.game
        for number in game.deciders:
            seat = self.seat(number)
            if seat and ((command := seat.decide(self, wait)) is not None or seat.is_thinking):
                return command
        return game.unprompted

    def steps(self) -> Iterator[G]:
        """Play on as `run` does, and yield the game after each command."""
        while (command := self.next_command()) is not None:
            self.give(command)
            yield self.game

    def run(self) -> None:
        """Play on until the game is over, or waits for a seat that has no command."""
        while (command := self.next_command()) is not None:
            game = self.game.copy()
            self._commit(game, chain([command], _while_nobody_decides(game)))

    def give(self, *commands: AnyCommand) -> None:
        """All of them, or if one is refused none."""
        self._commit(self.game.copy(), commands)

    def follow(self, script: Callable[[G], Iterable[AnyCommand]]) -> None:
        """As `give`, for commands that are chosen one by one by looking at the moving game."""
        game = self.game.copy()
        self._commit(game, script(game))

    def leap(self, move: Callable[[G], Sequence[AnyCommand]]) -> None:
        """As `follow` in a session without checksums, for one who gives the commands themselves."""
        assert not self._checksums
        game, history = self._now[0].copy(), self._now[1]
        given = move(game)
        self._now = game, history.plus(given, ()) if given else history

    def show(self, command: AnyCommand) -> Timeline:
        """As `give`, and return what was seen and heard."""
        game = self.game.copy()
        timeline = game.record(command)
        history, is_checked = self.history, self._checksums and game.at_checkpoint
        checkpoints = [(len(history) + 1, game.checksum())] if is_checked else []
        self._now = game, history.plus([command], checkpoints)
        return timeline

    def commands_since(self, mark: History = _UNBEGUN) -> list[AnyCommand]:
        return self.history.commands_after(len(mark))

    def stretches(self) -> Iterator[Stretch]:
        """The history as a replay holds it."""
        if self._checksums:
            return self.history.stretches()
        again = Session(self.mode, self.setup, self.content)
        again.give(*self.commands_since())
        return again.stretches()

    def _commit(self, game: G, commands: Iterable[AnyCommand]) -> None:
        history, given, checkpoints = self.history, [], []
        for command in commands:
            game.apply(command)
            given.append(command)
            if self._checksums and game.at_checkpoint:
                checkpoints.append((len(history) + len(given), game.checksum()))
        self._now = game, history.plus(given, checkpoints) if given else history


def _while_nobody_decides(game: Simulation) -> Iterator[AnyCommand]:
    while not game.deciders and (command := game.unprompted) is not None:
        yield command
