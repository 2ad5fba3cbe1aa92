"""What can be done to a squad between battles. Each returns the new squad, or says why not."""

from dataclasses import replace
from fractions import Fraction
from math import ceil, floor

from atari_port.errors import ScorchError
from atari_port.modes.campaign.rules import goods
from atari_port.modes.campaign.rules.edition import CampaignEdition
from atari_port.modes.campaign.rules.figures import MAX_TANKS, Model, Part
from atari_port.modes.campaign.rules.goods import MAX_COUNT
from atari_port.modes.campaign.rules.squad import STOCK_SLOTS, Squad
from atari_port.modes.campaign.rules.tank import PACK_SLOTS, Tank, tally
from atari_port.plans.arsenals import (
    ArmourPlan,
    ArsenalPlan,
    ItemKind,
    ItemPlan,
    Ware,
    WeaponPlan,
)


def new_squad(edition: CampaignEdition, name: str) -> Squad:
    return replace(
        edition.ladder.standard_squad(checked_name(name)), money=edition.figures.trade.start
    )


def checked_name(name: str) -> str:
    if not name.strip():
        raise ScorchError("It needs a name")
    if not name.isprintable():
        raise ScorchError("A name must be one line of plain text")
    return name.strip()


def on_sale(arsenal: ArsenalPlan) -> list[Ware]:
    classic = [item for item in arsenal.items if item.kind is ItemKind.CLASSIC]
    return [ware for ware in arsenal.wares if not (isinstance(ware, ItemPlan) and ware in classic)]


def price_of(edition: CampaignEdition, ware: Ware) -> int:
    """Of a pack. It is never less than the pack would fetch with another arsenal."""
    return max(ware.price, ceil(_standard_share(edition, ware.id) * ware.pack))


def buy(edition: CampaignEdition, squad: Squad, ware: Ware) -> Squad:
    return _stocked(_charged(squad, price_of(edition, ware)), ware.id, ware.pack)


def resale(edition: CampaignEdition, ware: Ware, count: int) -> int:
    return min(floor(_share(edition, ware) * count), best_resale(edition, ware.id, count))


def best_resale(edition: CampaignEdition, ware: str, count: int) -> int:
    """The standard arsenal sets it, since anybody can set the prices of another."""
    return floor(_standard_share(edition, ware) * count)


def _share(edition: CampaignEdition, ware: Ware) -> Fraction:
    return Fraction(ware.price * edition.figures.trade.resale, 100 * ware.pack)


def _standard_share(edition: CampaignEdition, ware: str) -> Fraction:
    standard = edition.plans.arsenal.by_id.get(ware)
    return _share(edition, standard) if standard else Fraction(0)


def sell(edition: CampaignEdition, squad: Squad, ware: Ware) -> Squad:
    """A pack, or what is left of one."""
    count = min(squad.stock.get(ware.id, 0), ware.pack)
    squad = _unstocked(squad, ware, max(count, 1))
    return replace(squad, money=tally(squad.money + resale(edition, ware, count)))


def hiring_price(edition: CampaignEdition, squad: Squad, model: Model) -> int:
    """A squad that is down and out is joined by volunteers."""
    models = edition.figures.models
    cheapest = min(models, key=lambda each: models[each].price)
    price = models[model].price
    is_destitute = len(squad.tanks) < edition.figures.trade.volunteers and squad.money < price
    return 0 if is_destitute and model is cheapest else price


def hire(edition: CampaignEdition, squad: Squad, model: Model) -> Squad:
    if len(squad.tanks) == MAX_TANKS:
        raise ScorchError(f"A squad has at most {MAX_TANKS} tanks")
    paid = _charged(squad, hiring_price(edition, squad, model))
    return replace(paid, tanks=(*squad.tanks, recruit(edition, squad, model)))


def recruit(edition: CampaignEdition, squad: Squad, model: Model) -> Tank:
    name, experience = edition.ladder.fresh_name(squad), edition.route.training(squad)
    return Tank(name, model, experience).under(edition.figures)


def dismiss(squad: Squad, number: int) -> Squad:
    """All that it has goes into the stock."""
    tank = squad.tanks[number]
    for ware, count in (*tank.pack.items(), *((plate, 1) for plate in tank.armour.values())):
        squad = _stocked(squad, ware, count)
    return replace(squad, tanks=(*squad.tanks[:number], *squad.tanks[number + 1 :]))


def rename(squad: Squad, number: int, name: str) -> Squad:
    return squad.with_tank(number, replace(squad.tanks[number], name=checked_name(name)))


def repair_price(tank: Tank) -> int:
    return tank.lost * tank.figures.trade.repair


def repair(squad: Squad, number: int) -> Squad:
    tank = squad.tanks[number]
    return _charged(squad, repair_price(tank)).with_tank(number, replace(tank, damage={}))


def give(squad: Squad, number: int, ware: Ware) -> Squad:
    """A pack from the stock, or what is left of one."""
    tank = squad.tanks[number]
    count = max(min(squad.stock.get(ware.id, 0), ware.pack), 1)
    if tank.room_for(ware.id) < count:
        raise ScorchError(f"{tank.name} has no room: a pack holds {PACK_SLOTS} kinds of thing")
    return _unstocked(squad, ware, count).with_tank(number, tank.given({ware.id: count}))


def take_back(squad: Squad, number: int, ware: str) -> Squad:
    tank = squad.tanks[number]
    count = tank.pack[ware]
    return _stocked(squad, ware, count).with_tank(number, tank.without(ware, count))


def mount(squad: Squad, number: int, place: int, weapon: WeaponPlan | None) -> Squad:
    """From its pack, or else from the stock."""
    if weapon and not squad.tanks[number].fits(weapon, place):
        raise ScorchError(f"The {weapon.name} needs a mount that was shot off; repair the tank")
    if weapon and weapon.id not in squad.tanks[number].pack:
        squad = give(squad, number, weapon)
    return squad.with_tank(number, squad.tanks[number].equipped(place, weapon))


def fit(squad: Squad, number: int, part: Part, plate: ArmourPlan | None) -> Squad:
    """The plate that was there goes into the stock."""
    tank = squad.tanks[number]
    armour = dict(tank.armour)
    if part in armour:
        squad = _stocked(squad, armour.pop(part), 1)
    if plate:
        squad, armour[part] = _unstocked(squad, plate, 1), plate.id
    return squad.with_tank(number, replace(tank, armour=armour))


def in_stock(edition: CampaignEdition, squad: Squad, ware: Ware) -> Squad:
    """It is bought if the stock has none."""
    return squad if ware.id in squad.stock else buy(edition, squad, ware)


def _charged(squad: Squad, price: int) -> Squad:
    if price > squad.money:
        raise ScorchError(f"That costs ${price:,}, and there is only ${squad.money:,}")
    return replace(squad, money=squad.money - price)


def _stocked(squad: Squad, ware: str, count: int) -> Squad:
    stock = goods.plus(squad.stock, {ware: count})
    if len(stock) > STOCK_SLOTS or squad.stock.get(ware, 0) + count > MAX_COUNT:
        raise ScorchError("The stock has no room for that; sell something first")
    return replace(squad, stock=stock)


def _unstocked(squad: Squad, ware: Ware, count: int) -> Squad:
    if squad.stock.get(ware.id, 0) < count:
        raise ScorchError(f"There is no {ware.name} in the stock")
    return replace(squad, stock=goods.minus(squad.stock, ware.id, count))


def issued_to_all(squad: Squad, ware: Ware) -> Squad:
    """For nothing, so that it can be tried out."""
    for number, tank in enumerate(squad.tanks):
        if isinstance(ware, ArmourPlan):
            fitted = replace(tank, armour=dict.fromkeys(Part, ware.id))
        else:
            fitted = tank.given({ware.id: ware.pack})
        if isinstance(ware, WeaponPlan) and tank.fits(ware, 0):
            fitted = fitted.equipped(0, ware)
        squad = squad.with_tank(number, fitted)
    return squad
