"""What orders would cost, and the fire that they would draw. Nothing here reads the dice."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from atari_port.kit.rules.orders import Order
from atari_port.modes.campaign.rules import actions, driving, goods, harm, shooting, soil
from atari_port.modes.campaign.rules.battle import Battle
from atari_port.modes.campaign.rules.deployment import is_deploying
from atari_port.modes.campaign.rules.driving import GO, RefusedError
from atari_port.modes.campaign.rules.unit import Unit
from atari_port.plans.arsenals import ItemKind, WeaponKind
from atari_port.video.font import LINE_LETTERS

THROWING_RANGE = 9  # squares

_ENDLESS = 10_000  # points
_ATTACKS = {
    WeaponKind.GUN: "gun",
    WeaponKind.BLADE: "ram",
    WeaponKind.CHARGE: "throw",
    WeaponKind.SHELL: "shell",
}


class Price(NamedTuple):
    cost: int
    refusal: str | None


class GuardShot(NamedTuple):
    guard: Unit
    square: int  # on which the mover is shot at
    chance: int


class Outlook(NamedTuple):
    """Of a drive, on which no guard's shot stops the tank."""

    square: int
    shots: tuple[GuardShot, ...] = ()
    fall: int = 0  # damage


class Threat(NamedTuple):
    enemy: Unit
    kind: WeaponKind
    chance: int = 0  # a gun's best


def price(battle: Battle, orders: Sequence[Order]) -> Price:
    """Of one tank's orders. Only the last may be an attack or a step."""
    number, cost = orders[0].values[0], 0
    points, trial = battle.units[number].points, battle.copy() if orders[1:] else battle
    try:
        for each in orders[:-1]:
            cost += actions.cost(trial, each)
            actions.carry_out(trial, each)
        cost += actions.cost(trial, orders[-1])
    except RefusedError as error:
        return Price(0, str(error))
    return Price(cost, _too_dear(cost, points) if cost > points else None)


def why_out_of_reach(battle: Battle, unit: Unit, square: int) -> str:
    if unit.depth:
        return "It is buried, and must dig"
    ways = driving.routes(battle, unit._replace(points=_ENDLESS))
    if square in ways:
        return _too_dear(ways[square].cost, unit.points)
    if other := battle.unit_at(square):
        return f"{other.tank.name} is there"
    way = 1 if square > unit.square else -1
    last = max(ways, key=lambda each: each * way)
    try:
        driving.step(battle, unit._replace(square=last), way)
    except RefusedError as error:
        return str(error)
    return "It cannot stop there"


def outlooks(battle: Battle, orders: Sequence[Order]) -> Iterator[Outlook]:
    """After each step among the orders, which must all be allowed."""
    trial, shots, fall = battle.copy(), list[GuardShot](), 0
    guards = [unit.number for unit in battle.fighting(1 - battle.side) if unit.on_guard]
    for each in orders:
        if each.verb != GO:
            actions.carry_out(trial, each)
            continue
        mover = trial.units[each.values[0]]
        square, _ = driving.step(trial, mover, each.values[1])
        if trial.terrain.is_shut(square):
            trial.terrain = trial.terrain.opened(square)
        fall += _felt(trial, mover, soil.drive_harm(trial, mover.square, square))
        mover = trial.put(mover._replace(square=square))
        if not is_deploying(battle):
            shots += filter(None, (_answer(trial, guard, mover) for guard in guards))
        yield Outlook(square, tuple(shots), fall)


def threats(battle: Battle, unit: Unit, square: int) -> list[Threat]:
    """The enemies that could attack it there in their next turn, with what they hold now."""
    trial = battle.copy()
    trial.turn += 1
    if is_deploying(trial):
        return []
    trial.smoke = {where: last for where, last in battle.smoke.items() if last >= trial.turn}
    target = trial.put(unit._replace(square=square))
    rested = [trial.put(_rested(battle, enemy)) for enemy in battle.fighting(1 - unit.side)]
    return [one for enemy in rested for one in islice(_ways_to_attack(trial, enemy, target), 1)]


def of_drive(outlook: Outlook) -> str:
    """Empty if it is safe."""
    fall, shots = f"Fall, {outlook.fall} damage" * bool(outlook.fall), outlook.shots
    if not shots:
        return fall
    counted = f"{len(shots)} guard shot{'s' * (len(shots) > 1)}"
    return f"{fall}; {counted}" if fall else f"{counted}, {max(shot.chance for shot in shots)}%"


def of_threats(found: Sequence[Threat]) -> str:
    if not found:
        return "No enemy can reach it next turn"
    counts, best = Counter(threat.kind for threat in found), max(one.chance for one in found)
    kinds = (
        f"{n} {name}{'s' * (n > 1)}" + f" ({best}%)" * (kind is WeaponKind.GUN)
        for kind, name in _ATTACKS.items()
        if (n := counts[kind])
    )
    text = f"In reach of {', '.join(kinds)}"
    return text if len(text) <= LINE_LETTERS else f"In reach of {len(found)} enemies"


def _too_dear(cost: int, points: int) -> str:
    return f"That takes {cost} points; {points} are left"


def _felt(battle: Battle, unit: Unit, fall: int) -> int:
    """By a rehearsal, since perks and shelter soften it. A fall's damage owes nothing to dice."""
    if not fall:
        return 0
    trial = battle.copy()
    harm.fall(trial, unit.number, unit.number, fall)
    return trial.units[unit.number].tank.lost - unit.tank.lost


def _rested(battle: Battle, enemy: Unit) -> Unit:
    """As its next turn begins, and once it has dug itself out and reloaded if it can."""
    enemy = enemy._replace(points=enemy.tank.points(battle.arsenal), has_acted=False)
    left = enemy.points - soil.dig_cost(battle.edition.figures.soil, enemy.depth)
    guns = shooting.guns(battle, enemy).values()
    has_clip = goods.items_of(ItemKind.CLIP, enemy.tank.pack, battle.arsenal)
    if guns and has_clip and not any(map(enemy.rounds, guns)):
        enemy, left = enemy._replace(spent={}), left - battle.costs.reload
    return enemy._replace(points=max(left, 0), depth=0, has_acted=bool(enemy.depth))


def _answer(trial: Battle, number: int, mover: Unit) -> GuardShot | None:
    """The guard pays for it, so that it runs out of points and rounds as it would."""
    guard = trial.units[number]
    mount = shooting.answering_mount(trial, guard, mover)
    if mount is None:
        return None
    gun = shooting.guns(trial, guard)[mount]
    spent = goods.plus(guard.spent, {gun.id: min(gun.burst, guard.rounds(gun))})
    trial.put(guard._replace(points=guard.points - gun.points, spent=spent))
    return GuardShot(guard, mover.square, shooting.chance(trial, guard, mount, mover))


def _ways_to_attack(battle: Battle, enemy: Unit, target: Unit) -> Iterator[Threat]:
    stands = []
    for square, route in driving.routes(battle, enemy).items():
        stand = enemy._replace(square=square, facing=route.facing)
        turning = battle.costs.turn * (not stand.faces(target.square))
        stands.append(stand._replace(points=enemy.points - route.cost - turning))
    weapons = enemy.tank.weapons(battle.arsenal)

    def can(points: int, squares: int) -> bool:
        return any(s.points >= points and abs(s.square - target.square) <= squares for s in stands)

    guns = ((stand, mount) for stand in stands for mount in shooting.ready_guns(battle, stand))
    if best := max((shooting.chance(battle, *each, target) for each in guns), default=0):
        yield Threat(enemy, WeaponKind.GUN, best)
    blades = [one.points for one in weapons.values() if one.kind is WeaponKind.BLADE]
    if not target.depth and can(min([*blades, battle.costs.ram]), 1):
        yield Threat(enemy, WeaponKind.BLADE)
    for one in battle.arsenal.weapons:
        is_charge = one.kind is WeaponKind.CHARGE and one.damage and one.id in enemy.tank.pack
        if is_charge and can(one.points + battle.costs.throw, THROWING_RANGE):
            yield Threat(enemy, WeaponKind.CHARGE)
    for mount, shell in weapons.items():
        lob = driving.order(enemy, actions.LOB, mount, 0, 0)
        if shell.kind is WeaponKind.SHELL and shell.damage and not actions.refusal(battle, lob):
            yield Threat(enemy, WeaponKind.SHELL)
