"""How a cyborg plays one tank: what it does next, and where. Worth is counted in damage."""

from collections.abc import Iterator, Mapping
from functools import cached_property
from typing import NamedTuple

from atari_port.core import Weapon
from atari_port.core.shot import MAX_FORCE
from atari_port.kit.computer.aiming import Solution
from atari_port.kit.computer.thinking import Thought
from atari_port.kit.rules.dice import Dice
from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.computer import gunnery
from atari_port.modes.campaign.rules import actions, goods, shooting
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.driving import Route, facing_up, order, routes
from atari_port.modes.campaign.rules.figures import PARTS, SQUARE, Part
from atari_port.modes.campaign.rules.handling import NONE, number_of
from atari_port.modes.campaign.rules.tank import Tank
from atari_port.modes.campaign.rules.unit import State, Unit
from atari_port.plans.arsenals import EFFECTS, ItemKind, WeaponKind, WeaponPlan

# The shares of a weapon's damage that can be expected of it.
_SHELL_LUCK, _CHARGE_LUCK = 0.56, 0.8
_THROWS = range(3, 8)  # squares
_LIKED_RANGES = {WeaponKind.BLADE: 1, WeaponKind.GUN: 7, WeaponKind.SHELL: 16}
_CAUTION, _LOOT, _FUSE = 0.16, 9.0, 40.0
_PATIENCE = 24  # the turn by which caution has worn off
_BAD_LEAK = 3
_BEYOND_HOPE = 35  # per cent of health
_VETERAN = 2  # a rank
_WILD = 24  # pixels by which a shell's best aim may miss


class Arm(NamedTuple):
    """A weapon that is on a mount, or could be put there."""

    weapon: WeaponPlan
    mount: int
    cost: int  # of putting it there
    tank: Tank  # with it there


class Blow(NamedTuple):
    worth: float
    target: Unit | None = None
    mount: int = NONE
    weapon: WeaponPlan | None = None  # None is a bare ram


def is_useful(weapon: WeaponPlan) -> bool:
    """The computer does not dig, and cannot aim a beam."""
    is_beam = weapon.kind is WeaponKind.SHELL and EFFECTS[weapon.effect] is Weapon.LASER
    return weapon.damage > 0 and not is_beam


class Tactics:
    def __init__(self, battle: Battle, unit: Unit, dice: Dice) -> None:
        self._battle, self._unit, self._dice = battle, unit, dice
        self._enemies = battle.fighting(1 - unit.side)
        self._friends = [each for each in battle.fighting(unit.side) if each is not unit]
        self._carried = [
            weapon
            for weapon in battle.arsenal.weapons
            if weapon.id in unit.tank.pack and is_useful(weapon)
        ]
        self._charges = [one for one in self._carried if one.kind is WeaponKind.CHARGE]
        self._arms = [arm for weapon in self._carried if (arm := self._arm(weapon))]
        self._threats = [(enemy, shooting.guns(battle, enemy)) for enemy in self._enemies]

    def plan(self) -> Thought[tuple[list[Order], bool]]:
        """Its next orders, and whether they end its turn."""
        battle, unit = self._battle, self._unit
        if chore := next(filter(battle.allows, self._chores()), None):
            return [chore], False
        if not self._enemies:
            return [], True
        if battle.held_by(unit):
            return (yield from self._throw(min(self._enemies, key=self._distance))), True
        ways, blows, worths = routes(battle, unit), {}, {}
        for square, route in ways.items():
            blows[square] = self._best_blow(square, route)
            worths[square] = blows[square].worth + self._comfort(square, route)
            yield
        square = max(ways, key=worths.__getitem__)
        route, blow = ways[square], blows[square]
        if route.orders:  # it looks again when it is there, as it may have been shot at
            return list(route.orders), False
        if blow.target and (orders := (yield from self._deal(blow, blow.target))):
            return orders, False
        return self._dig_in(), True

    def _chores(self) -> Iterator[Order]:
        battle, unit, tank = self._battle, self._unit, self._unit.tank
        kits = goods.items_of(ItemKind.REPAIR_KIT, tank.pack, battle.arsenal)
        for patient in (unit, *self._friends) if kits else ():
            if patient.is_leaking and patient.tank.leak >= _BAD_LEAK:
                yield order(unit, actions.PATCH, number_of(battle, kits[-1]), patient.number)
        if self._wants_out:
            yield order(unit, actions.FLEE)
        for mount, gun in shooting.guns(battle, unit).items():
            if not unit.rounds(gun):
                yield order(unit, actions.RELOAD, mount)
        if unit.square in battle.heaps:
            yield order(unit, actions.TAKE)

    def _arm(self, weapon: WeaponPlan) -> Arm | None:
        tank = self._unit.tank
        if not self._is_loaded(weapon):
            return None
        if weapon.id in tank.mounted and tank.weapon(
            mount := tank.mounted.index(weapon.id), self._battle.arsenal
        ):
            return Arm(weapon, mount, 0, tank)
        for mount in (1, 0) if tank.left else (0, 1):
            if tank.fits(weapon, mount):
                return Arm(weapon, mount, self._battle.costs.equip, tank.equipped(mount, weapon))
        return None

    def _is_loaded(self, weapon: WeaponPlan) -> bool:
        unit = self._unit
        if weapon.kind is not WeaponKind.GUN or unit.rounds(weapon):
            return True
        return bool(goods.items_of(ItemKind.CLIP, unit.tank.pack, self._battle.arsenal))

    @cached_property
    def _wants_out(self) -> bool:
        """A veteran also leaves a battle that is lost."""
        tank, ours, theirs = self._unit.tank, len(self._friends) + 1, len(self._enemies)
        has_losses = self._battle.count(self._unit.side, State.DEAD) > 1
        is_lost = has_losses and theirs >= 2 * ours and tank.rank >= _VETERAN
        return is_lost or (tank.health <= _BEYOND_HOPE and ours < theirs)

    def _distance(self, enemy: Unit) -> int:
        return abs(enemy.square - self._unit.square)

    def _best_blow(self, square: int, route: Route) -> Blow:
        best, tank = Blow(0), self._unit.tank
        for enemy in self._enemies:
            points = self._unit.points - route.cost - ((enemy.square - square) * route.facing < 0)
            urgency = 1.5 - enemy.tank.health / 200
            squares = abs(enemy.square - square)
            options = [
                (uses * self._expected(arm, square, enemy) - arm.cost / 2, arm.mount, arm.weapon)
                for arm in self._arms
                if (uses := (points - arm.cost) // arm.weapon.points) > 0
            ]
            for charge in self._charges if squares in _THROWS else ():
                if charge.points + self._battle.costs.throw <= points and self._is_safe(
                    charge, square, enemy
                ):
                    spare = 1 + 0.5 * (points - charge.points - self._battle.costs.throw) / max(
                        points, 1
                    )
                    options.append((charge.damage * _CHARGE_LUCK * spare, NONE, charge))
            for worth, mount, weapon in options:
                if worth * urgency > best.worth:
                    best = Blow(worth * urgency, enemy, mount, weapon)
            bare = points // self._battle.costs.ram * tank.build.ram * urgency
            if squares == 1 and bare > best.worth:
                best = Blow(bare, enemy)
        return best

    def _expected(self, arm: Arm, square: int, enemy: Unit) -> float:
        weapon, squares = arm.weapon, abs(enemy.square - square)
        if weapon.kind is WeaponKind.BLADE:
            return weapon.damage if squares == 1 else 0
        if weapon.explodes and not self._is_safe(weapon, square, enemy):
            return 0
        if weapon.kind is WeaponKind.SHELL:
            return weapon.damage * (_SHELL_LUCK - squares / 100)
        if not self._battle.terrain.sees(square, enemy.square):
            return 0
        rounds = min(weapon.burst, self._unit.rounds(weapon))
        return weapon.damage * rounds * arm.tank.chance(arm.mount, weapon, squares) / 100

    def _is_safe(self, weapon: WeaponPlan, square: int, enemy: Unit) -> bool:
        reach = min(weapon.size, 30) // SQUARE + 1
        ours = (square, *(friend.square for friend in self._friends))
        return all(abs(each - enemy.square) > reach for each in ours)

    def _comfort(self, square: int, route: Route) -> float:
        """Of ending the turn there: cover, loot and the range that suits its weapons."""
        battle, unit = self._battle, self._unit
        nearest = min(abs(enemy.square - square) for enemy in self._enemies)
        liked = min((_LIKED_RANGES[arm.weapon.kind] for arm in self._arms), default=1)
        if self._wants_out:
            return -4.0 * min(square, len(battle.terrain.squares) - 1 - square) + nearest
        caution = _CAUTION * max(_PATIENCE - battle.turn, 0) / _PATIENCE
        danger = caution * sum(self._threat(enemy, guns, square) for enemy, guns in self._threats)
        comfort = -abs(nearest - liked) * (1.6 if liked == 1 else 0.7) - danger
        comfort -= route.cost * (0.02 + danger / 100)  # in the open, points are a way back to cover
        can_take = route.orders and route.cost + self._battle.costs.pick_up <= unit.points
        if can_take and square in battle.heaps:
            comfort += _LOOT * any(map(unit.tank.room_for, battle.heaps[square].goods))
        lying = (one.square for one in battle.charges if one.square is not None)
        return comfort - _FUSE * any(abs(each - square) < _THROWS[0] for each in lying)

    def _threat(self, enemy: Unit, guns: Mapping[int, WeaponPlan], square: int) -> float:
        """What its guns could do to that square in a turn."""
        if not (guns and self._battle.terrain.sees(square, enemy.square)):
            return 0
        squares, tank = abs(enemy.square - square), enemy.tank
        return (
            max(
                tank.build.points
                // gun.points
                * gun.damage
                * gun.burst
                * tank.chance(n, gun, squares)
                for n, gun in guns.items()
            )
            / 100
        )

    def _deal(self, blow: Blow, target: Unit) -> Thought[list[Order]]:
        unit, weapon = self._unit, blow.weapon
        turning = list(facing_up(unit, target.square))
        if weapon and any(arm.cost for arm in self._arms if arm.weapon is weapon):
            return [order(unit, actions.EQUIP, blow.mount, number_of(self._battle, weapon))]
        if not weapon or weapon.kind is WeaponKind.BLADE:
            return [*turning, order(unit, actions.RAM, blow.mount)]
        if weapon.kind is WeaponKind.GUN:
            aimed = order(unit, actions.SHOOT, blow.mount, target.number, PARTS.index(Part.HULL))
            plain = order(unit, actions.SHOOT, blow.mount, target.number, NONE)
            return [*turning, aimed if self._battle.allows(aimed) else plain]
        if weapon.kind is WeaponKind.CHARGE:
            if (
                yield from self._solve(target, self._battle.edition.figures.field.throw_force)
            ).miss > SQUARE:
                self._charges.clear()
                return (yield from self.plan())[0]
            prime = order(unit, actions.PRIME, number_of(self._battle, weapon), 0)
            return [prime, *(yield from self._throw(target))]
        miss, elevation, force = yield from self._solve(target, MAX_FORCE)
        if miss > _WILD:
            return []
        shake = max(force * (135 - unit.tank.accuracy) // 600, 1)
        force = min(max(force + self._dice.between(-shake, shake), 0), MAX_FORCE)
        return [*turning, order(unit, actions.LOB, blow.mount, elevation, force)]

    def _solve(self, target: Unit, strongest: int) -> Thought[Solution]:
        turned = self._unit._replace(facing=1 if target.square > self._unit.square else -1)
        return gunnery.solve(self._battle, turned, target.square, strongest)

    def _throw(self, target: Unit) -> Thought[list[Order]]:
        _, elevation, force = yield from self._solve(
            target, self._battle.edition.figures.field.throw_force
        )
        throw = order(self._unit, actions.THROW, NONE, elevation, force)
        return [*facing_up(self._unit, target.square), throw]

    def _dig_in(self) -> list[Order]:
        """It faces the enemy, and then stands guard or breaks down a wall that is in its way."""
        unit, terrain = self._unit, self._battle.terrain
        square = min(self._enemies, key=self._distance).square
        orders = list(facing_up(unit, square))
        ahead = unit.square + (1 if square > unit.square else -1)
        if terrain.walls[ahead] and not terrain.can_climb(unit.square, ahead):
            blades = (
                arm.mount
                for arm in self._arms
                if arm.weapon.kind is WeaponKind.BLADE and not arm.cost
            )
            orders += [order(unit, actions.RAM, next(blades, NONE))] * 2
        return [*orders, order(unit, actions.GUARD)]
