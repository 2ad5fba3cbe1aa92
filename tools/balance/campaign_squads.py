"""The squads of Campaign's duels, each bought for a given sum."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache

from atari_port.modes.campaign.computer import quartermaster
from atari_port.modes.campaign.mode import CAMPAIGN
from atari_port.modes.campaign.rules import shells
from atari_port.modes.campaign.rules.figures import MAX_ON_FIELD, MAX_TANKS, Model, Part
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.rules.tank import Tank
from atari_port.plans.arsenals import ArmourPlan, ItemPlan, WeaponKind, WeaponPlan

EDITION = CAMPAIGN.rules
ARSENAL = EDITION.plans.arsenal

_ROUNDS = 6  # shells or charges for a tank, which last for most battles
_PLATED = (Part.HULL, Part.TURRET, Part.TRACKS)


@cache
def mixed(money: int) -> Squad:
    """As the quartermaster buys it."""
    tanks = min(max(money // 19_000, 4), 9)
    return quartermaster.go_shopping(EDITION, Squad("Mixed", money), ARSENAL, tanks)


def armed(ware: str, model: Model = Model.RANGER) -> Tank:
    """With that weapon alone, and enough to fire from it."""
    weapon = ARSENAL.by_id[ware]
    assert isinstance(weapon, WeaponPlan)
    pack = {ware: 1 if weapon.kind in (WeaponKind.GUN, WeaponKind.BLADE) else _ROUNDS}
    if weapon.kind is WeaponKind.GUN:
        pack["spare-clip"] = 2
    if shells.is_heavy(EDITION.figures, weapon):
        pack[ware] = 1
    tank = Tank("Tank", model, pack=pack).under(EDITION.figures)
    return tank.equipped(0, weapon) if tank.fits(weapon, 0) else tank


def price(tank: Tank) -> int:
    wares = [*tank.pack.items(), *((plate, 1) for plate in tank.armour.values())]
    costs = (ARSENAL.by_id[ware].price * count // ARSENAL.by_id[ware].pack for ware, count in wares)
    return tank.build.price + sum(costs)


def all_alike(tank: Tank, money: int, most: int = MAX_ON_FIELD) -> Squad:
    """Up to so many, and at least one. The rest of the money goes on their armour."""
    count = min(max(money // price(tank), 1), most, MAX_TANKS)
    for part in _PLATED:
        left = money // count - price(tank)
        if plates := [plate for plate in ARSENAL.armour if plate.price <= left]:
            best = max(plates, key=lambda plate: plate.protection - 6 * plate.weight)
            tank = replace(tank, armour={**tank.armour, part: best.id})
    return Squad("Alike", tanks=(tank,) * count)


def best_armed(kind: WeaponKind, model: Model, money: int) -> Tank:
    """With the dearest weapon of that kind that the money buys, or else the cheapest."""
    weapons = sorted((one for one in ARSENAL.weapons if one.kind is kind), key=lambda w: w.price)
    tanks = [armed(weapon.id, model) for weapon in weapons]
    return [tanks[0], *(tank for tank in tanks if price(tank) <= money)][-1]


def of_one_ware(ware: str) -> Squad:
    """Four tanks. With an item or a plate they also need a gun."""
    if isinstance(ARSENAL.by_id[ware], WeaponPlan):
        return Squad("Alike", tanks=(armed(ware),) * 4)
    return issued(Squad("Alike", tanks=(armed("long-tom"),) * 4), ware)


def issued(squad: Squad, ware: str) -> Squad:
    """Each tank gets it as well: on its hull, or in its pack."""
    plan = ARSENAL.by_id[ware]
    is_lasting = not isinstance(plan, ItemPlan) and plan.pack == 1
    more: Mapping[str, int] = {ware: 1 if is_lasting else 2}
    give: Callable[[Tank], Tank] = (
        (lambda tank: replace(tank, armour={Part.HULL: ware}))
        if isinstance(plan, ArmourPlan)
        else lambda tank: tank.given(more)
    )
    return replace(squad, tanks=tuple(map(give, squad.tanks)))
