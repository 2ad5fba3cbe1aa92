"""What a tank could do to the enemy from each square. Worth is counted in damage."""

from collections.abc import Callable, Iterator
from functools import cached_property
from typing import NamedTuple

from atari_port.core import Weapon
from atari_port.modes.campaign.computer import forecast
from atari_port.modes.campaign.computer.errands import Errand
from atari_port.modes.campaign.rules import deployment, goods, shells, sight, soil
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.driving import Route
from atari_port.modes.campaign.rules.handling import NONE
from atari_port.modes.campaign.rules.tank import Tank
from atari_port.modes.campaign.rules.unit import Unit
from atari_port.plans.arsenals import EFFECTS, ItemKind, WeaponKind, WeaponPlan

THROWS = range(3, 8)  # squares
STOMP_REACH = 7  # squares, at the greatest force

_HARMLESS = (Weapon.TRACER, Weapon.SMOKE_TRACER, Weapon.RIOT_CHARGE, Weapon.RIOT_BLAST)
_OWN_HARM = 1.5  # how much more a friend's damage counts than an enemy's
_CHARGE_LUCK, _FLARE_LUCK = 0.8, 0.6
_CHANGE = 0.9  # the worth of a point that goes on changing weapons, as it must change back
_SPARE_POINT = 0.3  # the worth of one that is left after a shell or a charge
_SHELL, _HEAVY_SHOT = 3.0, 14.0  # the worth of keeping one for a better chance


class Arm(NamedTuple):
    """A weapon that is on a mount, or could be put there."""

    weapon: WeaponPlan
    mount: int
    cost: int  # of putting it there
    tank: Tank  # with it there


class Blow(NamedTuple):
    worth: float
    target: Unit | None = None
    arm: Arm | None = None  # None is a bare ram


def is_harmful(weapon: WeaponPlan) -> bool:
    """It may be so only by moving soil."""
    return weapon.damage > 0 or (weapon.explodes and EFFECTS[weapon.effect] not in _HARMLESS)


def has_effect(weapon: WeaponPlan, effect: Weapon) -> bool:
    return weapon.kind is WeaponKind.SHELL and EFFECTS[weapon.effect] is effect


class Blows:
    def __init__(self, battle: Battle, unit: Unit, error: float) -> None:
        """`error` is the per cent by which its force may be off."""
        self.errand = Errand(battle, unit)
        self._battle, self._unit, self._error = battle, unit, error
        self._enemies = battle.fighting(1 - unit.side)
        self._friends = [each for each in battle.fighting(unit.side) if each is not unit]
        carried = (battle.arsenal.by_id.get(ware) for ware in sorted(unit.tank.pack))
        self.arms = [
            arm for one in carried if isinstance(one, WeaponPlan) and (arm := self._arm(one))
        ]
        self.harmful = [arm for arm in self.arms if is_harmful(arm.weapon)]
        self._blasts: dict[tuple[str, int, int], tuple[Callable[..., float], float]] = {}
        flares = (arm for arm in self.arms if has_effect(arm.weapon, Weapon.TRACER))
        self.flare = next(flares, None) if battle.edition.figures.spotting.flare else None
        self._cheapest = min([battle.costs.ram, *(arm.weapon.points for arm in self.harmful)])
        self._unsheltered = 1 - deployment.shelter(battle, battle.turn) / 100
        self._spotted: dict[int, bool] = {}

    def best(self, square: int, route: Route) -> Blow:
        best, costs = Blow(0), self._battle.costs
        for enemy in self._enemies if self._unit.points - route.cost >= self._cheapest else ():
            points = self._unit.points - route.cost - ((enemy.square - square) * route.facing < 0)
            weight = self.urgency(enemy)
            for arm in self.harmful:
                if points - arm.cost >= arm.weapon.points:
                    worth = self._worth(arm, square, enemy, points - arm.cost) - arm.cost * _CHANGE
                    if worth * weight > best.worth:
                        best = Blow(worth * weight, enemy, arm)
            if abs(enemy.square - square) == 1 and not enemy.depth:
                bare = points // costs.ram * self._unit.tank.build.ram * weight
                best = Blow(bare, enemy) if bare > best.worth else best
        return best

    @cached_property
    def firepower(self) -> float:
        """Roughly what it could do in a turn, if it were at close quarters."""
        points, tank = self._unit.tank.build.points, self._unit.tank
        rates = (
            arm.weapon.damage * arm.weapon.burst / arm.weapon.points
            for arm in self.harmful
            if arm.weapon.kind is not WeaponKind.CHARGE
        )
        return points * max(rates, default=tank.build.ram / self._battle.costs.ram)

    def urgency(self, enemy: Unit) -> float:
        return (1.5 - enemy.tank.health / 200) * self.errand.priority(enemy) * self._unsheltered

    def is_spotted(self, enemy: Unit) -> bool:
        """Without this tank's help."""
        battle, square = self._battle, enemy.square
        if square not in self._spotted:
            is_seen = any(sight.directs(battle, friend, square) for friend in self._friends)
            self._spotted[square] = is_seen or square in battle.lit
        return self._spotted[square]

    def stomp_reach(self, square: int) -> int:
        """As far as spares its friends."""
        return min([STOMP_REACH, *(abs(each.square - square) - 1 for each in self._friends)])

    def _arm(self, weapon: WeaponPlan) -> Arm | None:
        battle, tank = self._battle, self._unit.tank
        if weapon.kind is WeaponKind.CHARGE:
            return Arm(weapon, NONE, 0, tank)
        if not self._is_usable(weapon):
            return None
        if weapon.id in tank.mounted:
            mount = tank.mounted.index(weapon.id)
            if tank.weapon(mount, battle.arsenal):
                return Arm(weapon, mount, 0, tank)
        for mount in (1, 0) if tank.left else (0, 1):
            if tank.fits(weapon, mount):
                return Arm(weapon, mount, battle.costs.equip, tank.equipped(mount, weapon))
        return None

    def _is_usable(self, weapon: WeaponPlan) -> bool:
        battle, unit = self._battle, self._unit
        if shells.is_heavy(battle.edition.figures, weapon):
            return shells.heavy_left(battle, unit.side) > 0
        if weapon.kind is not WeaponKind.GUN or unit.rounds(weapon):
            return True
        return bool(goods.items_of(ItemKind.CLIP, unit.tank.pack, battle.arsenal))

    def _worth(self, arm: Arm, square: int, enemy: Unit, points: int) -> float:
        weapon, squares = arm.weapon, abs(enemy.square - square)
        if weapon.kind is WeaponKind.SHELL:
            return self._lobbed(weapon, square, enemy, points)
        if weapon.kind is WeaponKind.CHARGE:
            spare = points - weapon.points - self._battle.costs.throw
            if spare < 0 or squares not in THROWS:
                return 0
            worth = self._blast(weapon, square, enemy, 0) * _CHARGE_LUCK
            return worth + min(spare * _SPARE_POINT, worth)
        if enemy.depth:
            return 0
        uses = points // weapon.points
        if weapon.kind is WeaponKind.BLADE:
            return uses * weapon.damage if squares == 1 else 0
        if not sight.is_clear(self._battle, square, enemy.square):
            return 0
        if weapon.explodes and self._blast(weapon, square, enemy, 0) <= 0:
            return 0
        rounds = min(uses * weapon.burst, self._unit.rounds(weapon))
        return rounds * weapon.damage * arm.tank.chance(arm.mount, weapon, squares) / 100

    def _lobbed(self, shell: WeaponPlan, square: int, enemy: Unit, points: int) -> float:
        battle, figures = self._battle, self._battle.edition.figures
        is_heavy = shells.is_heavy(figures, shell)
        if is_heavy and (
            square != self._unit.square or shells.hindrance(battle, self._unit, shell)
        ):
            return 0
        if has_effect(shell, Weapon.LASER):
            is_seen = not enemy.depth and sight.is_clear(battle, square, enemy.square)
            worth = self._harm(enemy, forecast.Touch(shell.damage, 0)) * is_seen
        elif has_effect(shell, Weapon.STOMP):
            worth = sum(self._stomped(shell, square))
        else:
            worth = self._flown(shell, square, enemy, 0 if is_heavy else points - shell.points)
        if is_heavy:
            return worth - _HEAVY_SHOT * (1 - battle.turn / battle.last_turn) if worth > 0 else 0
        uses = min(points // shell.points, self._unit.tank.pack[shell.id], 3 if shell.damage else 1)
        worth -= _SHELL * (shell.price > 0)
        return uses * worth + min((points - uses * shell.points) * _SPARE_POINT, worth / 2)

    def _flown(self, shell: WeaponPlan, square: int, enemy: Unit, spare: int) -> float:
        spotting, squares = self._battle.edition.figures.spotting, abs(enemy.square - square)
        error, share = self._error, 1.0
        if not (self.is_spotted(enemy) or sight.spots(self._battle, square, enemy.square)):
            if self.flare and self.flare.cost + self.flare.weapon.points < spare:
                share = _FLARE_LUCK
            else:
                error, share = error + spotting.scatter, 1 - spotting.unseen / 100
        spread = round(squares * error / 50)  # the range goes as the square of the force
        return self._blast(shell, square, enemy, spread) * share

    def _stomped(self, shell: WeaponPlan, square: int) -> Iterator[float]:
        floor, reach = self._battle.terrain.floor, self.stomp_reach(square)
        for enemy in self._enemies:
            if abs(enemy.square - square) <= reach:
                end = min(
                    max(square + (reach if enemy.square > square else -reach), 0), len(floor) - 1
                )
                drop = max(floor[end] - soil.level(self._battle, enemy), 0)
                yield self._harm(enemy, forecast.Touch(shell.damage, drop))

    def _harm(self, enemy: Unit, touch: forecast.Touch) -> float:
        return forecast.worth(self._battle.edition.figures.soil, self._victims[enemy.number], touch)

    @cached_property
    def _victims(self) -> dict[int, forecast.Victim]:
        return {
            unit.number: forecast.victim(self._battle, unit) for unit in self._battle.fighting()
        }

    def _blast(self, weapon: WeaponPlan, square: int, enemy: Unit, spread: int) -> float:
        """On average, if it lands up to `spread` squares to either side of that enemy."""
        key, aim, victims = (weapon.id, enemy.square, spread), enemy.square, self._victims
        if key not in self._blasts:
            mean = forecast.footprint(self._battle, weapon, aim).mean
            theirs, ours = (
                sum([mean(victims[each.number], each.square - aim, spread) for each in group])
                for group in (self._enemies, self._friends)
            )
            self._blasts[key] = mean, theirs - _OWN_HARM * ours
        mean, others = self._blasts[key]
        return others - _OWN_HARM * mean(victims[self._unit.number], square - aim, spread)
