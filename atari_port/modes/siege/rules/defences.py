"""What the cannons and the wizard towers do."""

from atari_port.kit.rules.dice import Dice
from atari_port.modes.siege.rules.actors import Building, Fighter, FlashKind
from atari_port.modes.siege.rules.battle import HALF_WIDTH, Battle
from atari_port.modes.siege.rules.figures import DEFENCES, TILE, Kind
from atari_port.plans.maps import PieceKind

_FIGHTER_HEIGHT = 6


def defend(battle: Battle, dice: Dice) -> None:
    for number, building in enumerate(battle.buildings):
        if building.kind not in DEFENCES or not building.health:
            continue
        # Otherwise a patient queen could win from out of reach, by volleys alone.
        if building.health < (full := battle.figures.buildings[building.kind].health):
            health = min(building.health + battle.figures.mending, full)
            battle.buildings[number] = building._replace(health=health)
        if battle.tick >= building.ready:
            targets = [one for one in battle.fighters if reaches(battle, building, one)]
            if targets:
                nearest = min(targets, key=lambda one: building.gap_to(one.x))
                _shoot(battle, dice, number, nearest)


def reaches(battle: Battle, defence: Building, fighter: Fighter) -> bool:
    """Its reach goes all round it, so it is no threat to one who is far below or above."""
    reach = battle.figures.buildings[defence.kind].reach * TILE
    return (
        defence.gap_to(fighter.x) <= reach + HALF_WIDTH
        and fighter.health > 0
        and defence.top - reach <= fighter.y < defence.foot + reach + _FIGHTER_HEIGHT
        and (defence.kind is PieceKind.TOWER or fighter.kind is not Kind.BALLOON)
    )


def _shoot(battle: Battle, dice: Dice, number: int, target: Fighter) -> None:
    defence = battle.buildings[number]
    figures, is_tower = battle.figures.buildings[defence.kind], defence.kind is PieceKind.TOWER
    luck = dice.between(-battle.figures.luck_percent, battle.figures.luck_percent)
    flash = FlashKind.BOLT if is_tower else FlashKind.BALL
    battle.flash(flash, (defence.middle, defence.top + 2), (target.x, target.y - 3))
    for fighter in battle.fighters:
        distance = max(abs(fighter.x - target.x), abs(fighter.y - target.y))
        if fighter is target or (is_tower and distance <= battle.figures.splash):
            battle.wound(fighter, figures.damage * (100 + luck) // 100)
    battle.buildings[number] = defence._replace(ready=battle.tick + figures.rest)
