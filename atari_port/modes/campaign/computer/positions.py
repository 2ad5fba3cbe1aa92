"""How good a square is for ending a turn on. Worth is counted in damage."""

from functools import cached_property

from atari_port.kit.rules.dice import Dice
from atari_port.modes.campaign.computer.blows import THROWS, Blows
from atari_port.modes.campaign.computer.errands import POINTS_A_SQUARE
from atari_port.modes.campaign.rules import shooting, sight, soil
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.deployment import is_deploying
from atari_port.modes.campaign.rules.driving import Route
from atari_port.modes.campaign.rules.unit import State, Unit
from atari_port.plans.arsenals import WeaponKind, WeaponPlan

_LIKED_RANGES = {WeaponKind.BLADE: 1, WeaponKind.CHARGE: 5, WeaponKind.GUN: 7, WeaponKind.SHELL: 9}
_BLIND_RANGE = 4  # to which it closes while it sees nobody
_EAGERNESS, _MOST_FIREPOWER = 0.03, 90  # the share of it that a square nearer is worth
_CAUTION, _LOOT, _FUSE = 0.16, 9.0, 40.0
_GUARD_FIRE = 0.4  # of what a drive would draw
_SPOTTING = 6.0  # for each friend that has a shell yet to fire
_CRATER = 0.4  # for each pixel of depth
_CROWD = 3.0  # for each friend that one shell would hit as well

_PATIENCE = 24  # the turn by which caution has worn off
_LONGEST_WAIT, _BIDING_RANGE, _WARINESS = 6, 13, 3  # turns, squares, and times its usual caution
_BEYOND_HOPE = 35  # per cent of health
_VETERAN = 2  # a rank


class Positions:
    def __init__(self, battle: Battle, unit: Unit, blows: Blows) -> None:
        self._battle, self._unit, self._blows = battle, unit, blows
        self._enemies = battle.fighting(1 - unit.side)
        self._friends = [each for each in battle.fighting(unit.side) if each is not unit]
        self._liked = min((_LIKED_RANGES[arm.weapon.kind] for arm in blows.harmful), default=1)
        self._caution = _CAUTION * max(_PATIENCE - battle.turn, 0) / _PATIENCE
        if self._is_biding:
            self._liked, self._caution = max(self._liked, _BIDING_RANGE), _WARINESS * self._caution
        self._shots: dict[int, list[float]] = {}

    @cached_property
    def _is_biding(self) -> bool:
        """Unless it is in a race, a side attacks in a turn that its enemy cannot foresee."""
        battle, deployment = self._battle, self._battle.edition.figures.deployment
        if not deployment.turns or is_deploying(battle) or battle.standing.squares:
            return False
        waits = Dice(battle.seed, 6, self._unit.side).below(_LONGEST_WAIT)
        return battle.turn <= deployment.turns + waits

    @cached_property
    def wants_out(self) -> bool:
        """A veteran also leaves a battle that is lost."""
        tank, ours, theirs = self._unit.tank, len(self._friends) + 1, len(self._enemies)
        has_losses = self._battle.count(self._unit.side, State.DEAD) > 1
        is_lost = has_losses and theirs >= 2 * ours and tank.rank >= _VETERAN
        is_spent = tank.health <= _BEYOND_HOPE and ours < theirs
        return (is_lost or is_spent) and self._blows.errand.may_flee

    def comfort(self, square: int, route: Route) -> float:
        """The objective, cover, loot, a view for its friends, and the range that suits it."""
        battle, unit, liked = self._battle, self._unit, self._liked
        nearest = min(abs(enemy.square - square) for enemy in self._enemies)
        if self.wants_out:
            return -4.0 * min(square, len(battle.terrain.squares) - 1 - square) + nearest
        danger = self._caution * (self.threat(square) + self._ramming(square))
        is_blind = not any(sight.is_clear(battle, square, enemy.square) for enemy in self._enemies)
        if is_blind and not self._is_biding:
            liked = min(liked, _BLIND_RANGE)
        eagerness = (
            _EAGERNESS * min(self._blows.firepower, _MOST_FIREPOWER) if nearest > liked else 0
        )
        comfort = -abs(nearest - liked) * (0.7 + eagerness) - danger
        comfort += self._blows.errand.pull(square)
        comfort -= route.cost * (0.02 + danger / 100)  # in the open, points are a way back to cover
        if route.orders:
            comfort -= soil.drive_harm(battle, unit.square, square) * self._caution / _CAUTION
            comfort -= self._guard_fire(square) * _GUARD_FIRE * self._caution / _CAUTION
        can_take = route.orders and route.cost + battle.costs.pick_up <= unit.points
        if can_take and square in battle.heaps:
            comfort += _LOOT * any(map(unit.tank.room_for, battle.heaps[square].goods))
        if any(sight.spots(battle, square, each) for each in self._unspotted):
            comfort += _SPOTTING * self._lobbers
        neighbours = sum([abs(each.square - square) <= 1 for each in self._friends])
        if neighbours and self._is_shelled:
            comfort -= _CROWD * neighbours
        lying = (one.square for one in battle.charges if one.square is not None)
        return (
            comfort - self._crater(square) - _FUSE * any(abs(s - square) < THROWS[0] for s in lying)
        )

    def threat(self, square: int) -> float:
        """What the enemy's guns could do to that square in a turn."""
        worst: dict[int, float] = {}
        for (enemy, _, gun), shot in zip(self._gunners, self._shots_at(square), strict=True):
            turn = enemy.tank.build.points // gun.points * shot
            worst[enemy.number] = max(worst.get(enemy.number, 0), turn)
        return sum(worst.values())

    def _ramming(self, square: int) -> float:
        """What the worst of the enemy's rams could do there, after driving up."""
        worst = 0.0
        for post, points, rate in self._rammers:
            worst = max(worst, (points - POINTS_A_SQUARE * (abs(post - square) - 1)) * rate)
        return worst

    @cached_property
    def _rammers(self) -> list[tuple[int, int, float]]:
        """Each one's square, points, and damage for a point."""
        return [
            (enemy.square, enemy.tank.build.points, weapon.damage / weapon.points)
            for enemy in self._enemies
            for weapon in enemy.tank.weapons(self._battle.arsenal).values()
            if weapon.kind is WeaponKind.BLADE
        ]

    def _shots_at(self, square: int) -> list[float]:
        if square not in self._shots:
            self._shots[square] = [self._shot(*gunner, square) for gunner in self._gunners]
        return self._shots[square]

    def _shot(self, enemy: Unit, mount: int, gun: WeaponPlan, square: int) -> float:
        if not sight.is_clear(self._battle, square, enemy.square):
            return 0
        return (
            gun.damage * gun.burst * enemy.tank.chance(mount, gun, abs(enemy.square - square)) / 100
        )

    def _guard_fire(self, square: int) -> float:
        """A guard fires at the first steps that it sees, until its points are gone."""
        start, total = self._unit.square, 0.0
        way = 1 if square > start else -1
        for number, (enemy, _, gun) in enumerate(
            () if is_deploying(self._battle) else self._gunners
        ):
            if enemy.on_guard and enemy.faces(square):
                steps = (self._shots_at(s)[number] for s in range(start + way, square + way, way))
                total += sum([shot for shot in steps if shot][: enemy.points // gun.points])
        return total

    def _crater(self, square: int) -> float:
        """Rollers and dirt run into one, and it is slow to leave."""
        floor, figures = self._battle.terrain.floor, self._battle.edition.figures
        rims = floor[max(square - 2, 0) : square + 1], floor[square : square + 3]
        return (
            _CRATER
            * max(floor[square] - max(map(min, rims)) - figures.soil.safe_fall, 0)
            * bool(figures.soil.fall)
        )

    @cached_property
    def _gunners(self) -> list[tuple[Unit, int, WeaponPlan]]:
        return [
            (enemy, mount, gun)
            for enemy in self._enemies
            for mount, gun in shooting.guns(self._battle, enemy).items()
            if not enemy.depth
        ]

    @cached_property
    def _lobbers(self) -> int:
        waiting = (friend for friend in self._friends if not friend.has_acted)
        return sum(self._has_shell(friend) for friend in waiting)

    @cached_property
    def _is_shelled(self) -> bool:
        return any(map(self._has_shell, self._enemies))

    @cached_property
    def _unspotted(self) -> list[int]:
        """The enemies' squares, if friends are waiting for somebody to spot one."""
        if is_deploying(self._battle) or not self._lobbers:
            return []
        is_needless = any(map(self._blows.is_spotted, self._enemies))
        return [] if is_needless else [enemy.square for enemy in self._enemies]

    def _has_shell(self, unit: Unit) -> bool:
        weapons = unit.tank.weapons(self._battle.arsenal).values()
        return any(weapon.kind is WeaponKind.SHELL for weapon in weapons)
