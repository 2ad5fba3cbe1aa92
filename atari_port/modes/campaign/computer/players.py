"""The computer's seats in a battle."""

from collections import deque
from collections.abc import Iterator
from typing import Any

from atari_port.core.shot import MAX_FORCE
from atari_port.kit.computer.thinking import Thinker, Thought
from atari_port.kit.rules.dice import Dice
from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.computer.tactics import Tactics
from atari_port.modes.campaign.rules import actions, goods
from atari_port.modes.campaign.rules.battle import END, Battle
from atari_port.modes.campaign.rules.driving import GATE, GO, TURN, order
from atari_port.modes.campaign.rules.handling import NONE, number_of
from atari_port.modes.campaign.rules.unit import Unit
from atari_port.session import Seat, Situation

_MOST_PLANS = 12  # for one tank in a turn
_BOREDOM = 4  # the chance that a moron ends its turn instead of doing anything


class Cyborg(Thinker[Battle]):
    """Plays its tanks one by one, beginning with those nearest to the enemy."""

    def __init__(self, battle: Battle, side: int, error: float | None = None) -> None:
        """`error` is the per cent by which its force may be off. By default, each tank decides."""
        self._dice, self._error = Dice(battle.seed, 2, side, battle.turn), error
        self._turn = 0
        self._driver: int | None = None  # the unit whose drive was its last order
        self._plans_left: dict[int, int] = {}  # by unit, in the order of playing
        self._orders: deque[Order] = deque()

    def think(self, battle: Battle) -> Thought[Order]:
        if battle.turn != self._turn:
            self._begin_turn(battle)
        while True:
            while self._orders:
                if battle.allows(next_order := self._orders.popleft()):
                    self._driver = next_order.values[0] if next_order.verb == GO else None
                    return next_order
            fighting = {unit.number for unit in battle.fighting(battle.side)}
            waiting = (n for n, left in self._plans_left.items() if left and n in fighting)
            if (number := next(waiting, None)) is None:
                return Order(END, battle.side)
            orders, is_last = yield from self.plan(battle, battle.units[number])
            self._orders.extend(orders)
            self._plans_left[number] = 0 if is_last else self._plans_left[number] - 1

    def plan(self, battle: Battle, unit: Unit) -> Thought[tuple[list[Order], bool]]:
        """That tank's next orders, and whether they end its turn."""
        return Tactics(battle, unit, self._dice, self._error).plan(
            stays=self._driver == unit.number
        )

    def _begin_turn(self, battle: Battle) -> None:
        squares = [enemy.square for enemy in battle.fighting(1 - battle.side)]

        def gap(unit: Unit) -> int:
            return min((abs(unit.square - square) for square in squares), default=0)

        self._turn, self._driver = battle.turn, None
        self._orders.clear()
        units = sorted(battle.fighting(battle.side), key=gap)
        self._plans_left = {unit.number: _MOST_PLANS for unit in units}


class Moron(Seat):
    def __init__(self, battle: Battle, side: int) -> None:
        self._dice = Dice(battle.seed, 3, side, battle.turn)
        self._unit: int | None = None

    def decide(self, session: Situation[Any], wait: bool) -> Order:
        battle: Battle = session.game
        able = [unit for unit in battle.fighting(battle.side) if unit.points > 1]
        if not able or self._dice.chance(_BOREDOM):
            return Order(END, battle.side)
        last = (unit for unit in able if unit.number == self._unit and self._dice.chance(75))
        unit = next(last, None) or self._dice.choice(able)
        self._unit = unit.number
        return self._dice.choice(list(filter(battle.allows, self._whims(battle, unit))))

    def _whims(self, battle: Battle, unit: Unit) -> Iterator[Order]:
        dice, way = self._dice, unit.facing
        yield from (order(unit, GO, each) for each in (way, way, way, -way))
        yield from (order(unit, verb) for verb in (TURN, actions.TAKE, actions.GUARD))
        yield order(unit, actions.DIG, unit.number)
        yield from (order(unit, GATE, way), order(unit, actions.RAM, NONE))
        for mount in unit.tank.weapons(battle.arsenal):
            yield from (order(unit, verb, mount) for verb in (actions.RAM, actions.RELOAD))
            yield order(
                unit,
                actions.LOB,
                mount,
                dice.between(25, 70),
                dice.between(200, MAX_FORCE * 2 // 3),
            )
            for enemy in battle.fighting(1 - unit.side):
                yield order(unit, actions.SHOOT, mount, enemy.number, NONE)
        for ware, _ in goods.listed(unit.tank.pack, battle.arsenal):
            yield order(unit, actions.PATCH, number_of(battle, ware), unit.number)
