"""Guns: the chance to hit, a shot, and the fire of tanks on guard."""

from dataclasses import replace

from atari_port.core.sounds import Effect
from atari_port.modes.campaign.rules import goods, harm, scene, sight
from atari_port.modes.campaign.rules.figures import Part
from atari_port.modes.campaign.rules.perks import Perk
from atari_port.modes.campaign.rules.state import BattleState
from atari_port.modes.campaign.rules.tank import tally
from atari_port.modes.campaign.rules.unit import State, Unit
from atari_port.plans.arsenals import WeaponKind, WeaponPlan

_READING_FRAMES = 18


def guns(battle: BattleState, unit: Unit) -> dict[int, WeaponPlan]:
    weapons = unit.tank.weapons(battle.arsenal)
    return {mount: weapon for mount, weapon in weapons.items() if weapon.kind is WeaponKind.GUN}


def ready_guns(battle: BattleState, unit: Unit) -> dict[int, WeaponPlan]:
    """Those that it has the rounds and the points for."""
    every = guns(battle, unit).items()
    return {mount: gun for mount, gun in every if unit.rounds(gun) and gun.points <= unit.points}


def chance(
    battle: BattleState, unit: Unit, mount: int, target: Unit, part: Part | None = None
) -> int:
    """For each round, in per cent. The screen shows this, and the dice are thrown against it."""
    gun = unit.tank.weapon(mount, battle.arsenal)
    if not (gun and sight.in_view(battle, unit, target)):
        return 0
    penalty = battle.edition.figures.parts[part].penalty if part else 0
    return max(unit.tank.chance(mount, gun, abs(unit.square - target.square)) - penalty, 0)


def shoot(battle: BattleState, unit: Unit, mount: int, target: Unit, part: Part | None) -> None:
    """The points have been paid. A burst stops when its target or its shooter is gone."""
    gun, percent = guns(battle, unit)[mount], chance(battle, unit, mount, target, part)
    for _ in range(min(gun.burst, unit.rounds(gun))):
        unit, target = battle.units[unit.number], battle.units[target.number]
        if unit.state is not State.FIGHTING or target.state is not State.FIGHTING:
            break
        hits = battle.dice.chance(percent)
        tank = unit.tank
        tank = replace(tank, shots=tally(tank.shots + 1), hits=tally(tank.hits + hits))
        battle.put(unit._replace(tank=tank, spent=goods.plus(unit.spent, {gun.id: 1})))
        battle.field.sound(Effect.SHOOT)
        scene.streak(battle, unit, target, hits)
        if hits:
            battle.field.sound(Effect.MISSILE_HIT)
            direct = gun.damage // 2 if gun.explodes else gun.damage
            harm.strike(battle, unit.number, target.number, direct, gun.kind, part)
            if gun.explodes:
                blast = replace(gun, damage=gun.damage - direct)
                harm.set_off(battle, unit.number, blast, target.square)
        elif target.number not in battle.activity.wounds:
            battle.activity = battle.activity.hurt(target.number, 0)
            battle.tell(f"{tank.name} misses {target.tank.name}")
    battle.show(_READING_FRAMES)


def answering_mount(battle: BattleState, guard: Unit, mover: Unit) -> int | None:
    """With which a guard would fire at a tank that has just taken a step."""
    if not (mover.state is State.FIGHTING and guard.faces(mover.square)):
        return None
    is_near = abs(guard.square - mover.square) <= battle.edition.figures.perks.point_blank
    if mover.tank.has(Perk.TIPTOE) and not is_near:
        return None
    ready = ready_guns(battle, guard)
    odds = {mount: chance(battle, guard, mount, mover) for mount in ready}
    if not any(odds.values()):
        return None
    return max(ready, key=lambda n: odds[n] * ready[n].damage * ready[n].burst)


def draw_fire(battle: BattleState, mover: int) -> None:
    """Each enemy on guard that faces it and may hit it fires once."""
    for number in [unit.number for unit in battle.fighting(1 - battle.side) if unit.on_guard]:
        guard, target = battle.units[number], battle.units[mover]
        if guard.on_guard and (mount := answering_mount(battle, guard, target)) is not None:
            cost = guns(battle, guard)[mount].points
            guard = battle.put(guard._replace(points=guard.points - cost))
            battle.tell(f"{guard.tank.name} was on guard")
            shoot(battle, guard, mount, target, None)
