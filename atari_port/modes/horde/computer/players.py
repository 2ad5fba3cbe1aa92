"""The computer players. Each order is chosen from the game as it stands, so one can stand in."""

from collections.abc import Iterator

from atari_port.core import WIDTH
from atari_port.kit.computer.thinking import Thinker, Thought
from atari_port.kit.rules.dice import Dice
from atari_port.kit.rules.orders import Order
from atari_port.modes.horde.computer.targeting import Appraisal
from atari_port.modes.horde.rules import orders
from atari_port.modes.horde.rules.actors import HULL, Tank
from atari_port.modes.horde.rules.arena import Arena
from atari_port.modes.horde.rules.figures import LEVEL_COST, Ability, Brew, Role, Upgrade
from atari_port.modes.horde.rules.game import HordeGame
from atari_port.modes.horde.rules.phase import Phase
from atari_port.modes.horde.rules.workshop import Offer, can_use_ability, offers_for

_STAND_OFF = {Role.PYRO: 50, Role.SPY: 10, Role.ENGINEER: 75, Role.HEAVY: 65, Role.SNIPER: 110}
_USUAL_STAND_OFF = 80
_ROOM = 13  # pixels from one tank to the next
_LIKING = {Upgrade.DAMAGE: 12, Upgrade.RATE: 12, Upgrade.RELOAD: 5, Upgrade.REACH: 5}
_HULL_LIKING = {Upgrade.ARMOUR: 3, Upgrade.REPAIR: 2, Upgrade.CHARGE: 1, Upgrade.HEALING: 2}
_MAIN_ARMS = {
    Role.ENGINEER: (1,),
    Role.DEMOLITION: (0, 1),
    Role.SPY: (0, 1, 2),
    Role.SNIPER: (0, 1),
}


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
    def __init__(self, game: HordeGame, seat: int, *, shops: bool = True) -> None:
        super().__init__(game, seat)
        self._shops = shops
        self._drove_at = -1, -1, -1

    def _wishes(self, game: HordeGame, tank: Tank) -> Iterator[Order | None]:
        if self._shops:
            yield from self._purchases(game, tank)
        if self._drove_at != (now := (game.wave, game.failures, game.arena.step)):
            self._drove_at = now
            if abs(pixels := _apart(game, tank, _place(game, tank)) - tank.x) > 3:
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
        if shot := (yield from Appraisal(arena, tank).best_shot()):
            yield self._order(orders.FIRE, *shot)

    def _purchases(self, game: HordeGame, tank: Tank) -> Iterator[Order]:
        """Between waves it spends what it can. In a wave it saves up for what it likes best."""
        purse = game.purse(tank)
        if purse < 150:
            return
        offers = offers_for(tank)
        liked = [(_liking(tank, one), n) for n, one in enumerate(offers) if one.is_open_to(tank)]
        liked = sorted((each for each in liked if each[0]), reverse=True)
        for _, number in liked if game.phase is Phase.PREPARE else liked[:1]:
            yield self._order(orders.BUY, number)
        if not liked or liked[0][0] < 1000:
            yield self._order(orders.REFILL, orders.BREWS.index(Brew.CRITICALS))


def _liking(tank: Tank, offer: Offer) -> int:
    """For the money. Each level is liked less than the last."""
    if offer.arm == HULL:
        liking = _HULL_LIKING.get(offer.upgrade, 0)
    elif offer.arm not in _MAIN_ARMS.get(tank.role, (0,)):
        return 0
    elif offer.upgrade in (Upgrade.RATE, Upgrade.RELOAD) and tank.role is Role.SOLDIER:
        wants_rate = tank.level(Upgrade.RATE, 0) <= tank.level(Upgrade.RELOAD, 0) // 2
        liking = _LIKING[Upgrade.RATE] * (wants_rate == (offer.upgrade is Upgrade.RATE))
        liking //= 1 if wants_rate else 2
    else:
        liking = _LIKING[offer.upgrade]
    return liking * 400_000 // (offer.price_for(tank) * (4 + tank.level(offer.upgrade, offer.arm)))


def _apart(game: HordeGame, tank: Tank, goal: int) -> int:
    """The nearest place within its drive at which it would hide no friend."""
    way = WIDTH if game.phase is Phase.PREPARE else tank.fuel // LEVEL_COST
    goal = min(max(goal, tank.x - way), tank.x + way)
    others = [one.x for one in game.tanks if one is not tank]
    places = (goal + step for step in (0, -7, 7, -14, 14, -21, -28, -35, -42))
    return next((x for x in places if all(abs(x - other) >= _ROOM for other in others)), goal)


def _place(game: HordeGame, tank: Tank) -> int:
    """Where it would like to be: at credits that are safe to fetch, or else facing the front."""
    arena, route = game.arena, game.route
    stand_off = _STAND_OFF.get(tank.role, _USUAL_STAND_OFF) + 5 * tank.seat
    if game.phase is Phase.PREPARE:
        return route.gate - stand_off - 30
    marching = (one.x for one in arena.robots if one.figures.speed and not one.disguised)
    front = min(marching, default=route.gate)
    if tank.role is Role.SPY and not (tank.disguised or can_use_ability(arena, tank)):
        stand_off = _USUAL_STAND_OFF
    elif tank.role is Role.SPY and arena.targets:
        return max(arena.targets, key=lambda one: one.health - 4 * abs(one.x - tank.x)).x
    if tank.health * 2 > tank.full_health:
        reach = tank.figures.collects - 2
        way = tank.fuel // LEVEL_COST + reach
        heaps = [one.x for one in arena.credits if one.x - reach < front + 20]
        if near := [x for x in heaps if abs(x - tank.x) < 2 * way]:
            x = max(near) if max(near) > tank.x else min(near)
            return x - reach if x > tank.x else x + reach
    return max(front - stand_off, route.hatch + 8 + 8 * tank.seat)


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
