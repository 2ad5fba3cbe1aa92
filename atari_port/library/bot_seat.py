"""A bot at the table: asking it for its moves, and playing on if it forfeits."""

import time
from collections import deque
from collections.abc import Iterable
from typing import Self

from atari_port.children import Child, ChildEndedError
from atari_port.core import Action, Command, Game, Phase
from atari_port.core.items import ITEMS_BY_NAME
from atari_port.errors import ScorchError
from atari_port.library.bot_worker import Question, serve
from atari_port.modes.classic.simulation import ClassicGame
from atari_port.session import Seat, Session
from atari_port.session.session import History

DEFAULT_TIME_LIMIT = 10.0
_LOADING_LIMIT = 120.0
_MOST_COMMANDS = 10_000  # in one decision
_WHITE_FLAG = ITEMS_BY_NAME["White Flag"].number
_ENDED = "its process ended"
_SHOPPING = (Phase.SHOP, Phase.EQUIP)


class BotProcess:
    """One bot class in a process of its own, which can serve one match after another."""

    def __init__(self, spec: str) -> None:
        self.child = Child(serve, spec)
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
    def loaded(cls, spec: str) -> Self:
        """For the first start, when a bot that does not load is a mistake and not a forfeit."""
        process = cls(spec)
        if process.fault:
            raise ScorchError(f"bot {spec}: {process.fault}")
        return process

    @property
    def closed(self) -> bool:
        return self.child.pipe.closed

    def close(self) -> None:
        self.child.kill()


class BotSeat(Seat):
    """It serves one game. Once it has forfeited, it surrenders every round."""

    def __init__(self, process: BotProcess, time_limit: float = DEFAULT_TIME_LIMIT) -> None:
        self._process = process
        self._time_limit = time_limit
        self._told: History = None  # as far as the bot knows the game
        self._plan: deque[Command] = deque()
        self._deadline: float | None = None

    def decide(self, session: Session[ClassicGame], wait: bool) -> Command | None:
        game = session.game
        if not self._plan and not self.forfeit:
            answer = self._answer(session, wait)
            if answer is None:
                return None
            plan = answer if isinstance(answer, str) else _vet(game.copy(), answer)
            if isinstance(plan, str):
                self.forfeit = f"round {game.round}: {plan}"
            else:
                self._plan.extend(plan)
        return self._plan.popleft() if self._plan else _surrender(game)

    def _answer(self, session: Session[ClassicGame], wait: bool) -> list[Command] | str | None:
        try:
            return self._ask(session, wait)
        except ChildEndedError:
            return self._process.fault or _ENDED

    def _ask(self, session: Session[ClassicGame], wait: bool) -> list[Command] | str | None:
        child = self._process.child
        if self._deadline is None:
            start = None if self._told else (session.setup, session.content)
            child.send(Question(start, session.commands_since(self._told)))
            self._told = session.history
            self._deadline = time.monotonic() + self._time_limit
        left = max(0, self._deadline - time.monotonic())
        if child.has_answer(left if wait else 0):
            self._deadline = None
            answer: list[Command] | str = child.receive()
            return answer
        if left and not wait:
            return None
        child.kill()
        return f"took more than {self._time_limit:g} s"


def _vet(game: ClassicGame, commands: Iterable[Command]) -> list[Command] | str:
    """The commands that make up the seat's decision, or what is wrong with them."""
    seat, shopping, plan = game.mover, game.phase is Phase.SHOP, []
    closing = [Command(Action.LEAVE)] * len(_SHOPPING) if shopping else []
    for command in (*commands, *closing):
        if command.action is Action.END_GAME or not game.allows(command):
            return f"may not give {command.action.name}"
        game.apply(command)
        plan.append(command)
        if len(plan) > _MOST_COMMANDS:
            return f"gave more than {_MOST_COMMANDS:,} commands at once"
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
