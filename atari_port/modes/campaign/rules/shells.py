"""Lobbing a shell: which ones a tank may fire, and what they do besides their blast."""

from atari_port.core import Launch, Weapon
from atari_port.core.shot import MAX_FORCE
from atari_port.modes.campaign.rules import deployment, goods, harm, sight
from atari_port.modes.campaign.rules.figures import MOUNTS, SQUARE, Figures
from atari_port.modes.campaign.rules.handling import Action, mounted, require, require_aim
from atari_port.modes.campaign.rules.state import BattleState
from atari_port.modes.campaign.rules.tank import Tank
from atari_port.modes.campaign.rules.unit import State, Unit
from atari_port.plans.arsenals import EFFECTS, WeaponKind, WeaponPlan

_DIGGING_OUT = (Weapon.RIOT_CHARGE, Weapon.RIOT_BLAST)
_BLASTED_FREE = 32  # of such a shell's size, for each square to the side that it frees as well


def is_heavy(figures: Figures, weapon: WeaponPlan) -> bool:
    is_big = weapon.kind is WeaponKind.SHELL and weapon.mounts == len(MOUNTS)
    return is_big and figures.shells.heavy > 0


def heavy_left(battle: BattleState, side: int) -> int:
    """How many more that side may fire in this battle. One against shelters is not counted."""
    turns = (turn for by, turn in battle.heavy_shots if by == side)
    fired = sum(not deployment.shelter(battle, turn) for turn in turns)
    return battle.edition.figures.shells.heavy - fired


def digs_out(shell: WeaponPlan) -> bool:
    """Whether a buried tank can fire it."""
    return shell.kind is WeaponKind.SHELL and EFFECTS[shell.effect] in _DIGGING_OUT


def hindrance(battle: BattleState, unit: Unit, shell: WeaponPlan) -> str | None:
    """Why it could not fire that shell now, even with the shell on its mount."""
    if unit.depth and not digs_out(shell):
        return "It is buried, and must dig"
    if not is_heavy(battle.edition.figures, shell):
        return None
    if not heavy_left(battle, unit.side):
        return "The squad has no heavy shot left"
    if (unit.side, battle.turn) in battle.heavy_shots:
        return "Only one heavy shell in a turn"
    return "A heavy shell takes a whole turn" if unit.has_acted else None


def lob(battle: BattleState, unit: Unit, mount: int, elevation: int, force: int) -> Action:
    shell = mounted(battle, unit, mount, WeaponKind.SHELL)
    require_aim(elevation, force, MAX_FORCE)
    reason = hindrance(battle, unit, shell)
    require(not reason, reason or "")
    heavy = is_heavy(battle.edition.figures, shell)

    def do(unit: Unit) -> None:
        forces = sight.scatter(battle, unit, shell, elevation, force)
        is_blind = len(forces) > 1
        unit = battle.put(unit._replace(tank=unit.tank.without(shell.id)))
        battle.heavy_shots += ((unit.side, battle.turn),) * heavy
        battle.tell(f"{unit.tank.name} fires a {shell.name}" + " blind" * is_blind)
        real = battle.dice.choice(forces) if is_blind else force
        land(battle, unit, shell, harm.launch(battle, unit, elevation, real))
        if shell.id not in unit.tank.pack and battle.edition.figures.shells.remount:
            _remount(battle, battle.units[unit.number], mount)

    return Action(max(shell.points, unit.points * heavy), do)


def land(battle: BattleState, unit: Unit, shell: WeaponPlan, shot: Launch) -> None:
    enemies = battle.fighting(1 - unit.side) if sight.flies(shell) else []
    unseen = {one.number for one in enemies if not sight.is_spotted(battle, unit.side, one.square)}
    impact = harm.fire(battle, unit, harm.armed(shot, shell), shell, unseen)
    for near in battle.fighting() if unit.depth else ():
        if abs(near.square - unit.square) <= shell.size // _BLASTED_FREE:
            battle.put(near._replace(depth=0))
    if impact is None:
        return
    effect, spotting = EFFECTS[shell.effect], battle.edition.figures.spotting
    if effect is Weapon.TRACER and spotting.flare:
        battle.lit |= _around(battle, impact // SQUARE, spotting.flare)
    if effect is Weapon.SMOKE_TRACER and spotting.smoke:
        cloud = _around(battle, impact // SQUARE, spotting.smoke)
        battle.smoke = {**battle.smoke, **dict.fromkeys(cloud, battle.turn + 1)}


def _around(battle: BattleState, square: int, reach: int) -> frozenset[int]:
    return frozenset(each for each in battle.terrain.squares if abs(each - square) <= reach)


def _remount(battle: BattleState, unit: Unit, mount: int) -> None:
    """For nothing, with the hardest hitter that leaves its other mount alone."""
    tank = unit.tank
    spare = [
        ware
        for ware, _ in goods.listed(tank.pack, battle.arsenal)
        if isinstance(ware, WeaponPlan) and ware.id not in tank.mounted and tank.fits(ware, mount)
        if not _displaces(battle, tank, ware)
    ]
    if spare and unit.state is State.FIGHTING:
        figures = battle.edition.figures
        best = max(spare, key=lambda one: (not is_heavy(figures, one), one.damage * one.burst))
        battle.put(unit._replace(tank=tank.equipped(mount, best)))
        battle.tell(f"{tank.name} mounts its {best.name}")


def _displaces(battle: BattleState, tank: Tank, weapon: WeaponPlan) -> bool:
    return weapon.mounts == len(MOUNTS) and bool(tank.weapons(battle.arsenal))
