"""The actions on what a tank carries. An order names a ware by its number in the arsenal."""

from collections.abc import Callable
from typing import NamedTuple

from atari_port.core.sounds import Effect
from atari_port.modes.campaign.rules import goods, harm, scene
from atari_port.modes.campaign.rules.driving import RefusedError
from atari_port.modes.campaign.rules.figures import MOUNTS, SQUARE
from atari_port.modes.campaign.rules.state import BattleState
from atari_port.modes.campaign.rules.unit import Charge, State, Unit
from atari_port.plans.arsenals import ItemKind, ItemPlan, Ware, WeaponKind, WeaponPlan

NONE = -1  # no part, no blade or no weapon; in place of a ware, the charge that has been primed
ELEVATIONS = range(-45, 91)

_READING_FRAMES = 20


class Action(NamedTuple):
    cost: int
    do: Callable[[Unit], None]  # is given the unit once it has paid


def require(condition: bool, reason: str) -> None:
    if not condition:
        raise RefusedError(reason)


def require_aim(elevation: int, force: int, strongest: int) -> None:
    require(elevation in ELEVATIONS and 0 <= force <= strongest, "There is no such aim")


def unit_numbered(battle: BattleState, number: int) -> Unit:
    is_there = number in range(len(battle.units)) and battle.units[number].state is State.FIGHTING
    require(is_there, "That tank is not on the field")
    return battle.units[number]


def mounted(battle: BattleState, unit: Unit, mount: int, kind: WeaponKind) -> WeaponPlan:
    weapon = unit.tank.weapons(battle.arsenal).get(mount)
    if not weapon or weapon.kind is not kind:
        raise RefusedError(f"That mount holds no {kind.value}")
    return weapon


def number_of(battle: BattleState, ware: Ware) -> int:
    return next(number for number, each in enumerate(battle.arsenal.wares) if each is ware)


def prime(battle: BattleState, unit: Unit, number: int, delay: int) -> Action:
    weapon = _carried(battle, unit, number)
    if not (isinstance(weapon, WeaponPlan) and weapon.kind is WeaponKind.CHARGE):
        raise RefusedError("Only a charge can be primed")
    require(not battle.held_by(unit), "It holds a primed charge already")
    require(0 <= delay <= battle.edition.figures.field.longest_delay, "There is no such delay")

    def do(unit: Unit) -> None:
        battle.put(unit._replace(tank=unit.tank.without(weapon.id)))
        battle.charges += (Charge(weapon, delay, unit.number),)
        _done(battle, unit, f"primes a {weapon.name}", Effect.FORCE)

    return Action(weapon.points, do)


def throw(battle: BattleState, unit: Unit, number: int, elevation: int, force: int) -> Action:
    ware = _in_hand(battle, unit, number)
    require_aim(elevation, force, battle.edition.figures.field.throw_force)

    def do(unit: Unit) -> None:
        shot = harm.launch(battle, unit, elevation, force)
        square = battle.field.trace(shot, harm.boxes(battle, unit.number)).impact.x // SQUARE
        battle.field.sound(Effect.HOP)
        battle.tell(f"{unit.tank.name} throws a {ware.name}")
        scene.toss(battle, unit, square, elevation)
        _part_with(battle, unit, number, 1, square if square in battle.terrain.squares else None)
        battle.show(_READING_FRAMES)

    return Action(battle.costs.throw, do)


def drop(battle: BattleState, unit: Unit, number: int) -> Action:
    ware = _in_hand(battle, unit, number)

    def do(unit: Unit) -> None:
        _part_with(battle, unit, number, unit.tank.pack.get(ware.id, 1), unit.square)
        _done(battle, unit, f"drops its {ware.name}", Effect.BOUNCE)

    return Action(battle.costs.drop, do)


def take(battle: BattleState, unit: Unit) -> Action:
    """All of the heap that there is room for."""
    require(unit.square in battle.heaps, "There is nothing here")
    heap, tank = battle.heaps[unit.square], unit.tank
    left, names = heap.goods, []
    for ware in sorted(heap.goods):
        if count := min(heap.goods[ware], tank.room_for(ware)):
            tank, left = tank.given({ware: count}), goods.minus(left, ware, count)
            names.append(battle.arsenal.by_id[ware].name if ware in battle.arsenal.by_id else ware)
    require(bool(names), "Its pack is full")

    def do(unit: Unit) -> None:
        battle.put(unit._replace(tank=tank))
        del battle.heaps[unit.square]
        battle.spill(unit.square, left)
        _done(battle, unit, f"finds {', '.join(names)}", Effect.PURCHASE)

    return Action(battle.costs.pick_up, do)


def patch(battle: BattleState, unit: Unit, number: int, patient: int) -> Action:
    kit, other = _carried(battle, unit, number), unit_numbered(battle, patient)
    if not (isinstance(kit, ItemPlan) and kit.kind is ItemKind.REPAIR_KIT):
        raise RefusedError("That is no repair kit")
    require(other.side == unit.side and abs(other.square - unit.square) <= 1, "It is not beside")
    is_hurt = other.is_leaking or other.tank.mended(kit.strength).lost < other.tank.lost
    require(is_hurt, "There is nothing to patch")

    def do(unit: Unit) -> None:
        battle.put(unit._replace(tank=unit.tank.without(kit.id)))
        other = battle.units[patient]
        battle.put(other._replace(tank=other.tank.mended(kit.strength), is_leaking=False))
        whom = "itself" if patient == unit.number else other.tank.name
        _done(battle, unit, f"patches {whom}", Effect.BATTERY)

    return Action(battle.costs.patch, do)


def reload(battle: BattleState, unit: Unit, mount: int) -> Action:
    gun = mounted(battle, unit, mount, WeaponKind.GUN)
    clips = goods.items_of(ItemKind.CLIP, unit.tank.pack, battle.arsenal)
    require(gun.id in unit.spent, f"The {gun.name} is full")
    require(bool(clips), "It has no spare clip")

    def do(unit: Unit) -> None:
        spent = goods.minus(unit.spent, gun.id, unit.spent[gun.id])
        battle.put(unit._replace(tank=unit.tank.without(clips[0].id), spent=spent))
        _done(battle, unit, f"reloads its {gun.name}", Effect.LONG_BARREL)

    return Action(battle.costs.reload, do)


def equip(battle: BattleState, unit: Unit, mount: int, number: int) -> Action:
    require(mount in range(len(MOUNTS)), "There is no such mount")
    weapon = None if number == NONE else _carried(battle, unit, number)
    if weapon and not (isinstance(weapon, WeaponPlan) and unit.tank.fits(weapon, mount)):
        raise RefusedError("That does not fit there")
    tank = unit.tank.equipped(mount, weapon if isinstance(weapon, WeaponPlan) else None)
    require(tank.mounted != unit.tank.mounted, "That would change nothing")

    def do(unit: Unit) -> None:
        battle.put(unit._replace(tank=tank))
        deed = f"mounts its {weapon.name}" if weapon else "clears a mount"
        _done(battle, unit, deed, Effect.LONG_BARREL)

    return Action(battle.costs.equip, do)


def _carried(battle: BattleState, unit: Unit, number: int) -> Ware:
    wares = battle.arsenal.wares
    require(number in range(len(wares)) and wares[number].id in unit.tank.pack, "It has none")
    return wares[number]


def _in_hand(battle: BattleState, unit: Unit, number: int) -> Ware:
    if number == NONE and (held := battle.held_by(unit)):
        return held.weapon
    return _carried(battle, unit, number)


def _part_with(
    battle: BattleState, unit: Unit, number: int, count: int, square: int | None
) -> None:
    if number == NONE:
        harm.let_go(battle, unit, square)
        return
    ware = battle.arsenal.wares[number].id
    battle.put(unit._replace(tank=unit.tank.without(ware, count)))
    if square is not None:
        battle.spill(square, {ware: count})


def _done(battle: BattleState, unit: Unit, deed: str, effect: Effect) -> None:
    battle.field.sound(effect)
    battle.tell(f"{unit.tank.name} {deed}")
    battle.show(_READING_FRAMES)
