"""How tanks and blocks are hurt: by rounds, rams, blasts and leaks."""

from dataclasses import replace

from atari_port.core import HEIGHT, Hitbox, Hitboxes, Launch, MarkKind, Outcome
from atari_port.core.sounds import Effect
from atari_port.modes.campaign.rules import goods, scene
from atari_port.modes.campaign.rules.figures import MOUNTS, SQUARE, Part
from atari_port.modes.campaign.rules.state import BattleState
from atari_port.modes.campaign.rules.tank import tally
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
    return Launch(muzzle(battle, unit.square), angle, force)


def armed(shot: Launch, weapon: WeaponPlan) -> Launch:
    return shot._replace(weapon=EFFECTS[weapon.effect], size=weapon.size)


def boxes(battle: BattleState, shooter: int | None = None) -> Hitboxes:
    """The tanks on the field, and then the solid blocks."""
    floor = battle.terrain.floor
    tanks = [
        Hitbox(square * SQUARE, floor[square] - TANK_HEIGHT, SQUARE, TANK_HEIGHT, number != shooter)
        for number, square in ((unit.number, unit.square) for unit in battle.fighting())
    ]
    return Hitboxes([*tanks, *(box for _, _, box in battle.terrain.solid_blocks())])


def strike(
    battle: BattleState,
    by: int,
    victim: int,
    amount: int,
    kind: WeaponKind,
    part: Part | None = None,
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
    plate = tank.plate(part, battle.arsenal)
    amount = max(amount * (100 - (plate.protection if plate else 0)) // 100, 1)
    damage = dict(tank.damage)
    for taker in dict.fromkeys((part, Part.HULL)):
        if share := min(amount, tank.left_of(taker)):
            damage[taker], amount = damage.get(taker, 0) + share, amount - share
    unit = battle.put(unit._replace(tank=replace(tank, damage=damage), is_leaking=True))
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
        battle.put(striker._replace(tank=credited))
    if unit.tank.is_wrecked:
        _wreck(battle, battle.units[victim])


def fire(battle: BattleState, unit: Unit, shot: Launch, weapon: WeaponPlan) -> None:
    battle.show()
    _suffer(battle, unit.number, weapon, battle.field.fire(shot, boxes(battle, unit.number)))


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
        tank = unit.tank
        if amount := min(tank.leak * unit.is_leaking, tank.left_of(Part.HULL)):
            damage = {**tank.damage, Part.HULL: tank.damage.get(Part.HULL, 0) + amount}
            drained = battle.put(unit._replace(tank=replace(tank, damage=damage)))
            battle.activity = battle.activity.hurt(unit.number, amount)
            battle.tell(f"{tank.name} is leaking")
            if drained.tank.is_wrecked:
                _wreck(battle, drained)


def let_go(battle: BattleState, unit: Unit, square: int | None) -> None:
    """The charge that it holds comes to lie there, or with no square is lost."""
    if held := battle.held_by(unit):
        charges = [one for one in battle.charges if one is not held]
        battle.charges = (*charges, *([] if square is None else [held._replace(square=square)]))


def strip_armour(battle: BattleState, unit: Unit) -> None:
    for plate in unit.tank.armour.values():
        battle.salvage = goods.plus(battle.salvage, {plate: 1})


def _experience(battle: BattleState, kind: WeaponKind) -> int:
    """For each point of damage."""
    earned = battle.edition.figures.experience
    return {WeaponKind.GUN: earned.gun, WeaponKind.BLADE: earned.ram}.get(kind, earned.blast)


def _suffer(battle: BattleState, by: int, weapon: WeaponPlan, outcome: Outcome) -> None:
    units, blocks = battle.fighting(), list(battle.terrain.solid_blocks())
    kind = WeaponKind.SHELL if weapon.kind is WeaponKind.GUN else weapon.kind
    rubble: dict[tuple[int, int], int] = {}
    blows, pushes = [], []
    for mark in outcome.marks:
        for box, distance, push in mark.touches if mark.kind is not MarkKind.HIT else ():
            lost = (
                weapon.blast_falloff * distance // mark.size if mark.kind is MarkKind.BLAST else 0
            )
            amount = weapon.damage * max(100 - lost, 0) // 100
            if box >= len(units):
                place = blocks[box - len(units)][:2]
                rubble[place] = rubble.get(place, 0) + amount
                continue
            blows.append((units[box].number, amount))
            if mark.kind is MarkKind.PUSH:
                pushes.append((units[box].number, push))
    battle.terrain = battle.terrain.battered(battle.field.heights, rubble)
    for victim, pixels in pushes:
        _push(battle, battle.units[victim], pixels)
    for victim, amount in blows:
        strike(battle, by, victim, amount - amount // 2, kind)
        strike(battle, by, victim, amount // 2, kind, Part.HULL)
    battle.show(_READING_FRAMES if blows else 0)


def _push(battle: BattleState, unit: Unit, pixels: int) -> None:
    terrain, way = battle.terrain, 1 if pixels > 0 else -1
    for _ in range(abs(pixels) // SQUARE):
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
