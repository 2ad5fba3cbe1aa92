"""Carrying a plan out, and rehearsing plans to find one that wins."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from atari_port.kit.computer.thinking import Thought
from atari_port.kit.rules.dice import Dice
from atari_port.kit.rules.orders import TICK, Order
from atari_port.modes.siege.computer import gunnery
from atari_port.modes.siege.computer.leading import hero_orders, order, spell_orders
from atari_port.modes.siege.computer.plans import Plan, book, candidates, hired
from atari_port.modes.siege.rules import game as orders
from atari_port.modes.siege.rules.army import WARES
from atari_port.modes.siege.rules.figures import SHELLS, TICKS_A_SECOND, TILE, TROOPS, Kind, Shell
from atari_port.modes.siege.rules.game import SiegeGame
from atari_port.modes.siege.rules.setup import HEROES

_SHELLING = (Shell.NUKE, Shell.DIGGER, Shell.MISSILE, Shell.DIRT)
_SENDING = (Kind.GIANT, Kind.BALLOON, Kind.BARBARIAN, Kind.ARCHER, Kind.SAPPER)
_SAPPERS_TICK = 100  # they are quick and frail, and so start late
_REHEARSAL_TICKS = 180 * TICKS_A_SECOND
_REHEARSALS = 3  # that a plan must win


class Hands(NamedTuple):
    aim_error: int  # of force, either way
    reaction: tuple[int, int]  # the least and the most ticks


STEADY = Hands(3, (2, 5))


class Assault:
    """It hires the plan's army, fires its shells, and then goes in with all that it has."""

    def __init__(self, plan: Plan, dice: Dice, hands: Hands = STEADY) -> None:
        self._plan, self._dice, self.hands = plan, dice, hands
        self._orders: deque[Order] = deque()
        self._useless: set[int] = set()  # shells
        self._due = self._sent = 0

    def next_order(self, game: SiegeGame) -> Thought[Order | None]:
        if not self._orders:
            if game.is_mustering:
                self._orders += self._muster(game)
            elif game.gun.is_manned:
                return order(orders.LEAVE)
            elif game.battle.tick >= self._due:
                self._orders += yield from self.shot(game)
                if not self._orders:
                    self._orders += self.fight(game)
                    self._due = game.battle.tick + self._dice.between(*self.hands.reaction)
        while self._orders:
            if game.allows(given := self._orders.popleft()):
                return given
        return None

    def _muster(self, game: SiegeGame) -> Iterator[Order]:
        """It dismisses first, so as to stay within the budget."""
        assert game.raid
        army = hired(book().armies[self._plan.army].shares, game.raid)
        changes = {ware: army.get(ware, 0) - count for ware, count in game.army.items()}
        for ware in sorted(filter(changes.get, changes), key=changes.__getitem__):
            yield order(orders.HIRE, WARES.index(ware), army.get(ware, 0))
        yield order(orders.LEAD, HEROES.index(self._plan.hero), self._plan.route.entries[0])
        yield order(orders.MARCH)

    def shot(self, game: SiegeGame) -> Thought[list[Order]]:
        """The orders that fire the next shell, if there is a use for one."""
        for shell in map(SHELLS.index, _SHELLING):
            if shell in self._useless or not any(game.shells[shell : shell + 1]):
                continue
            x = yield from gunnery.best_spot(game, shell, self._plan.route.entries)
            aim = None if x is None else (yield from gunnery.best_aim(game, shell, x))
            if aim and aim.miss <= 2 * TILE:
                error = self._dice.between(-self.hands.aim_error, self.hands.aim_error)
                force = min(max(aim.force + error, 0), orders.MAX_FORCE)
                aiming = order(orders.AIM, aim.angle, force, shell)
                return [order(orders.MAN), aiming, order(orders.FIRE)]
            self._useless.add(shell)
        return []

    def fight(self, game: SiegeGame) -> list[Order]:
        return [*self.sending(game), *spell_orders(game), *hero_orders(game)]

    def sending(self, game: SiegeGame) -> Iterator[Order]:
        left, entries = dict(zip(TROOPS, game.reserves, strict=False)), self._plan.route.entries
        kind = next((kind for kind in _SENDING if left.get(kind)), None)
        if kind and (kind is not Kind.SAPPER or game.battle.tick >= _SAPPERS_TICK):
            yield order(orders.SEND, TROOPS.index(kind), entries[self._sent % len(entries)])
            self._sent += 1


def rehearse(
    game: SiegeGame, assault: Assault, ticks: int = _REHEARSAL_TICKS
) -> Thought[SiegeGame]:
    """Play that game on, in place, until it is decided or has reached that tick."""
    while not game.verdict and game.battle.tick < ticks:
        game.apply((yield from assault.next_order(game)) or TICK)
        yield
    return game


def choose_plan(game: SiegeGame, dice: Dice) -> Thought[Plan]:
    """The book's plan, or else the first that wins its rehearsals, or else the nearest to that.

    A rehearsal has dice of its own, so it tells nothing of the luck that is to come.
    """
    known = None if game.options.map else book().plans.get(game.village.name)
    if known or not game.is_mustering:
        return known or Plan()
    scores: dict[Plan, int] = {}
    for plan in candidates(game.village):
        for _ in range(_REHEARSALS):
            twin = game.copy()
            twin.reseed(game.seed, dice.below(2**32))
            yield from rehearse(twin, Assault(plan, dice))
            scores[plan] = scores.get(plan, 0) + twin.score
            if twin.battle.standing:
                break
        else:
            return plan
    return max(scores, key=scores.__getitem__)
