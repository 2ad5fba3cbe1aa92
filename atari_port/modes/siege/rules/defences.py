"""What the defences and the shrines do."""

from collections.abc import Iterable
from typing import NamedTuple

from atari_port.kit.rules.dice import Dice
from atari_port.modes.siege.rules.actors import Building, Fighter, FlashKind, Lob
from atari_port.modes.siege.rules.battle import HALF_WIDTH, Battle
from atari_port.modes.siege.rules.figures import (
    DEFENCES,
    HIT_FLIERS,
    HIT_WALKERS,
    TILE,
    Figures,
    Kind,
    Structure,
)

_FIGHTER_HEIGHT = 6
_FLASHES = {Structure.CANNON: FlashKind.BALL, Structure.BALLISTA: FlashKind.SPEAR}


class Zone(NamedTuple):
    """Where a fighter's feet must be for a defence to hit it. The bounds are inside it."""

    left: int
    right: int
    top: int
    bottom: int
    blind_left: int  # what is between these two is too near
    blind_right: int


def zone_of(figures: Figures, building: Building) -> Zone:
    """A reach goes all round, so a defence is no threat to one who is far below or above."""
    own = figures.buildings[building.kind]
    reach, blind = own.reach * TILE, own.blind * TILE
    return Zone(
        building.left - reach - HALF_WIDTH,
        building.right + reach + HALF_WIDTH,
        building.top - reach,
        building.foot + reach + _FIGHTER_HEIGHT - 1,
        *((building.left - blind, building.right + blind) if blind else (0, 0)),
    )


def targets_of(figures: Figures, defence: Building, fighters: Iterable[Fighter]) -> list[Fighter]:
    left, right, top, bottom, blind_left, blind_right = zone_of(figures, defence)
    return [
        one
        for one in fighters
        if left <= one.x <= right
        and one.health
        and top <= one.y <= bottom
        and not blind_left < one.x < blind_right
        and defence.kind in (HIT_FLIERS if one.kind is Kind.BALLOON else HIT_WALKERS)
    ]


def defend(battle: Battle, dice: Dice) -> None:
    for number, building in enumerate(battle.buildings):
        if building.kind in DEFENCES and building.health:
            if battle.figures.mending:
                _mend(battle, number, battle.figures.mending)
            if battle.tick >= building.ready:
                _shoot(battle, dice, number)
        elif building.kind is Structure.SHRINE and building.health:
            _mend_neighbours(battle, number)


def land_lobs(battle: Battle) -> None:
    for lob in battle.lobs:
        if lob.lands <= battle.tick:
            battle.flash(FlashKind.BURST, (lob.end, battle.ground[lob.end] - 4), amount=lob.radius)
            battle.blast_walkers(lob.end, lob.radius, lob.damage)
    battle.lobs = tuple(lob for lob in battle.lobs if lob.lands > battle.tick)


def _shoot(battle: Battle, dice: Dice, number: int) -> None:
    figures, defence = battle.figures, battle.buildings[number]
    if not (targets := targets_of(figures, defence, battle.fighters)):
        return
    target, own = (
        min(targets, key=lambda one: defence.gap_to(one.x)),
        figures.buildings[defence.kind],
    )
    damage = own.damage * (100 + dice.between(-figures.luck_percent, figures.luck_percent)) // 100
    battle.buildings[number] = defence._replace(ready=battle.tick + own.rest)
    if defence.kind is Structure.MORTAR:
        lands = battle.tick + figures.lob_ticks
        battle.lobs += (Lob(lands, defence.middle, target.x, own.blast * TILE, damage),)
        return
    flash = _FLASHES.get(defence.kind, FlashKind.BOLT)
    battle.flash(flash, (defence.middle, defence.top + 2), (target.x, target.y - 3))
    for fighter in battle.fighters if defence.kind is Structure.TOWER else [target]:
        if max(abs(fighter.x - target.x), abs(fighter.y - target.y)) <= figures.splash:
            battle.wound(fighter, damage)


def _mend_neighbours(battle: Battle, number: int) -> None:
    shrine = battle.buildings[number]
    if battle.tick < shrine.ready:
        return
    own, zone = battle.figures.buildings[shrine.kind], zone_of(battle.figures, shrine)
    battle.buildings[number] = shrine._replace(ready=battle.tick + own.rest)
    for other, one in enumerate(battle.buildings):
        is_near = other != number and zone.left <= one.middle <= zone.right
        if is_near and one.health and _mend(battle, other, own.mending):
            battle.flash(FlashKind.MENDING, (shrine.middle, shrine.top), (one.middle, one.top))


def _mend(battle: Battle, number: int, health: int) -> bool:
    """Return whether it was hurt."""
    building = battle.buildings[number]
    if lost := battle.figures.buildings[building.kind].health - building.health:
        battle.buildings[number] = building._replace(health=building.health + min(health, lost))
    return lost > 0
