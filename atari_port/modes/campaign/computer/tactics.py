"""How a cyborg plays one tank: what it does next, and where."""

from collections.abc import Iterator
from functools import cached_property
from operator import itemgetter

from atari_port.core import Weapon
from atari_port.core.shot import MAX_FORCE
from atari_port.kit.computer.aiming import Solution
from atari_port.kit.computer.thinking import Thought
from atari_port.kit.rules.dice import Dice
from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.computer import forecast, gunnery
from atari_port.modes.campaign.computer.blows import Arm, Blow, Blows, has_effect
from atari_port.modes.campaign.computer.positions import Positions
from atari_port.modes.campaign.rules import actions, goods, shells, shooting, sight, soil
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.deployment import is_deploying
from atari_port.modes.campaign.rules.driving import Route, facing_up, order, routes
from atari_port.modes.campaign.rules.figures import PARTS, SQUARE, Part
from atari_port.modes.campaign.rules.handling import NONE, number_of
from atari_port.modes.campaign.rules.unit import Unit
from atari_port.plans.arsenals import ItemKind, WeaponKind

_BAD_LEAK = 3
_LEISURE = 20  # with more points than this, a tank that sees an enemy leaves loot for later
_WILD = 24  # pixels by which a shell's best aim may miss
_EXPOSED = 25  # the fire in a turn from which it is worth making cover
_OPENING_WHIM, _WHIM = 12, 2  # the most that a square is liked for no reason
_COVER_WORTH = 0.25  # of the fire that it keeps off
_COVER_AHEAD = 3  # squares


class Tactics:
    def __init__(self, battle: Battle, unit: Unit, dice: Dice, error: float | None = None) -> None:
        """`error` is the per cent by which its force may be off. By default, the tank decides."""
        self._battle, self._unit, self._dice = battle, unit, dice
        self._error = gunnery.usual_error(battle, unit) if error is None else error
        self._enemies = battle.fighting(1 - unit.side)
        self._friends = [each for each in battle.fighting(unit.side) if each is not unit]
        self._blows = Blows(battle, unit, self._error)
        self._positions = Positions(battle, unit, self._blows)

    def plan(self, *, stays: bool = False) -> Thought[tuple[list[Order], bool]]:
        """Its next orders, and whether they end its turn. It `stays` where it has just driven."""
        battle, unit = self._battle, self._unit
        if chore := next(filter(battle.allows, self._chores()), None):
            return [chore], False
        if unit.depth or not self._enemies:
            return [], True
        if battle.held_by(unit):
            return (yield from self._throw(self._nearest)), True
        here = Route(0, unit.facing, ())
        route, blow = (
            (here, self._blow(unit.square, here)) if stays else (yield from self._choose())
        )
        if route.orders:  # it looks again when it is there, as it may have been shot at
            return list(route.orders), False
        if not blow.target:
            return (yield from self._make_cover()) + self._dig_in(), True
        if orders := (yield from self._deal(blow.arm, blow.target)):
            return orders, False
        # It has found no aim for that weapon.
        self._blows.harmful = [arm for arm in self._blows.harmful if arm is not blow.arm]
        return (yield from self.plan())

    def _choose(self) -> Thought[tuple[Route, Blow]]:
        choices = []
        for square, route in routes(self._battle, self._unit).items():
            blow = self._blow(square, route)
            worth = blow.worth + self._positions.comfort(square, route)
            if not blow.target and self._cover(square, self._unit.points - route.cost):
                worth += _COVER_WORTH * self._positions.threat(square)
            worth += self._whims[square]
            choices.append((worth, route, blow))
            yield
        return max(choices, key=itemgetter(0))[1:]

    @cached_property
    def _whims(self) -> list[float]:
        """A liking for each square, so that no two battles go alike. It lasts for the turn."""
        dice = Dice(self._battle.seed, 5, self._battle.turn, self._unit.number)
        most = _OPENING_WHIM if is_deploying(self._battle) else _WHIM
        return [most * dice.below(100) / 100 for _ in self._battle.terrain.squares]

    def _blow(self, square: int, route: Route) -> Blow:
        return Blow(0) if is_deploying(self._battle) else self._blows.best(square, route)

    @property
    def _nearest(self) -> Unit:
        return min(self._enemies, key=lambda enemy: abs(enemy.square - self._unit.square))

    def _chores(self) -> Iterator[Order]:
        battle, unit, tank = self._battle, self._unit, self._unit.tank
        if unit.depth:
            yield from self._get_out()
        for friend in self._friends:
            if friend.depth and self._digging(friend) > friend.points:
                yield order(unit, actions.DIG, friend.number)
        kits = goods.items_of(ItemKind.REPAIR_KIT, tank.pack, battle.arsenal)
        for patient in (unit, *self._friends) if kits else ():
            if patient.is_leaking and patient.tank.leak >= _BAD_LEAK:
                yield order(unit, actions.PATCH, number_of(battle, kits[-1]), patient.number)
        if self._positions.wants_out:
            yield order(unit, actions.FLEE)
        for mount, gun in shooting.guns(battle, unit).items():
            if not unit.rounds(gun):
                yield order(unit, actions.RELOAD, mount)
        is_engaged = any(sight.spots(battle, unit.square, each.square) for each in self._enemies)
        if unit.square in battle.heaps and not (
            is_engaged and self._blows.harmful and unit.points > _LEISURE
        ):
            yield order(unit, actions.TAKE)

    def _digging(self, buried: Unit) -> int:
        return soil.dig_cost(self._battle.edition.figures.soil, buried.depth)

    def _get_out(self) -> Iterator[Order]:
        unit = self._unit
        for arm in self._blows.arms:
            is_quicker = 2 * arm.cost + arm.weapon.points < self._digging(unit)
            if shells.digs_out(arm.weapon) and is_quicker:
                yield from self._mounting(arm) or [order(unit, actions.LOB, arm.mount, 90, 0)]
        yield order(unit, actions.DIG, unit.number)

    def _mounting(self, arm: Arm) -> list[Order]:
        number = number_of(self._battle, arm.weapon) if arm.cost else NONE
        return [order(self._unit, actions.EQUIP, arm.mount, number)] if arm.cost else []

    def _deal(self, arm: Arm | None, target: Unit) -> Thought[list[Order]]:
        battle, unit = self._battle, self._unit
        turning = list(facing_up(unit, target.square))
        if not arm or arm.weapon.kind is WeaponKind.BLADE:
            ram = order(unit, actions.RAM, arm.mount if arm else NONE)
            return [*(self._mounting(arm) if arm else ()), *turning, ram]
        if arm.weapon.kind is WeaponKind.GUN:
            aimed = order(unit, actions.SHOOT, arm.mount, target.number, PARTS.index(Part.HULL))
            plain = order(unit, actions.SHOOT, arm.mount, target.number, NONE)
            return self._mounting(arm) or [*turning, aimed if battle.allows(aimed) else plain]
        if arm.weapon.kind is WeaponKind.CHARGE:
            force = battle.edition.figures.field.throw_force
            if (yield from self._solve(target.square, force)).miss > SQUARE:
                return []
            prime = order(unit, actions.PRIME, number_of(battle, arm.weapon), 0)
            return [prime, *(yield from self._throw(target))]
        return (yield from self._lob(self._flare(arm, target) or arm, target.square))

    def _flare(self, shell: Arm, target: Unit) -> Arm | None:
        """A Tracer, if that shell would be fired blind and there are the points for both."""
        battle, unit, flare = self._battle, self._unit, self._blows.flare
        is_quick = sight.flies(shell.weapon) and not shells.is_heavy(
            battle.edition.figures, shell.weapon
        )
        if not (flare and is_quick) or sight.is_spotted(battle, unit.side, target.square):
            return None
        changes = flare.cost + (battle.costs.equip if flare.mount == shell.mount else shell.cost)
        return flare if changes + flare.weapon.points + shell.weapon.points < unit.points else None

    def _lob(self, arm: Arm, square: int) -> Thought[list[Order]]:
        unit = self._unit
        if has_effect(arm.weapon, Weapon.STOMP):
            miss, elevation, force = gunnery.stomp(self._blows.stomp_reach(unit.square))
        elif has_effect(arm.weapon, Weapon.LASER):
            miss, elevation, force = gunnery.beam(self._battle, self._facing(square), square)
        else:
            miss, elevation, force = yield from self._solve(square, MAX_FORCE)
            force = gunnery.shaken(force, self._error, self._dice)
        lob = order(unit, actions.LOB, arm.mount, elevation, force)
        return [] if miss > _WILD else [*self._mounting(arm), *facing_up(unit, square), lob]

    def _facing(self, square: int) -> Unit:
        return self._unit._replace(facing=1 if square > self._unit.square else -1)

    def _solve(self, square: int, strongest: int) -> Thought[Solution]:
        return gunnery.solve(self._battle, self._facing(square), square, strongest)

    def _throw(self, target: Unit) -> Thought[list[Order]]:
        strongest = self._battle.edition.figures.field.throw_force
        _, elevation, force = yield from self._solve(target.square, strongest)
        throw = order(self._unit, actions.THROW, NONE, elevation, force)
        return [*facing_up(self._unit, target.square), throw]

    def _make_cover(self) -> Thought[list[Order]]:
        """With smoke or a heap of dirt, if it is left in the open with the points for that."""
        square = self._unit.square
        arm = self._cover(square, self._unit.points)
        return (yield from self._lob(arm, self._ahead(square))) if arm else []

    def _cover(self, square: int, points: int) -> Arm | None:
        for arm in self._screens:
            ahead = self._ahead(square)
            is_clear = all(
                abs(each.square - ahead) >= _COVER_AHEAD
                for each in (*self._friends, *self._enemies)
            )
            is_exposed = is_clear and self._positions.threat(square) >= _EXPOSED
            if is_exposed and arm.cost + arm.weapon.points < points:
                return arm
        return None

    def _ahead(self, square: int) -> int:
        return square + (_COVER_AHEAD if self._nearest.square > square else -_COVER_AHEAD)

    @cached_property
    def _screens(self) -> list[Arm]:
        """Its shells that block the view from a few squares ahead, and bury nobody here."""
        battle, found = self._battle, []
        for arm in () if is_deploying(battle) else self._blows.arms:
            if has_effect(arm.weapon, Weapon.SMOKE_TRACER):
                found += [arm] * bool(battle.edition.figures.spotting.smoke)
            elif arm.weapon.kind is WeaponKind.SHELL and not arm.weapon.damage:
                heap = forecast.footprint(battle, arm.weapon, self._unit.square)
                found += [arm] * (heap.at(0).drop < -SQUARE and not heap.at(_COVER_AHEAD).drop)
        return found

    def _dig_in(self) -> list[Order]:
        """It faces the enemy, and then stands guard or breaks down a wall that is in its way."""
        unit, terrain, square = self._unit, self._battle.terrain, self._nearest.square
        orders = list(facing_up(unit, square))
        ahead = unit.square + (1 if square > unit.square else -1)
        if terrain.walls[ahead] and not terrain.can_climb(unit.square, ahead):
            blades = (
                arm.mount
                for arm in self._blows.arms
                if arm.weapon.kind is WeaponKind.BLADE and not arm.cost
            )
            orders += [order(unit, actions.RAM, next(blades, NONE))] * 2
        return [*orders, order(unit, actions.GUARD)]
