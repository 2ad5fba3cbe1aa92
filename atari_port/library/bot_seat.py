"""A bot at the table: asking it for its moves, and playing on if it forfeits."""

import time
from collections.abc import Iterable, Iterator
from typing import Any, Self

from atari_port.children import Child, ChildEndedError
from atari_port.core import Action, Command, Game, Phase
from atari_port.core.items import ITEMS_BY_NAME
from atari_port.errors import ScorchError
from atari_port.kit.rules.game import FieldGame
from atari_port.kit.rules.orders import STOP, Order
from atari_port.library.bot import Bot, ModeBot
from atari_port.library.bot_worker import BotRequest, Start, serve
from atari_port.modes.classic.rules.simulation import SHOPPING, ClassicGame
from atari_port.session import AnyCommand, Seat, Situation
from atari_port.session.history import History

DEFAULT_TIME_LIMIT = 10.0
_LOADING_LIMIT = 120.0
_MOST_COMMANDS = 10_000  # in one decision
_WHITE_FLAG = ITEMS_BY_NAME["White Flag"].number
_TOO_MANY = f"gave more than {_MOST_COMMANDS:,} commands at once"
_ENDED = "its process ended"


class BotProcess:
    """One bot class in a process of its own, which can serve one match after another."""

    def __init__(self, spec: str, kind: type[Bot | ModeBot] = Bot) -> None:
        self.child = Child(serve, spec, kind)
        self.fault = self._load()  # why it did not load
        if self.fault:
            self.close()

    def _load(self) -> str | None:
        try:
            if not self.child.has_answer(_LOADING_LIMIT):
                return "takes too long to load"
            fault: str | None = self.child.receive()
        except ChildEndedError:
            return _ENDED
        return fault

    @classmethod
    def loaded(cls, spec: str, kind: type[Bot | ModeBot] = Bot) -> Self:
        """For the first start, when a bot that does not load is a mistake and not a forfeit."""
        process = cls(spec, kind)
        if process.fault:
            raise ScorchError(f"bot {spec}: {process.fault}")
        return process

    @property
    def closed(self) -> bool:
        return self.child.pipe.closed

    def close(self) -> None:
        self.child.kill()


class _ProgramSeat(Seat):
    """It serves one game. With `fair`, the bot's copies of it have other random numbers."""

    def __init__(
        self, process: BotProcess, time_limit: float = DEFAULT_TIME_LIMIT, fair: bool = False
    ) -> None:
        self._process = process
        self._time_limit = time_limit
        self._fair = fair
        self._has_started = False
        self._told = History()  # as far as the bot knows the game
        self._deadline: float | None = None

    def _answer(self, session: Situation[Any], wait: bool) -> list[AnyCommand] | str | None:
        try:
            return self._ask(session, wait)
        except ChildEndedError:
            return self._process.fault or _ENDED

    def _ask(self, session: Situation[Any], wait: bool) -> list[AnyCommand] | str | None:
        child = self._process.child
        if self._deadline is None:
            start = Start(
                session.mode_name, session.edition, session.setup, session.content, self._fair
            )
            news = session.commands_since(self._told)
            child.send(BotRequest(None if self._has_started else start, news))
            self._has_started, self._told = True, session.history
            self._deadline = time.monotonic() + self._time_limit
        left = max(0, self._deadline - time.monotonic())
        if child.has_answer(left if wait else 0):
            self._deadline = None
            answer: list[AnyCommand] | str = child.receive()
            return answer
        if left and not wait:
            return None
        child.kill()
        return f"took more than {self._time_limit:g} s"


class BotSeat(_ProgramSeat):
    """For the classic game. Once it has forfeited, it surrenders every round."""

    _plan: Iterator[Command] = iter(())

    def decide(self, session: Situation[ClassicGame], wait: bool) -> Command | None:
        game = session.game
        if (planned := next(self._plan, None)) is not None:
            return planned
        if not self.forfeit:
            answer = self._answer(session, wait)
            if answer is None:
                return None
            plan = answer if isinstance(answer, str) else vetted(game.copy(), answer, self._fair)
            if not isinstance(plan, str):
                self._plan = iter(plan)
                return next(self._plan)
            self.forfeit = f"round {game.round}: {plan}"
        return _surrender(game)


class ModeBotSeat(_ProgramSeat):
    """For a mode that has two sides. If it forfeits, the game stops."""

    _given = 0  # in this turn

    def decide(self, session: Situation[FieldGame], wait: bool) -> Order | None:
        goes_on = self._has_started and len(session.commands_since(self._told)) <= 1
        self._given = self._given if goes_on else 0
        answer = self._answer(session, wait)
        if answer is None:
            return None
        self._given += 1
        self.forfeit = answer if isinstance(answer, str) else self._fault(session.game, answer[0])
        return STOP if isinstance(answer, str) or self.forfeit else answer[0]

    def _fault(self, game: FieldGame, order: Order) -> str | None:
        if order.seat != game.deciders[0] or not game.allows(order):
            return f"may not give {order}"
        return _TOO_MANY if self._given > _MOST_COMMANDS else None


def vetted(game: ClassicGame, commands: Iterable[Command], fair: bool) -> list[Command] | str:
    """The commands that make up the seat's decision, or what is wrong with them."""
    seat, shopping, plan = game.mover, game.phase is Phase.SHOP, []
    closing = [Command(Action.LEAVE)] * len(SHOPPING) if shopping else []
    for command in (*commands, *closing):
        if fair and game.phase is Phase.EQUIP and not game.allows(command):
            command = Command(Action.LEAVE)  # the copy's surprise gift was not the real one
        if command.action is Action.END_GAME or not game.allows(command):
            return f"may not give {command.action.name}"
        game.apply(command)
        plan.append(command)
        if len(plan) > _MOST_COMMANDS:
            return _TOO_MANY
        if game.deciders != (seat,):
            return plan
    return "take_turn returned with its turn not over"


def _surrender(game: Game) -> Command:
    tank = game.moving_tank
    if game.phase is Phase.INVENTORY:
        return Command(Action.ACTIVATE, _WHITE_FLAG)
    if game.phase is not Phase.AIM:
        return Command(Action.LEAVE)
    can_raise_flag = tank.defence != _WHITE_FLAG and tank.stock[_WHITE_FLAG]
    return Command(Action.OPEN_INVENTORY if can_raise_flag else Action.FIRE)
