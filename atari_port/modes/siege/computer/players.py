"""The computer players of a siege.

No rule ends a siege in which neither side can reach the other, so they give that up.
"""

from collections import deque
from collections.abc import Iterator

from atari_port.kit.computer import aiming
from atari_port.kit.computer.thinking import Thinker, Thought
from atari_port.kit.rules.dice import Dice
from atari_port.kit.rules.orders import STOP, Order
from atari_port.modes.siege.computer.headway import Headway
from atari_port.modes.siege.rules import game as orders
from atari_port.modes.siege.rules.defences import reaches
from atari_port.modes.siege.rules.figures import (
    DEFENCES,
    SHELLS,
    SPELLS,
    TILE,
    TROOPS,
    Kind,
    Shell,
    Spell,
)
from atari_port.modes.siege.rules.game import SiegeGame
from atari_port.modes.siege.rules.hero import within_reach
from atari_port.modes.siege.rules.setup import ENTRIES
from atari_port.modes.siege.rules.state import SiegeGun
from atari_port.plans.maps import PieceKind
from atari_port.session import Seat, Situation

_ANGLES = (45, 60, 72, 120, 135)
_AIM_ERROR = 6  # of force
_SEND_TICKS = 4, 16


def _order(verb: str, *values: int) -> Order:
    return Order(verb, 0, values)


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
        if game.gun.is_manned:
            aim = _order(orders.AIM, dice.below(181), dice.below(600), game.gun.shell)
            return dice.choice((aim, _order(orders.FIRE)))
        if game.battle.tick < self._due:
            return None
        self._due = game.battle.tick + dice.between(5, 30)
        order = dice.choice(
            (
                *(_order(orders.GO, heading) for heading in (-1, 0, 1, 1)),
                *(
                    _order(verb)
                    for verb in (orders.STRIKE, orders.STRIKE, orders.VOLLEY, orders.MAN)
                ),
                _order(orders.SEND, dice.below(len(TROOPS)), dice.below(ENTRIES)),
                _order(orders.CAST, dice.below(len(SPELLS))),
            )
        )
        return order if game.allows(order) else None


class Cyborg(Thinker[SiegeGame]):
    """It shells the towers, and then goes in with all that it has, from one side."""

    def __init__(self, game: SiegeGame, sends_troops: bool = True) -> None:
        self._dice = Dice(game.seed, game.battle.tick, 2)
        self._headway = Headway(game.battle)
        self._sends_troops = sends_troops
        self._plan: deque[Order] = deque()
        self._next_send = self._thought = 0
        self._has_shelled = False

    def think(self, game: SiegeGame) -> Thought[Order | None]:
        if self._headway.has_stalled(game.battle):
            return STOP
        if game.gun.is_manned and not self._plan:
            return _order(orders.LEAVE)
        if not self._plan and game.battle.tick >= self._thought:
            self._thought = game.battle.tick + self._dice.between(2, 5)
            self._plan += (yield from self._shelling(game)) or [*self._army(game), *_hero(game)]
        while self._plan:
            if game.allows(order := self._plan.popleft()):
                return order
        return None

    def _shelling(self, game: SiegeGame) -> Thought[list[Order]]:
        """It digs under a tower first, and spends the missiles on what is left."""
        shells = [SHELLS.index(shell) for shell in (Shell.DIGGER, Shell.MISSILE)]
        shell = next((number for number in shells if game.shells[number]), None)
        towers = [one for one in game.battle.buildings if one.kind in DEFENCES and one.health]
        if shell is None or not towers or self._has_shelled:
            return []
        target = min(towers, key=lambda one: (one.kind is PieceKind.CANNON, one.health, one.left))
        miss, angle, force = yield from _best_aim(game, shell, target.middle)
        self._has_shelled = miss > 2 * TILE
        force = min(max(force + self._dice.between(-_AIM_ERROR, _AIM_ERROR), 0), orders.MAX_FORCE)
        return [
            _order(orders.MAN),
            _order(orders.AIM, angle, force, shell),
            _order(orders.FIRE),
        ]

    def _army(self, game: SiegeGame) -> Iterator[Order]:
        battle = game.battle
        if self._sends_troops and any(game.reserves) and battle.tick >= self._next_send:
            self._next_send = battle.tick + self._dice.between(*_SEND_TICKS)
            troop = self._dice.choice(
                [n for n, count in enumerate(game.reserves) for _ in range(count)]
            )
            yield _order(orders.SEND, troop, 0)
        living = [one for one in battle.fighters if one.health]
        defences = [one for one in battle.buildings if one.kind in DEFENCES and one.health]
        if game.spells[rage := SPELLS.index(Spell.RAGE)]:
            under_fire = sum(any(reaches(battle, one, each) for one in defences) for each in living)
            if under_fire * 2 > len(living):
                yield _order(orders.CAST, rage)
        full = sum(battle.figures.fighters[one.kind].health for one in living)
        if sum(one.health for one in living) * 100 < full * (110 - battle.figures.heal_percent):
            yield _order(orders.CAST, SPELLS.index(Spell.HEAL))


def _best_aim(game: SiegeGame, shell: int, x: int) -> Thought[aiming.Solution]:
    boxes, forces = game.targets()[1], aiming.halving(0, orders.MAX_FORCE)

    def overshoot(angle: int, force: int) -> int:
        impact = game.field.trace(game.launch(SiegeGun(angle, force, shell)), boxes).impact
        return (impact.x - x) * (1 if angle < 90 else -1)

    return aiming.solve(overshoot, ((angle, forces) for angle in _ANGLES), near_enough=0)


def _hero(game: SiegeGame) -> Iterator[Order]:
    battle, hero = game.battle, game.battle.hero
    if not (hero.health and battle.standing):
        return
    worthwhile = [
        n for n, one in enumerate(battle.buildings) if one.health and one.kind is not PieceKind.WALL
    ]
    hit = within_reach(battle)
    if set(hit) & set(worthwhile) or (hit and battle.in_the_way(hero) in hit):
        yield from (_order(orders.GO, 0), _order(orders.STRIKE))
        return
    nearest = min((battle.buildings[n] for n in worthwhile), key=lambda one: one.gap_to(hero.x))
    toward = 1 if hero.x < nearest.middle else -1
    if hero.kind is Kind.QUEEN:
        yield from _queen(game, toward)
    else:
        yield _order(orders.GO, toward)


def _queen(game: SiegeGame, toward: int) -> Iterator[Order]:
    """Her arrows pass over what is close, so she stops once they reach a wall, or backs off."""
    battle, hero = game.battle, game.battle.hero
    ahead = [
        (one.gap_to(hero.x), number)
        for number, one in enumerate(battle.buildings)
        if one.health and (one.middle - hero.x) * toward > 0
    ]
    gap, first = min(ahead, default=(0, -1))
    least = (battle.figures.arrows.ahead * 2 - battle.figures.arrows.side) * TILE // 2
    if hero.facing == toward and first in within_reach(battle):
        yield from (_order(orders.GO, 0), _order(orders.STRIKE))
    else:
        yield _order(orders.GO, -toward if gap < least else toward)
        if gap > least * 2 and within_reach(battle, volley=True):
            yield _order(orders.VOLLEY)
