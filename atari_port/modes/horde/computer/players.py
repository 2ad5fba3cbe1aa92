"""The computer players. Each order is chosen from the game as it stands, so one can stand in."""

from collections.abc import Container, Iterator

from atari_port.kit.computer.thinking import Thinker, Thought
from atari_port.kit.rules.dice import Dice
from atari_port.kit.rules.orders import Order
from atari_port.modes.horde.computer import placing
from atari_port.modes.horde.computer.shopping import wish_list
from atari_port.modes.horde.computer.targeting import Appraisal
from atari_port.modes.horde.rules import orders
from atari_port.modes.horde.rules.actors import Shot, Tank
from atari_port.modes.horde.rules.arena import Arena
from atari_port.modes.horde.rules.figures import Ability, Action, Brew, Upgrade
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.gunnery import ANGLES, FORCES
from atari_port.modes.horde.rules.phase import Phase
from atari_port.modes.horde.rules.shop import offers_for
from atari_port.modes.horde.rules.workshop import can_use_ability

_LEAST_PURSE = 150  # with which it looks at the shop
_MILD_LIKING = 1000


class _Computer(Thinker[HordeGame]):
    def __init__(self, game: HordeGame, seat: int) -> None:
        self._seat = seat
        self._dice = Dice(game.seed, 2, seat, game.wave, game.arena.step)

    def think(self, game: HordeGame) -> Thought[Order]:
        concession = self._order(orders.CONCEDE)
        if game.failures >= game.edition.figures.computer_tries and game.allows(concession):
            return concession
        for wish in self._wishes(game, game.tanks[self._seat]):
            if wish is None:
                yield
            elif game.allows(wish):
                return wish
        return self._order(orders.READY)

    def _wishes(self, game: HordeGame, tank: Tank) -> Iterator[Order | None]:
        """The first that is allowed is given. None is a pause for thought."""
        raise NotImplementedError

    def _order(self, verb: str, *values: int) -> Order:
        return Order(verb, self._seat, values)


class Moron(_Computer):
    def _wishes(self, game: HordeGame, tank: Tank) -> Iterator[Order]:
        dice = self._dice
        if dice.chance(25):
            yield self._order(orders.DRIVE, dice.between(-40, 40))
        if dice.chance(10):
            yield self._order(orders.BUY, dice.below(len(offers_for(tank))))
            yield self._order(orders.USE)
        arm = dice.below(len(tank.arms))
        yield self._order(orders.FIRE, arm, dice.between(0, 180), dice.between(100, 1000))


class Cyborg(_Computer):
    shuns: Container[Action | Upgrade | Brew] = ()  # what it neither fires nor buys

    def __init__(self, game: HordeGame, seat: int) -> None:
        super().__init__(game, seat)
        self._drove_at = -1, -1, -1

    def place(self, game: HordeGame, tank: Tank) -> int:
        """Where it would like to be."""
        credits = placing.at_safe_credits(game, tank)
        return placing.facing_the_front(game, tank) if credits is None else credits

    def shot(self, game: HordeGame, tank: Tank) -> Thought[Shot | None]:
        return (yield from Appraisal(game.arena, tank, self.shuns).best_shot())

    def shaken(self, tank: Tank, shot: Shot, error: int) -> Shot:
        """With its force off by up to so many percent, or a laser by a quarter as many degrees."""
        slip = self._dice.between(-100 * error, 100 * error)
        if tank.arms[shot.arm].action is Action.LASER:
            angle = shot.angle + round(slip / 400)
            return shot._replace(angle=min(max(angle, ANGLES[0]), ANGLES[-1]))
        return shot._replace(force=min(shot.force + round(shot.force * slip / 10_000), FORCES[-1]))

    def _wishes(self, game: HordeGame, tank: Tank) -> Iterator[Order | None]:
        yield from self._purchases(game, tank)
        if self._drove_at != (now := (game.wave, game.failures, game.arena.step)):
            self._drove_at = now
            if pixels := placing.apart(game, tank, self.place(game, tank)) - tank.x:
                yield self._order(orders.DRIVE, pixels)
        if game.phase is Phase.PREPARE:
            built = [sentry.arm for sentry in game.arena.sentries if sentry.seat == tank.seat]
            yield from (self._order(orders.BUILD, n) for n in range(3) if n not in built)
            return
        arena = game.arena
        if tank.charges and not tank.critical and any(one.is_big for one in arena.targets):
            yield self._order(orders.DRINK)
        if can_use_ability(arena, tank) and _is_time_for_ability(arena, tank):
            yield self._order(orders.USE)
        if shot := (yield from self.shot(game, tank)):
            yield self._order(orders.FIRE, *shot)

    def _purchases(self, game: HordeGame, tank: Tank) -> Iterator[Order]:
        """Between waves it spends what it can. In a wave it saves up for what it likes best."""
        if game.purse(tank) < _LEAST_PURSE:
            return
        liked = wish_list(tank, self.shuns)
        for _, number in liked if game.phase is Phase.PREPARE else liked[:1]:
            yield self._order(orders.BUY, number)
        if (not liked or liked[0][0] < _MILD_LIKING) and Brew.CRITICALS not in self.shuns:
            yield self._order(orders.REFILL, orders.BREWS.index(Brew.CRITICALS))


def _is_time_for_ability(arena: Arena, tank: Tank) -> bool:
    targets = arena.targets
    match tank.figures.ability:
        case Ability.DETONATE:
            return Appraisal(arena, tank).mines_are_worth_it()
        case Ability.RAGE:
            return 0 <= arena.bomb - tank.x <= arena.edition.figures.rage_reach and bool(
                arena.carrier
            )
        case Ability.SHIELD:
            return sum(abs(one.x - tank.x) < 100 for one in targets) > 2
        case Ability.BANNER:
            return not arena.banner and sum(one.health for one in targets) > 500
    return bool(targets) and not tank.disguised
