"""The computer in the shop. It goes by the wares' figures, so it can use any arsenal."""

import math
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import cycle, islice
from typing import NamedTuple

from atari_port.errors import ScorchError
from atari_port.modes.campaign.computer.supplies import shopping_list
from atari_port.modes.campaign.rules import trade
from atari_port.modes.campaign.rules.edition import CampaignEdition
from atari_port.modes.campaign.rules.figures import MAX_ON_FIELD, PARTS, Model, Part
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.rules.tank import Tank
from atari_port.plans.arsenals import (
    ArmourPlan,
    ArsenalPlan,
    Ware,
    WeaponKind,
    WeaponPlan,
)

_MODELS = (Model.RANGER, Model.BRUTE, Model.RANGER, Model.SCOUT, Model.RANGER, Model.BRUTE)
_MAIN = {Model.RANGER: WeaponKind.GUN, Model.SCOUT: WeaponKind.GUN, Model.BRUTE: WeaponKind.BLADE}
_USUAL_RANGE = 9  # squares
_BETTER = 1.1  # what is not better by this much is not worth changing to
_WORTH_OF_A_POINT = 6.0
_FIRST_WEAPON = 55  # per cent of a tank's share of the money
_MOST_UPGRADES = 200
_ARMS_FIRST = 1.8  # how much more a gain in damage counts than one in armour
_SUPPLY_SHARE = 5  # a pack may cost this part of a tank's share of the money

Step = Callable[[Squad], Squad]


class Upgrade(NamedTuple):
    gain: float
    price: int
    step: Step


def go_shopping(
    edition: CampaignEdition, squad: Squad, arsenal: ArsenalPlan, tanks: int = MAX_ON_FIELD
) -> Squad:
    """Repair, hire up to so many tanks, arm and supply them, and spend the rest on upgrades."""
    for number in range(len(squad.tanks)):
        squad = _trying(squad, partial(trade.repair, number=number))
    squad = _hire(edition, squad, tanks)
    share = squad.money * _FIRST_WEAPON // 100 // max(len(squad.tanks), 1)
    for number in range(len(squad.tanks)):
        squad = _first_upgrade(edition, squad, arsenal, number, share)
    squad = _cleared(edition, _refitted(edition, squad, arsenal), arsenal)
    budget = squad.money // (_SUPPLY_SHARE * max(len(squad.tanks), 3))
    for number in range(len(squad.tanks)):
        squad = _supplied(edition, squad, arsenal, number, budget)
    squad = _cleared(edition, _upgraded(edition, squad, arsenal), arsenal)
    return _upgraded(edition, squad, arsenal)


def might(squad: Squad, arsenal: ArsenalPlan) -> float:
    """An estimate for comparing squads: the damage that they deal times that which they bear."""
    deals, bears = 0.0, 0.0
    for place, tank in enumerate(squad.tanks[number] for number in squad.fighters):
        weapons = tank.weapons(arsenal).values()
        best = max((_worth(weapon, tank) for weapon in weapons), default=tank.build.ram)
        deals += best * tank.points(arsenal) * (place < MAX_ON_FIELD)
        plates = [(tank.plate(part, arsenal), tank.figures.parts[part].share) for part in PARTS]
        stopped = sum(plate.protection * share for plate, share in plates if plate) / 100
        bears += tank.left_of(Part.HULL) / (100 - stopped)
    return math.sqrt(deals * bears)


def upgrades(
    edition: CampaignEdition, squad: Squad, arsenal: ArsenalPlan, number: int
) -> Iterator[Upgrade]:
    """All that would improve that tank, whether or not the squad has the money."""
    tank = squad.tanks[number]
    held = tank.weapon(0, arsenal)
    worth = _worth(held, tank) if held and held.kind is not WeaponKind.SHELL else 0
    for weapon in arsenal.weapons:
        is_wanted = weapon.kind is _MAIN[tank.model] and tank.fits(weapon, 0)
        if is_wanted and _worth(weapon, tank) > worth * _BETTER:
            step = partial(_arm, edition, number=number, weapon=weapon)
            yield Upgrade(
                (_worth(weapon, tank) - worth) * _ARMS_FIRST,
                _price(edition, squad, weapon, tank),
                step,
            )
    for part in PARTS:
        worn = _cover(edition, tank.plate(part, arsenal), part)
        for plate in arsenal.armour:
            if (gain := _cover(edition, plate, part) - worn) > 1:
                fit = partial(_plate, edition, number=number, part=part, plate=plate)
                yield Upgrade(gain, _price(edition, squad, plate), fit)


def _trying(squad: Squad, step: Step) -> Squad:
    with suppress(ScorchError):
        return step(squad)
    return squad


def _hire(edition: CampaignEdition, squad: Squad, tanks: int) -> Squad:
    """It keeps back enough to arm the newcomer."""
    while len(squad.tanks) < tanks:
        model = _most_missed(squad)
        if squad.money < edition.figures.models[model].price * 3 // 2:
            model = Model.SCOUT
        price = trade.hiring_price(edition, squad, model)
        if price > squad.money or (price * 3 // 2 > squad.money and squad.tanks[2:]):
            break
        squad = trade.hire(edition, squad, model)
    return squad


def _most_missed(squad: Squad) -> Model:
    """The first in its ideal line-up that the squad lacks."""
    ideal = list(islice(cycle(_MODELS), len(squad.tanks) + 1))
    for tank in squad.tanks:
        if tank.model in ideal:
            ideal.remove(tank.model)
    return ideal[0]


def _first_upgrade(
    edition: CampaignEdition, squad: Squad, arsenal: ArsenalPlan, number: int, share: int
) -> Squad:
    """The best that its share buys, so that no tank is left with nothing for another's sake."""
    offers = list(upgrades(edition, squad, arsenal, number))
    fair = [offer for offer in offers if offer.price <= share]
    return _trying(squad, max(fair, key=lambda offer: offer.gain).step) if fair else squad


def _refitted(edition: CampaignEdition, squad: Squad, arsenal: ArsenalPlan) -> Squad:
    """From the stock alone."""
    fitted = _upgraded(edition, replace(squad, money=0), arsenal)
    return replace(fitted, money=squad.money)


def _upgraded(edition: CampaignEdition, squad: Squad, arsenal: ArsenalPlan) -> Squad:
    numbers = range(len(squad.tanks))
    for _ in range(_MOST_UPGRADES):
        offers = [each for number in numbers for each in upgrades(edition, squad, arsenal, number)]
        offers.sort(key=lambda offer: -offer.gain / (offer.price + 4000))
        results = (_trying(squad, offer.step) for offer in offers if offer.price <= squad.money)
        if not (better := next((each for each in results if each is not squad), None)):
            break
        squad = better
    return squad


def _cleared(edition: CampaignEdition, squad: Squad, arsenal: ArsenalPlan) -> Squad:
    """Sell the guns, blades and plates that no tank wants."""
    lasting: list[Ware] = [one for one in arsenal.weapons if one.kind in _MAIN.values()]
    for ware in (*lasting, *arsenal.armour):
        while ware.id in squad.stock and trade.resale(edition, ware, ware.pack):
            squad = trade.sell(edition, squad, ware)
    return squad


def _supplied(
    edition: CampaignEdition, squad: Squad, arsenal: ArsenalPlan, number: int, budget: int
) -> Squad:
    """With what gets used up. No pack may cost more than the budget.

    The first shell goes on a mount that is free.
    """
    tank = squad.tanks[number]

    def is_cheap(ware: Ware) -> bool:
        return _price(edition, squad, ware, tank) <= budget

    for ware, count in list(shopping_list(edition.figures, arsenal, tank, number, is_cheap)):
        while squad.tanks[number].pack.get(ware.id, 0) < count:
            before = squad
            squad = _trying(squad, partial(_issue, edition, number=number, ware=ware))
            if squad is before or _price(edition, squad, ware) > budget:
                break
        is_free = ware.id in squad.tanks[number].pack and not squad.tanks[number].right
        is_light = (
            isinstance(ware, WeaponPlan) and ware.kind is WeaponKind.SHELL and ware.mounts == 1
        )
        if is_free and is_light and isinstance(ware, WeaponPlan):
            squad = _trying(squad, partial(trade.mount, number=number, place=1, weapon=ware))
    return squad


def _price(edition: CampaignEdition, squad: Squad, ware: Ware, tank: Tank | None = None) -> int:
    is_owned = ware.id in squad.stock or (tank and ware.id in tank.pack)
    return 0 if is_owned else trade.price_of(edition, ware)


def _worth(weapon: WeaponPlan, tank: Tank) -> float:
    """Roughly its damage in a turn."""
    uses = 45 / weapon.points
    if weapon.kind is not WeaponKind.GUN:
        return uses * weapon.damage * 0.6
    chance = (weapon.accuracy + tank.accuracy) / 2 - _USUAL_RANGE * weapon.accuracy_falloff
    return uses * weapon.damage * weapon.burst * min(max(chance, 1), 100) / 100


def _cover(edition: CampaignEdition, plate: ArmourPlan | None, part: Part) -> float:
    if not plate:
        return 0
    share = edition.figures.parts[part].share
    return plate.protection * share / 60 - plate.weight * _WORTH_OF_A_POINT / 2


def _issue(edition: CampaignEdition, squad: Squad, number: int, ware: Ware) -> Squad:
    return trade.give(trade.in_stock(edition, squad, ware), number, ware)


def _arm(edition: CampaignEdition, squad: Squad, number: int, weapon: WeaponPlan) -> Squad:
    tank = squad.tanks[number]
    if tank.left and tank.left != weapon.id:
        squad = trade.take_back(squad, number, tank.left)
    if weapon.id not in tank.pack:
        squad = trade.in_stock(edition, squad, weapon)
    return trade.mount(squad, number, 0, weapon)


def _plate(
    edition: CampaignEdition, squad: Squad, number: int, part: Part, plate: ArmourPlan
) -> Squad:
    return trade.fit(trade.in_stock(edition, squad, plate), number, part, plate)
