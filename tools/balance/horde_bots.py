"""Players that stand in for people in Horde's balance: fair ones, and lazy ones."""

from collections.abc import Iterator

from atari_port.kit.computer.thinking import Thought
from atari_port.kit.rules.orders import Order
from atari_port.modes.horde.computer.players import Cyborg
from atari_port.modes.horde.rules import orders
from atari_port.modes.horde.rules.actors import Shot, Tank
from atari_port.modes.horde.rules.figures import Action, Brew, Duty, Upgrade
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.weapons import SHELLS

_WEAPONS = frozenset(Action)
_WARES = frozenset((*Upgrade, *Brew))


class Shaky(Cyborg):
    """It plays as a cyborg does, but with up to 8% of error in its force. It gives no orders."""

    def shot(self, game: HordeGame, tank: Tank) -> Thought[Shot | None]:
        shot = yield from super().shot(game, tank)
        return shot and self.shaken(tank, shot, 8)


class WithoutPits(Shaky):
    shuns = frozenset([Action.PIT])


class WithoutShells(Shaky):
    shuns = frozenset(SHELLS)


class Miser(Shaky):
    """It buys nothing."""

    shuns = _WARES


class Digger(Shaky):
    """It only ever digs pits."""

    shuns = _WEAPONS - {Action.PIT}


class Idle(Cyborg):
    """It never fires, drives or buys."""

    def _wishes(self, game: HordeGame, tank: Tank) -> Iterator[Order | None]:
        return iter(())


class Commander(Idle):
    """It does nothing but tell its allies, of which the first fetches, what to do."""

    duty = Duty.FOCUS

    def _wishes(self, game: HordeGame, tank: Tank) -> Iterator[Order | None]:
        for place, ally in enumerate(one for one in game.tanks if one.duty):
            if ally.duty is not (duty := self.duty if place else Duty.FETCH):
                yield self._order(orders.TELL, orders.DUTIES.index(duty), ally.seat)


class HoldingCommander(Commander):
    duty = Duty.HOLD


class Captain(Shaky):
    """It fights, and gives a commander's orders."""

    def _wishes(self, game: HordeGame, tank: Tank) -> Iterator[Order | None]:
        yield from Commander(game, tank.seat)._wishes(game, tank)
        yield from super()._wishes(game, tank)


class Masher(Shaky):
    """It shops, and fires its first weapon as it points at the start, without ever driving."""

    shuns = _WEAPONS - {Action.BLAST}

    def place(self, game: HordeGame, tank: Tank) -> int:
        return tank.x

    def shot(self, game: HordeGame, tank: Tank) -> Thought[Shot | None]:
        yield
        return tank.aim


class Sitter(Masher):
    """It aims its first weapon, and does nothing else."""

    shuns = _WEAPONS - {Action.BLAST} | _WARES
    shot = Shaky.shot
