"""How tanks and blocks are hurt: by rounds, rams, blasts, falls and leaks."""

from collections.abc import Container
from dataclasses import replace

from atari_port.core import (
    HEIGHT,
    WIDTH,
    Battlefield,
    Ending,
    Hitbox,
    Hitboxes,
    Launch,
    Mark,
    MarkKind,
    Outcome,
    Weapon,
)
from atari_port.core.sounds import Effect
from atari_port.modes.campaign.rules import deployment, goods, scene, soil
from atari_port.modes.campaign.rules.figures import MOUNTS, SQUARE, VITAL, Part, Soil
from atari_port.modes.campaign.rules.perks import Perk
from atari_port.modes.campaign.rules.state import BattleState
from atari_port.modes.campaign.rules.tank import Tank, tally
from atari_port.modes.campaign.rules.terrain import middle
from atari_port.modes.campaign.rules.unit import State, Unit
from atari_port.plans.arsenals import EFFECTS, WeaponKind, WeaponPlan

TANK_HEIGHT = 7
_MUZZLE = 9  # pixels above the floor
_READING_FRAMES = 30


def muzzle(battle: BattleState, square: int, height: int = _MUZZLE) -> tuple[int, int]:
    return middle(square), min(max(battle.terrain.floor[square] - height, 0), HEIGHT - 1)


def launch(battle: BattleState, unit: Unit, elevation: int, force: int) -> Launch:
    """Of a plain shell. The elevation is above the horizon that the tank faces."""
    angle = elevation if unit.facing > 0 else (180 if elevation >= 0 else -180) - elevation
    return Launch(
        muzzle(battle, unit.square, 1 - unit.depth if unit.depth else _MUZZLE), angle, force
    )


def armed(shot: Launch, weapon: WeaponPlan) -> Launch:
    return shot._replace(weapon=EFFECTS[weapon.effect], size=weapon.size)


def boxes(battle: BattleState, shooter: int | None = None) -> Hitboxes:
    """The tanks on the field, and then the solid blocks."""
    floor = battle.terrain.floor
    tanks = [
        Hitbox(
            unit.square * SQUARE,
            floor[unit.square] + unit.depth - TANK_HEIGHT,
            SQUARE,
            TANK_HEIGHT,
            unit.number != shooter,
        )
        for unit in battle.fighting()
    ]
    return Hitboxes([*tanks, *(box for _, _, box in battle.terrain.solid_blocks())])


def strike(
    battle: BattleState,
    by: int,
    victim: int,
    amount: int,
    kind: WeaponKind,
    part: Part | None = None,
    *,
    pierces: bool = False,
) -> None:
    """Armour takes its share. What a part that is not vital cannot take goes to the hull."""
    unit, part = (
        battle.units[victim],
        part or battle.dice.choice(battle.edition.figures.parts_by_chance),
    )
    if unit.state is not State.FIGHTING or not amount:
        return
    tank = unit.tank
    part = part if tank.left_of(part) else Part.HULL
    attacker, is_direct = battle.units[by], kind in (WeaponKind.GUN, WeaponKind.BLADE)
    is_close = abs(attacker.square - unit.square) <= battle.edition.figures.perks.point_blank
    pierces = pierces or (is_direct and is_close and attacker.tank.has(Perk.TIN_OPENER))
    plate = None if pierces else tank.plate(part, battle.arsenal)
    amount = max(amount * (100 - (plate.protection if plate else 0)) // 100, 1)
    amount = max((amount * (100 - deployment.shelter(battle, battle.turn)) + 50) // 100, 1)
    damage = dict(tank.damage)
    for taker in dict.fromkeys((part, Part.HULL)):
        if share := min(amount, tank.left_of(taker)):
            damage[taker], amount = damage.get(taker, 0) + share, amount - share
    is_blast = kind in (WeaponKind.SHELL, WeaponKind.CHARGE)
    on_guard = unit.on_guard and not (is_blast and battle.edition.figures.shells.break_guard)
    on_guard = on_guard and not (is_direct and attacker.tank.has(Perk.BELL_RINGER))
    hurt = _clinging(battle, victim, replace(tank, damage=damage))
    leaks = not tank.has(Perk.SEALED) and battle.last_stands.get(victim) != battle.turn
    unit = battle.put(unit._replace(tank=hurt, is_leaking=leaks, on_guard=on_guard))
    dealt = unit.tank.lost - tank.lost
    battle.activity, battle.last_hurt = battle.activity.hurt(victim, dealt), battle.turn
    battle.tell(f"{tank.name} is hit in the {part.value}")
    if part in MOUNTS and not unit.tank.left_of(part):
        _shoot_off(battle, unit, part)
    striker = battle.units[by]
    if striker.side != unit.side:
        battle.hurt_by_enemy |= {unit.number}
        battle.dealt = {**battle.dealt, kind.value: battle.dealt.get(kind.value, 0) + dealt}
        credited = replace(
            striker.tank,
            experience=tally(striker.tank.experience + dealt * _experience(battle, kind)),
            dealt=tally(striker.tank.dealt + dealt),
            kills=tally(striker.tank.kills + unit.tank.is_wrecked),
        )
        is_spurred = unit.tank.is_wrecked and credited.has(Perk.SECOND_WIND)
        points = striker.points + battle.edition.figures.perks.second_wind * is_spurred
        battle.put(striker._replace(tank=credited, points=points))
    if unit.tank.is_wrecked:
        _wreck(battle, battle.units[victim])


def fire(
    battle: BattleState, unit: Unit, shot: Launch, weapon: WeaponPlan, unseen: Container[int] = ()
) -> int | None:
    """Return the x at which it came down, if it did. The `unseen` units are hurt less."""
    battle.show()
    outcome = battle.field.fire(shot, boxes(battle, unit.number))
    x = outcome.impact.x if outcome.ending in (Ending.GROUND, Ending.BOX) else None
    if x is not None:
        hollow_out(battle.field, battle.edition.figures.soil, weapon, x)
    _suffer(battle, unit.number, weapon, outcome, unseen)
    return x


def fall(battle: BattleState, by: int, victim: int, amount: int) -> None:
    """A third of it is borne by the tracks, and the rest by the hull."""
    amount *= not battle.units[victim].tank.has(Perk.MOLE)
    for part, share in ((Part.TRACKS, amount // 3), (Part.HULL, amount - amount // 3)):
        strike(battle, by, victim, share, WeaponKind.SHELL, part, pierces=True)
    if amount and battle.units[victim].state is State.FIGHTING:
        battle.tell(f"{battle.units[victim].tank.name} is hurt by the fall")


def set_off(battle: BattleState, by: int, weapon: WeaponPlan, square: int) -> None:
    battle.show()
    shot = armed(Launch(muzzle(battle, square, height=2)), weapon)
    _suffer(battle, by, weapon, battle.field.set_off(shot, boxes(battle)))


def burn_fuses(battle: BattleState) -> None:
    while due := [number for number, one in enumerate(battle.charges) if not one.delay]:
        weapon, _, owner, square = battle.charges[due[0]]
        battle.charges = (*battle.charges[: due[0]], *battle.charges[due[0] + 1 :])
        battle.tell(f"A {weapon.name} goes off")
        set_off(battle, owner, weapon, battle.units[owner].square if square is None else square)
    battle.charges = tuple(one._replace(delay=one.delay - 1) for one in battle.charges)


def leak(battle: BattleState) -> None:
    for unit in battle.fighting(battle.side):
        _drain(battle, unit, unit.tank.leak * unit.is_leaking, "is leaking")


def choke(battle: BattleState) -> None:
    for unit in battle.fighting(battle.side):
        if unit.depth:
            _drain(battle, unit, battle.edition.figures.soil.choke, "chokes in the soil")
            battle.show(_READING_FRAMES)


def let_go(battle: BattleState, unit: Unit, square: int | None) -> None:
    """The charge that it holds comes to lie there, or with no square is lost."""
    if held := battle.held_by(unit):
        charges = [one for one in battle.charges if one is not held]
        battle.charges = (*charges, *([] if square is None else [held._replace(square=square)]))


def strip_armour(battle: BattleState, unit: Unit) -> None:
    for plate in unit.tank.armour.values():
        battle.salvage = goods.plus(battle.salvage, {plate: 1})


def blow(weapon: WeaponPlan, mark: Mark, distance: int) -> int:
    """The damage to what is so many pixels from a blast, a fire or a beam."""
    lost = weapon.blast_falloff * distance // mark.size if mark.kind is MarkKind.BLAST else 0
    return weapon.damage * max(100 - lost, 0) // 100


def hollow_out(field: Battlefield, figures: Soil, weapon: WeaponPlan, impact: int) -> None:
    for cave in figures.caves:
        for number in range(cave.count) if cave.effect == weapon.effect else ():
            x = impact + (2 * number + 1 - cave.count) * cave.radius // 2
            if x in range(WIDTH):
                y = min(field.heights[x] + cave.radius, HEIGHT - 1)
                hollow = Launch((x, y), weapon=Weapon.RIOT_BOMB, size=cave.radius)
                field.set_off(hollow, Hitboxes())


def _clinging(battle: BattleState, number: int, tank: Tank) -> Tank:
    """A stubborn tank lives through the first turn in which it would be wrecked."""
    if not (tank.is_wrecked and tank.has(Perk.STUBBORN)):
        return tank
    battle.last_stands = {number: battle.turn, **battle.last_stands}
    if battle.last_stands[number] != battle.turn:
        return tank
    spared = {part: tank.damage[part] - 1 for part in VITAL if not tank.left_of(part)}
    return replace(tank, damage={**tank.damage, **spared})


def _drain(battle: BattleState, unit: Unit, amount: int, news: str) -> None:
    tank = unit.tank
    if amount := min(amount, tank.left_of(Part.HULL)):
        damage = {**tank.damage, Part.HULL: tank.damage.get(Part.HULL, 0) + amount}
        drained = battle.put(unit._replace(tank=replace(tank, damage=damage)))
        battle.activity = battle.activity.hurt(unit.number, amount)
        battle.tell(f"{tank.name} {news}")
        if drained.tank.is_wrecked:
            _wreck(battle, drained)


def _experience(battle: BattleState, kind: WeaponKind) -> int:
    """For each point of damage."""
    earned = battle.edition.figures.experience
    return {WeaponKind.GUN: earned.gun, WeaponKind.BLADE: earned.ram}.get(kind, earned.blast)


def _suffer(
    battle: BattleState, by: int, weapon: WeaponPlan, outcome: Outcome, unseen: Container[int] = ()
) -> None:
    units, blocks = battle.fighting(), list(battle.terrain.solid_blocks())
    kind = WeaponKind.SHELL if weapon.kind is WeaponKind.GUN else weapon.kind
    rubble: dict[tuple[int, int], int] = {}
    levels = {unit.number: soil.level(battle, unit) for unit in units}
    has_falls = battle.edition.figures.soil.fall > 0
    blows, pushes = [], []
    for mark in outcome.marks:
        for box, distance, push in mark.touches if mark.kind is not MarkKind.HIT else ():
            amount = blow(weapon, mark, distance)
            if box >= len(units):
                place = blocks[box - len(units)][:2]
                rubble[place] = rubble.get(place, 0) + amount
                continue
            if mark.kind is MarkKind.PUSH and has_falls and units[box].number == by:
                continue
            blows.append((units[box].number, amount))
            if mark.kind is MarkKind.PUSH:
                pushes.append((units[box].number, push))
    battle.terrain = battle.terrain.battered(battle.field.heights, rubble)
    for victim, pixels in pushes:
        _push(battle, battle.units[victim], pixels)
        floor = battle.terrain.floor[battle.units[victim].square]
        if not battle.units[victim].depth:  # being pushed uphill buries nobody
            levels[victim] = min(levels[victim], floor)
    spared = {n: battle.edition.figures.spotting.unseen * (n in unseen) for n in levels}
    for victim, whole in blows:
        amount = whole - whole * spared[victim] // 100
        strike(battle, by, victim, amount - amount // 2, kind)
        strike(battle, by, victim, amount // 2, kind, Part.HULL)
    is_moved = [_settle(battle, by, n, level, spared[n]) for n, level in levels.items()]
    battle.show(_READING_FRAMES if blows or any(is_moved) else 0)


def _settle(battle: BattleState, by: int, number: int, old_level: int, spared: int) -> bool:
    """Let it fall or be buried. Return whether that did anything to it."""
    unit = battle.units[number]
    pixels, depth = soil.footing(battle, unit, old_level)
    amount = soil.fall_harm(battle.edition.figures.soil, pixels)
    if unit.state is not State.FIGHTING or not (amount or depth != unit.depth):
        return False
    battle.put(unit._replace(depth=depth, on_guard=unit.on_guard and not depth))
    battle.tell(f"{unit.tank.name} is {'buried' if depth else 'dug out'}")
    if depth and battle.units[by].side != unit.side:
        battle.hurt_by_enemy |= {number}
        battle.last_hurt = battle.turn
    if amount:
        scene.fall(battle, unit, pixels)
    fall(battle, by, number, amount - amount * spared // 100)
    return True


def _push(battle: BattleState, unit: Unit, pixels: int) -> None:
    terrain, way = battle.terrain, 1 if pixels > 0 else -1
    for _ in range(0 if unit.depth else abs(pixels) // SQUARE):
        square = unit.square + way
        if square not in terrain.squares or battle.unit_at(square) or terrain.stacks[square]:
            return
        unit = battle.put(unit._replace(square=square))


def _shoot_off(battle: BattleState, unit: Unit, part: Part) -> None:
    tank, mount = unit.tank, MOUNTS.index(part)
    battle.tell(f"{tank.name} loses its {part.value}")
    other = battle.arsenal.by_id.get(tank.mounted[1 - mount] or "")
    shared = other.id if isinstance(other, WeaponPlan) and other.mounts > 1 else None
    if ware := tank.mounted[mount] or shared:
        battle.spill(unit.square, {ware: tank.pack[ware]})
        battle.put(unit._replace(tank=tank.without(ware, tank.pack[ware])))


def _wreck(battle: BattleState, unit: Unit) -> None:
    battle.spill(unit.square, unit.tank.pack)
    strip_armour(battle, unit)
    let_go(battle, unit, unit.square)
    battle.put(unit._replace(state=State.DEAD, on_guard=False))
    battle.tell(f"{unit.tank.rank_name} {unit.tank.name} is destroyed")
    battle.field.sound(Effect.DEATH)
    scene.blow_up(battle, unit)
    battle.field.sound(Effect.SILENCE)
