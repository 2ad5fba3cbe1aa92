"""The computer players, who think and type at a person's speed."""

from abc import abstractmethod
from collections import Counter, deque

from atari_port.kit.rules.dice import Dice
from atari_port.kit.rules.orders import Order
from atari_port.modes.sums.rules.game import BOMB, CONFIRM, DELETE, DIGIT, SumsGame
from atari_port.session import Seat, Situation

_KEY_TICKS = 4, 7  # the least and the most
_THINKING_TICKS = 18, 40
_SLIP_PERCENT = 3
_GAMBLE_HEIGHT = 4  # below which it waits for a combination
_GAMBLE_TICKS = 100  # and the longest that it waits for the next sum


class _Typist(Seat):
    def __init__(self, game: SumsGame) -> None:
        self._dice = Dice(game.seed, game.ticks, 2)
        self._keys: deque[Order] = deque([Order(DELETE, 0)] * len(game.typed))
        self._due = game.ticks + _THINKING_TICKS[0]

    @abstractmethod
    def _think(self, game: SumsGame) -> list[Order]: ...

    def decide(self, session: Situation[SumsGame], wait: bool) -> Order | None:
        game = session.game
        if game.ticks < self._due:
            return None
        self._keys = self._keys or deque(self._think(game))
        order = self._keys.popleft() if self._keys else None
        is_typing = bool(self._keys) or order is None
        self._due = game.ticks + self._dice.between(*_KEY_TICKS if is_typing else _THINKING_TICKS)
        return order if order and game.allows(order) else None


def answering(number: int) -> list[Order]:
    return [*(Order(DIGIT, 0, (int(digit),)) for digit in str(number)), Order(CONFIRM, 0)]


class Moron(_Typist):
    def _think(self, game: SumsGame) -> list[Order]:
        return answering(self._dice.below(100))


class Cyborg(_Typist):
    def _think(self, game: SumsGame) -> list[Order]:
        waiting = game.waiting
        if game.bombs and game.height >= game.edition.figures.tower_height - 1:
            return [Order(BOMB, 0)]
        can_gamble = game.may_open and game.interval <= _GAMBLE_TICKS
        if not waiting or (can_gamble and game.height < _GAMBLE_HEIGHT):
            return []
        [(answer, _)] = Counter(problem.answer for problem in waiting).most_common(1)
        return answering(answer + self._dice.chance(_SLIP_PERCENT))
