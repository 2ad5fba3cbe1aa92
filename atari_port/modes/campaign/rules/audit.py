"""What a squad is worth, and whether the shop could have made one squad of another."""

from copy import copy
from dataclasses import replace
from functools import cache

from atari_port.errors import ScorchError
from atari_port.modes.campaign.rules import promotion, trade
from atari_port.modes.campaign.rules.edition import CampaignEdition
from atari_port.modes.campaign.rules.squad import Squad
from atari_port.modes.campaign.rules.tank import Tank
from atari_port.plans.arsenals import ArsenalPlan, Ware


@cache
def without_volunteers(edition: CampaignEdition) -> CampaignEdition:
    """For a shop that is audited. Whoever spent a budget on arms would get the tanks free."""
    figures, stricter = edition.figures, copy(edition)
    stricter.figures = replace(figures, trade=replace(figures.trade, volunteers=0))
    return stricter


def worth(edition: CampaignEdition, arsenal: ArsenalPlan, squad: Squad) -> int:
    """Its money, and what its tanks and wares would cost, less the repairs that they need."""
    wares = ((arsenal.by_id.get(ware), count) for ware, count in squad.wares().items())
    return (
        squad.money
        + sum(tank.build.price - trade.repair_price(tank) for tank in squad.tanks)
        + sum(price_of_some(edition, ware, count) for ware, count in wares if ware)
    )


def price_of_some(edition: CampaignEdition, ware: Ware, count: int) -> int:
    return trade.price_of(edition, ware) * count // ware.pack


def check(edition: CampaignEdition, arsenal: ArsenalPlan, before: Squad, after: Squad) -> None:
    """It charges the cheapest way from the one to the other, so it passes any honest shopping."""
    if replace(after, money=before.money, tanks=before.tanks, stock=before.stock) != before:
        raise ScorchError(f"That is not the squad of {before.name}")
    had, has = before.wares(), after.wares()
    bill = _bill_for_tanks(before, after)
    bill += sum(_bill_for(edition, arsenal, ware, has[ware] - had[ware]) for ware in had | has)
    if (excess := after.money + bill - before.money) > 0:
        raise ScorchError(f"That is ${excess:,} more than {before.name} may have")


def _bill_for(edition: CampaignEdition, arsenal: ArsenalPlan, id_: str, more: int) -> int:
    """Whole packs are bought, and what is not wanted of them is sold."""
    if not more:
        return 0
    ware = arsenal.by_id.get(id_)
    if not ware or (more > 0 and ware not in trade.on_sale(arsenal)):
        raise ScorchError(f'The shop does not deal in "{id_}"')
    packs = max(-(-more // ware.pack), 0)
    spare = packs * ware.pack - more
    return packs * trade.price_of(edition, ware) - trade.resale(edition, ware, spare)


def _bill_for_tanks(before: Squad, after: Squad) -> int:
    """A tank is known by its service, since it can be renamed, moved and fitted out."""
    spare, bill = sorted(before.tanks, key=trade.repair_price), 0
    # Those that fewer tanks could have become go first.
    for tank in sorted(after.tanks, key=lambda tank: (not tank.damage, len(tank.perks))):
        same = (old for old in spare if _is_same(old, tank))
        old = next((old for old in same if not tank.damage or tank.damage == old.damage), None)
        repairs = trade.repair_price(old) if old and not tank.damage else 0
        is_recruit = not tank.damage and _is_same(
            Tank(tank.name, tank.model).under(tank.figures), tank
        )
        if old and not (is_recruit and tank.build.price < repairs):
            spare.remove(old)
            bill += repairs
        elif is_recruit:
            bill += tank.build.price
        else:
            raise ScorchError(f"{tank.name} is neither a tank of {before.name} nor a recruit")
    return bill


def _is_same(old: Tank, new: Tank) -> bool:
    return _service(old) == _service(new) and promotion.could_become(old, new.perks)


def _service(tank: Tank) -> Tank:
    """All that the shop cannot change."""
    return replace(
        tank, name="", left=None, right=None, pack={}, armour={}, damage={}, at_home=False, perks=()
    )
