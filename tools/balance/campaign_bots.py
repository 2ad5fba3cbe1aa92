"""Players that stand in for people in Campaign's balance: lazy ones, and a sensible one."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product
from typing import TypeAlias

from atari_port.content import built_in
from atari_port.core import Weapon
from atari_port.core.shot import MAX_FORCE
from atari_port.kit.computer.thinking import Thought, conclusion
from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.computer import gunnery
from atari_port.modes.campaign.computer.blows import STOMP_REACH, has_effect
from atari_port.modes.campaign.computer.players import Cyborg
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.campaign.rules import actions, shells, shooting, sight
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.deployment import is_deploying
from atari_port.modes.campaign.rules.driving import GATE, GO, facing_up, order, routes
from atari_port.modes.campaign.rules.handling import NONE, number_of
from atari_port.modes.campaign.rules.setup import Setup
from atari_port.modes.campaign.rules.unit import State, Unit
from atari_port.plans.arsenals import WeaponPlan

Bot: TypeAlias = Callable[[Battle, int], Cyborg]  # is given the battle and its side
Plan: TypeAlias = tuple[list[Order], bool]  # the next orders, and whether they end a tank's turn

_TOO_NEAR = 2  # squares
_FAIR_CHANCE = 50


def sensible(error: float = 10) -> Bot:
    """It plays as a cyborg does, but the force of its shells is off by up to so many per cent."""
    return partial(Cyborg, error=error)


def lobber(shell: str, error: float = 4) -> Bot:
    """It never drives, and fires only the shell with that id."""
    return partial(Lobber, shell=shell, error=error)


def fight(
    setup: Setup, bots: Sequence[Bot], watch: Callable[[Battle, Order], None] | None = None
) -> Battle:
    """In the newest edition. `watch` sees each order before it is carried out."""
    battle = CAMPAIGN.start(setup, built_in())
    seats = [bot(battle, side) for side, bot in enumerate(bots)]
    while not battle.verdict:
        given = conclusion(seats[battle.side].think(battle))
        if watch:
            watch(battle, given)
        battle.apply(given)
    return battle


class Lobber(Cyborg):
    """It aims at the nearest enemy that is spotted, or else at the nearest. It digs itself out."""

    def __init__(self, battle: Battle, side: int, shell: str, error: float) -> None:
        super().__init__(battle, side)
        self._shell, self._shake = shell, error

    def plan(self, battle: Battle, unit: Unit) -> Thought[Plan]:
        shell = battle.arsenal.by_id[self._shell]
        assert isinstance(shell, WeaponPlan)
        if unit.depth and unit.points > 1:
            return [order(unit, actions.DIG, unit.number)], False
        enemies = battle.fighting(1 - unit.side)
        is_ready = shell.id in unit.tank.pack and unit.points >= shell.points
        if (
            is_deploying(battle)
            or not (enemies and is_ready)
            or shells.hindrance(battle, unit, shell)
        ):
            return [], True
        if shell.id not in unit.tank.mounted:
            mounts = [mount for mount in (0, 1) if unit.tank.fits(shell, mount)]
            return [
                order(unit, actions.EQUIP, n, number_of(battle, shell)) for n in mounts[:1]
            ], not mounts

        def awkwardness(enemy: Unit) -> tuple[bool, bool, int]:
            squares = abs(enemy.square - unit.square)
            is_near = squares <= _TOO_NEAR and sight.flies(shell)
            return is_near, not sight.is_spotted(battle, unit.side, enemy.square), squares

        for enemy in sorted(enemies, key=awkwardness):
            if aim := (yield from self._aim(battle, unit, shell, enemy.square)):
                lob = order(unit, actions.LOB, unit.tank.mounted.index(shell.id), *aim)
                return [*facing_up(unit, enemy.square), lob], False
        return [], True

    def _aim(
        self, battle: Battle, unit: Unit, shell: WeaponPlan, square: int
    ) -> Thought[tuple[int, int] | None]:
        turned, squares = (
            unit._replace(facing=1 if square > unit.square else -1),
            abs(square - unit.square),
        )
        if has_effect(shell, Weapon.STOMP):
            return gunnery.stomp(squares)[1:] if squares <= STOMP_REACH else None
        if has_effect(shell, Weapon.LASER):
            miss, elevation, force = gunnery.beam(battle, turned, square)
            return None if miss else (elevation, force)
        if (
            shells.is_heavy(battle.edition.figures, shell)
            and not sight.is_spotted(battle, unit.side, square)
            and battle.turn < battle.last_turn - 2
        ):
            return None  # it has only a few, and is lazy but no fool
        _, elevation, force = yield from gunnery.solve(battle, turned, square, MAX_FORCE)
        return elevation, gunnery.shaken(force, self._shake, self._dice)


class Sentry(Cyborg):
    """It never drives. It shoots at what it sees, and otherwise stands guard."""

    def plan(self, battle: Battle, unit: Unit) -> Thought[Plan]:
        yield
        wishes = [order(unit, actions.DIG, unit.number)]
        wishes += [
            order(unit, actions.RELOAD, n)
            for n, gun in shooting.guns(battle, unit).items()
            if not unit.rounds(gun)
        ]
        enemies = sorted(battle.fighting(1 - unit.side), key=lambda e: abs(e.square - unit.square))
        for enemy in enemies:
            wishes += [order(unit, actions.SHOOT, n, enemy.number, NONE) for n in (0, 1)]
        wishes += facing_up(unit, enemies[0].square) if enemies else ()
        wish = next(filter(battle.allows, wishes), None)
        return ([wish], False) if wish else ([order(unit, actions.GUARD)], True)


class Rusher(Cyborg):
    """It drives straight at the nearest enemy, and rams it."""

    def plan(self, battle: Battle, unit: Unit) -> Thought[Plan]:
        yield
        if not (enemies := battle.fighting(1 - unit.side)):
            return [], True
        ways = routes(battle, unit)
        goal = min((enemy.square for enemy in enemies), key=lambda s: abs(s - unit.square))
        route = ways[min(ways, key=lambda square: (abs(square - goal), ways[square].cost))]
        if route.orders:
            return list(route.orders), False
        wishes = [order(unit, actions.DIG, unit.number), *facing_up(unit, goal)]
        wishes += [order(unit, actions.RAM, mount) for mount in (0, NONE)]
        wish = next(filter(battle.allows, wishes), None)
        return ([wish], False) if wish else ([], True)


class Charger(Cyborg):
    """It plays with two keys: it shoots or rams if it can, and otherwise drives at the enemy."""

    def plan(self, battle: Battle, unit: Unit) -> Thought[Plan]:
        yield
        enemies = sorted(battle.fighting(1 - unit.side), key=lambda e: abs(e.square - unit.square))
        if not enemies:
            return [], True
        guns, way = shooting.guns(battle, unit), 1 if enemies[0].square > unit.square else -1
        wishes = [order(unit, actions.DIG, unit.number), *facing_up(unit, enemies[0].square)]
        wishes += [order(unit, actions.RELOAD, n) for n in guns if not unit.rounds(guns[n])]
        wishes += [
            order(unit, actions.SHOOT, n, enemy.number, NONE)
            for enemy, n in product(enemies, guns)
            if shooting.chance(battle, unit, n, enemy) >= _FAIR_CHANCE
        ]
        wishes += [order(unit, verb, way) for verb in (GO, GATE)]
        wishes += [order(unit, actions.RAM, mount) for mount in (0, NONE)]
        wish = next(filter(battle.allows, wishes), None)
        self._plans_left[unit.number] += 1  # it thinks for each step
        return ([wish], False) if wish else ([], True)


class Mole(Cyborg):
    """It buries itself with the dirt on its mount, and waits for a draw."""

    def plan(self, battle: Battle, unit: Unit) -> Thought[Plan]:
        yield
        return [order(unit, actions.LOB, 0, 90, 0)], True


class Raider(Lobber):
    """It lobs for one kill's pay, and then runs for the edge."""

    def plan(self, battle: Battle, unit: Unit) -> Thought[Plan]:
        if unit.depth or not battle.count(1 - unit.side, State.DEAD):
            return (yield from super().plan(battle, unit))
        ways, last = routes(battle, unit), battle.terrain.squares[-1]
        route = ways[min(ways, key=lambda square: min(square, last - square))]
        return [*route.orders, order(unit, actions.FLEE)], True


class Flarer(Lobber):
    """A lobber that first lights up its target with a Tracer, while it has points to spare."""

    def plan(self, battle: Battle, unit: Unit) -> Thought[Plan]:
        enemies, tracer = battle.fighting(1 - unit.side), unit.tank.weapon(1, battle.arsenal)
        shell = unit.tank.weapon(0, battle.arsenal)
        is_dark = not any(sight.is_spotted(battle, unit.side, enemy.square) for enemy in enemies)
        can_pay = tracer and shell and tracer.points + shell.points <= unit.points
        if tracer and enemies and is_dark and can_pay and not (unit.depth or is_deploying(battle)):
            square = min((enemy.square for enemy in enemies), key=lambda s: abs(s - unit.square))
            if aim := (yield from self._aim(battle, unit, tracer, square)):
                return [*facing_up(unit, square), order(unit, actions.LOB, 1, *aim)], False
        return (yield from super().plan(battle, unit))
