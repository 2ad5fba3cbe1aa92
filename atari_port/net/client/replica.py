"""A client's copy of the server's game, with its own commands shown ahead of the server's word."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile
from typing import Any, NamedTuple

from atari_port.content import ContentPack
from atari_port.core import Timeline
from atari_port.errors import IllegalCommandError
from atari_port.net import games, limits
from atari_port.net.messages import Begin, Give, Moves
from atari_port.session import AnyCommand, Session
from atari_port.session.online import OWNER


class _Ordered(NamedTuple):
    command: AnyCommand
    digest: int | None


@dataclass
class _Asked:
    giver: int
    command: AnyCommand
    is_shown: bool
    is_sent: bool = False


class Replica:
    """`agreed` has taken the server's commands, as far as they have been shown.

    `shown` is `agreed` and then what has been asked here and may be predicted. If it ever changes
    by other means than a timeline, `jumps` rises, and the picture has to follow. If it changes
    so much that whoever was deciding must look again, so does `leaps`.
    """

    def __init__(self, begin: Begin, packs: Sequence[ContentPack]) -> None:
        self.begin = begin
        self.online = games.online_of(begin.match, begin.rules)
        self._opening = games.start(begin, packs)
        self.agreed: Session[Any] = self._opening.copy()
        self.shown: Session[Any] = self._opening.copy()
        self.received = 0
        self.turn = 0
        self.jumps = self.leaps = 0
        self.witness: Callable[[Session[Any], AnyCommand, Session[Any]], None] | None = None
        self.fault: str | None = None  # how it differs from the server's
        self.ahead: int | None = None  # the seat that is deciding before its turn
        self._backlog: deque[_Ordered] = deque()
        self._asked: list[_Asked] = []
        self._holding = False  # until it is known what the server got before a cut

    @property
    def behind(self) -> bool:
        return bool(self._backlog) and not self.fault

    @property
    def waiting(self) -> bool:
        """Whether something has been asked that only the server can show."""
        return any(not asked.is_shown for asked in self._asked[-1:])

    @property
    def settled(self) -> bool:
        return not (self._asked or self._backlog or self.fault)

    @property
    def owners_move(self) -> AnyCommand | None:
        """The command by which the room's owner may cut a wait short, as on the results."""
        game = self.shown.game
        countdown = self.online.countdown(game)
        is_owners = countdown and self.online.giver(game, countdown.command) == OWNER
        return countdown.command if countdown and is_owners else None

    def receive(self, moves: Moves) -> None:
        commands = games.read_words(self.agreed.mode, moves.words.split())
        self.received += len(commands)
        self._backlog += (_Ordered(command, None) for command in commands)
        if self._backlog and moves.digest is not None:
            self._backlog[-1] = self._backlog[-1]._replace(digest=moves.digest)
        elif moves.digest is not None:
            self._check(moves.digest)

    def ask(self, giver: int, command: AnyCommand) -> Timeline | None:
        """Its timeline, if it is shown at once."""
        game = self.shown.game
        is_shown = not self.waiting and game.allows(command) and self.online.predicts(game, command)
        self._asked.append(_Asked(giver, command, is_shown))
        return self.shown.show(command) if is_shown else None

    def outgoing(self) -> Give | None:
        self._holding &= bool(self._backlog)
        if self._holding or self.ahead is not None or self.fault:
            return None
        unsent = [asked for asked in self._asked if not asked.is_sent][: limits.WORDS_AT_ONCE]
        for asked in unsent:
            asked.is_sent = True
        words = " ".join(self.agreed.mode.write_command(asked.command) for asked in unsent)
        return Give(self.begin.game, self.turn, words) if unsent else None

    def settle(self) -> None:
        """Take those of the server's commands that leave the picture as it is."""
        while self.behind and (self.ahead is not None or self._confirms(shown=True)):
            if self.ahead is None:
                del self._asked[0]
            self._take()
            if self.ahead is not None and not self.online.skip_to(self.agreed.game, self.ahead):
                is_its_turn, self.ahead = self.ahead in self.agreed.game.deciders, None
                self._asked = self._asked if is_its_turn else []
                self.leaps += not is_its_turn
                self._jump()

    def step(self) -> Timeline | None:
        """Show the server's next command. None if there is none, or if the picture had to jump."""
        self.settle()
        if not self.behind:
            return None
        command, was_ahead = self._backlog[0].command, self.shown.copy()
        is_predicting = any(asked.is_shown for asked in self._asked)
        self._strike_off()
        timeline = self._take(show=not is_predicting)
        self._predict()
        if is_predicting:
            timeline = was_ahead.show(command) if was_ahead.game.allows(command) else None
            if self.online.digest(was_ahead.game) != self.online.digest(self.shown.game):
                self.jumps += 1
                return None
        return timeline

    def catch_up(self) -> None:
        """Go straight to the present."""
        self.leaps += self.behind
        self.settle()
        while self.behind and self._asked:
            self._strike_off()
            self._take()
        if self.behind:
            commands, digest = [each.command for each in self._backlog], self._backlog[-1].digest
            self._backlog.clear()
            self._give(commands, digest)
        self._jump()

    def whole(self) -> Session[Any]:
        """The game with all that the server has said, shown or not."""
        session = self.agreed.copy()
        session.give(*(each.command for each in self._backlog))
        return session

    def decide_ahead(self, seats: Sequence[int]) -> None:
        """Let the first of these seats that may do so decide while others still are."""
        if self.ahead is None and self.settled and not set(seats) & set(self.agreed.game.deciders):
            for seat in seats:
                if self.online.skip_to(self.agreed.game, seat):
                    self.ahead = seat
                    self._jump()
                    return

    def cut_off(self) -> None:
        """What was on its way may not have arrived."""
        self._holding = True
        for asked in self._asked:
            asked.is_sent = False

    def take_back(self) -> None:
        if self._asked:
            self._asked.clear()
            self.leaps += 1
            self._jump()

    def start_again(self) -> None:
        """`shown` stays as it is until the next `catch_up`."""
        self.agreed.rewind(self._opening)
        self.received, self.turn, self.fault, self.ahead = 0, 0, None, None
        self._backlog.clear()
        self._asked.clear()

    def _next_giver(self) -> int | None:
        game, command = self.agreed.game, self._backlog[0].command
        return self.online.giver(game, command) if game.allows(command) else None

    def _confirms(self, *, shown: bool = False) -> bool:
        """Whether the server's next command is the first that is asked here."""
        return any(
            (asked.is_shown or not shown)
            and (asked.command, asked.giver) == (self._backlog[0].command, self._next_giver())
            for asked in self._asked[:1]
        )

    def _strike_off(self) -> None:
        """If the server has moved for a seat of ours, all that was asked for it is void."""
        if self._confirms():
            del self._asked[0]
        elif self._asked and self._next_giver() in {asked.giver for asked in self._asked}:
            self._asked.clear()

    def _take(self, *, show: bool = False) -> Timeline | None:
        command, digest = self._backlog.popleft()
        before, turn, timeline = self.agreed.copy(), self.turn, None
        if show and self.agreed.game.allows(command):
            timeline = self.agreed.show(command)
            self.turn += self.agreed.game.at_checkpoint
            self._check(digest)
        else:
            self._give([command], digest)
        if self.witness:
            self.witness(before, command, self.agreed)
        if self.turn != turn and not any(asked.is_sent for asked in self._asked):
            self._asked.clear()  # it was meant for a turn that is over
        return timeline

    def _give(self, commands: Sequence[AnyCommand], digest: int | None) -> None:
        try:
            self.turn += games.give_all(self.agreed, commands)
        except IllegalCommandError as error:
            self.fault = f"the server's command is not possible here: {error}"
        else:
            self._check(digest)

    def _check(self, digest: int | None) -> None:
        if digest is not None and digest != (own := self.online.digest(self.agreed.game)):
            self.fault = f"the server's digest is {digest:08x}, and ours is {own:08x}"

    def _jump(self) -> None:
        self._predict()
        self.jumps += 1

    def _predict(self) -> None:
        self.shown.rewind(self.agreed)
        if self._asked or self.ahead is not None:
            self.shown.follow(self._predictions)

    def _predictions(self, game: Any) -> Iterator[AnyCommand]:
        if self.ahead is not None:
            yield from self.online.skip_to(game, self.ahead)
        for number, asked in enumerate(takewhile(lambda asked: asked.is_shown, self._asked)):
            if not game.allows(asked.command):
                del self._asked[number:]
                return
            yield asked.command
