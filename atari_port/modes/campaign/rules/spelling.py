"""Wares as people type them. A battle takes ids to the letter, so they are mended before it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any

from atari_port.files.json_input import fold
from atari_port.modes.campaign.rules import goods
from atari_port.modes.campaign.rules.goods import Goods
from atari_port.modes.campaign.rules.setup import Setup
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.rules.tank import Tank
from atari_port.plans.arsenals import ArmourPlan, ArsenalPlan, WeaponPlan
from atari_port.plans.shipped import SHIPPED

_MOST_NAMED = 4


def respelled(squad: Squad, arsenal: ArsenalPlan) -> Squad:
    """With the arsenal's own id for each ware that it knows."""
    tanks = tuple(_tank(tank, arsenal) for tank in squad.tanks)
    return replace(squad, tanks=tanks, stock=_goods(squad.stock, arsenal))


def id_of(arsenal: ArsenalPlan, typed: str) -> str:
    """Of the one ware with that id or name, however it is spelled; or else as it was typed."""
    return typed if typed in arsenal.by_id else _spellings(arsenal).get(fold(typed), typed)


@lru_cache(maxsize=8)
def _spellings(arsenal: ArsenalPlan) -> dict[str, str]:
    """A ware that is only named like a standard one must not take its place in a squad."""
    standard = {fold(id_) for plans in SHIPPED.values() for id_ in plans.arsenal.by_id}
    ids = [(fold(ware.id), ware.id) for ware in arsenal.wares]
    taken = standard | {spelling for spelling, _ in ids}
    names = [(fold(ware.name), ware.id) for ware in arsenal.wares if fold(ware.name) not in taken]
    counts = Counter(spelling for spelling, _ in ids + names)
    return {spelling: id_ for spelling, id_ in ids + names if counts[spelling] == 1}


def with_squads_respelled(setup: Setup) -> Setup:
    """Only for a new battle: a recorded one must play as it did."""
    players = (replace(one, squad=respelled(one.squad, setup.arsenal)) for one in setup.players)
    return replace(setup, players=tuple(players))


def useless_wares(squad: Squad, arsenal: ArsenalPlan) -> str:
    """A sentence about what the squad cannot use as it has it, if there is anything."""
    faults = list(dict.fromkeys(_faults(squad, arsenal)))
    more = f", and {len(faults) - _MOST_NAMED} more" * (len(faults) > _MOST_NAMED)
    return f"{squad.name} cannot use {', '.join(faults[:_MOST_NAMED])}{more}." if faults else ""


def _faults(squad: Squad, arsenal: ArsenalPlan) -> Iterator[str]:
    uses: list[tuple[str, Any, str]] = []
    for tank in squad.tanks:
        uses += ((ware, WeaponPlan, "no weapon") for ware in tank.mounted if ware)
        uses += ((ware, ArmourPlan, "no armour") for ware in tank.armour.values())
        uses += ((ware, object, "") for ware in tank.pack)
    for ware, kind, fault in (*uses, *((ware, object, "") for ware in squad.stock)):
        if ware not in arsenal.by_id:
            yield f'"{ware}" (not in this arsenal)'
        elif not isinstance(arsenal.by_id[ware], kind):
            yield f'"{ware}" ({fault})'


def _tank(tank: Tank, arsenal: ArsenalPlan) -> Tank:
    left, right = (ware and id_of(arsenal, ware) for ware in tank.mounted)
    armour = {part: id_of(arsenal, plate) for part, plate in tank.armour.items()}
    return replace(tank, left=left, right=right, pack=_goods(tank.pack, arsenal), armour=armour)


def _goods(typed: Goods, arsenal: ArsenalPlan) -> Goods:
    total: Goods = {}
    for ware, count in typed.items():
        total = goods.plus(total, {id_of(arsenal, ware): count})
    return total
