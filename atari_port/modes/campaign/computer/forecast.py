"""What a shell or a charge would do, found by trying it on a copy of the field."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from atari_port.content import built_in
from atari_port.core import HEIGHT, WIDTH, Battlefield, Hitbox, Hitboxes, Launch, MarkKind, Weapon
from atari_port.modes.campaign.rules import harm, shooting, soil
from atari_port.modes.campaign.rules.figures import SQUARE, Part, Soil
from atari_port.modes.campaign.rules.state import BattleState
from atari_port.modes.campaign.rules.terrain import ground_at, middle
from atari_port.modes.campaign.rules.unit import Unit
from atari_port.plans.arsenals import EFFECTS, WeaponKind, WeaponPlan

_REACH = 7  # squares, beyond which it does not look
_LEVEL = bytes([HEIGHT - 70]) * WIDTH
_MIDDLE = WIDTH // SQUARE // 2
_MIRV_FORCE = 330  # straight up, its warheads spread as they do in a usual shot
_TRAVELLERS = (Weapon.LEAPFROG, Weapon.BABY_ROLLER, Weapon.ROLLER, Weapon.HEAVY_ROLLER)
_LOST_POINT = 0.65  # the damage that a point spent on digging is worth
_GUN_RANGE, _RAM_RANGE = 12, 5  # squares within which a tank has a use for its points
_BROKEN_GUARD = 0.6  # for each point that the guard had left
_MOST_VICTIMS = 2000  # that a footprint remembers


class Touch(NamedTuple):
    damage: int
    drop: int  # of the ground, in pixels


class Victim(NamedTuple):
    """All about a tank that decides what a blast does to it."""

    protection: int
    hull: int
    depth: int
    deepest: int
    is_engaged: bool  # so near an enemy that it would miss the points spent on digging
    guard: int  # its points, if it is on guard
    soil: int  # pixels under it


def victim(battle: BattleState, unit: Unit) -> Victim:
    plate, under = unit.tank.plate(Part.HULL, battle.arsenal), HEIGHT - soil.level(battle, unit)
    protection, hull = plate.protection if plate else 0, unit.tank.left_of(Part.HULL)
    deepest, guard = soil.deepest(battle, unit), unit.points * unit.on_guard
    reach = _GUN_RANGE if shooting.guns(battle, unit) else _RAM_RANGE
    enemies = battle.fighting(1 - unit.side)
    is_engaged = any(abs(enemy.square - unit.square) <= reach for enemy in enemies)
    return Victim(protection, min(hull, 60), unit.depth, deepest, is_engaged, guard, min(under, 50))


def worth(figures: Soil, tank: Victim, touch: Touch) -> float:
    """The harm to that tank, counted in damage. Digging it out is less than nothing."""
    blast = touch.damage * (1 - tank.protection / 125) / (1 + tank.depth / 6)
    damage = blast + soil.fall_harm(figures, min(touch.drop - tank.depth, tank.soil))
    cover = tank.depth - touch.drop
    depth = min(cover, tank.deepest) if cover >= figures.burial else 0
    digging = soil.dig_cost(figures, depth) - soil.dig_cost(figures, tank.depth)
    guard = tank.guard * _BROKEN_GUARD if damage or depth else 0
    return min(damage, 1.5 * tank.hull + 10) + digging * _LOST_POINT * tank.is_engaged + guard


class Footprint:
    """What a weapon does to the squares around the one where it lands."""

    def __init__(self, figures: Soil, touches: Iterable[Touch]) -> None:
        self._figures, self._touches = figures, tuple(touches)
        self._totals: dict[Victim, list[float]] = {}

    def at(self, aside: int) -> Touch:
        """So many squares to the right."""
        return self._touches[_REACH + aside] if abs(aside) <= _REACH else Touch(0, 0)

    def mean(self, tank: Victim, aside: int, spread: int) -> float:
        """For a tank that is `aside` from the aim, if it lands up to `spread` squares off."""
        low, high = max(aside - spread, -_REACH), min(aside + spread, _REACH)
        if low > high:
            return 0
        if not (totals := self._totals.get(tank)):
            if len(self._totals) > _MOST_VICTIMS:
                self._totals.clear()
            worths = (worth(self._figures, tank, one) if any(one) else 0 for one in self._touches)
            totals = self._totals[tank] = [0, *accumulate(worths)]
        return (totals[_REACH + high + 1] - totals[_REACH + low]) / (2 * spread + 1)


def footprint(battle: BattleState, weapon: WeaponPlan, square: int) -> Footprint:
    """Of a hit on that square. Level ground stands for it, unless the weapon flows."""
    if EFFECTS[weapon.effect] is Weapon.LIQUID_DIRT:
        return _tried(battle.edition.figures.soil, weapon, battle.terrain.heights, square)
    return _tried(battle.edition.figures.soil, weapon, _LEVEL, _MIDDLE)


@lru_cache(maxsize=128)
def _tried(figures: Soil, weapon: WeaponPlan, heights: bytes, square: int) -> Footprint:
    field, effect = Battlefield(built_in(), 1), EFFECTS[weapon.effect]
    field.lay_out(heights)
    last = WIDTH // SQUARE - 1
    near = [min(max(square + aside, 0), last) for aside in range(-_REACH, _REACH + 1)]
    high = harm.TANK_HEIGHT
    boxes = Hitboxes(
        Hitbox(s * SQUARE, ground_at(heights, s) - high, SQUARE, high, False) for s in near
    )
    y = ground_at(heights, square) - (2 if weapon.kind is WeaponKind.CHARGE else high - 2)
    shot = harm.armed(Launch((middle(square), max(y, 0))), weapon)
    if effect is Weapon.MIRV:
        outcome = field.fire(shot._replace(force=_MIRV_FORCE), boxes)
    else:
        outcome = field.set_off(
            shot._replace(weapon=Weapon.MISSILE) if effect in _TRAVELLERS else shot, boxes
        )
    harm.hollow_out(field, figures, weapon, middle(square))
    damage = [0] * len(near)
    for mark in outcome.marks:
        for box, distance, _ in mark.touches if mark.kind is not MarkKind.HIT else ():
            damage[box] += harm.blow(weapon, mark, distance)
    drops = (ground_at(field.heights, s) - ground_at(heights, s) for s in near)
    return Footprint(figures, map(Touch, damage, drops))
