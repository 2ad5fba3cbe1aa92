"""The computer players of a siege.

No rule ends a siege in which neither side can reach the other, so they give that up.
"""

from atari_port.kit.computer.thinking import Thinker, Thought
from atari_port.kit.rules.dice import Dice
from atari_port.kit.rules.orders import STOP, Order
from atari_port.modes.siege.computer.headway import Headway
from atari_port.modes.siege.computer.leading import order
from atari_port.modes.siege.computer.storming import Assault, choose_plan
from atari_port.modes.siege.rules import game as orders
from atari_port.modes.siege.rules.army import WARES
from atari_port.modes.siege.rules.game import SiegeGame
from atari_port.modes.siege.rules.setup import ENTRIES
from atari_port.session import Seat, Situation


class Moron(Seat):
    def __init__(self, game: SiegeGame) -> None:
        self._dice = Dice(game.seed, game.battle.tick, 2)
        self._headway = Headway(game.battle)
        self._due = 0

    def decide(self, session: Situation[SiegeGame], wait: bool) -> Order | None:
        game = session.game
        if self._headway.has_stalled(game.battle):
            return STOP
        dice = self._dice
        if game.is_mustering:
            hires = (order(orders.HIRE, n, game.army[one] + 1) for n, one in enumerate(WARES))
            return dice.choice([*filter(game.allows, hires)] or [order(orders.MARCH)])
        if game.gun.is_manned:
            aim = order(orders.AIM, dice.below(181), dice.below(600), game.gun.shell)
            return dice.choice((aim, order(orders.FIRE)))
        if game.battle.tick < self._due:
            return None
        self._due = game.battle.tick + dice.between(5, 30)
        whim = dice.choice(
            (
                *(order(orders.GO, heading) for heading in (-1, 0, 1, 1)),
                *map(order, (orders.STRIKE, orders.STRIKE, orders.VOLLEY, orders.MAN)),
                order(orders.SEND, dice.below(len(game.reserves)), dice.below(ENTRIES)),
                order(orders.CAST, dice.below(len(game.spells))),
            )
        )
        return whim if game.allows(whim) else None


class Cyborg(Thinker[SiegeGame]):
    """It chooses a plan that suits the village, and keeps to it."""

    def __init__(self, game: SiegeGame) -> None:
        self._dice = Dice(game.seed, game.battle.tick, 2)
        self._headway = Headway(game.battle)
        self._assault: Assault | None = None

    def think(self, game: SiegeGame) -> Thought[Order | None]:
        if self._headway.has_stalled(game.battle):
            return STOP
        if not self._assault:
            self._assault = Assault((yield from choose_plan(game, self._dice)), self._dice)
        return (yield from self._assault.next_order(game))
