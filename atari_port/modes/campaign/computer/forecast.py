"""What a shell or a charge would do, found by trying it on a copy of the field."""

from collections.abc import Mapping
from typing import NamedTuple
from weakref import WeakKeyDictionary

from atari_port.core import Hitbox, Hitboxes, Launch, MarkKind, Weapon
from atari_port.modes.campaign.rules import harm, soil
from atari_port.modes.campaign.rules.figures import SQUARE, Part
from atari_port.modes.campaign.rules.state import BattleState
from atari_port.modes.campaign.rules.terrain import Terrain, ground_at, middle
from atari_port.modes.campaign.rules.unit import Unit
from atari_port.plans.arsenals import EFFECTS, WeaponKind, WeaponPlan

REACH = 7  # squares, beyond which it does not look
_MIRV_FORCE = 330  # straight up, its warheads spread as they do in a usual shot
_LOST_POINT = 0.65  # the damage that a point spent on digging is worth
_BROKEN_GUARD = 0.3  # for each point that the guard had left


class Touch(NamedTuple):
    damage: int
    drop: int  # of the ground, in pixels


Footprint = Mapping[int, Touch]  # by squares to the right of where it lands

_FOUND: WeakKeyDictionary[Terrain, dict[tuple[str, int], Footprint]] = WeakKeyDictionary()


def footprint(battle: BattleState, weapon: WeaponPlan, square: int) -> Footprint:
    """Of a hit on a tank there. It holds for as long as the ground stays as it is."""
    found = _FOUND.setdefault(battle.terrain, {})
    if (weapon.id, square) not in found:
        found[weapon.id, square] = _tried(battle, weapon, square)
    return found[weapon.id, square]


def worth(battle: BattleState, unit: Unit, touch: Touch) -> float:
    """The harm to that tank, counted in damage. Digging it out is less than nothing."""
    figures, tank = battle.edition.figures.soil, unit.tank
    plate = tank.plate(Part.HULL, battle.arsenal)
    blast = touch.damage * (1 - (plate.protection if plate else 0) / 125) / (1 + unit.depth / 6)
    damage = blast + soil.fall_harm(figures, touch.drop - unit.depth)
    cover = unit.depth - touch.drop
    depth = min(cover, figures.deepest) if cover >= figures.burial else 0
    digging = soil.dig_cost(figures, depth) - soil.dig_cost(figures, unit.depth)
    guard = unit.points * _BROKEN_GUARD if unit.on_guard and (damage or depth) else 0
    return min(damage, 1.5 * tank.left_of(Part.HULL) + 10) + digging * _LOST_POINT + guard


def _tried(battle: BattleState, weapon: WeaponPlan, square: int) -> Footprint:
    floor, field, effect = battle.terrain.floor, battle.field.copy(), EFFECTS[weapon.effect]
    field.reseed(square)  # it may not know where a Funky Bomb's parts will really fall
    field.conditions = field.conditions._replace(wind=0)
    near = range(max(square - REACH, 0), min(square + REACH + 1, len(floor)))
    high = harm.TANK_HEIGHT
    boxes = Hitboxes(Hitbox(s * SQUARE, floor[s] - high, SQUARE, high, False) for s in near)
    height = 2 if weapon.kind is WeaponKind.CHARGE else high - 2
    shot = harm.armed(Launch(harm.muzzle(battle, square, height)), weapon)
    if effect is Weapon.MIRV:
        outcome = field.fire(shot._replace(force=_MIRV_FORCE), boxes)
    elif effect in (Weapon.LEAPFROG, Weapon.BABY_ROLLER, Weapon.ROLLER, Weapon.HEAVY_ROLLER):
        outcome = field.set_off(shot._replace(weapon=Weapon.MISSILE), boxes)
    else:
        outcome = field.set_off(shot, boxes)
    harm.hollow_out(field, battle.edition.figures.soil, weapon, middle(square))
    damage = dict.fromkeys(near, 0)
    for mark in outcome.marks:
        for box, distance, _ in mark.touches if mark.kind is not MarkKind.HIT else ():
            damage[near[box]] += harm.blow(weapon, mark, distance)
    heights, ground = field.heights, battle.terrain.ground
    touches = {s - square: Touch(damage[s], ground_at(heights, s) - ground[s]) for s in near}
    return {aside: touch for aside, touch in touches.items() if touch.damage or abs(touch.drop) > 3}
